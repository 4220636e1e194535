"""A trained model as one table of weights (chapters 6 and 10)."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from nbtext._plumbing.sparse import sum_rows


@dataclass(frozen=True, eq=False)
class Weights:
    """A class's score is its prior, plus a weight for each feature of the text.

    Most classes have never seen most features, and give them all one weight, the
    `offset`. The `table` holds only what a weight adds to that, so it is sparse.
    """

    prior: np.ndarray  # for each class
    offset: np.ndarray  # for each class
    table: csr_array  # a row per feature and a column per class

    def scores(self, documents: list[list[int]]) -> np.ndarray:
        """Log scores, a row per document. Each is a list of feature numbers."""
        known = np.array([len(document) for document in documents])[:, None]
        return self.prior + known * self.offset + sum_rows(self.table, documents)

    def pushes(self, features: np.ndarray, first: int, second: int) -> np.ndarray:
        """What one sighting of each feature adds to one class's lead over another."""
        sides = np.zeros(len(self.prior))
        sides[[first, second]] = 1, -1
        return self.offset @ sides + self.table[features] @ sides
