"""A stream of events, its probes, and the replay that scores every system alike."""

import csv
import gzip
import math
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

LENGTH = 10
TRAINING_SHARE = 0.8
LIKED_SHARE = 0.8


class Event(NamedTuple):
    """Users and items are numbered from 0 in order of appearance. `user_id` and `item_id` are as in the file."""

    user: int
    item: int
    user_id: str
    item_id: str
    type: str
    value: float | None
    seconds: float


# Gives a list for the user of the event at a position, who has seen these items. It may learn from earlier events only.
Recommend = Callable[[int, set[int]], list[int]]


def read_stream(path: Path) -> list[Event]:
    users: dict[str, int] = {}
    items: dict[str, int] = {}
    with gzip.open(path, "rt") if path.suffix == ".gz" else path.open() as file:
        return [
            Event(
                user=users.setdefault(row["userId"], len(users)),
                item=items.setdefault(row["itemId"], len(items)),
                user_id=row["userId"],
                item_id=row["itemId"],
                type=row["type"],
                value=float(row["value"]) if row["value"] else None,
                seconds=float(row["timestamp"]),
            )
            for row in csv.DictReader(file)
        ]


def first_tested(events: list[Event]) -> int:
    return int(TRAINING_SHARE * len(events))


def choose_probes(events: list[Event], count: int) -> list[int]:
    """Evenly spaced first contacts in the last fifth. A rating must be near the top value."""
    top = max(event.value or 0 for event in events)
    start = first_tested(events)
    contacts: set[tuple[int, int]] = set()
    eligible: list[int] = []
    for position, event in enumerate(events):
        liked = event.type != "rating" or (event.value or 0) >= LIKED_SHARE * top
        if liked and position >= start and (event.user, event.item) not in contacts:
            eligible.append(position)
        contacts.add((event.user, event.item))
    count = min(count, len(eligible))
    return [eligible[k * len(eligible) // count] for k in range(count)]


def ndcg(events: list[Event], probes: list[int], recommend: Recommend) -> float:
    """With one relevant item, the gain is 1 / log2(1 + its rank)."""
    seen: defaultdict[int, set[int]] = defaultdict(set)
    gain = 0.0
    for start, probe in zip([0, *probes], probes):
        for event in events[start:probe]:
            seen[event.user].add(event.item)
        target = events[probe]
        listed = recommend(probe, seen[target.user])[:LENGTH]
        if target.item in listed:
            gain += 1 / math.log2(2 + listed.index(target.item))
    return gain / len(probes)
