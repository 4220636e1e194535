import re
import shutil
from urllib.parse import quote

import nbformat
import pytest
from anchors import headings
from notebooks import NOTEBOOKS, ROOT, code_cells, name, read, shown

from nbtext import datasets, tokenize
from tools.translation import glosses
from tools.translation.__main__ import names, problems, sync
from tools.translation.chapter import Chapter
from tools.translation.checks import paired, skeleton
from tools.translation.literals import literals, translate

BOOK = ROOT / "book"
NAME = "01-bayes-rule"


@pytest.mark.parametrize("page", names(BOOK))
def test_the_editions_are_in_step(page):
    assert problems(BOOK, page) == []
    [english] = BOOK.glob(f"{page}.*")
    assert len(headings(english)) == len(headings(BOOK / "zh" / english.name))


@pytest.mark.parametrize("path", [p for p in NOTEBOOKS if "zh" in p.parts], ids=name)
def test_formulas_are_the_same_and_lines_are_not_broken(path):
    def formulas(text):
        return [re.sub(r"\\text\{.*?\}|[\s.,]", "", f) for f in text.split("$$")[1::2]]

    twins = [read(p).cells for p in (BOOK / path.relative_to(BOOK / "zh"), path)]
    for english, chinese in zip(*map(paired, twins), strict=True):
        if english.cell_type == "markdown":
            assert formulas(chinese.source) == formulas(english.source)
            # Markdown would show such a line break as a space.
            prose = re.sub(r"(?s)```.*?```", "", chinese.source)
            assert not re.search("[\u3000-\uffef]\n[\u3000-\uffef]", prose)


@pytest.mark.parametrize("path", [p for p in NOTEBOOKS if "zh" in p.parts], ids=name)
def test_jupyterlab_can_follow_each_link_to_a_chinese_heading(path):
    prose = "\n".join(c.source for c in read(path).cells if c.cell_type == "markdown")
    for file, fragment in re.findall(r"\]\(([\w./-]*)#([^)]+)\)", prose):
        target = path.parent / file
        if link := re.fullmatch(r"cell-id=(\S+) '(.+)'", fragment):
            [cell] = [cell for cell in read(target).cells if cell.id == link[1]]
            assert re.sub(r"\W", "", link[2]) in re.sub(r"\W", "", cell.source)
        elif not fragment.isascii():
            assert target.suffix == ".md", f"{file} has no heading {fragment}"
            anchor = f"<a id='{quote(fragment)}'></a>"
            assert anchor in target.read_text("utf-8"), f"{file} needs {anchor}"


@pytest.fixture
def book(tmp_path):
    shutil.copytree(BOOK, tmp_path / "book")
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    return tmp_path / "book"


def edit(path, kind, old, new):
    notebook = read(path)
    cell = next(c for c in notebook.cells if c.cell_type == kind and old in c.source)
    cell.source = cell.source.replace(old, new, 1)
    nbformat.write(notebook, path)
    return f"{NAME}:{cell.id}"


def test_a_new_comment_is_named_until_it_is_translated(book):
    place = edit(book / f"{NAME}.ipynb", "code", "import", "# a new remark\nimport")
    sync(book, NAME, [])
    assert problems(book, NAME) == [f"{place} has no Chinese for ['a new remark']"]
    file = book / f"zh/text/{NAME}.yml"
    file.write_text(file.read_text("utf-8").replace(": null", ": 新的注释"), "utf-8")
    assert "out of date" in problems(book, NAME)[0]
    sync(book, NAME, [])
    assert problems(book, NAME) == []
    assert "# 新的注释" in code_cells(read(book / f"zh/{NAME}.ipynb"))[0].source


def test_changed_prose_stays_named_until_it_is_declared_translated(book):
    place = edit(book / f"{NAME}.ipynb", "markdown", "the", "that")
    sync(book, NAME, [])
    [problem] = problems(book, NAME)
    assert problem.startswith(f"{place} changed since its translation")
    sync(book, NAME, [place])
    assert problems(book, NAME) == []


def test_a_changed_markdown_page_is_named(book):
    with (book / "data.md").open("a") as page:
        page.write("More.")
    assert "changed since its translation" in problems(book, "data")[0]


def test_english_with_a_chinese_character_is_no_translation(book):
    chapter = Chapter(book, NAME)
    key, cell = next(chapter.cells())
    chapter.entries[key]["prose"] = cell.source + "。好"
    chapter.save()
    sync(book, NAME, [NAME])
    assert problems(book, NAME) == [f"{NAME}:{key} is not all translated"]


def test_an_edited_twin_and_a_changed_number_are_named(book):
    twin = book / f"zh/{NAME}.ipynb"
    stored = twin.read_text("utf-8")
    twin.write_text(stored.replace("= 0.667", "= 0.668"), "utf-8")
    assert "gives other numbers" in problems(book, NAME)[0]
    edit(twin, "code", "== 3", "== 2")
    assert problems(book, NAME) == [f"zh/{twin.name} is out of date: run make sync"]


def test_a_piece_of_code_that_the_english_has_lost_is_named(book):
    chapter = Chapter(book, NAME)
    chapter.entries["82ae04c5"]["code"] = {"Table(names": "Table(glossed(names)"}
    chapter.save()
    [problem] = problems(book, NAME)
    assert problem.startswith(f"{NAME}:82ae04c5 must hold 'Table(names' just once")


def test_a_twin_with_glosses_survives_another_sync(book):
    twin = book / "zh/03-word-vectors.ipynb"
    before = read(twin)
    assert code_cells(before)[0].id == glosses.CELL
    sync(book, twin.stem, [])
    assert read(twin) == before


def test_glossed_marks_texts_lists_and_keys_and_leaves_the_rest():
    names = {}
    exec(glosses.definition({"cook": "厨师"}).source, names)
    assert names["glossed"](["cook", "chef"]) == ["cook（厨师）", "chef"]
    assert names["glossed"]({"cook": 1, "chef": 2}) == {"cook（厨师）": 1, "chef": 2}


def test_every_post_and_word_of_the_board_has_a_gloss():
    posts = datasets.board().texts
    assert list(glosses.read(BOOK, ["board posts"])) == posts
    assert set(glosses.read(BOOK, ["board words"])) == {*tokenize(" ".join(posts))}


@pytest.mark.parametrize("path", [p for p in NOTEBOOKS if "zh" in p.parts], ids=name)
def test_a_cell_that_glosses_leaves_no_english_bare(path):
    cells = code_cells(read(path))
    for cell in cells if cells[0].id == glosses.CELL else []:
        text = shown(cell)
        if re.search(r"(glossed|verdicts)\(", cell.source) and "<Figure" not in text:
            bare = re.sub(r"[A-Za-z][A-Za-z ,.!?']*（.+?）|nbtext", "", text)
            assert re.findall(r"(?a)\b[a-z]{2,}\b", bare) == [], cell.id


def test_only_strings_and_comments_may_differ():
    code = 'print(f"{a} of {b:.1f}", "left")  # a share'
    assert literals(code) == ["{a} of {b:.1f}", "left", "a share"]
    chinese = translate(code, {"{a} of {b:.1f}": "{b:.1f} 中的 {a}", "a share": "比例"})
    assert chinese == 'print(f"{b:.1f} 中的 {a}", "left")  # 比例'
    assert skeleton(chinese) == skeleton(code)
    assert skeleton(chinese.replace("{a}", "{a + 1}")) != skeleton(code)
