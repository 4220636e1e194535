"""An input that a chapter invites the reader to change never goes wrong in silence."""

import re

import pytest
from notebooks import EDITIONS, code_cells, read

from nbtext.support.wording import speaking


def run_with(path, name, value):
    """Run a chapter as far as the cell that sets `name`, with `value` typed there."""
    names = {}
    with speaking("en"):  # undoes the chapter's set_language
        for cell in code_cells(read(path)):
            code, found = re.subn(f"(?m)^{name} = .+", f"{name} = {value}", cell.source)
            exec(code, names)
            if found:
                return names
    raise LookupError(f"{path.name} never sets {name}.")


@pytest.mark.parametrize("edition", EDITIONS, ids=["en", "zh"])
def test_an_advert_needs_its_brackets(edition):
    chapter = edition / "04-training.ipynb"
    with pytest.raises(ValueError, match=r"adverts = \['Buy flour!'\]"):
        run_with(chapter, "adverts", '"Buy flour!"')
    _, prior, _ = run_with(chapter, "adverts", '["Buy flour!", "Sale!"]')["wider"]
    assert prior == pytest.approx([4 / 9, 3 / 9, 2 / 9])


@pytest.mark.parametrize(
    ("edition", "why"), [(EDITIONS[0], "logarithmic"), (EDITIONS[1], "对数刻度")]
)
def test_an_alpha_of_0_is_not_dropped_from_the_figure(edition, why):
    with pytest.raises(ValueError, match=f"alpha = 0 .*{why}"):
        run_with(edition / "05-smoothing.ipynb", "alphas", "[0, 0.1, 1]")
