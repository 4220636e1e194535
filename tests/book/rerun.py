"""A pytest plugin: after Run All, any cell can run again, and so can a solution.

It gives nbval more cells to check, in the kernel that has just run the chapter. Going
backwards, each cell meets whatever any later cell left behind. The Chinese notebooks
need no such run, since they give values to the same names.
"""

import os

import pytest
from nbval.plugin import IPyNbCell, IPyNbFile
from solutions import solutions

os.environ["TQDM_DISABLE"] = "1"  # or a slow machine would add progress bars


def further_cells(notebook, forwards):
    for item in reversed(forwards):
        yield f"{item.name} again", item.cell_num, item.cell
    if notebook.path.name[0].isdigit() and not notebook.path.name.startswith("00"):
        file = notebook.path.parent / "solutions" / notebook.path.name
        for exercise, cells in solutions(file).items():
            for i, cell in enumerate(c for c in cells if c.cell_type == "code"):
                yield f"Solution {exercise} cell {i}", i, cell


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    report = yield
    if isinstance(collector, IPyNbFile) and collector.path.parent.name == "book":
        forwards = report.result
        report.result = forwards + [
            IPyNbCell.from_parent(
                collector, name=name, cell_num=i, cell=cell, options=forwards[0].options
            )
            for name, i, cell in further_cells(collector, forwards)
        ]
    return report
