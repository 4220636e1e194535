"""A workbook comes back as it was, and nothing hidden becomes visible."""

import re
import shutil
from pathlib import Path
from zipfile import ZipFile

import openpyxl
import pytest
import xlsxwriter
from python_calamine import load_workbook

from nbtext import TextClassifier, label_file, read_corpus, review_file

TEXTS = ["warm fun", "so warm", "fun fun", "dull mess", "so dull", "slow mess"]
LABELS = ["good"] * 3 + ["bad"] * 3
MODEL = TextClassifier().fit(TEXTS, LABELS)
SHEET = "xl/worksheets/sheet2.xml"
DATA = Path(__file__).parents[1] / "data"
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


def make(name, more=lambda book, sheet: None):
    with xlsxwriter.Workbook(name) as book:
        book.add_worksheet("Empty")
        sheet = book.add_worksheet("Reviews")
        zeros, share, day = (
            book.add_format({"num_format": code})
            for code in ("000000", "0%", "yyyy-mm-dd")
        )
        sheet.write_row(0, 0, ["id", "salary", "text", "label", "share", "born"])
        for r, text in enumerate(TEXTS, 1):
            sheet.write(r, 0, 122 + r, zeros)
            sheet.write_row(r, 1, [98765, text])
            sheet.write_formula(r, 4, "=1/4", share, 0.25)
            sheet.write(r, 5, -2, day)
        sheet.merge_range("D2:D4", "good")
        sheet.merge_range("D5:D7", "bad")
        sheet.set_column("B:B", None, None, {"hidden": True})
        sheet.set_row(2, options={"hidden": True})
        more(book, sheet)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    make("in.xlsx")


def parts(name):
    with ZipFile(name) as archive:
        return {part: archive.read(part) for part in archive.namelist()}


def values(name):
    sheet = load_workbook(name).get_sheet_by_name("Reviews")
    return sheet.to_python(skip_empty_area=False)


def chart(book, sheet):
    drawn = book.add_chart({"type": "bar"})
    drawn.add_series({"values": "=Reviews!E2:E7"})
    sheet.insert_chart("H2", drawn)
    sheet.write_comment("C2", "a note")


@pytest.mark.parametrize(
    ("more", "first"),
    [
        (chart, 15),
        (lambda b, s: s.set_column("G:XFD", None, None, {"hidden": True}), 6),
        (lambda b, s: s.write_blank("H3", None, b.add_format({"bold": 1})), 6),
        (lambda b, s: s.write_formula("H3", '=""', None, ""), 8),
        (lambda b, s: s.merge_range("G2:H3", ""), 8),
    ],
)
def test_only_free_and_visible_cells_change(more, first):
    make("in.xlsx", more)
    label_file(MODEL, "in.xlsx", "o.xlsx")
    assert parts("o.xlsx") | {SHEET: b""} == parts("in.xlsx") | {SHEET: b""}
    assert [r[:6] for r in values("o.xlsx")] == [r[:6] for r in values("in.xlsx")]
    assert [row[first] for row in values("o.xlsx")] == ["predicted", *LABELS]
    sheet = openpyxl.load_workbook("o.xlsx")["Reviews"]
    assert (sheet["E2"].value, sheet["A2"].number_format) == ("=1/4", "000000")
    runs = [run for run in sheet.column_dimensions.values() if run.hidden]
    hidden = {c - 1 for run in runs for c in range(run.min, run.max + 1)}
    assert hidden & set(range(first + 5)) == {1} and sheet.row_dimensions[3].hidden


def sortable(table, cells="A1:B7", more=lambda book, sheet: None):
    with xlsxwriter.Workbook("in.xlsx") as book:
        book.add_worksheet("Empty").autofilter("A1:B7")
        sheet = book.add_worksheet("Reviews")
        sheet.write_row("A1", ["text", "label"])
        sheet.write_column("A2", TEXTS)
        sheet.write_column("B2", LABELS)
        if table:
            sheet.add_table(cells, {"columns": [{"header": "text"}, {"header": "D"}]})
        else:
            sheet.autofilter(cells)
            sheet.filter_column("A", "x != nothing")
        more(book, sheet)
    found, order = parts("in.xlsx"), b'<sortState ref="A2:B7"/>'
    with ZipFile("in.xlsx", "w") as archive:
        for name, part in found.items():
            place = rb"(?=<tableColumns)|(?<=</autoFilter>)"
            archive.writestr(name, re.sub(place, order, part))


def picture(book, sheet):
    sheet.insert_textbox("C2", "a note", {"width": 100})


@pytest.mark.parametrize("table", [False, True])
@pytest.mark.parametrize(("more", "ends"), [(lambda b, s: 0, "GG"), (picture, "II")])
def test_filters_and_tables_take_in_the_new_columns(table, more, ends):
    sortable(table, more=more)
    for old, new, end in zip(["in", "o"], ["o", "again"], ends, strict=True):
        label_file(MODEL, f"{old}.xlsx", f"{new}.xlsx", text="text")
        sheet = openpyxl.load_workbook(f"{new}.xlsx")["Reviews"]
        found = parts(f"{new}.xlsx")
        assert f'<sortState ref="A2:{end}7"'.encode() in b"".join(found.values())
        assert b"Empty!$A$1:$B$7" in found["xl/workbook.xml"]
        if table:
            [made] = sheet.tables.values()
            assert made.ref == made.autoFilter.ref == f"A1:{end}7"
            assert made.column_names == values(f"{new}.xlsx")[0]
            assert len({c.id for c in made.tableColumns}) == sheet.max_column
            assert len(set(made.column_names)) == sheet.max_column
        else:
            assert sheet.auto_filter.ref == f"A1:{end}7"
            assert [c.colId for c in sheet.auto_filter.filterColumn] == [0]
            assert f"Reviews!$A$1:${end}$7".encode() in found["xl/workbook.xml"]


@pytest.mark.parametrize("table", [False, True])
@pytest.mark.parametrize(
    "more", [lambda b, s: s.write("D3", 5), lambda b, s: s.merge_range("C2:D3", "")]
)
def test_cells_beside_a_range_are_not_drawn_into_its_sorting(table, more):
    sortable(table, more=more)
    with pytest.warns(match="A1:B7 has other cells beside it"):
        label_file(MODEL, "in.xlsx", "o.xlsx", text="text")
    assert parts("o.xlsx") | {SHEET: b""} == parts("in.xlsx") | {SHEET: b""}


def test_prefixes_and_cells_with_no_place():
    found = parts("in.xlsx")
    xml = re.sub(rb' r="\w+"', b"", found[SHEET]).replace(b"xmlns=", b"xmlns:x=")
    with ZipFile("in.xlsx", "w") as archive:
        for name, part in (
            found | {SHEET: re.sub(rb"<(/?)\b", rb"<\1x:", xml)}
        ).items():
            archive.writestr(name, part)
    label_file(MODEL, "in.xlsx", "o.xlsx")
    assert [row[6] for row in values("o.xlsx")] == ["predicted", *LABELS]


@pytest.mark.parametrize("ending", ["xlsx", "xls", "ods"])
def test_values_alone_show_nothing_hidden(ending):
    name = f"in.{ending}"
    if ending != "xlsx":  # the same workbook, as LibreOffice saves it
        shutil.copy(DATA / f"hidden.{ending}", name)
    assert read_corpus(name).labels == LABELS
    with pytest.warns(match=r"hidden columns left out.*B.*1 row hidden.*line 3"):
        label_file(MODEL, name, "o.csv")
    text = Path("o.csv").read_text("utf-8")
    assert "\n000123,warm fun,good,25%,1899-12-28," in text
    assert not re.search("salary|98765|so warm", text)

    review_file(name, "o.xlsx")
    sheet = openpyxl.load_workbook("o.xlsx").active
    hidden = [r for r, row in sheet.row_dimensions.items() if row.hidden]
    assert [sheet.cell(r, 3).value for r in hidden] == ["so warm"]
    assert [c for c, run in sheet.column_dimensions.items() if run.hidden] == ["B"]
    assert (sheet["A2"].number_format, sheet["E2"].number_format) == ("000000", "0%")
    assert sorted(read_corpus("o.xlsx").texts) == sorted(TEXTS)


def test_hidden_texts_are_not_quoted():
    make("in.xlsx", lambda b, s: s.set_column("C:C", None, None, {"hidden": True}))
    label_file(MODEL, "in.xlsx", "o.csv")
    review_file("in.xlsx", "r.csv")
    assert not re.search(b"warm|dull", Path("o.csv").read_bytes())
    assert not re.search(b"warm|dull", Path("r.csv").read_bytes())


def test_macros_go_only_where_they_may():
    Path("code").write_bytes(b"macro")
    make("in.xlsm", lambda book, sheet: book.add_vba_project("code"))
    label_file(MODEL, "in.xlsm", "o.xlsm")
    assert parts("o.xlsm") | {SHEET: b""} == parts("in.xlsm") | {SHEET: b""}
    with pytest.warns(match="macros left out"):
        label_file(MODEL, "in.xlsm", "o.xlsx")
    assert not re.search(b"macro|vba", b"".join(parts("o.xlsx").values()))


def test_a_sheet_with_no_header_stays_where_it_is():
    with xlsxwriter.Workbook("in.xlsx") as book:
        book.add_worksheet("Reviews").write_column("C3", TEXTS)
    with pytest.warns(match="from D on are unnamed: predicted"):
        label_file(MODEL, "in.xlsx", "o.xlsx")
    assert [(r[2], r[3]) for r in values("o.xlsx")[2:]] == [
        *zip(TEXTS, LABELS, strict=True)
    ]


def test_texts_that_were_never_computed_are_refused():
    with xlsxwriter.Workbook("zeros.xlsx") as book:
        book.add_worksheet().write_column("A1", ["text", '="so "&"dull"'])
    openpyxl.load_workbook("zeros.xlsx").save("empty.xlsx")
    for name in ("zeros.xlsx", "empty.xlsx"):
        with pytest.raises(ValueError, match="A2 holds formulas with no stored"):
            label_file(MODEL, name, "o.xlsx")


def test_text_named_as_a_workbook_gets_advice():
    Path("in.xls").write_text("text\tlabel\nfun\tgood\n")
    with pytest.raises(ValueError, match="often text.*tsv"):
        read_corpus("in.xls")
