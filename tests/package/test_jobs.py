"""A sheet goes in, and comes back labelled."""

import csv
import datetime
import json
import tracemalloc
import warnings
from pathlib import Path

import numpy as np
import openpyxl
import pytest

from nbtext import (
    TextClassifier,
    datasets,
    evaluate_file,
    label_file,
    metrics,
    read_corpus,
    review_file,
    train_file,
)
from nbtext.cli import main
from nbtext.notebook import plainly

GOOD = ["warm and funny", "funny and wise", "so warm", "房间很干净", "干净又安静"]
BAD = ["dull and slow", "slow mess", "so dull", "电脑太慢了", "网络太慢"]
MODEL = TextClassifier().fit(GOOD + BAD, ["good"] * 5 + ["bad"] * 5)
PILE = [
    ["id", "text"],
    ["000123", "Very funny, really"],
    ["", ""],
    ["000125", ""],
    ["000126", "zzzz qqqq"],
    ["-7", "=1+1 dull"],
    ["000128", '很干净\n"好"'],
]
ADDED = ["predicted", "probability", "because", "P(bad)", "P(good)"]
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("pile.csv", PILE)
    MODEL.save("m")


def write(name, rows):
    with open(name, "w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)


def read(name):
    """Rows as strings, through other libraries than those that wrote them."""
    if name.endswith("xlsx"):
        rows = list(openpyxl.load_workbook(name).active.values)
    elif name.endswith("jsonl"):
        records = [json.loads(x) for x in Path(name).read_text("utf-8").splitlines()]
        rows = [list(records[0]), *(record.values() for record in records)]
    else:
        with open(name, encoding="utf-8-sig", newline="") as file:
            rows = list(csv.reader(file, delimiter="\t" if "tsv" in name else ","))
    return [["" if cell is None else str(cell) for cell in row] for row in rows]


@pytest.mark.parametrize("name", ["o.csv", "o.tsv", "o.xlsx", "o.jsonl"])
def test_every_row_comes_back_in_place(name):
    for _ in range(2):  # older answers are replaced
        assert main(["predict", "m", "--file", "pile.csv", "-o", name]) == 0
    rows = read(name)
    guard = "'" if name.endswith("sv") else ""
    assert [r[:2] for r in rows] == [[i, t.replace("=", guard + "=")] for i, t in PILE]
    assert rows[0][2:] == ADDED
    assert [row[2] for row in rows[1:]] == ["good", "", "", "", "bad", "good"]
    assert [row[4].split(":")[0] for row in rows[1:]] == [
        *["funny", "(no text)", "(no text)", "(no evidence", "dull", "干净, 很"]
    ]
    p = MODEL.predict_proba([PILE[1][1]])[0]
    assert [float(rows[1][i]) for i in (3, 5, 6)] == pytest.approx([p[1], *p], abs=1e-4)
    assert Path(name).read_bytes().startswith(b"\xef\xbb\xbf") == bool(guard)


def test_a_workbook_keeps_titles_and_types_and_holds_no_formula():
    book = openpyxl.Workbook()
    day = datetime.datetime(2026, 5, 1, 9, 30)
    rows = [
        ["Survey"],
        [],
        ["id", "text", "when", "predicted"],
        ["007", "dull", day, 2.5],
    ]
    for row in rows:
        book.active.append(row)
    book.save("in.xlsx")
    label_file(MODEL, "in.xlsx", "o.xlsx")
    out = list(openpyxl.load_workbook("o.xlsx").active.values)
    assert [out[0][0], out[1][0], out[2][4]] == ["Survey", None, "predicted 2"]
    assert out[3][:5] == ("007", "dull", day, 2.5, "bad")


def test_what_a_workbook_cannot_hold_is_reported():
    texts = ["=A1", "<r>&</r>", "http://a.example", "a\x1bb", "😀" * 20_000]
    Path("in.jsonl").write_text(
        "".join(json.dumps({"text": t, "id": 10**17 + 1}) + "\n" for t in texts)
    )
    with pytest.warns(match=r"control.*line 5.*cut to 32,767.*line 6"):
        label_file(MODEL, "in.jsonl", "o.xlsx")
    cells = list(openpyxl.load_workbook("o.xlsx").active.iter_rows(min_row=2))
    assert [row[0].value for row in cells] == [*texts[:3], "a\\x1bb", "😀" * 16_383]
    assert {(row[0].data_type, row[1].value) for row in cells} == {
        ("s", str(10**17 + 1))
    }


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ("-o pile.csv", "is the input"),
        ("-o link.csv", "is the input"),
        ("-o other.csv", "would be lost"),
        ("-o mended.xlsx", "would be lost"),
        ("-o m", "would be lost"),
        ("-o o.docx", "end it in .xlsx"),
        ("-o o.csv --json", "no --explain or --json"),
        ("-o o.csv --share great=0.1", "no class 'great'"),
        ("-o o.csv --share good=2", "between 0 and 1"),
        ("-o o.csv --flag good=0.9 --flag bad=0.9", "leave one"),
        ("-o old.xlsx --file late.csv", "--encoding"),
        ("-o o.csv --file late.csv", "--encoding"),
    ],
)
def test_a_failure_is_one_line_and_changes_no_file(more, message, capsys):
    Path("link.csv").hardlink_to("pile.csv")
    write("other.csv", [["text", "label"], ["a", "b"]])
    Path("late.csv").write_bytes(b"id,text\n" + b"1,so so so so\n" * 3000 + b"2,\xff\n")
    label_file(MODEL, "pile.csv", "old.xlsx")
    openpyxl.load_workbook("old.xlsx").save("mended.xlsx")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    try:
        assert main(f"predict m --file pile.csv {more}".split()) == 1
    except SystemExit as end:
        assert end.code == 2
    out, err = capsys.readouterr()
    assert out == "" and message in err and err.count("\n") == 1
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_memory_is_level(monkeypatch):
    # Small batches, so that the smaller file fills several too.
    monkeypatch.setattr("nbtext.text.extraction._BATCH", 2000)

    def peak(rows):
        write("big.csv", [["id", "text"], *([i, "=dull"] for i in range(rows))])
        tracemalloc.start()
        label_file(MODEL, "big.csv", f"{rows}.csv")
        found = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return found

    peak(10)  # fills the caches
    assert peak(2000) + 80_000 > peak(6000)


def test_shares_and_flags_decide(capsys):
    def answer(*options):
        main(["predict", "m", "funny", *options])
        label, p = capsys.readouterr().out.split()
        label_file_options = ["--file", "pile.csv", "-o", "o.csv", *options]
        main(["predict", "m", *label_file_options])
        capsys.readouterr()
        assert read("o.csv")[1][2] == label
        return label, float(p)

    p, rare = (
        MODEL.predict_proba(["funny"], shares=s)[0] for s in [None, {"good": 0.002}]
    )
    assert answer("--share", "GOOD=0.2%") == ("bad", round(rare[0], 3))
    assert answer("--flag", "good=0.999") == ("bad", round(p[0], 3))
    assert read("o.csv")[1][4] == "(good is under its threshold)"
    assert answer("--flag", "bad=0.001") == ("bad", round(p[0], 3))
    assert answer("--flag", "good=0.51") == ("good", round(p[1], 3))
    why = MODEL.explain("funny", shares={"good": 0.002})
    assert (why.label, why.probability) == ("bad", pytest.approx(rare[0]))
    assert why.prior + sum(why.pushes.values()) == pytest.approx(why.difference)


def test_evaluate_as_json_with_thresholds(capsys):
    write(
        "t.csv",
        [["text", "label"], ["funny", "good"], ["dull", "good"], ["slow", "bad"]],
    )
    main(["evaluate", "m", "t.csv", "--json", "--thresholds", "good"])
    found = json.loads(capsys.readouterr().out, parse_constant=pytest.fail)
    assert (found["accuracy"], found["classes"]["good"]["recall"]) == (2 / 3, 0.5)
    half = next(row for row in found["thresholds"] if row["threshold"] == 0.5)
    assert (half["flagged"], half["precision"], half["recall"]) == (1, 1, 0.5)
    report = evaluate_file("m", "t.csv", shares={"bad": 0.9}, thresholds="good")
    assert "at a share of 10.00%" in str(report) and "no change in the" in str(report)


NEW = [["funny", "good"], ["dull", "good"], ["slow", "bad"], ["wise", "bad"]]
SEEN = [[text, "good"] for text in GOOD] + [[text, "bad"] for text in BAD]


def evaluated(rows, model=MODEL):
    write("t.csv", [["text", "label"], *rows])
    return evaluate_file(model, "t.csv", thresholds="good")


def test_copies_and_training_texts_change_no_figure():
    once = evaluated(NEW).figures
    assert (once["texts"], once["held_out"], len(once["thresholds"])) == (4, True, 10)
    report = evaluated([["funny", "bad"], *SEEN, *NEW * 30, ["FUNNY", "good"], *SEEN])
    assert report.figures == once | {"copies": 128, "training_texts": 10}
    assert "training texts, left out: 10." in str(report)


def test_copies_that_disagree_are_settled_whatever_their_order():
    rows = [[f"funny q{i}", label] for label in ("bad", "good") for i in range(100)]
    figures = evaluated(rows).figures
    assert figures == evaluated(rows[::-1]).figures
    assert figures["texts"] == 100 and 0.35 < figures["accuracy"] < 0.65


def test_training_texts_promise_nothing():
    report = evaluated(SEEN, "m")
    found = [report.figures[key] for key in ("held_out", "interval", "thresholds")]
    assert found == [False, None, []]
    assert "trained on all of these" in str(report)
    assert not any(sign in str(report) for sign in ("±", "interval", "flags per"))


def test_an_older_model_says_that_it_cannot_tell_its_training_texts():
    write("t.csv", [["text", "label"], ["warm bread", "food"], ["slow", "tech"]])
    old = Path(__file__).parents[1] / "data/format-2/default.model"
    report = evaluate_file(old, "t.csv")
    assert report.figures["held_out"] is None and "cannot tell" in str(report)


def test_training_on_several_files_with_word_lists(capsys):
    warnings.simplefilter("always")
    write("a.csv", [["n", "Said", "label"], *([1, t, "good"] for t in GOOD)])
    write(
        "b.csv",
        [["n", "Said", "label"], *([1, t, "bad"] for t in BAD), [1, "wise", "Good"]],
    )
    Path("stop").write_text("so\n\nand\n")
    Path("user").write_text("电脑太慢 5 nz\n", "utf-8")
    line = "train a.csv b.csv -o new --text said --stop-words stop --user-words user"
    assert main(line.split()) == 0
    out, err = capsys.readouterr()
    assert "good (6), bad (5)" in out and "'Good' as 'good'" in err
    assert "Too few texts to judge: bad, good." in out
    model = TextClassifier.load("new")
    assert list(model.explain("so 电脑太慢").pushes) == ["电脑太慢"]
    write("c.csv", [["text", "said"], ["funny", "dull"]])
    assert label_file("new", "c.csv", "o.csv").figures["labelled"] == {"bad": 1}


def test_a_class_that_is_mostly_missed_is_named():
    rng = np.random.default_rng(0)
    rows = [
        [f"w{rng.integers(9)} n{i}", "hate" if i < 30 else "fine"] for i in range(300)
    ]
    write("t.csv", [["text", "label"], *rows])
    with pytest.warns(match="mostly misses 'hate'"):
        report = train_file("t.csv", "new")
    assert report.figures["accuracy"] > 0.85
    assert ["hate", "0.000", "0.000", "30"] in [
        x.split() for x in str(report).splitlines()
    ]


def test_review_finds_flipped_labels_and_then_doubtful_rows():
    reviews = metrics.split(datasets.everyday_reviews(), 0.1)[1]
    rows = [
        [i, text, "" if i % 50 == 1 else label ^ (i % 20 == 0)]
        for i, (text, label) in enumerate(
            zip(reviews.texts, reviews.labels, strict=True)
        )
    ]
    write("t.csv", [["id", "text", "label"], *rows[:5], [], *rows[5:]])
    review_file("t.csv", "o.csv")
    header, *out = read("o.csv")
    assert header[3:] == [*ADDED[:3], "review", "task", "line", "final"]
    assert [int(row[6]) for row in out] == list(range(1, len(rows) + 2))
    assert sorted(int(row[8]) for row in out) == list(range(2, len(rows) + 3))
    assert sum(int(row[0]) % 20 == 0 for row in out[:10]) >= 7
    tasks = list(dict.fromkeys(row[7] for row in out))
    assert tasks == ["check this label", "label this row", ""]
    new = [row for row in out if row[7] == tasks[1]]
    assert {row[2] for row in new} == {""} and len(new) == len(rows[1::50])
    assert min(new[:2], key=lambda r: r[4]) == min(new, key=lambda r: r[4])
    assert sorted(read_corpus("o.csv").texts) == sorted(read_corpus("t.csv").texts)


def test_a_notebook_error_is_short_and_names_its_setting():
    Path("t.csv").write_bytes("text,label\n很好,a\n".encode("gb18030"))
    for name, message in [("t.csv", "NEW_ENCODING"), ("none.csv", "correct NEW_FILE")]:
        with pytest.raises(ValueError, match=message) as caught, plainly("NEW_"):
            read_corpus(name)
        lines = caught.value._render_traceback_()
        assert len(lines) == 2 and "command line" not in lines[0]
