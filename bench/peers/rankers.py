"""The peers that make lists, and the settings that each may choose from."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial

import numpy as np
from implicit.cpu.als import AlternatingLeastSquares
from implicit.nearest_neighbours import BM25Recommender
from rtrec.models import SLIM
from scipy.linalg import solve
from scipy.sparse import csr_matrix
from stream import LENGTH, Event, Recommend, first_tested

TRENDING_EVENTS = 3000

# Orders unseen items for one user's row of contacts.
Rank = Callable[[csr_matrix], Iterable[int]]


def als(contacts: csr_matrix, **setting: float) -> Rank:
    model = AlternatingLeastSquares(**setting, num_threads=1, random_state=1)
    model.fit(contacts, show_progress=False)
    return lambda row: model.recommend(0, row, N=LENGTH, recalculate_user=True)[0]


def bm25(contacts: csr_matrix, **setting: float) -> Rank:
    model = BM25Recommender(**setting, num_threads=1)
    model.fit(contacts.astype(np.float64), show_progress=False)
    return lambda row: model.recommend(0, row.astype(np.float64), N=LENGTH + row.nnz)[0]


def ease(contacts: csr_matrix, l2: float) -> Rank:
    """Steck 2019: B_ij = -P_ij / P_jj with P = (XᵀX + λI)⁻¹, which is (I - H) / λ for H = Xᵀ(XXᵀ + λI)⁻¹X.

    The second form solves a system of users, who are here fewer than items or about as many.
    """
    gram = (contacts @ contacts.T).toarray() + l2 * np.eye(contacts.shape[0], dtype=np.float32)
    weights = contacts.T @ solve(gram, contacts.toarray(), assume_a="pos")
    weights /= 1 - weights.diagonal()
    return lambda row: np.argsort(-(row @ weights)[0])[: LENGTH + row.nnz]


def matrix(pairs: set[tuple[int, int]], items: int) -> csr_matrix:
    rows, columns = np.array(list(pairs), dtype=np.int32).T
    return csr_matrix((np.ones(len(pairs), dtype=np.float32), (rows, columns)), shape=(rows.max() + 1, items))


def latest_fit(events: list[Event], refits: int, position: int) -> int:
    """The start of the position's part, with the last fifth cut into `refits` equal parts."""
    start = first_tested(events)
    step = -(-(len(events) - start) // refits)
    return position - (position - start) % step


def completed(ranked: Iterable[int], events: list[Event], position: int, seen: set[int]) -> list[int]:
    """Drops seen items, and fills a short list, such as a new user's, with what is trending."""
    listed = [int(item) for item in ranked if item not in seen]
    if len(listed) < LENGTH:
        trending = Counter(event.item for event in events[max(0, position - TRENDING_EVENTS) : position])
        listed += [item for item, _ in trending.most_common() if item not in seen and item not in listed]
    return listed


def refitted(fit: Callable[..., Rank], events: list[Event], refits: int, **setting: float) -> Recommend:
    """A batch model, fitted from nothing at the start of each part, and given the user's history up to the probe."""
    fitted, items = 0, 0
    rank: Rank

    def recommend(position: int, seen: set[int]) -> list[int]:
        nonlocal fitted, items, rank
        if (due := latest_fit(events, refits, position)) > fitted:
            fitted, items = due, 1 + max(event.item for event in events[:due])
            rank = fit(matrix({(event.user, event.item) for event in events[:due]}, items), **setting)
        known = {(0, item) for item in seen if item < items}
        return completed(rank(matrix(known, items)) if known else [], events, position, seen)

    return recommend


def slim(events: list[Event], refits: int, **setting: float) -> Recommend:
    """rtrec is told every event before the next probe. It updates its weights from each part as that ends."""
    interactions = [(event.user, event.item, event.seconds, 1.0) for event in events]
    told = fitted = first_tested(events)
    model = SLIM(**setting, nn_feature_selection=50)
    model.add_interactions(interactions[:told], update_interaction=True)
    model.bulk_fit(progress_bar=False)

    def recommend(position: int, seen: set[int]) -> list[int]:
        nonlocal told, fitted
        if (due := latest_fit(events, refits, position)) > fitted:
            model.fit(interactions[fitted:due], update_interaction=True, progress_bar=False)
            fitted = due
        model.add_interactions(interactions[told:position], update_interaction=True)
        told = position
        # Its own `recommend` fails on items that are newer than its weights, so the row is cut to fit them.
        user, items = events[position].user, model.model.item_similarity.shape[0]
        if not seen:
            return completed([], events, position, seen)
        rows = model.interactions.to_csr(select_users=[user])[:, :items]
        return completed(model.model.recommend(user, rows, top_k=LENGTH, dense_output=False), events, position, seen)

    return recommend


RANKERS: dict[str, tuple[Callable[..., Recommend], list[dict[str, float]]]] = {
    "ease": (partial(refitted, ease), [{"l2": 10}, {"l2": 50}, {"l2": 200}]),
    "bm25": (partial(refitted, bm25), [{"K": 20}, {"K": 100}, {"K": 400}]),
    "als": (
        partial(refitted, als),
        [
            {"factors": 32, "regularization": 10, "alpha": 2},
            {"factors": 64, "regularization": 30, "alpha": 5},
            {"factors": 128, "regularization": 50, "alpha": 10},
        ],
    ),
    "rtrec": (slim, [{"alpha": 0.01}, {"alpha": 0.01, "decay_in_days": 180}]),
}
