import pytest
from scipy.sparse import issparse

from nbtext.vectors import bag_of_words, build_vocabulary, set_of_words


def test_vocabulary_is_sorted():
    assert build_vocabulary([["b", "a"], ["c", "a"]]) == {"a": 0, "b": 1, "c": 2}


@pytest.mark.parametrize(
    ("vectorise", "repeat"), [(bag_of_words, 2), (set_of_words, 1)]
)
def test_rows_are_sparse_and_skip_unknown_words(vectorise, repeat):
    matrix = vectorise(iter([["b", "new", "b"], [], ["a"]]), {"a": 0, "b": 1})
    assert issparse(matrix)
    assert matrix.toarray().tolist() == [[0, repeat], [0, 0], [1, 0]]


def test_raw_text_is_not_counted_letter_by_letter():
    with pytest.raises(TypeError, match="tokenize"):
        build_vocabulary(["raw text"])
    with pytest.raises(TypeError, match="tokenize"):
        bag_of_words(["raw text"], {"a": 0})
