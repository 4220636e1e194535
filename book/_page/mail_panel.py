"""Chapter 17's panel: the reader's classifier, on a sample of real mail."""

from collections.abc import Callable
from copy import copy
from itertools import count
from typing import Any

import numpy as np
from pieces import Failure, Piece, join
from running import namespace
from serving import progress

from nbtext.support.wording import either

_TIE = 1e-6  # log odds so near to 0 that rounding may send them either way


def judge(request: dict[str, Any]) -> dict[str, Any]:
    """Train the `pieces` on `documents` and `labels`, and judge the `unseen` ones.

    `predict` gives only a class, so a threshold needs the log `odds` of the trained
    model. `differing` counts the verdicts that are not the sign of those odds.
    """
    try:
        pieces = join(request["pieces"])
        if request["pieces"]["to_vector"]["code"] is None:
            # The solution walks the whole vocabulary, so the chapter's stands in.
            quick = namespace("6.1", "")["to_vector"]
            pieces["to_vector"].names["my_to_vector"] = quick
        with np.errstate(all="ignore"):
            return _run(
                pieces, request["documents"], request["labels"], request["unseen"]
            )
    except Failure as failure:
        return {"failure": failure.args}


def _run(
    pieces: dict[str, Piece],
    documents: list[list[str]],
    labels: list[int],
    unseen: list[list[str]],
) -> dict[str, Any]:
    training = either("Training: {}%", "正在训练：{}%")
    pieces["to_vector"].on_call = _counter(training, len(documents))
    model = pieces["train"](documents, labels, 1)
    pieces["to_vector"].on_call = lambda: None

    vocabulary, prior, likelihood = model
    start, pushes = np.diff(np.log(prior))[0], np.diff(np.log(likelihood), axis=0)[0]
    if not np.isfinite([start, *pushes]).all():
        return {"oddless": True}
    odds = [
        float(
            start + pushes[[vocabulary[w] for w in set(each) if w in vocabulary]].sum()
        )
        for each in unseen
    ]

    predict = pieces["predict"]
    predict.on_call = _counter(either("Judging: {}%", "正在判断：{}%"), len(unseen))
    # A copy each time, since a `predict` that changes its model can pass its check.
    verdicts = [predict(tuple(map(copy, model)), each) for each in unseen]
    return {
        "odds": odds,
        "differing": sum(
            abs(score) > _TIE and verdict != (score > 0)
            for score, verdict in zip(odds, verdicts, strict=True)
        ),
        "words": len(vocabulary),
        "unused": [name for name, piece in pieces.items() if not piece.called],
    }


def _counter(sentence: str, total: int) -> Callable[[], None]:
    """Reports each tenth of `total` calls, and no more, so endless loops time out."""
    tenths = {total * tenth // 10: 10 * tenth for tenth in range(10)}
    calls = count()

    def called() -> None:
        if (percent := tenths.get(next(calls))) is not None:
            progress.get()(sentence.format(percent))

    return called
