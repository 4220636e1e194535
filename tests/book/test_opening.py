"""The opening page is short, and the numbers in its prose are its code's."""

import re

import pytest
from notebooks import OPENINGS, code_cells, name, read


def prose(path):
    return "\n".join(c.source for c in read(path).cells if c.cell_type == "markdown")


def test_it_can_be_read_in_ten_minutes():
    assert len(prose(OPENINGS[0]).split()) <= 1200


@pytest.mark.parametrize("path", OPENINGS, ids=name)
@pytest.mark.parametrize(
    ("message", "spam"),
    [
        ("{new}", "0.83"),
        ("{new} {lunch}", "0.61"),
        ("{new} {lunch} {lunch}", "0.34"),
        ("{new} {new}", "0.98"),
    ],
)
def test_both_programs_give_the_numbers_of_the_prose(path, message, spam, capsys):
    plain, library = code_cells(read(path))
    new = re.search(r'(?m)^new = "(.+)"', plain.source)[1]
    message = message.format(new=new, lunch="lunch" if new.isascii() else "吃饭")
    names = {}
    exec(plain.source.replace(new, message), names)
    ours = capsys.readouterr().out.splitlines()
    exec(library.source, names)
    assert sorted(capsys.readouterr().out.splitlines()) == sorted(ours)
    assert ours[0].endswith(spam)
    assert spam in prose(path)
