"""The Python references of `npm run bench`. Each imports only its own library, since Surprise is timed from its start."""

import json
import sys
from contextlib import redirect_stdout
from pathlib import Path
from time import perf_counter

# About what Eddy's ingest takes at once. rtrec refits each item that a batch touches, so small batches cost it more.
BATCH = 5000


def rtrec(path: str, box: str) -> dict[str, float]:
    """Fits batch after batch on every core, until the time box is over."""
    from pandas import DataFrame
    from rtrec.models import SLIM
    from rtrec.recommender import Recommender

    events = DataFrame(
        [
            (event["userId"], event["itemId"], event["timestamp"] / 1000, event.get("value", 1))
            for event in json.loads(Path(path).read_text())
        ],
        columns=["user", "item", "tstamp", "rating"],
    )
    # With the setting that its README gives for speed.
    model = SLIM(nn_feature_selection=50)
    recommender = Recommender(model)
    done, started = 0, perf_counter()
    while done < len(events) and perf_counter() - started < float(box):
        recommender.fit(events[done : done + BATCH], parallel=True)
        done = min(done + BATCH, len(events))
    seconds = perf_counter() - started
    return {"events": done, "seconds": seconds, "weights": int(model.model.item_similarity.nnz)}


def surprise(train: str, test: str) -> dict[str, float]:
    """The files have a header, and then user, item and rating."""
    from surprise import SVD, Dataset, Reader, accuracy

    reader = Reader(line_format="user item rating", sep=",", skip_lines=1)
    training = Dataset.load_from_file(train, reader).build_full_trainset()
    held_out = [rating[:3] for rating in Dataset.load_from_file(test, reader).raw_ratings]
    started = perf_counter()
    model = SVD(random_state=1).fit(training)
    fit_seconds = perf_counter() - started
    return {"rmse": float(accuracy.rmse(model.test(held_out), verbose=False)), "fitSeconds": fit_seconds}


if __name__ == "__main__":
    with redirect_stdout(sys.stderr):
        result = {"rtrec": rtrec, "surprise": surprise}[sys.argv[1]](*sys.argv[2:])
    print(json.dumps(result))
