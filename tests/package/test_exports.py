"""Files as labelling tools, survey sites and spreadsheets export them."""

import csv
import json
import warnings
from pathlib import Path

import openpyxl
import pytest

from nbtext import TextClassifier, label_file, read_corpus, review_file

ROWS = [
    (label, f"the {thing} was {word}")
    for thing in ("soup", "bread", "tea")
    for label, word in [("up", "tasty"), ("down", "stale")]
]


@pytest.fixture(autouse=True)
def in_an_empty_folder_without_warnings(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    warnings.simplefilter("error")


@pytest.fixture(scope="module")
def model():
    return TextClassifier().fit([text for _, text in ROWS], [x for x, _ in ROWS])


def save(name, rows, encoding="utf-8"):
    """Records or rows, in the format that the name's ending says."""
    path = Path(name)
    path.parent.mkdir(exist_ok=True)
    if path.suffix == ".json":
        path.write_text(json.dumps(rows))
    elif path.suffix == ".jsonl":
        path.write_text("\n".join(map(json.dumps, rows)))
    elif path.suffix == ".xlsx":
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        book.save(path)
    else:
        if isinstance(rows[0], dict):
            rows = [rows[0], *(row.values() for row in rows)]
        with path.open("w", encoding=encoding, newline="") as file:
            separator = "\t" if path.suffix == ".tsv" else ","
            csv.writer(file, delimiter=separator).writerows(rows)
    return path


def pairs(path, **options):
    corpus = read_corpus(path, **options)
    return list(zip(corpus.labels, corpus.texts, strict=True))


def cells(path):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


@pytest.mark.parametrize("name", ["a.jsonl", "a.json", "a.csv"])
@pytest.mark.parametrize(
    "keys", ["text label", "text labels", "text cats", "data label"]
)
def test_doccano(name, keys):
    text, label = keys.split()
    records = [{"id": i, text: b, label: [a]} for i, (a, b) in enumerate(ROWS)]
    with pytest.warns(match="1 row with no text or no label"):
        assert pairs(save(name, [*records, {"id": 7, text: "hm", label: []}])) == ROWS
    with pytest.raises(ValueError, match="'hm' has several labels"):
        pairs(save(name, [*records, {"id": 7, text: "hm", label: ["up", "down"]}]))


def annotation(*choices, question="mood", cancelled=False):
    result = {"from_name": question, "type": "choices", "value": {"choices": choices}}
    return {"was_cancelled": cancelled, "result": [result]}


def task(number, text, *annotations):
    return {
        "id": number,
        "data": {"text": text, "label": "imported"},
        "annotations": annotations,
        "predictions": [annotation("guess")],
    }


def test_label_studio_json(model):
    tasks = [
        task(i, b, annotation(a), annotation(a), annotation("x", cancelled=True))
        for i, (a, b) in enumerate(ROWS)
    ]
    more = [task(7, "new"), task(8, "hm", annotation("up"), annotation("down"))]
    with pytest.warns(match=r"disagree.*'id 8'.*2 rows with no text or no label"):
        assert pairs(save("a.json", tasks + more)) == ROWS
    for name in ("out.jsonl", "out.csv"):
        label_file(model, save("a.json", tasks), name)
        assert pairs(name) == ROWS


def test_label_studio_with_two_questions():
    tasks = [
        task(i, b, annotation(a), annotation("food", question="about"))
        for i, (a, b) in enumerate(ROWS)
    ]
    with pytest.raises(ValueError, match="several labels.*label="):
        pairs(save("a.json", tasks))
    assert pairs("a.json", label="mood") == ROWS


@pytest.mark.parametrize("name", ["min.json", "a.csv"])
def test_label_studio_with_a_row_for_each_annotation(name):
    def records(rows):
        return [
            {"annotation_id": i, "annotator": 1, "id": i, "lead_time": 2.5}
            | {"mood": label, "text": text}
            for i, (label, text) in enumerate(rows)
        ]

    with pytest.warns(match="1 row with annotations that disagree"):
        assert (
            pairs(save(name, records([*ROWS * 2, ("up", "hm"), ("down", "hm")])))
            == ROWS
        )
    with pytest.raises(ValueError, match="several labels"):
        pairs(save(name, records([*ROWS, ('{"choices": ["up", "down"]}', "hm")])))


@pytest.mark.parametrize(
    "stamps", [["Start Date", "Response ID"], ["开始日期", "回复 ID"]]
)
@pytest.mark.parametrize("name", ["a.csv", "a.tsv", "a.xlsx"])
def test_qualtrics(model, name, stamps):
    names = ["StartDate", "ResponseId", "Q1", "Q2"]
    top = [names, [*stamps, "Again?", "How was the soup?\nBe frank"]]
    if name != "a.xlsx":
        top.append([json.dumps({"ImportId": x}) for x in names])
    encoding = "utf-16" if name == "a.tsv" else "utf-8"
    answers = [["2024-05-01", f"R_{i}", *row] for i, row in enumerate(ROWS)]
    save(name, top + answers, encoding)
    assert pairs(name, text="Q2", label="Q1", encoding=encoding) == ROWS
    assert pairs(name, text=3, label=2, encoding=encoding) == ROWS

    report = label_file(model, name, "out.csv", text="Q2", encoding=encoding)
    assert "6 of 6" in str(report)
    review_file(name, "todo.csv", text="Q2", label="Q1", encoding=encoding)
    for output in ("out.csv", "todo.csv"):
        assert [row[:4] for row in cells(output)[: len(top)]] == top
        assert not any(cell for row in cells(output)[1 : len(top)] for cell in row[4:])
        assert sorted(pairs(output, text="Q2", label="Q1")) == sorted(ROWS)


@pytest.mark.parametrize("ending", [".csv", ".tsv", ".xlsx"])
@pytest.mark.parametrize("header", [None, "Text", "评论内容", "What they said", "{}"])
def test_a_table_for_each_class(ending, header):
    classes = {
        "down": ["差", "cold; loud; far", "dry,\nhard"],
        "up": ["ok", 'a "b", c'],
    }
    for label, texts in classes.items():
        top = [header.format(label)] if header else []
        save(f"c/{label}{ending}", [[cell] for cell in top + texts])
    Path("c/~$up.xlsx").write_bytes(b"\xff")  # Excel has it open
    warnings.filterwarnings("ignore", ".*2 items taken for the header")
    assert pairs("c") == [(a, b) for a, texts in classes.items() for b in texts]


def test_a_class_s_plain_file_has_no_header():
    Path("thanks.txt").write_text("thanks\ncheers\n")
    Path("write.txt").write_text("message\n")
    assert read_corpus(".").texts == ["thanks", "cheers", "message"]


def test_a_class_s_table_may_number_its_rows():
    for label, text in ROWS[:2]:
        save(f"c/{label}.csv", [["", "text"], [0, text], [1, "so so"]])
    assert read_corpus("c").texts == [ROWS[1][1], "so so", ROWS[0][1], "so so"]


@pytest.mark.parametrize("header", ["text", "Comment"])
def test_one_column_comes_back_whole(model, header):
    texts = ["tasty; hot;", "stale", "a | b\tc", "dry, hard", '"Tasty", she said']
    Path("a.csv").write_text("\n".join([header, *texts, '"one; ""two"""']))
    label_file(model, "a.csv", "out.csv")
    assert [row[0] for row in cells("out.csv")] == [header, *texts, 'one; "two"']


@pytest.mark.parametrize("name", ["a.csv", "a.tsv"])
@pytest.mark.parametrize("end", ["\n", "\r", "\r\n", "\r\r\n"])
def test_line_breaks_come_back_as_they_were(model, name, end):
    rows = [["text", "id"], [f"tasty{end}soup{end}", "1"], ["stale", "2"]]
    label_file(model, save(name, rows), "out.csv")
    assert [row[:2] for row in cells("out.csv")] == rows
    assert read_corpus(name, label="id").texts[0] == "tasty\nsoup\n"


def test_a_small_file_is_opened_once(monkeypatch):
    path, opened, real = save("a.csv", [["label", "text"], *ROWS]), [], Path.open
    monkeypatch.setattr(Path, "open", lambda *a, **k: opened.append(k) or real(*a, **k))
    assert pairs(path) == ROWS
    assert len(opened) == 1
