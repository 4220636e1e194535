"""The package's own sentences, in Chinese."""

import ast
import csv
import json
import re
import tomllib
import warnings
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from wcwidth import wcswidth

import nbtext
from nbtext import TextClassifier, datasets, label_file, plots, read_corpus
from nbtext.cli import main
from nbtext.notebook import check_answer, plainly, set_language
from nbtext.support.wording import say, speaking

PACKAGE = Path(nbtext.__file__).parent
ENTRIES = [
    entry
    for file in sorted(PACKAGE.glob("support/zh/*.toml"))
    for entry in tomllib.loads(file.read_text("utf-8")).items()
]
CALLS = [
    node
    for file in PACKAGE.rglob("*.py")
    for node in ast.walk(ast.parse(file.read_text("utf-8")))
    if isinstance(node, ast.Call)
    and getattr(node.func, "id", "") in ("say", "InputError", "InputWarning")
]
LITERALS = {c.args[0].value for c in CALLS if isinstance(c.args[0], ast.Constant)}


def fields(sentence):
    return set(re.findall(r"\{[a-z_]+(?:![rs])?(?::[^ {}]+)?\}", sentence))


def english_words(text):
    return set(re.findall("[A-Za-z]{2,}", text))


@pytest.fixture
def chinese():
    with speaking("zh"):
        yield


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    def run(line):
        try:
            status = main([*line.split(), "--language", "zh"])
        except SystemExit as end:
            status = end.code
        return status, *capsys.readouterr()

    monkeypatch.chdir(tmp_path)
    board = datasets.board("zh")
    labels = [["正常", "辱骂"][label] for label in board.labels]
    rows = map(",".join, zip(board.texts, labels, strict=True))
    Path("帖子.csv").write_text("\n".join(["内容,类别", *rows, "你好,"]), "utf-8")
    Path("新.csv").write_text("编号,内容\n1,愚蠢的笨蛋\n2,\n3,鲸\n", "utf-8")
    Path("旧.csv").write_text("内容,类别\n你好,正常\n", "gb18030")
    return run


def test_everything_has_its_chinese():
    assert LITERALS - {english for english, chinese in ENTRIES if chinese} == set()


def test_no_entry_is_unused():
    assert dict(ENTRIES).keys() - LITERALS == set()


def test_a_sentence_has_one_entry():
    counts = Counter(english for english, _ in ENTRIES)
    assert [english for english in counts if counts[english] > 1] == []


def test_the_fields_are_the_same():
    assert [en for en, zh in ENTRIES if zh and fields(en) != fields(zh)] == []


def test_each_call_names_its_sentence_and_fills_its_fields():
    for call in CALLS:
        assert not isinstance(call.args[0], ast.JoinedStr), ast.unparse(call)
        if any(keyword.arg for keyword in call.keywords):
            wanted = set(re.findall(r"\{(\w+)", call.args[0].value))
            assert {k.arg for k in call.keywords} == wanted, ast.unparse(call)


def test_an_empty_translation_leaves_the_english(monkeypatch):
    monkeypatch.setattr("nbtext.support.wording._translations", {"Correct.": ""})
    assert say("Correct.") == "Correct."


def test_the_language_can_be_changed_back(chinese):
    assert say("Correct.") == "回答正确。"
    set_language("en")
    assert say("Correct.") == "Correct."


def test_a_wrong_answer(chinese, capsys):
    check_answer("1.1", 16 / 26)
    hint = "这是该帖子为正常帖的概率。"
    assert capsys.readouterr().out == f"还不对：答案不是 0.6154。\n提示：{hint}\n"


def test_an_explanation(chinese):
    board = datasets.board("zh")
    why = TextClassifier().fit(board.texts, board.labels).explain("愚蠢的笨蛋")
    assert str(why).startswith("判为“1”") and "（先验）" in why._repr_html_()
    assert english_words(str(why)) == set()


@pytest.mark.parametrize(
    "draw",
    [
        lambda: plots.bags({"正常": {"面包": 1}, "辱骂": {"笨蛋": 2}}, added=1),
        lambda: plots.reliability({"模型": np.array([[0.7, 0.6, 10]])}),
        lambda: plots.histogram({"模型": [1, 2]}, "得分", [0, 1, 2]),
        lambda: plots.word_paths("面包", {(0, 2): -1, (0, 1): -2}, ["面包"]),
        lambda: plots.rounds([1, 2], {"两折": [([0], [1])]}, "文本", "轮次"),
        lambda: plots.waterfall(0.1, {"笨蛋": 1}, ["正常", "辱骂"]),
        lambda: plots.plane(*datasets.points(9), [], lambda p: p[:, 0], star=(1, 1)),
    ],
)
def test_a_figure_keeps_its_numbers_and_has_every_glyph(draw):
    english = draw()
    with speaking("zh"), warnings.catch_warnings(action="error"):
        figure = draw()
        figure._repr_png_()
    assert figure.numbers == english.numbers and figure.words != english.words
    texts = figure.findobj(lambda artist: hasattr(artist, "get_text"))
    assert english_words(" ".join(text.get_text() for text in texts)) == set()


def test_train_and_predict(run):
    status, out, err = run("train 帖子.csv -o 模型")
    assert status == 0 and "读入 7 条文本，共 2 个类别：正常（4）、辱骂（3）。" in out
    assert english_words(out) == set()
    assert err == "nbtext: 警告：帖子.csv：有 1 行缺少文本或标签，已跳过（第 9 行）。\n"
    table = out.split("\n\n")[1].splitlines()[:3]
    assert len({wcswidth(line.rpartition(" ")[0]) for line in table}) == 1

    _, out, _ = run("predict 模型 --file 新.csv -o 结果.csv")
    assert "未给出类别：没有文本（1）、没有证据（1）。" in out
    header, *rows = csv.reader(Path("结果.csv").read_text("utf-8-sig").splitlines())
    assert header[2:5] == ["predicted", "probability", "because"]
    assert (rows[0][2], rows[1][4]) == ("辱骂", "（没有文本）")


def test_evaluate_and_review(run):
    run("train 帖子.csv -o 模型")
    Path("另.csv").write_text("内容,类别\n谢谢,正常\n谢谢,正常\n笨蛋,辱骂\n", "utf-8")
    for line in [
        "evaluate 模型 帖子.csv --thresholds 辱骂",
        "evaluate 模型 另.csv --thresholds 辱骂",
        "review 帖子.csv -o 查.csv",
    ]:
        status, out, _ = run(line)
        assert status == 0 and english_words(out) <= {"csv"}


def test_figures_for_programs_are_the_same_in_both_languages(run, capsys):
    run("train 帖子.csv -o 模型")
    _, out, _ = run("evaluate 模型 帖子.csv --json")
    main("evaluate 模型 帖子.csv --json".split())
    assert json.loads(out) == json.loads(capsys.readouterr().out)
    with speaking("zh"):
        report = label_file("模型", "新.csv", "结果.csv")
    assert report.figures["unlabelled"] == {"no text": 1, "no evidence": 1}


@pytest.mark.parametrize(
    ("line", "status", "words"),
    [
        ("train 旧.csv -o 模型", 1, "encoding=（命令行中用 --encoding）：gb18030"),
        ("train 无.csv -o 模型", 1, "无.csv：没有这个文件或文件夹"),
        ("train 帖子.csv -o 模型 --text 正文", 1, "没有名为 '正文' 的列"),
        ("predict 帖子.csv 你好", 1, "不是 nbtext 模型"),
        ("train 帖子.csv", 2, "-o/--output）。正确的写法如 nbtext train"),
        ("train 帖子.csv -o", 2, "命令中有参数缺失、多余或写错"),
    ],
)
def test_a_mistake_is_told_in_chinese_and_then_english_returns(
    run, line, status, words
):
    result = run(line)
    assert result[0] == status and words in result[2]
    assert say("Correct.") == "Correct."


def test_a_notebook_names_its_own_settings(run, chinese):
    with pytest.raises(ValueError) as problem, plainly("NEW_"):
        read_corpus("旧.csv")
    assert "设置 NEW_ENCODING：" in str(problem.value)
    assert str(problem.value).endswith('设置 NEW_ERRORS = "replace"。')


def test_a_choice_may_be_typed_on_a_chinese_keyboard(chinese, capsys):
    check_answer("5.3", "（ｃ）")
    assert capsys.readouterr().out == "回答正确。\n"


def test_utf8_is_suggested_when_another_encoding_fails(chinese, tmp_path):
    (tmp_path / "a.csv").write_text("评论,类别\n很不错,好\n太差了,坏\n", "utf-8-sig")
    with pytest.raises(ValueError, match="CSV UTF-8"):
        read_corpus(tmp_path / "a.csv", encoding="gb18030")


@pytest.mark.parametrize("command", ["", "train", "predict", "evaluate", "review"])
def test_the_help_is_chinese_and_fits_the_screen(run, command, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    status, said, _ = run(f"{command} --help")
    usage, _, rest = said.partition("\n\n")
    body, heading, _ = rest.partition("示例：")
    assert status == 0 and usage.startswith("用法：") and heading
    assert max(map(wcswidth, body.splitlines())) <= 80
    prose = re.sub(r"(?m)^ +(-.+?|\S+)(  |$)", "", body)  # without what is typed
    assert not re.search("[a-z]+ [a-z]+|[a-z]:", prose)


@pytest.mark.parametrize("option", ["--language zh", "--language=zh"])
def test_the_language_may_come_before_the_command(run, option, capsys):
    run("train 帖子.csv -o 帖子.model")
    _, after, _ = run("predict 帖子.model --explain 愚蠢的笨蛋")
    assert main(f"{option} predict 帖子.model --explain 愚蠢的笨蛋".split()) == 0
    assert capsys.readouterr().out == after and "判为" in after
