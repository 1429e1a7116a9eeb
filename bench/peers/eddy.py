"""Eddy as its users run it: the built command, with the default model and no settings."""

import json
import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener

from stream import LENGTH, Event, Recommend

COMMAND = ["node", str(Path(__file__).resolve().parents[2] / "dist" / "eddy.js")]
# EDDY_KAFKA and the like would send the benchmark's events to a real deployment.
ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith("EDDY_")}
BATCH = 5000
LOOPBACK = build_opener(ProxyHandler({}))


def call(url: str, body: object = None) -> Any:
    data = None if body is None else json.dumps(body).encode()
    with LOOPBACK.open(Request(url, data, {"content-type": "application/json"})) as response:
        return json.load(response)


def record(position: int, event: Event) -> dict[str, object]:
    fields: dict[str, object] = {
        "id": f"e{position}",
        "userId": event.user_id,
        "itemId": event.item_id,
        "type": event.type,
        "timestamp": round(event.seconds * 1000),
    }
    return fields if event.value is None else {**fields, "value": event.value}


@contextmanager
def server() -> Iterator[str]:
    """The URL of an empty embedded server."""
    with TemporaryDirectory() as folder:
        command = [*COMMAND, "serve", "--data", folder, "--port", "0", "--log-level", "warn"]
        with subprocess.Popen(command, env=ENVIRONMENT, stdout=subprocess.PIPE, text=True) as process:
            try:
                line = process.stdout.readline() if process.stdout else ""
                if "http" not in line:
                    raise RuntimeError("eddy serve did not start; run `npm run build` first")
                yield line[line.index("http") :].strip()
            finally:
                process.terminate()


def served(url: str, events: list[Event]) -> Recommend:
    items = {event.item_id: event.item for event in events}
    sent = 0

    def recommend(position: int, _seen: set[int]) -> list[int]:
        nonlocal sent
        for start in range(sent, position, BATCH):
            batch = [record(k, events[k]) for k in range(start, min(position, start + BATCH))]
            call(f"{url}/v1/events?wait=true", batch)
        sent = position
        query = urlencode({"userId": events[position].user_id, "n": LENGTH, "explore": 0})
        return [items[item["itemId"]] for item in call(f"{url}/v1/recommendations?{query}")["items"]]

    return recommend


def rmse(train: Path, test: Path) -> float:
    flags = ["--columns", "userId,itemId,rating,timestamp", "--model", "hybrid", "--json"]
    output = subprocess.check_output([*COMMAND, "evaluate", str(train), "--test", str(test), *flags], env=ENVIRONMENT)
    metrics = json.loads(output)["results"][0]["all"]["metrics"]
    if metrics["answered"]["value"] < 1:
        raise RuntimeError("Eddy left ratings unpredicted, so its error cannot be compared")
    return float(metrics["rmse"]["value"])
