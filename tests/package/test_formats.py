"""Each format that is read, and the sheet as a whole, for writing out again."""

import datetime
import json
import tracemalloc
import warnings
import zipfile

import openpyxl
import pytest

from nbtext import read_corpus
from nbtext.corpus.files import File
from nbtext.corpus.formats import workbook_scan
from nbtext.corpus.reading import read_labelled, read_words, usual_spellings
from nbtext.corpus.sheet import Sheet
from nbtext.notebook import plainly

ROWS = [
    ("up", "crisp, fresh bread"),
    ("down", "stale rolls"),
    ("up", "kind staff here"),
    ("down", "the queue was long"),
]
TEXTS = [text for _, text in ROWS]
CSV = "".join(f'"{text}",{label}\n' for label, text in ROWS)
RECORDS = [{"Text": text, "label": label} for label, text in ROWS]


@pytest.fixture(autouse=True)
def no_unexpected_warning():
    warnings.simplefilter("error")


@pytest.fixture
def save(tmp_path):
    def save(content, name="data.csv"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.fixture
def book(tmp_path):
    def book(hidden=(), **sheets):
        made = openpyxl.Workbook()
        for name, rows in sheets.items():
            sheet = made.create_sheet(name)
            sheet.sheet_state = "hidden" if name in hidden else "visible"
            for row in rows:
                sheet.append(row)
        made.save(tmp_path / "data.xlsx")
        return tmp_path / "data.xlsx"

    return book


@pytest.fixture
def ods(tmp_path):
    def ods(*rows):
        """Each row is (repeats, cells), and each cell (repeats, text)."""
        xml = ""
        for down, cells in rows:
            xml += f'<table:table-row table:number-rows-repeated="{down}">'
            for across, text in cells:
                xml += f'<table:table-cell table:number-columns-repeated="{across}"'
                xml += f' office:value-type="string"><text:p>{text}</text:p>' * bool(
                    text
                )
                xml += "</table:table-cell>" if text else "/>"
            xml += "</table:table-row>"
        with zipfile.ZipFile(tmp_path / "data.ods", "w") as archive:
            archive.writestr(
                "mimetype", "application/vnd.oasis.opendocument.spreadsheet"
            )
            archive.writestr("META-INF/manifest.xml", "<manifest/>")
            table = f'<table:table table:name="A">{xml}</table:table>'
            archive.writestr("content.xml", f"<document>{table}</document>")
        return tmp_path / "data.ods"

    return ods


def pairs(path, **options):
    corpus = read_labelled(path, **options)
    return list(zip(corpus.labels, corpus.texts, strict=True))


def texts(path, remembered=None):
    sheet = Sheet(File(path), {"text": None}, remembered)
    found = [text for _, text, _ in sheet]
    sheet.notes.warn()
    return found


@pytest.mark.parametrize(
    ("content", "name"),
    [
        (json.dumps(RECORDS), "a.json"),
        (json.dumps(RECORDS, indent=2), "a.txt"),
        ("\n".join(json.dumps(r).replace("{", "{ ") for r in RECORDS), "a.txt"),
        ("".join(f"__label__{a} {b}\n\n" for a, b in ROWS), "a.train"),
        ("".join(f"{b}\t__label__{a}\n" for a, b in ROWS), "a.txt"),
        ("评价内容,情感\n" + CSV, "a.csv"),
        ("Tweet Text,Sentiment\n" + CSV, "a.csv"),
        ("topic,mood\n" + CSV, "a.csv"),
        ("topic,feedback\n" + CSV, "a.csv"),
        ("text,label,comment,topic\n" + CSV, "a.csv"),
        ("content,class,body,sentiment\n" + CSV, "a.csv"),
        ("comment,sentiment,stars\n" + CSV.replace("\n", ",3\n"), "a.csv"),
    ],
)
def test_formats_and_names(save, content, name):
    assert pairs(save(content, name)) == ROWS
    assert texts(save(content, name)) == TEXTS


def test_a_class_of_one_with_a_column_s_name(save):
    with pytest.warns(match=r"perhaps a header \(line 1"):
        assert pairs(save("a fine loaf,review\n" + CSV))[0] == ("review", "a fine loaf")


@pytest.mark.parametrize("row", ["hi,welcome", "a very fine loaf,class"])
def test_a_first_row_is_never_dropped_in_silence(save, row):
    with pytest.warns(match=r"taken for the header \(line 1"):
        assert pairs(save(f"{row}\n{CSV}")) == ROWS


def test_thousands_are_not_ones():
    labels = ["1", " 1", "1.0", "1,000", "1.000", "0", "0.000"]
    assert list(usual_spellings(labels).values()) == "1 1 1,000 1.000 0 0".split()


@pytest.mark.parametrize("both", ["up,down", "down | up", "down#up"])
def test_several_labels(save, both):
    path = save(json.dumps([*RECORDS, {"text": "so so", "label": both}]), "a.json")
    with pytest.warns(match="several labels"):
        read_corpus(path)


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ("__label__a x\n__label__a __label__b y\n", {}, "line 2.*several labels"),
        ('[\n{"text": "a"},\n7\n]', {}, "line 3: expected JSON objects"),
        ('[{"text": "a"},', {}, "expected JSON objects"),
        ("id,body,tweet,label\n1,a,b,c\n", {}, "several columns could hold the text"),
        (CSV, {"sheet": "A"}, r"no sheets.*sheet= \(--sheet on the command line\)"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), {}, "damaged, has a password"),
    ],
)
def test_refusals(save, content, options, message):
    with pytest.raises(ValueError, match=message):
        read_corpus(save(content), **options)


def test_a_bad_byte(save):
    good = "text,label\n" + CSV * 5000 + "real,up\n"
    path = save(good.encode() + b"caf\xe9,up\n")
    with pytest.raises(ValueError, match=r'encoding=.*cp950.*errors="replace" \(--'):
        read_corpus(path)
    with pytest.warns(match=r"1 row with bytes that did not decode.*\(line 20003\)"):
        assert read_corpus(path, errors="replace").texts[-1] == "caf\ufffd"


def test_a_warning_names_a_notebook_s_setting(save, capsys):
    with plainly("NEW_"):
        texts(save("Yes, good\nNo, bad\n", "a.txt"))
    assert capsys.readouterr().out.endswith("choose one with NEW_TEXT.\n")


def test_a_file_for_each_class(save):
    save("\ufeffcrisp, fresh\n\nkind\n", "c/up.txt")
    folder = save(b"stale\n", "c/down.txt").parent
    expected = [("down", "stale"), ("up", "crisp, fresh"), ("up", "kind")]
    assert pairs(folder, encoding="utf-8") == expected
    save(b"stale\n\xff", "c/down.txt"), save("about", "c/README.md")
    with pytest.warns(match="README.md.*down.txt:2"):
        assert len(pairs(folder, errors="replace")) == 4
    save(CSV, "c/all.csv")
    with pytest.raises(ValueError, match="several columns, all.csv"):
        read_corpus(folder)


def test_a_text_in_a_folder_may_be_too_long(save):
    folder = save("fine\n" + "x" * 5_000_001, "c/up.txt").parent
    with pytest.raises(ValueError, match="up.txt, line 2.*5,000,000"):
        read_corpus(folder)


def test_many_spellings_do_not_hide_a_lost_row(save):
    rows = "".join(f"x,c{i}\nx,c{i}\nx,C{i}\n" for i in range(12))
    with pytest.warns(match=r"csv: 1 row with no text.*and 3 more notes"):
        read_corpus(save(f"text,label\n{rows}x,\n"))


def test_word_lists(save):
    path = save("\ufeff云吞面 3 n\r\n\r\n New York\r\n")
    assert read_words(path) == ["云吞面 3 n", " New York"]


@pytest.mark.parametrize(
    ("content", "name"),
    [
        ("Cold, hard and dry\nSoft, warm, and sweet\nFine\n", "a.txt"),
        ('Nice, really\n"Not again, he said\nBad, sadly\nodd"\n', "a.txt"),
        ("hello\n好吃,不贵\nComment, please\n", "a"),
    ],
)
def test_whole_lines(save, content, name):
    assert texts(save(content, name)) == content.splitlines()


def test_lines_or_a_table(save):
    assert texts(save("\ncomment,mood\n" + CSV, "a.txt")) == TEXTS
    assert texts(save("Comment\n" + "\n".join(TEXTS[1:]), "a.txt")) == TEXTS[1:]
    with pytest.warns(match="each line was read as one text"):
        assert texts(save("Cold, dry\nSoft, warm, sweet\n"))[1] == "Soft, warm, sweet"
    with pytest.warns(match="read as a table"):
        assert texts(save(CSV, "a.txt")) == TEXTS
    with pytest.warns(match="each line was read as one text.*text="):
        assert texts(save("Yes, good\nNo, bad\n", "a.txt")) == ["Yes, good", "No, bad"]


def test_a_title_over_the_texts_is_not_a_lost_row(save):
    assert texts(save("Reviews\nSaid,label\n" + CSV)) == TEXTS


def test_joined_files_with_an_unnamed_index(save):
    rows = [f"{text},{i}\n" for i, text in enumerate(TEXTS[1:])]
    path = save("".join(["text,\n", rows[0], "text,\n", *rows[1:]]))
    with pytest.warns(match="repeating the header"):
        assert texts(path) == TEXTS[1:]


def test_the_remembered_column(save):
    path = save("Said,mood,text\n" + CSV.replace("\n", ",other\n"))
    assert texts(path, "said") == TEXTS
    assert texts(path, "absent") == ["other"] * 4
    corpus = read_labelled(path, remembered="SAID", label="mood")
    assert corpus.take([0]).text_column == "Said"
    assert texts(save("Said\nstale rolls\n", "a.txt"), "said") == ["stale rolls"]
    assert read_corpus(save(CSV)).text_column is None


def test_every_row_in_place(save):
    path = save("Shop\n\nid,Text\n007,a\n\n,\nid,text\n8\n9,b, c\n,\n\n")
    sheet = Sheet(File(path), {"text": None})
    assert (sheet.titles, sheet.names) == ([["Shop"], []], ["id", "Text"])
    assert list(sheet.entries()) == [
        (4, ["007", "a"], "a", ""),
        (5, ["", ""], "", ""),
        (6, ["", ""], "", ""),
        (7, ["id", "text"], "", ""),
        (8, ["8", ""], "", ""),
        (9, ["9", "b, c"], "b, c", ""),
    ]
    assert list(sheet) == [(4, "a", ""), (8, "", ""), (9, "b, c", "")]
    sheet = Sheet(File(save("1,a b,x\n2,c d,x\n")), {"text": 1, "label": 2})
    assert (sheet.names, sheet.text_name) == (["column 0", "text", "label"], None)


def test_json_keeps_its_types_and_late_keys(save):
    records = [{"Content": "a", "n": 1.5}] * 1000 + [{"message": [1], "content": "b"}]
    path = save("\n".join(map(json.dumps, records)))
    sheet = Sheet(File(path), {"text": None})
    *_, before, last = sheet.entries()
    assert sheet.names == ["Content", "n", "message", "content"]
    assert before.values == ["a", 1.5, None, None]
    assert last == (1001, [None, None, [1], "b"], "b", "")


def test_memory_is_level(save):
    path = save("id,text\n" + "1,a,b\n" * 20_000 + ",\n" * 20_000)
    sheet = Sheet(File(path), {"text": None})
    tracemalloc.start()
    count, peak = sum(1 for _ in sheet.entries()), tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 20_000 and peak < 300_000


@pytest.mark.parametrize("header", ["review,label", "comment,mood", "said,task", "a,b"])
@pytest.mark.parametrize(
    ("added", "cells"),
    [
        ("predicted,probability,because,P(up)", "up,0.9,fresh bread,0.9"),
        ("review,task,line,predicted,probability", "1,check,2,up,0.9"),
    ],
)
def test_a_sheet_with_answers_reads_as_its_input(save, header, added, cells):
    if (header, added[:6]) == ("said,task", "review"):
        added = added.replace("task", "task 2")
    path = save(f"{header},{added}\n" + CSV.replace("\n", f",{cells}\n"))
    assert pairs(path) == ROWS
    assert set(read_corpus(path, text=0, label="predicted").labels) == {"up"}


def test_the_guard_against_formulas_is_not_part_of_a_text(save):
    path = save("text,label,predicted,probability\n'=1 dull,'-ve,,\n'tis,'+ve,,\n")
    assert pairs(path) == [("-ve", "=1 dull"), ("+ve", "'tis")]


def test_a_workbook_keeps_its_values(book):
    day = datetime.date(2024, 2, 29)
    rows = [["Shop"], ["id", "text", "label"], ["007", "a", 1.0], [], [day, 2.5, True]]
    sheet = Sheet(File(book(A=rows)), {"text": None, "label": None})
    first, blank, last = sheet.entries()
    assert sheet.titles == [["Shop", "", ""]] and blank == (4, ["", "", ""], "", "")
    assert first == (3, ["007", "a", 1], "a", "1") and type(first.values[2]) is int
    assert last == (5, [day, 2.5, True], "2.5", "TRUE")


def test_choosing_a_sheet(book):
    assert pairs(book(hidden=["Old"], Old=[["x"]], May=ROWS)) == ROWS
    path = book(May=ROWS, June=ROWS[::-1])
    assert pairs(path, sheet="JUNE") == ROWS[::-1]
    with pytest.raises(ValueError, match="one of 'May', 'June' with sheet="):
        read_corpus(path)
    with pytest.raises(ValueError, match="no sheet is called 'July'.*'May', 'June'"):
        read_corpus(path, sheet="July")


def test_a_workbook_cut_short(book, save):
    with pytest.raises(ValueError, match="damaged"):
        read_corpus(save(book(A=ROWS).read_bytes()[:-99], "cut.xlsx"))


def test_blank_repeats_cost_nothing(ods):
    rows = [(1, [(1, a), (1, b), (16_000, "")]) for a, b in ROWS]
    assert pairs(ods(*rows, (1_000_000, [(16_002, "")]))) == ROWS


def test_a_workbook_s_size_is_checked_first(book, ods, monkeypatch):
    def refused(path):
        with pytest.raises(ValueError, match="too large"):
            read_corpus(path)

    refused(book(A=[*ROWS, *[[]] * 2000, {"XFD": "stray"}]))
    refused(ods((1_000_000, [(21, "x")])))
    refused(ods((1_000_000, [(1, "x" * 600)])))
    monkeypatch.setattr(workbook_scan, "MOST_BYTES", 1000)
    refused(book(A=ROWS))
