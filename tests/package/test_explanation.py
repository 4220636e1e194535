import html
import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nbtext import TextClassifier, datasets

TEXTS = [*datasets.board().texts, *datasets.board("zh").texts]
LABELS = ["<b>", "b", "c\x1b"] * 4 + ["b", "b"]
MODELS = [
    TextClassifier(features, counts, 1, False, ["a"], ["面包配方"], correct).fit(
        TEXTS, LABELS
    )
    for features in ("words", "ngrams", "rich")
    for counts in ("set", "bag")
    for correct in (False, True)
]


@given(
    st.lists(
        st.sampled_from([*TEXTS, "not", "不好", ":-)", "İı"]) | st.text(max_size=5)
    ),
    st.sampled_from(MODELS),
)
def test_pushes_and_prior_sum_to_the_score_difference(parts, model):
    text = " ".join(parts[:4])
    why = model.explain(text)
    second, first = np.sort(model.predict_proba([text])[0])[-2:]
    assert why.label == model.predict([text])[0] != why.runner_up
    assert why.probability == first
    assert why.difference == pytest.approx(np.log(first / second), abs=1e-9)
    assert why.prior + sum(why.pushes.values()) == pytest.approx(why.difference)
    assert sum(push for _, push in why.spans) == pytest.approx(sum(why.pushes.values()))
    assert why._repr_html_().count("<span") <= len(why.spans)


def test_markup_and_control_codes_stay_text():
    text = "<img src=x> Stupid & 麵包, $x$"
    for model in MODELS:
        why = model.explain(text)
        assert "<img" not in why._repr_html_() and "<b>" not in why._repr_html_()
        marked = re.search("<p style.*?</p>", why._repr_html_())[0]
        assert ">Stupid</span>" in marked
        assert html.unescape(re.sub("<.*?>", "", marked)) == text
    assert "c\\x1b" in repr(MODELS[0].explain(TEXTS[2]))
