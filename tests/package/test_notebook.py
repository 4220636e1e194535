import pytest

from nbtext.notebook import Table, check


def test_a_table_keeps_text_as_text():
    table = Table(["a"], [["<b>\x1b[2J"]])
    assert "&lt;b&gt;" in table._repr_html_()
    assert repr(table) == "a\n<b>\\x1b[2J"


def test_columns_line_up_around_wide_characters():
    assert repr(Table(["a", "b"], [["好", 0.5]])) == "a   b\n好  0.500"


@pytest.mark.parametrize(
    ("answer", "expected", "verdict"),
    [
        (1 / 3, 0.3333, "Correct"),
        (0.34, 0.3333, "Not yet"),
        (-1000, -999.8731, "Not yet"),
        (0, 1e-5, "Not yet"),
        (["a"], ["a"], "Correct"),
        ([1, 1], 1, "Not yet"),
        (None, 1, "<lambda> returns nothing"),
    ],
)
def test_check(answer, expected, verdict, capsys):
    check(lambda: answer, [(expected,)])
    assert capsys.readouterr().out.startswith(verdict)
