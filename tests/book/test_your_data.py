"""Chapter 11 on a reader's own files, in both editions."""

import ast
from pathlib import Path

import pytest
from notebooks import EDITIONS, code_cells, read

from nbtext import read_corpus
from nbtext.notebook import set_language

SETTINGS, LOOK, COUNT = "c10a482a", "f69ea24e", "0834357c"  # the cells' ids
LABEL, TICKETS, END = "1a42db79", "cb42ec3c", "this-run"
OUR_DATA = "6852c203"  # slow, and the same whatever the settings
STATES = {
    "book": ("saved by this run", "left from an earlier run", "not written"),
    "zh": ("本次运行已保存", "以前的运行留下的", "没有生成"),
}


class Reader:
    """Runs the chapter's cells in one namespace, as a kernel does."""

    def __init__(self, edition):
        cells = code_cells(read(edition / "11-your-data.ipynb"))
        self.cells = {c.id: c.source for c in cells if c.id != OUR_DATA}
        self.names, self.files = {}, {}
        self.fresh, self.old, self.absent = STATES[edition.name]

    def run(self, cell):
        """What the cell's last line gives."""
        tree = ast.parse(self.cells[cell])
        for line in tree.body if cell == SETTINGS else []:
            if typed := self.files.get(ast.unparse(line.targets[0])):
                line.value = ast.Constant(typed)
        last = tree.body.pop().value if isinstance(tree.body[-1], ast.Expr) else None
        exec(ast.unparse(tree), self.names)
        return last and eval(ast.unparse(last), self.names)

    def run_all(self, file, new_file):
        self.files = {"FILE": file, "NEW_FILE": new_file}
        for cell in self.cells:
            self.run(cell)

    def chart(self, file):
        """The names beside the bars of the file's classes."""
        self.files = {"FILE": file}
        for cell in [next(iter(self.cells)), SETTINGS, LOOK]:
            self.run(cell)
        return [tick.get_text() for tick in self.run(COUNT).axes[0].get_yticklabels()]

    def states(self):
        """The closing table's word on the model, the answers and the list to check."""
        rows = repr(self.run(END)).splitlines()[1:]
        return [row.split(maxsplit=1)[1].strip() for row in rows]


@pytest.fixture(params=EDITIONS, ids=lambda edition: edition.name)
def reader(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("may.csv", {"delivery": 10, "money": 10})
    Path("new.csv").write_text("text\nabout money\n")
    yield Reader(request.param)
    set_language("en")


def write(file, sizes):
    rows = [f"about {c} no{i},{c}" for c, size in sizes.items() for i in range(size)]
    Path(file).write_text("\n".join(["text,label", *rows]))


def test_a_failed_run_does_not_pass_old_results_off_as_its_own(reader):
    reader.run_all("may.csv", "new.csv")
    assert reader.states() == [reader.fresh] * 3
    answers = Path(reader.names["ANSWERS"])
    before = answers.read_bytes()

    with pytest.raises(ValueError, match="june.csv"):
        reader.run_all("june.csv", "new.csv")
    assert reader.states() == [reader.absent, reader.old, reader.absent]
    with pytest.raises(ValueError, match="june.model"):  # not labelled by may's model
        reader.run(LABEL)
    with pytest.raises(AttributeError):  # nor are may's classes drawn as june's
        reader.run(COUNT)

    with pytest.raises(ValueError, match="newer.csv"):
        reader.run_all("may.csv", "newer.csv")
    assert reader.states() == [reader.fresh, reader.absent, reader.old]
    assert answers.read_bytes() == before


@pytest.mark.parametrize(("classes", "drawn"), [(19, 19), (40, 30)])
def test_the_chart_shows_a_misspelt_class_among_many(reader, capsys, classes, drawn):
    sizes = {f"topic{i}": 3 + i for i in range(classes - 2)}
    long = "customer service for accounts and "
    write("many.csv", {long + "biling": 1, long + "billing": 2, **sizes})

    names = reader.chart("many.csv")
    assert len(names) == drawn
    assert [name.split()[-1] for name in names[-2:]] == ["billing", "biling"]
    notices = [x for x in capsys.readouterr().out.splitlines() if f" {classes} " in x]
    assert len(notices) == (drawn < classes)


def test_long_class_names_stay_distinct_in_the_chart(reader, capsys):
    classes = [f"Customer service {c} department" for c in "ABCDEFGHIJKLMNOPQR"]
    write("long.csv", {c: 20 - i for i, c in enumerate(classes)})

    names = reader.chart("long.csv")
    assert len(set(names)) == 18 and max(map(len, names)) <= 24
    key = dict(x.split(". ") for x in capsys.readouterr().out.splitlines()[-18:])
    assert [key[name.split(". ")[0]] for name in names] == [repr(c) for c in classes]


def test_the_tickets_give_the_error_that_their_exercise_promises(reader):
    reader.run(next(iter(reader.cells)))
    before = set(Path().iterdir())
    reader.run(TICKETS)
    [tickets] = set(Path().iterdir()) - before
    header = reader.names["tickets"].splitlines()[0].split(",")
    with pytest.raises(ValueError, match=".*".join(header)):
        read_corpus(tickets)
