import io
import json
import subprocess
import sys
from pathlib import Path

import pytest

from nbtext import TextClassifier, datasets
from nbtext.cli import main

COMMAND = [sys.executable, "-m", "nbtext"]


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    def run(line, *more, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        try:
            status = main([*line.split(), *more])
        except SystemExit as end:
            status = end.code
        return status, *capsys.readouterr()

    monkeypatch.chdir(tmp_path)
    rows = [
        f'{["fine", "abusive"][label]},"{text}"\n'
        for board in map(datasets.board, ["en", "zh"])
        for text, label in zip(board.texts, board.labels, strict=True)
    ]
    Path("board.csv").write_text("label,text\n" + "".join(rows), "utf-8")
    run.training = run("train board.csv -o m")
    return run


def test_train_reports_beside_the_baseline(run):
    status, out, err = run.training
    assert (status, err) == (0, "")
    assert "14 texts in 2 classes: fine (8), abusive (6)" in out
    assert f"unseen text: {TextClassifier.load('m').held_out_accuracy_:.1%}" in out
    assert "always answering fine: 57.1%" in out


def test_evaluate(run):
    Path("t.csv").write_text(
        "label,text\nFINE,thanks\nFINE,idiot\nabusive,stupid\nspam,thanks\n"
    )
    status, out, err = run("evaluate m t.csv")
    rows = [line.split() for line in out.splitlines()]
    assert ["abusive", "0.500", "1.000", "0.667", "1"] in rows
    assert ["fine", "abusive", "1"] in rows
    assert "Accuracy: 50.0%" in out and "no class 'spam'" in err


def test_evaluate_a_model_with_integer_labels(run):
    TextClassifier().fit(["good", "bad"], [1, 0]).save("m")
    Path("t.csv").write_text("label,text\n1,good\n0,bad\n")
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
    expected = run("predict m", "stupid idiot", "thanks")[:2]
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
        ("train board.csv -o ./board.csv", "is the corpus"),
        ("train board.csv -o link", "is the corpus"),
        ("train board.csv -o ids.csv", "holds data"),
        ("train ~nobody.csv -o m", "No such file"),
        ("train . -o new", "is the corpus"),
        ("train board.csv -o nowhere/m", "cannot write"),
        ("train ids.csv -o m --label id", "ids"),
        ("evaluate m ids.csv", "no class 'a'"),
        ("predict board.csv hello", "not an nbtext model"),
        ("predict m hello --file board.csv", "not both"),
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


def test_help_and_version(run):
    assert "examples:" in run("predict --help")[1]
    assert run("--version")[1].startswith("nbtext 1.")


def test_answers_stream_and_a_closed_pipe_is_quiet(run):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "predict", "m"], bufsize=0, **pipes) as process:
        process.stdin.write(b"idiot\n")
        assert process.stdout.readline().startswith(b"abusive")
        process.stdout.close()
        process.stdin.write(b"thanks\n")
        assert (process.wait(30), process.stderr.read()) == (0, b"")
