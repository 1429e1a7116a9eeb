"""Runs other recommenders beside Eddy on the same splits. The method is in docs/accuracy.md."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TypedDict

import eddy
from rankers import RANKERS
from ratings import PREDICTORS, mean_rmse, surprise_rmse
from stream import choose_probes, ndcg, read_stream
from threadpoolctl import threadpool_limits

SYSTEMS = [*RANKERS, *PREDICTORS, "eddy"]


class Result(TypedDict):
    system: str
    # Results are comparable only within one task: the metric, the data and the probes.
    task: str
    setting: dict[str, float]
    value: float


def rank(path: Path, options: Namespace) -> Iterator[Result]:
    events = read_stream(path)
    probes = choose_probes(events, options.probes)
    if not probes:
        sys.exit(f"{path} has no probes in its last fifth")
    task = f"NDCG@10, {path.name.split('.')[0]}, {len(probes)} probes"
    for system in options.systems:
        if system in RANKERS:
            create, settings = RANKERS[system]
            for setting in settings:
                value = ndcg(events, probes, create(events, options.refits, **setting))
                yield Result(system=system, task=task, setting={**setting, "refits": options.refits}, value=value)
        elif system == "eddy":
            with eddy.server() as url:
                yield Result(system=system, task=task, setting={}, value=ndcg(events, probes, eddy.served(url, events)))


def predict(path: Path, options: Namespace) -> Iterator[Result]:
    task = f"RMSE, {path.name}"
    for system in options.systems:
        if system in PREDICTORS:
            create, settings = PREDICTORS[system]
            for setting in settings:
                value = mean_rmse(path, partial(surprise_rmse, create, setting))
                yield Result(system=system, task=task, setting=setting, value=value)
        elif system == "eddy":
            yield Result(system=system, task=task, setting={}, value=mean_rmse(path, eddy.rmse))


def run(options: Namespace) -> Iterator[Result]:
    for path in options.streams:
        yield from rank(path, options)
    if options.ratings:
        yield from predict(options.ratings, options)


def table(results: list[Result]) -> str:
    """Each system's best value on each task."""
    tasks = sorted({result["task"] for result in results})

    def cell(system: str, task: str) -> str:
        values = [result["value"] for result in results if (result["system"], result["task"]) == (system, task)]
        best = min if task.startswith("RMSE") else max
        return f"{best(values):.4f}" if values else ""

    systems = [system for system in SYSTEMS if any(result["system"] == system for result in results)]
    rows = [["system", *tasks], ["---"] * (1 + len(tasks))]
    rows += [[system, *(cell(system, task) for task in tasks)] for system in systems]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def parse_options() -> Namespace:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("streams", nargs="*", type=Path, help="CSV or CSV.gz: userId,itemId,type,value,timestamp")
    parser.add_argument("--ratings", type=Path, help="u.data of MovieLens 100K")
    parser.add_argument("--systems", nargs="+", choices=SYSTEMS, default=SYSTEMS, help="what to run (default: all)")
    parser.add_argument("--probes", type=int, default=4000, help="lists asked for in a stream (default: 4000)")
    parser.add_argument("--refits", type=int, default=10, help="fits of a peer over the last fifth (default: 10)")
    parser.add_argument("--json", type=Path, help="keeps all results; a rerun replaces only those that it measures")
    options = parser.parse_args()
    paths = [path for path in [*options.streams, options.ratings] if path]
    if not paths:
        parser.error("give a stream or --ratings")
    for path in paths:
        if not path.is_file():
            parser.error(f"{path} is not a file")
    if min(options.probes, options.refits) < 1:
        parser.error("--probes and --refits must be at least 1")
    return options


def main() -> None:
    options = parse_options()
    kept: list[Result] = json.loads(options.json.read_text()) if options.json and options.json.exists() else []
    measured: list[Result] = []
    with threadpool_limits(1):
        for result in run(options):
            print(json.dumps(result), file=sys.stderr)
            measured.append(result)
            kept = [old for old in kept if (old["system"], old["task"]) != (result["system"], result["task"])]
            if options.json:
                options.json.write_text(json.dumps(kept + measured, indent=2) + "\n")
    print(table(kept + measured))


if __name__ == "__main__":
    main()
