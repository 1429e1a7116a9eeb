"""The folds of MovieLens 100K, and Surprise on them."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from surprise import SVD, AlgoBase, Dataset, Reader, SVDpp, Trainset, accuracy

FOLDS = 5

PREDICTORS: dict[str, tuple[Callable[..., AlgoBase], list[dict[str, float]]]] = {
    "svd": (SVD, [{}, {"n_epochs": 50, "lr_all": 0.01, "reg_all": 0.1}]),
    "svd++": (partial(SVDpp, cache_ratings=True), [{}, {"n_epochs": 40, "lr_all": 0.01, "reg_all": 0.1}]),
}


def folds(path: Path) -> Iterator[tuple[Path, Path]]:
    """Training and test files. Fold N tests on the Nth fifth of the rows of u.data, as u1 to u5 do."""
    rows = path.read_text().splitlines(keepends=True)
    with TemporaryDirectory() as folder:
        train, test = Path(folder, "train.tsv"), Path(folder, "test.tsv")
        for fold in range(FOLDS):
            start, end = fold * len(rows) // FOLDS, (fold + 1) * len(rows) // FOLDS
            train.write_text("".join(rows[:start] + rows[end:]))
            test.write_text("".join(rows[start:end]))
            yield train, test


def mean_rmse(path: Path, rmse: Callable[[Path, Path], float]) -> float:
    return mean(rmse(train, test) for train, test in folds(path))


def surprise_rmse(create: Callable[..., AlgoBase], setting: dict[str, float], train: Path, test: Path) -> float:
    def load(path: Path) -> Trainset:
        return Dataset.load_from_file(str(path), Reader("ml-100k")).build_full_trainset()

    model = create(**setting, random_state=1).fit(load(train))
    return float(accuracy.rmse(model.test(load(test).build_testset()), verbose=False))
