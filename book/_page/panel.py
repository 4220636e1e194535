"""Chapter 6's panel: the reader's functions, joined into one classifier."""

from copy import deepcopy
from typing import Any
from unicodedata import normalize

import numpy as np
from pieces import Failure, Piece, failing, join

from nbtext.text.cutting import split


def tokens(text: str) -> list[str]:
    """Like `tokenize`, but the page has no jieba: each Han character is a token."""
    return split(normalize("NFKC", text).lower().replace("’", "'"), cut_han=list)


def classify(request: dict[str, Any]) -> dict[str, Any]:
    """Train on the `posts` of each class, and judge the `sentence`, with the `pieces`.

    book/_static/panel.js puts the answer into words.
    """
    lines = [text.splitlines() for text in request["posts"]]
    posts = [list(filter(None, map(tokens, texts))) for texts in lines]
    document = tokens(request["sentence"])
    if not all(posts):
        return {"lacking": posts.index([])}
    if not document:
        return {"lacking": "sentence"}
    chosen = request["pieces"]
    wrong = failing(chosen)
    try:
        pieces = join(chosen)
        with np.errstate(all="ignore"):
            return {"wrong": wrong, **_run(pieces, posts, document)}
    except Failure as failure:
        return {"wrong": wrong, "failure": failure.args}


def _run(
    pieces: dict[str, Piece], posts: list[list[list[str]]], document: list[str]
) -> dict[str, Any]:
    train, predict = pieces["train"], pieces["predict"]
    labels = [label for label, some in enumerate(posts) for _ in some]
    alpha = [1] if train.exercise == "5.1" else []
    model = train([*posts[0], *posts[1]], list(labels), *alpha)
    label = predict(deepcopy(model), list(document))

    vocabulary, prior, likelihood = model
    words = list(dict.fromkeys(document))
    known = [word for word in words if word in vocabulary]
    factors = likelihood[:, [vocabulary[word] for word in known]]
    products = prior * factors.prod(axis=1)
    return {
        "label": label,
        "pushes": list(zip(known, map(_push, factors.T), strict=True)),
        "prior": _push(prior),
        "unknown": [word for word in words if word not in vocabulary],
        "vanished": predict.exercise == "4.2" and not products.any(),
        "posts": len(labels),
        "words": len(vocabulary),
        "unused": [name for name, piece in pieces.items() if not piece.called],
    }


def _push(probabilities: np.ndarray) -> str:
    """As text, since an unsmoothed push is infinite and JSON has no such number."""
    push = np.log(probabilities[1]) - np.log(probabilities[0])
    return f"{push:+.2f}".replace("-", "−").replace("inf", "∞")
