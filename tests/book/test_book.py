"""What nbval cannot see, and proof that it sees the rest."""

import re
import subprocess
import sys

import nbformat
import pytest
from notebooks import CHAPTERS, NOTEBOOKS, ROOT, code_cells, name, read, shown


def figures(notebook):
    return [
        cell
        for cell in code_cells(notebook)
        if any("image/png" in output.get("data", {}) for output in cell.outputs)
    ]


def faults(notebook):
    cells = code_cells(notebook)
    outputs = [output for cell in cells for output in cell.outputs]
    found = {
        "order": [c.execution_count for c in cells] != list(range(1, len(cells) + 1)),
        # Clearing outputs clears the counts too, and then nbval compares nothing.
        "stripped": not outputs,
        "stderr": any(o.get("name") == "stderr" or "ename" in o for o in outputs),
        "marker": any(
            re.search("nbval|raises.exception", f"{c.source}{c.metadata}", re.I)
            for c in cells
        ),
        "raw": bool(
            re.search(
                r"np\.\w+\(|array\(\[",
                str(
                    [
                        o.get("text") or o.data["text/plain"]
                        for o in outputs
                        if "ename" not in o
                    ]
                ),
            )
        ),
    }
    return {name for name, present in found.items() if present}


@pytest.mark.parametrize("path", NOTEBOOKS, ids=name)
def test_stored_outputs_come_from_one_clean_run(path):
    assert faults(read(path)) == set()


@pytest.mark.parametrize(
    ("fault", "change"),
    [
        ("order", {"execution_count": None}),
        ("order", {"execution_count": 99}),
        ("stderr", {"outputs": [{"name": "stderr", "text": "careful"}]}),
        ("marker", {"source": "# NBVAL_IGNORE_OUTPUT"}),
        ("marker", {"metadata": {"tags": ["nbval-skip"]}}),
        ("raw", {"outputs": [{"name": "stdout", "text": "[np.float64(1.0)]"}]}),
    ],
)
def test_each_fault_is_found(fault, change):
    notebook = read(CHAPTERS[0])
    code_cells(notebook)[1].update(change)
    assert faults(notebook) == {fault}


def test_a_stripped_notebook_is_found():
    notebook = read(CHAPTERS[0])
    for cell in code_cells(notebook):
        cell.outputs = []
    assert faults(notebook) == {"stripped"}


@pytest.mark.parametrize(("toc", "folder"), [(".", "book"), ("book/zh", "book/zh")])
def test_every_page_is_in_the_contents(toc, folder):
    text = (ROOT / toc / "_toc.yml").read_text("utf-8")
    listed = [ROOT / toc / name for name in re.findall(r"(?:root|file): (\S+)", text)]
    pages = [p for p in (ROOT / folder).iterdir() if p.suffix in (".md", ".ipynb")]
    assert sorted(listed) == sorted(page.with_suffix("") for page in pages)


@pytest.mark.parametrize("path", NOTEBOOKS, ids=name)
def test_jupyterlab_shows_no_directive_and_no_dead_link(path):
    prose = "\n".join(c.source for c in read(path).cells if c.cell_type == "markdown")
    assert not re.search(r"```\{|:::|\{\w+\}`", prose)
    for target in re.findall(r"\]\(([^)]+)\)", prose):
        file = target.partition("#")[0] or path.name
        assert (
            target.startswith(("https://", "http://")) or (path.parent / file).is_file()
        )


@pytest.mark.parametrize("path", CHAPTERS, ids=name)
def test_a_chapter_has_described_figures_and_further_reading(path):
    notebook = read(path)
    assert len(figures(notebook)) >= 2
    for cell in figures(notebook):
        assert len(cell.metadata.mystnb.image.alt) > 20
        assert "checksum" in cell.outputs[-1].data["text/plain"]
    headings = ("## Further reading", "## 延伸阅读")
    [reading] = [c.source for c in notebook.cells if c.source.startswith(headings)]
    assert reading.count("\n- ") in (2, 3)


def test_nbval_fails_on_a_changed_number_figure_or_lost_output(tmp_path):
    notebook = read(CHAPTERS[0])
    figure = figures(notebook)[0]
    figure.source = figure.source.replace("marks == 3", "marks == 2")
    text = next(o for cell in code_cells(notebook) for o in cell.outputs if "text" in o)
    text.text = text.text.replace("0.667", "0.668")
    code_cells(notebook)[-1].outputs = []
    nbformat.write(notebook, tmp_path / "changed.ipynb")
    command = [sys.executable, "-m", "pytest", "--nbval", "-q", "changed.ipynb"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert "3 failed" in run.stdout
    assert run.returncode == 1


def test_chapter_12_works_out_the_first_pages_answer():
    """Its numbers are typed, since training that model again would be slow."""
    first_page = "".join(map(shown, code_cells(read(ROOT / "book/index.ipynb"))))
    [probability] = re.findall(r"positive \(([\d.]+%)\)", first_page)
    [total] = re.findall(r"\(total\) +\+([\d.]+)", first_page)
    [cell] = [
        c for c in read(ROOT / "book/12-odds.ipynb").cells if c.id == "first-page"
    ]
    assert total in cell.source and f"After: {probability}" in shown(cell)
