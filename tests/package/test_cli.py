import errno
import io
import json
import os
import re
import shutil
import subprocess
import sys
import tracemalloc
from pathlib import Path
from unittest.mock import Mock

import pytest

from nbtext import TextClassifier, datasets, metrics, train_file
from nbtext.classifier import fitting
from nbtext.cli import main

COMMAND = [sys.executable, "-m", "nbtext"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX system")


def write(name, rows):
    lines = (f"{label},{text}\n" for label, text in [("label", "text"), *rows])
    Path(name).write_text("".join(lines), "utf-8")


@pytest.fixture(scope="module")
def board(tmp_path_factory):
    """A folder with a corpus and its model, which each test gets a copy of."""
    folder = tmp_path_factory.mktemp("board")
    rows = [
        (["fine", "abusive"][label], f'"{text}"')
        for board in map(datasets.board, ["en", "zh"])
        for text, label in zip(board.texts, board.labels, strict=True)
    ]
    write(folder / "board.csv", rows)
    train_file(folder / "board.csv", folder / "m")
    return folder


@pytest.fixture
def run(board, tmp_path, monkeypatch, capsys):
    def run(line, *more, stdin=b""):
        stdin = io.BytesIO(stdin) if isinstance(stdin, bytes) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(stdin))
        try:
            status = main([*line.split(), *more])
        except SystemExit as end:
            status = end.code
        return status, *capsys.readouterr()

    monkeypatch.chdir(tmp_path)
    shutil.copytree(board, ".", dirs_exist_ok=True)
    return run


def test_train_reports_beside_the_baseline(run):
    status, out, err = run("train board.csv -o m")
    assert (status, err) == (0, "")
    assert "14 texts in 2 classes: fine (8), abusive (6)" in out
    assert f"unseen text: {TextClassifier.load('m').held_out_accuracy_:.1%}" in out
    assert "always answering fine: 57.1%" in out


def test_evaluate(run):
    Path("t.csv").write_text(
        "label,text\nFINE,thanks\nFINE,idiot\nabusive,stupid\nspam,thanks again\n"
    )
    status, out, err = run("evaluate m t.csv")
    rows = [line.split() for line in out.splitlines()]
    assert ["abusive", "0.500", "1.000", "0.667", "1"] in rows
    assert ["fine", "abusive", "1"] in rows
    assert "Accuracy: 50.0%" in out and "no class 'spam'" in err


def test_evaluate_a_model_with_integer_labels(run):
    TextClassifier().fit(["good", "bad"], [1, 0]).save("m")
    Path("t.csv").write_text("label,text\n1,so good\n0,so bad\n")
    assert "Accuracy: 100.0%" in run("evaluate m t.csv")[1]
    assert json.loads(run("predict m --json good")[1])["label"] == 1


def test_arguments_lines_and_a_column_agree(run):
    texts = ["stupid idiot", "", "谢谢你"]
    Path("t.csv").write_text("id;Body\n1;stupid idiot\n2;\n3;谢谢你\n", "utf-8")
    answers = run("predict m", *texts)
    assert answers[1].split()[::2] == ["abusive", "fine", "fine"]
    assert answers[1].split()[3] == "0.571"
    assert run("predict m", stdin="\r\n".join(texts).encode()) == answers
    assert run("predict m --file t.csv --text body") == answers


@pytest.mark.parametrize(
    ("content", "option"),
    [
        ('Text\n"stupid, idiot"\nwell, thanks\n', ""),
        ("text\nstupid, idiot\nwell, thanks\n", ""),
        ("Comment\nstupid idiot\nthanks\n", ""),
        ("Body,label\nstupid idiot,\nthanks,\n", ""),
        ("no,said\n1,stupid idiot\n2,thanks\n", "--text 1"),
    ],
)
def test_a_file_with_no_labels(run, content, option):
    Path("t.csv").write_text(content)
    expected = run("predict m", re.search("stupid,? idiot", content)[0], "thanks")[:2]
    assert run(f"predict m --file t.csv {option}")[:2] == expected


def test_explanations_keep_control_codes_from_the_terminal(run):
    text = "idiot \x1b[2J\x9b\u202e"
    plain, as_json = (
        run(f"predict m --explain {flag}", text)[1] for flag in ("", "--json")
    )
    assert "push for abusive" in plain
    assert (
        json.loads(as_json)["text"] == text
        and json.loads(as_json)["pushes"]["idiot"] > 0
    )
    assert (plain + as_json).replace("\n", "").isprintable()


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("", "required"),
        ("train board.csv", "-o"),
        ("train missing.csv -o m", "missing.csv: No such file"),
        ("train board.csv -o ./board.csv", "is the input"),
        ("train board.csv -o link", "is the input"),
        ("train board.csv -o ids.csv", "holds data"),
        ("train ~nobody.csv -o m", "No such file"),
        ("train . -o new", "is the input"),
        ("train board.csv -o nowhere/m", "cannot write"),
        ("train board.csv -o newdir/", "names a folder"),
        ("train board.csv -o newdir/.", "names a folder"),
        ("train board.csv -o m/", "names a folder"),
        ("train ids.csv -o m --label id", "Are they ids?"),
        ("evaluate m ids.csv --label id", "Are they ids?"),
        ("evaluate m ids.csv", "no class 'a'"),
        ("predict board.csv hello", "not an nbtext model"),
        ("predict m hello --file board.csv", "not both"),
        ("predict m --text hello", "need --file"),
        ("predict m hello -o o.csv", "need --file"),
        ("predict m", "standard input is not text"),
    ],
)
def test_an_error_is_one_line_and_changes_no_file(run, line, message):
    Path("link").hardlink_to("board.csv")
    Path("ids.csv").write_text(
        "id,label,text\n" + "".join(f"{i},a,b\n" for i in range(30))
    )
    before = {path: path.read_bytes() for path in Path().iterdir()}
    status, out, err = run(line, stdin=b"\xff")
    assert status != 0 and out == ""
    assert message in err and err.count("\n") == 1
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_version(run):
    assert run("--version")[1].startswith("nbtext 1.")


def test_files_are_answered_in_batches_and_other_input_singly(run, monkeypatch):
    def answers(self, texts, real=TextClassifier.answers, **options):
        for batch in real(self, texts, **options):
            sizes.append(len(batch.known))
            yield batch

    sizes, lines = [], b"stupid idiot\nzzzz qqqq\nthanks a lot\n"
    monkeypatch.setattr(TextClassifier, "answers", answers)
    Path("t.txt").write_bytes(lines)
    piped = run("predict m", stdin=lines)
    assert run("predict m --file t.txt")[:2] == piped[:2]
    with open("t.txt", "rb") as file:
        assert run("predict m", stdin=file) == piped
        assert sizes == [1, 1, 1, 3, 3]
    Path("t.txt").write_bytes(b"")
    with open("t.txt", "rb") as file:
        assert run("predict m", stdin=file) == (0, "", "")


def test_answers_stream_and_a_closed_pipe_is_quiet(run):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "predict", "m"], bufsize=0, **pipes) as process:
        process.stdin.write(b"idiot\n")
        assert process.stdout.readline().startswith(b"abusive")
        process.stdout.close()
        process.stdin.write(b"thanks\n")
        assert (process.wait(30), process.stderr.read()) == (0, b"")


@pytest.mark.parametrize("name", ["a.json", "a.txt", "a.py", "a.ipynb", "a.model", "a"])
def test_another_file_is_refused_before_training(run, monkeypatch, name):
    monkeypatch.setattr(fitting, "fit", Mock(side_effect=AssertionError))
    Path(name).write_text("{}")
    status, _, err = run(f"train board.csv -o {name}")
    assert status == 1 and "may not be an nbtext model" in err
    assert Path(name).read_text() == "{}"


@posix
def test_a_read_only_model_and_a_fifo_are_refused_before_training(run, monkeypatch):
    monkeypatch.setattr(fitting, "fit", Mock(side_effect=AssertionError))
    Path("m").chmod(0o444)
    os.mkfifo("fifo")
    assert "read-only" in run("train board.csv -o m")[2]
    assert "not an ordinary file" in run("train board.csv -o fifo")[2]


def test_a_file_that_appears_during_training_is_kept(run, monkeypatch):
    def fit(*arguments, real=fitting.fit, **options):
        Path("new").write_text("notes")
        return real(*arguments, **options)

    monkeypatch.setattr(fitting, "fit", fit)
    assert run("train board.csv -o new")[0] == 1
    assert Path("new").read_text() == "notes"
    assert list(TextClassifier.load("new-2").classes_) == ["abusive", "fine"]


@pytest.mark.parametrize("name", ["m", "empty.json"])
def test_a_model_or_an_empty_file_is_replaced(run, name):
    Path("empty.json").touch()
    write("t.csv", [("a", "good"), ("b", "bad")])
    assert run(f"train t.csv -o {name}")[0] == 0
    assert list(TextClassifier.load(name).classes_) == ["a", "b"]


def test_the_baseline_is_measured_on_the_texts_of_the_estimate(run):
    rows = [("a", "one"), ("a", "two"), ("a", "three"), ("b", "four")]
    write("t.csv", rows * 9 + [("b", text) for _, text in rows])
    assert "always answering a: 67.5%" in run("train t.csv -o m")[1]
    write("t.csv", rows + [("b", f"Four, ticket {i}") for i in range(100, 130)])
    assert "always answering a: 60.0%" in run("train t.csv -o m")[1]


@pytest.mark.parametrize(("right", "wrong"), [(5, 5), (20, 0), (20, 4), (4, 9), (0, 1)])
def test_evaluate_always_gives_an_interval(run, right, wrong):
    words = ["thanks"] * right + ["idiot"] * wrong
    write("t.csv", [("fine", f"{word} q{i}") for i, word in enumerate(words)])
    size = right + wrong
    low, high = metrics.wilson_interval(right / size, size)
    expected = (
        "50.0% ± 31.6%, from 10 texts."
        if right == wrong
        else f"{right / size:.1%}, from {size} texts.\n"
        f"95% Wilson interval: {low:.1%} to {high:.1%}."
    )
    assert f"\nAccuracy: {expected}\nBaseline" in run("evaluate m t.csv")[1]


def test_train_gives_an_interval_even_for_two_texts(run):
    write("t.csv", [("a", "good"), ("b", "bad")])
    out = run("train t.csv -o m")[1]
    low, high = re.findall(r"Wilson interval: (.+)% to (.+)%", out)[0]
    assert float(high) - float(low) > 50 and "±" not in out


def test_evaluate_one_text_for_each_of_many_classes(run):
    rows = [(f"class{i}", f"word{i}") for i in range(77)]
    labels, texts = zip(*rows, strict=True)
    TextClassifier("words", alpha=1).fit(texts, labels).save("m")
    write("t.csv", [(label.upper(), f"{text} too") for label, text in rows])
    status, out, err = run("evaluate m t.csv")
    assert (status, err) == (0, "")
    assert "Accuracy: 100.0%, from 77 texts." in out


def test_long_labels_are_shortened_except_as_answers(run):
    a, b = "x" * 2000 + "a", "x" * 2000 + "b"
    write("t.csv", [(a, "good"), (a, "nice"), (a.upper(), "fun"), (b, "bad")])
    write("wrong.csv", [(a, "bad"), (b, "good"), ("y" * 2000, "good")])
    for line in ["train t.csv -o m", "evaluate m wrong.csv", "evaluate m board.csv"]:
        said = "".join(run(line)[1:])
        assert "x...x" in said and "xa" in said and "xb" in said
        assert max(map(len, said.splitlines())) < 300
    assert run("predict m good")[1].split()[0] == a
    write("t.csv", [(a, "good")])
    assert "x...x" in run("train t.csv -o m")[2]


def test_one_long_label_costs_evaluate_no_memory(run):
    def peak(label):
        write(
            "t.csv",
            [("fine", f"thanks q{i}") for i in range(2000)] + [(label, "idiot")],
        )
        tracemalloc.start()
        try:
            assert run("evaluate m t.csv")[0] == 0
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak("x") * 1.5 > peak("x" * 2000)


@pytest.mark.parametrize(
    "error",
    [MemoryError(), MemoryError("Unable to allocate"), OSError(errno.ENOMEM, "No")],
)
def test_running_out_of_memory_says_so(run, monkeypatch, error):
    monkeypatch.setattr(TextClassifier, "load", Mock(side_effect=error))
    status, _, err = run("predict m hello")
    assert status == 1 and "out of memory" in err and err.count("\n") == 1


@posix
@pytest.mark.parametrize("module", ["argparse", "numpy"])
def test_ctrl_c_at_start_up_is_one_line(run, module):
    script = f"""
import runpy, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
def interrupt(event, details):
    if event == "import" and details[0] == {module!r}:
        signal.raise_signal(signal.SIGINT)
sys.addaudithook(interrupt)
runpy.run_module("nbtext", run_name="__main__")
"""
    command = [sys.executable, "-c", script, "predict", "m", "hello"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (130, "nbtext: interrupted\n")


@pytest.mark.parametrize(
    ("stream", "line", "status", "out", "err"),
    [
        ("stdin", "predict m", 1, "", "nbtext: standard input is closed.*\n"),
        ("stdin", "predict m idiot", 0, "abusive.*\n", ""),
        ("stdout", "predict m idiot", 1, "", "nbtext: standard output is closed.*\n"),
        ("stderr", "predict m zzzz", 0, "fine.*\n", ""),
    ],
)
def test_a_closed_stream(run, capsys, monkeypatch, stream, line, status, out, err):
    with monkeypatch.context() as patch:
        patch.setattr(sys, stream, None)  # as Python leaves one that starts closed
        assert main(line.split()) == status
        if stream == "stderr":
            sys.stderr.close()
    said = capsys.readouterr()
    assert re.fullmatch(out, said.out) and re.fullmatch(err, said.err)


@posix
@pytest.mark.parametrize(
    ("line", "status", "out", "err"),
    [
        ("--help 1<board.csv", 1, "", "nbtext: standard output: .*\n"),
        ("predict m zzzz 2<board.csv", 0, "fine.*\n", ""),
    ],
)
def test_an_unwritable_stream_is_not_tried_again_at_exit(
    run, monkeypatch, line, status, out, err
):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    command = ["sh", "-c", f'"$@" {line}', "sh", *COMMAND]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == status
    assert re.fullmatch(out, done.stdout) and re.fullmatch(err, done.stderr)


@pytest.mark.parametrize(("platform", "status"), [("win32", 0), ("linux", 1)])
def test_einval_is_a_closed_pipe_on_windows(run, monkeypatch, platform, status):
    def write(text):
        if text:
            raise OSError(errno.EINVAL, "Invalid argument")

    with open("out", "w") as out, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", Mock(write=write, fileno=out.fileno))
        patch.setattr(sys, "platform", platform)
        found, _, err = run("predict m idiot")
    assert (found, err.count("\n")) == (status, status)


def test_einval_from_a_file_is_an_error_on_windows_too(run, monkeypatch):
    error = OSError(errno.EINVAL, "Invalid argument", "m?")
    monkeypatch.setattr(TextClassifier, "load", Mock(side_effect=error))
    monkeypatch.setattr(sys, "platform", "win32")
    assert run("predict m? hello") == (1, "", "nbtext: m?: Invalid argument\n")


def test_no_evidence_is_said(run):
    status, out, err = run("predict m zzzz idiot qqqq")
    assert (status, out.count("\n"), err.count("\n")) == (0, 3, 1)
    assert "no evidence in 2 of 3 texts" in err and run("predict m idiot")[2] == ""
    records = map(json.loads, run("predict m --json zzzz idiot")[1].splitlines())
    assert [record["evidence"] for record in records] == [False, True]
    said = run("predict m --explain zzzz")[1]
    assert "No evidence" in said and "fine" not in said
