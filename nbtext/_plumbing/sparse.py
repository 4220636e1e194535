"""Quick ways to build and read sparse matrices, in level memory."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import chain, count

import numpy as np
from scipy.sparse import csr_array


def learn_columns(
    documents: Iterable[Iterable[str]],
) -> tuple[defaultdict[str, int], csr_array]:
    """The vocabulary, in order of first appearance, and the bag matrix, in one pass.

    The vocabulary goes on giving a number to any new token that is looked up.
    """
    vocabulary: defaultdict[str, int] = defaultdict(count().__next__)
    matrix = count_columns(
        (map(vocabulary.__getitem__, d) for d in documents), vocabulary
    )
    return vocabulary, matrix


def count_columns(
    rows: Iterable[Iterable[int]], vocabulary: Mapping[str, int]
) -> csr_array:
    """The matrix that counts how often each row names each column."""
    columns, ends = array("i"), array("i", [0])
    for row in rows:
        columns.fromlist(list(row))
        ends.append(len(columns))
    ones = np.ones(len(columns), dtype=np.int32)
    shape = (len(ends) - 1, len(vocabulary))
    matrix = csr_array((ones, np.asarray(columns), np.asarray(ends)), shape=shape)
    matrix.sum_duplicates()
    return matrix


def look_up(table: csr_array, rows: np.ndarray) -> tuple[np.ndarray, ...]:
    """Every stored cell of these rows: its place in `rows`, its column and its value.

    This is `table[rows]` without SciPy's cost for each call, which would be most
    of the time spent on one text.
    """
    starts, ends = table.indptr[rows], table.indptr[rows + 1]
    widths = ends - starts
    entry = np.arange(len(rows)).repeat(widths)
    cell = np.arange(len(entry)) + (ends - widths.cumsum())[entry]
    return entry, table.indices.take(cell), table.data.take(cell)


def add_up(values: np.ndarray, cells: np.ndarray, shape: tuple[int, int]) -> np.ndarray:
    """The sum of the values in each cell, with cells numbered along the rows."""
    return np.bincount(cells, values, shape[0] * shape[1]).reshape(shape)


def sum_rows(table: csr_array, groups: list[list[int]]) -> np.ndarray:
    """For each group of row numbers, the sum of those rows of the table."""
    sizes = [len(group) for group in groups]
    rows = np.fromiter(chain.from_iterable(groups), dtype=table.indices.dtype)
    width = table.shape[1]
    if len(rows) * width < 20_000:
        entry, column, values = look_up(table, rows)
        group = np.arange(len(groups)).repeat(sizes)[entry]
        return add_up(values, group * width + column, (len(groups), width))
    # SciPy is slower to start, but never holds all the cells that it adds.
    parts = np.ones(len(rows)), rows, np.cumsum([0, *sizes], dtype=rows.dtype)
    return (csr_array(parts, shape=(len(groups), table.shape[0])) @ table).toarray()


def batches(rows: np.ndarray, work: np.ndarray, most: int) -> list[np.ndarray]:
    """The rows in order, in batches of about `most` work each."""
    return np.split(rows, np.flatnonzero(np.diff(work.cumsum() // most)) + 1)
