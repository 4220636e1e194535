import csv
import io
import json
import warnings

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nbtext import read_corpus


@pytest.fixture(autouse=True)
def no_unexpected_warning():
    warnings.simplefilter("error")  # pytest restores the filters after each test


ROWS = [
    ("ham", 'See you at "eight"; bring bread, please'),
    ("spam", "中奖了，\n快来领取"),
    ("ham", "NA"),
    ("spam", "null"),
]


@pytest.fixture
def read(tmp_path):
    def read(content, name="data.csv", **options):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        corpus = read_corpus(path, **options)
        return list(zip(corpus.labels, corpus.texts, strict=True))

    return read


def table(rows, separator=","):
    out = io.StringIO()
    csv.writer(out, delimiter=separator, lineterminator="\n").writerows(rows)
    return out.getvalue()


@given(
    separator=st.sampled_from(",;\t"),
    end=st.sampled_from(["\n", "\r\n", "\r"]),
    mark=st.sampled_from(["", "\ufeff"]),
    title=st.sampled_from(
        [[], [["Messages"]], [["Text", ""], [], ["May; June, July"]]]
    ),
    header=st.sampled_from(
        [
            ["label", "text"],
            [" CLASS", "Message "],
            ["类别", "内容"],
            ["v1", "v2"],
            ["mood", "review"],
        ]
    ),
    blank=st.sampled_from([[], [[]], [["", ""]]]),
    order=st.sampled_from([1, -1]),
)
def test_every_mix_of_habits_gives_the_clean_result(
    tmp_path_factory, separator, end, mark, title, header, blank, order
):
    rows = [*title, header[::order], *blank]
    for label, text in ROWS:
        rows += [[f" {label} ", text][::order], *blank]
    path = tmp_path_factory.mktemp("habits") / "data"
    path.write_bytes((mark + table(rows, separator).replace("\n", end)).encode())
    corpus = read_corpus(path)
    assert list(zip(corpus.labels, corpus.texts, strict=True)) == ROWS


@pytest.mark.parametrize("separator", ",;\t")
def test_no_header(read, separator):
    assert read(table(ROWS, separator)) == ROWS
    assert read(table([row[::-1] for row in ROWS], separator)) == ROWS


def test_a_class_with_the_name_of_a_column(read):
    rows = [("review", "a fine film"), ("news", "rain today"), ("review", "so dull")]
    assert read(table(rows)) == rows


def test_an_unnamed_index_in_the_last_column(read):
    rows = [[*row, i] for i, row in enumerate(ROWS)]
    assert read(table([["label", "text", ""], *rows])) == ROWS


FILMS = "great film,pos\nawful film,neg\nloved it,pos\nhated it,neg\n"


@pytest.mark.parametrize(
    "top",
    [
        "Category,Films\n\nComment,Sentiment",
        "Films, May\n句子,情感",
        "0,1",
        "a,b",
        "Films\nx,y",
    ],
)
def test_other_headers_and_titles(read, top):
    warnings.filterwarnings("ignore", ".*above the header")
    assert read(f"{top}\n{FILMS}") == read(FILMS)


def test_short_texts_with_long_labels(read):
    content = "很好,positive\n太差,negative\n不错,positive\n"
    assert read(content) == [
        ("positive", "很好"),
        ("negative", "太差"),
        ("positive", "不错"),
    ]


def test_a_quoted_tab_and_line_break(read):
    rows = [*ROWS, ("ham", "two\nlines\there")]
    assert read(table(rows, "\t")) == rows


def test_a_space_after_each_comma(read):
    content = '"label", "text"\nham, "yes, please"\nspam, win\n'
    assert read(content) == [("ham", "yes, please"), ("spam", "win")]


def test_tabs_with_quotation_marks_that_are_only_text(read):
    rows = [
        ("ham", '"Hello there'),
        ("spam", "Win, win"),
        ("ham", 'the end"'),
        ("spam", "Buy"),
    ]
    assert read("".join(f"{a}\t{b}\n" for a, b in rows), "messages") == rows


def test_an_index_and_several_label_like_columns(read):
    rows = [[i, "x", a, "y", b] for i, (a, b) in enumerate(ROWS)]
    content = table([["", "category", "label", "fine-label", "TEXT"], *rows])
    assert read(content) == ROWS
    assert read(content, label="Fine-Label")[0][0] == "y"
    assert read(content, text=2, label=0)[0] == ("0", "ham")


def test_spill_into_unnamed_columns_is_kept_and_reported(read):
    content = "v1,v2,,\nham,café, then home,\nham,hello,,\nspam,win,,\nspam,buy,,\n"
    with pytest.raises(ValueError, match=r"data.csv.*encoding=.*cp1252.*gb18030"):
        read(content.encode("cp1252"))
    with pytest.warns(match=r"1 row with extra cells.*\(line 2\)"):
        assert read(content.encode("cp1252"), encoding="cp1252")[0] == (
            "ham",
            "café, then home",
        )


def test_json_lines(read):
    records = [
        {"id": 1, "Text": text, "label": len(label), "label_text": label}
        for label, text in ROWS
    ]
    content = "\n\n".join(map(json.dumps, records))
    assert read(content, "a.jsonl", label="label_text") == ROWS
    assert [label for label, _ in read(content, "a.txt")] == ["3", "4", "3", "4"]


def test_folders(tmp_path):
    for name in [
        "ham/a.txt",
        "ham/2024/b",
        "spam/c.txt",
        "spam/.hidden",
        ".git/x",
        "ham/Thumbs.db",
    ]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(name + "\n")
    corpus = read_corpus(tmp_path)
    assert corpus.texts == ["ham/2024/b", "ham/a.txt", "spam/c.txt"]
    assert corpus.labels == ["ham", "ham", "spam"]
    (tmp_path / "README").write_text("about")
    (tmp_path / "spam/empty").touch()
    with pytest.warns(match="README.*spam/empty"):
        assert read_corpus(tmp_path) == corpus


def test_everything_skipped_or_changed_is_in_one_warning(read):
    content = (
        'label,text\nham,"a\nb"\nham,\n,c\nspam\nHam,d\nlabel,text\n1,e\n1,f\n1.0,g\n'
    )
    with pytest.warns() as caught:
        assert [label for label, _ in read(content)] == ["ham", "ham", "1", "1", "1"]
    [warning] = caught
    for part in [
        "3 rows with no text or no label, skipped (lines 4, 5, 6)",
        "'Ham', read as 'ham' (line 7)",
        "header, skipped (line 8)",
    ]:
        assert part in str(warning.message)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('label,text\nham,"open\nspam,b\nham,shut"\nspam,c\n', "hold other rows"),
        ("bye,see you\nhi,hello there\nthanks,thank you\nhi,good day\n", "header"),
        ("ham,hello\nlabel,text\nham,a\nspam,b\n", "above the header"),
        ("很好,中性\n太差,负面\n喜欢,正面\n不好,负面\n好极,正面\n", "header .line 1"),
        (FILMS * 3 + "Total,12\n", "no other has, kept .line 13"),
    ],
)
def test_a_row_in_doubt_is_reported(read, content, message):
    with pytest.warns(match=message):
        read(content)


def test_a_long_cell_up_to_the_limit(read):
    assert len(read(f"label,text\na,{'x' * 300_000}\nb,y\n")[0][1]) == 300_000
    with pytest.raises(ValueError, match="line 2.*5,000,000"):
        read(f"label,text\na,{'x' * 5_000_001}\nb,y\n")


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ("a,b,c\n1,2,3\n", {}, "0 'a', 1 'b', 2 'c'.*text="),
        ("review,content,label\nx,y,z\n", {}, "several columns"),
        ("id,text\n1,a\n2,b\n3,c\n4,d\n", {}, "holds the label"),
        ("label,text\na,b\n", {"text": "body"}, "no column is called 'body'"),
        ("label,text\na,b\n", {"label": 2}, "no column 2"),
        ("label,text\na,b\n", {"label": 1, "text": 1}, "different columns"),
        ("label,text\na,b\n", {"encoding": "klingon"}, "klingon"),
        ("id,label\n1,a\n2,b\n", {}, "holds the text"),
        ("who,text,mood\nann,a,pos\nbob,b,\nann,c,\n", {}, "holds the label"),
        ("label,text\n", {}, "no labelled text"),
        ("\n \n", {}, "empty"),
        ('label,text\na,"open\nb,next\n', {}, "line 2: a quotation mark"),
        ("text,label\nhello, there,ham\nhi,ham\n", {}, "line 2: 3 cells"),
        ('{"text": "a", "label": 1}\n[1]\n', {}, "line 2: expected JSON objects"),
        ("label,text".encode("utf-16"), {}, "utf-16"),
        (b"PK\x03\x04rest", {}, "CSV UTF-8"),
    ],
)
def test_a_refusal_names_the_cause(read, content, options, message):
    with pytest.raises(ValueError, match=message):
        read(content, **options)
