import json
import os
import pickle
import subprocess
import sys

import numpy as np
import pytest

from nbtext import TextClassifier, datasets

TEXTS = [*datasets.board().texts, *datasets.board("zh").texts]
LABELS = datasets.board().labels * 2
NEW = ["You stupid idiot!", "謝謝你的麵包配方"]


@pytest.fixture
def saved(tmp_path):
    TextClassifier().fit(TEXTS, LABELS).save(tmp_path / "my.model")
    return tmp_path / "my.model"


@pytest.mark.parametrize("kind", [int, str, bool, np.int8])
def test_another_process_without_the_fast_cutter_agrees(tmp_path, kind):
    model = TextClassifier(stop_words={"a"}, user_words=("面包配方",))
    model.fit(TEXTS, map(kind, LABELS)).save(tmp_path / "m")
    script = f"""
import sys; sys.modules["rjieba"] = None
from nbtext import TextClassifier
m = TextClassifier.load("m")
print(m.predict({NEW!a}).tolist(), m.predict_proba({NEW!a}).tolist())"""
    printed = subprocess.check_output(
        [sys.executable, "-c", script], cwd=tmp_path, text=True
    )
    assert (
        printed
        == f"{model.predict(NEW).tolist()} {model.predict_proba(NEW).tolist()}\n"
    )
    assert TextClassifier.load(tmp_path / "m").trials_ == model.trials_
    assert [path.name for path in tmp_path.iterdir()] == ["m"]


def test_cut_and_foreign_files(saved):
    whole = saved.read_bytes()
    flipped = whole[:200] + bytes([whole[200] ^ 1]) + whole[201:]
    cuts = [whole[:size] for size in range(0, len(whole), 97)]
    for content in [*cuts, flipped, b"text,label", pickle.dumps({})]:
        saved.write_bytes(content)
        with pytest.raises(ValueError, match="not an nbtext model, or is damaged"):
            TextClassifier.load(saved)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 4}, "upgrade nbtext"),
        ({"vocabulary": []}, "damaged"),
        ({"choices": {}}, "damaged"),
    ],
)
def test_newer_and_inconsistent_files(saved, change, message):
    parts = dict(np.load(saved))
    header = json.dumps(json.loads(parts["header"].tobytes()) | change)
    with saved.open("wb") as file:
        np.savez(file, **parts | {"header": np.frombuffer(header.encode(), np.uint8)})
    with pytest.raises(ValueError, match=message):
        TextClassifier.load(saved)


def test_an_interrupted_save_keeps_the_old_file(saved, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    before = saved.read_bytes()
    monkeypatch.setattr("os.fsync", interrupt)
    with pytest.raises(KeyboardInterrupt):
        TextClassifier().fit(["a", "b"], [0, 1]).save(saved)
    assert saved.read_bytes() == before
    assert list(saved.parent.iterdir()) == [saved]


def test_a_huge_token_does_not_inflate_the_file(saved):
    huge = np.random.default_rng(0).bytes(200_000).hex()
    TextClassifier("ngrams").fit([*TEXTS, f"a {huge}"], [*LABELS, 0]).save(saved)
    assert saved.stat().st_size < 5000


@pytest.mark.skipif(os.name != "posix", reason="needs a named pipe")
def test_only_an_ordinary_writable_file_is_replaced(saved, tmp_path):
    model = TextClassifier.load(saved)
    os.mkfifo(tmp_path / "pipe")
    saved.chmod(0o444)
    for name, message in [
        ("pipe", "not an ordinary file"),
        ("my.model", "read-only"),
        ("new/", "names a folder"),
        ("new/m", "no such folder"),
    ]:
        with pytest.raises((OSError, ValueError), match=message):
            model.save(f"{tmp_path}/{name}")
    assert (tmp_path / "pipe").is_fifo() and len(list(tmp_path.iterdir())) == 2


def test_too_little_memory_is_not_damage(saved, monkeypatch):
    def exhaust(*_):
        raise MemoryError

    monkeypatch.setattr(json, "loads", exhaust)
    with pytest.raises(MemoryError, match="out of memory"):
        TextClassifier.load(saved)
