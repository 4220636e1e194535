"""The slides' sources, and the plan that goes with them."""

import re

import pytest
from decks import pages, source
from decks.source import BOOK

ENGLISH = source.paths("en")


def shape(path):
    return [slide.reference for slide in source.read(path)]


def test_each_of_the_eight_lectures_has_a_twin():
    assert len(ENGLISH) == 8
    assert [p.name for p in source.paths("zh")] == [p.name for p in ENGLISH]


@pytest.mark.parametrize("path", ENGLISH, ids=lambda path: path.stem)
def test_twins_show_the_same_cells(path):
    twin = path.parent / "zh" / path.name
    assert shape(twin) == shape(path)
    assert all(re.search("[一-龥]", slide.notes) for slide in source.read(twin))
    for deck, language in [(path, "en"), (twin, "zh")]:
        assert pages.deck(deck, language).count("<section>") == len(shape(path))


@pytest.mark.parametrize("edition", ["", "zh"])
def test_the_plan_links_each_deck_and_names_real_exercises(edition):
    plan = BOOK / edition / "teachers.md"
    text = plan.read_text("utf-8")
    linked = re.findall(r"\(([./]*course/slides/[\w/-]+\.md)\)", text)
    decks = {(plan.parent / link).resolve() for link in linked}
    assert decks == set(source.paths(edition))
    named = re.findall(r"[(（](\d+\.\d)[)）]", text)
    chapters = "".join(p.read_text("utf-8") for p in BOOK.glob("[01]*.ipynb"))
    assert len(named) > 8
    assert [n for n in named if f"# Exercise {n}:" not in chapters] == []


@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        ("<!-- output: 05-smoothing gone -->\nNotes: n", "no code cell gone"),
        ("<!-- output: 99-nothing x -->\nNotes: n", "no notebook"),
        ("<!-- live: 01-bayes-rule method -->\nNotes: n", "no live figure"),
        ("<!-- figure: 05-smoothing x -->\nNotes: n", "one reference"),
        ("Words alone.", "Notes"),
    ],
)
def test_a_mistake_in_a_deck_names_its_slide(tmp_path, body, complaint):
    path = tmp_path / "deck.md"
    path.write_text(f"# Title\nNotes: n\n---\n## Second\n{body}\n")
    with pytest.raises(source.DeckError, match=f"slide 2: .*{complaint}"):
        pages.deck(path, "en")
