"""Which of the long reviews are about the same film. Their file does not say.

It holds the negative reviews and then the positive ones, each film's in a run, with
every block of 128 reversed. Reviews of one film share rare words, such as its cast,
so a run ends where neighbours share none. A negative and a positive run are one
film if each is the other's closest match. This is a guess: it cuts some films in
two, and joins some that only share an actor or a subject.
"""

import numpy as np
from scipy.sparse import csr_array

BLOCK = 128
RARE = 250  # the most reviews that a telling word may be in
NEIGHBOURS, SAME_FILM = 0.01, 0.08  # cosines: within a run, and between two runs


def guess_films(texts: list[str]) -> np.ndarray:
    """A film's number for each text of the whole file, repeats included."""
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.preprocessing import normalize

    size, half = len(texts), len(texts) // 2
    blocks = np.split(np.arange(half), range(BLOCK, half, BLOCK))
    order = np.concatenate([start + b[::-1] for start in (0, half) for b in blocks])
    X = TfidfVectorizer(binary=True, min_df=2, max_df=RARE).fit_transform(texts)[order]

    across = np.zeros(size - 1)  # the mean cosine of the six closest pairs over a gap
    for step in (1, 2, 3):
        cosines = np.ravel(X[:-step].multiply(X[step:]).sum(axis=1))
        across += np.convolve(cosines, np.ones(step)) / 6
    across[half - 1] = 0
    run = np.r_[0, np.cumsum(across < NEIGHBOURS)]

    runs = normalize(csr_array((np.ones(size), (run, np.arange(size)))) @ X)
    first = run[half]  # the first positive run
    cosines = (runs[:first] @ runs[first:].T).toarray()
    match = cosines.argmax(axis=1)
    mutual = cosines.argmax(axis=0)[match] == np.arange(first)
    joined = np.flatnonzero(mutual & (cosines.max(axis=1) > SAME_FILM))
    film = np.arange(run[-1] + 1)
    film[first + match[joined]] = joined
    return film[run][np.argsort(order)]
