"""The Python of chapter 6's panel, outside a browser."""

import json

import pytest
from panel import classify, tokens

from nbtext import datasets, tokenize

EXERCISES = {"make_vocabulary": "3.1", "to_vector": "3.2", "train": "5.1"}
# Each passes its check, with a result in another form than the book's.
BACKWARDS = """
def my_make_vocabulary(documents):
    words = sorted(set(sum(documents, [])))
    return {word: float(words.index(word)) for word in reversed(words)}
"""
LIST = "def my_to_vector(d, vocabulary): return [word in d for word in vocabulary]"
NO_DEFAULT = """
def my_train(documents, labels, alpha):
    vocabulary = make_vocabulary(documents)
    counts = np.zeros((max(labels) + 1, len(vocabulary))) + alpha
    for document, label in zip(documents, labels):
        counts[label, to_vector(document, vocabulary) == 1] += 1
    prior = np.bincount(labels) / len(labels)
    return vocabulary, prior, counts / counts.sum(axis=1, keepdims=True)
"""
COLUMNS = """
def my_predict(model, document):
    vocabulary, prior, likelihood = model
    scores = np.log(prior)
    for word in set(document) & set(vocabulary):
        scores += np.log(likelihood[:, vocabulary[word]])
    return float(scores.argmax())
"""


def board(language="en"):
    posts = datasets.board(language)
    pairs = list(zip(posts.texts, posts.labels, strict=True))
    return ["\n".join(text for text, label in pairs if label == c) for c in (0, 1)]


def ask(sentence="You stupid idiot!", posts=None, exercises=(), **codes):
    numbers = EXERCISES | {"predict": "6.1"} | dict(exercises)
    pieces = {n: {"exercise": e, "code": codes.get(n)} for n, e in numbers.items()}
    answer = classify(
        {"pieces": pieces, "posts": posts or board(), "sentence": sentence}
    )
    return json.loads(json.dumps(answer, allow_nan=False))


def test_the_books_pieces_give_the_chapters_pushes():
    answer = ask("You stupid, stupid numbskull!")
    # (1 + 1) / 33 against (2 + 1) / 43, and (2 + 1) / 33 against 1 / 43
    assert answer["pushes"] == [["you", "−0.14"], ["stupid", "+1.36"]]
    assert (answer["label"], answer["prior"]) == (1, "−0.29")
    assert (answer["unknown"], answer["wrong"]) == (["numbskull"], [])
    assert ask("Thanks, you are a great cook!")["label"] == 0


@pytest.mark.parametrize(
    "codes",
    [
        {"make_vocabulary": BACKWARDS},
        {"to_vector": LIST},
        {"make_vocabulary": BACKWARDS, "to_vector": LIST, "train": NO_DEFAULT},
        {"to_vector": LIST, "train": NO_DEFAULT, "predict": COLUMNS},
    ],
)
def test_pieces_that_pass_work_together(codes):
    assert ask(**codes) == ask()


def test_a_model_of_lists_is_run_but_does_not_pass():
    lists = NO_DEFAULT.replace("keepdims=True)", "keepdims=True)).tolist()")
    lists = lists.replace("prior, counts", "prior, (counts")
    assert ask(train=lists, predict=COLUMNS) == ask() | {"wrong": ["train"]}


def test_the_readers_pieces_are_the_ones_that_run(capsys):
    answer = ask(to_vector="def my_to_vector(d, v): print(*d); return [0] * len(v)")
    assert (answer["label"], answer["wrong"]) == (0, ["to_vector"])
    printed = capsys.readouterr().out.splitlines()
    assert (len(printed), printed[-1]) == (8, "you stupid idiot")


def test_a_function_beside_the_answer_is_not_replaced():
    own = "def make_vocabulary(d): return {'idiot': 0}\n" + NO_DEFAULT
    answer = ask(make_vocabulary=BACKWARDS, train=own)
    assert (answer["words"], answer["unused"]) == (1, ["make_vocabulary"])


@pytest.mark.parametrize(
    ("code", "kind", "what"),
    [
        ("def my_to_vector(d, v):\n  return v['zzz']", "raised", "Line 2: return v["),
        ("\n\ndef my_to_vector(d, v)\n  return 1", "raised", "Line 3: def my_to"),
        ("def my_to_vector(d, v):\n  raise SystemExit", "raised", "Line 2"),
        ("def my_to_vector(d, v): d.sort()", "gave", "None"),
        ("def vector(d, v): return []", "missing", ""),
    ],
)
def test_a_piece_that_fails_is_named_and_not_its_caller(code, kind, what):
    name, found, words = ask(to_vector=code, train=NO_DEFAULT)["failure"]
    assert (name, found) == ("to_vector", kind)
    assert what in words


@pytest.mark.parametrize("result", ["2", "-1", "'abusive'", "np.zeros(2)", "None"])
def test_a_verdict_must_be_a_class(result):
    answer = ask(predict=f"def my_predict(model, document): return {result}")
    assert answer["failure"][:2] == ["predict", "gave"]


def test_chapter_4s_pieces_meet_their_zeros():
    answer = ask("Thanks, cook!", exercises={"train": "4.1", "predict": "4.2"})
    assert answer["pushes"] == [["thanks", "−∞"], ["cook", "+∞"]]
    assert answer["vanished"]
    assert not ask("Thanks, cook!", exercises={"predict": "4.2"})["vanished"]


def test_dull_inputs():
    assert ask("") == ask(" ?! ") == {"lacking": "sentence"}
    assert ask(posts=["good", "\n...\n"]) == {"lacking": 1}
    assert ask(posts=[f"\n{text}\r\n \n" for text in board()]) == ask()
    unknown = ask("Zebra")
    assert (unknown["label"], unknown["pushes"]) == (0, [])


def test_tokens_are_the_chapters_but_for_chinese():
    for text in [*board(), "Don’t click http://spam.example/win. ＷｉＦｉ café 3.5 😀"]:
        assert tokens(text) == tokenize(text)
    assert tokens("WiFi 很慢！") == ["wifi", "很", "慢"]
    assert ask("你的配方是垃圾。", board("zh"))["label"] == 1
    assert ask("谢谢你帮忙", board("zh"))["label"] == 0
