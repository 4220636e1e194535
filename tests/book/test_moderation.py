"""Chapter 15's cells for the reader's own file, on files that the tests make."""

import csv
import re

import numpy as np
import pytest
from notebooks import EDITIONS, read
from openpyxl import load_workbook

CELLS = ["imports", "down-the-list", "settings", "checks", "folds", "my-day", "label"]
WORDS = {
    "spam": "win prize cash free claim offer".split(),
    "ham": "lunch home later mum train sorry".split(),
    "work": "meeting report agenda budget slides client".split(),
}
PLAIN = "the you today now please here this with".split()


def write(path, counts, words=WORDS, seed=0):
    """Posts sorted by label, each with a word that no other has."""
    rng, rows = np.random.default_rng(seed), [["text", "label"]]
    for label, count in counts.items():
        for _ in range(count):
            own = "".join(rng.choice(list("bcdfghjklm"), 7))
            text = [*rng.choice(words[label], 3), *rng.choice(PLAIN, 3), own]
            rows.append([" ".join(text), label])
    with open(path, "w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows(rows)


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(edition=EDITIONS[0], **settings):
        cells = {c.id: c.source for c in read(edition / "15-moderation.ipynb").cells}
        names = {}
        for cell in CELLS:
            exec(cells[cell].replace('set_language("zh")', ""), names)
            if cell == "settings":
                names |= {"FILE": "posts.csv", "RARE": "spam"} | settings
        return capsys.readouterr().out

    return run


def day(said):
    """The queue's length, its catches, and the day's abuse."""
    figures = re.search(r"The (\S+) likeliest hold (\S+) of a day's (\S+)\.", said)
    return [int(n.replace(",", "")) for n in figures.groups()]


@pytest.mark.parametrize(
    ("counts", "settings", "expected"),
    [
        ({"spam": 30, "ham": 120}, {"SHARE": 0.12}, [200, 200, 600]),
        ({"spam": 30, "ham": 120}, {"CAN_READ": 50}, [50, 50, 100]),
        ({"spam": 120, "ham": 30}, {"SHARE": 0.9}, [200, 200, 4500]),
        ({"spam": 30, "ham": 60, "work": 60}, {"SHARE": 0.12}, [200, 200, 600]),
        ({"spam": 30, "ham": 60, "work": 1}, {"SHARE": 0.12}, [200, 200, 600]),
    ],
)
def test_the_likeliest_fill_a_queue_that_overflows(run, counts, settings, expected):
    write("posts.csv", counts)
    said = run(**settings)
    assert day(said) == expected
    assert "more than can be read" in said


@pytest.mark.parametrize(
    ("settings", "expected"),
    [({"SHARE": 0.001}, [200, 5, 5]), ({"PER_DAY": 100}, [100, 2, 2])],
)
def test_a_quiet_day_fits(run, settings, expected):
    write("posts.csv", {"spam": 30, "ham": 120})
    said = run(**settings)
    assert day(said) == expected
    assert "all can be read" in said


@pytest.mark.parametrize("counts", [{"spam": 2, "ham": 2}, {"spam": 3, "ham": 9}])
def test_a_tiny_file_gives_a_queue_and_a_caution(run, counts):
    write("posts.csv", counts)
    said = run()
    length, caught, abuse = day(said)
    assert (length, abuse) == (200, 100)
    assert caught > 4  # what reading at random finds
    assert "rough" in said


def test_labels_that_the_words_do_not_predict_promise_little(run):
    write("posts.csv", {"spam": 100, "ham": 200}, dict.fromkeys(WORDS, PLAIN))
    said = run(SHARE=0.2, CAN_READ=1000)
    assert day(said)[1] == pytest.approx(200, abs=80)
    assert "rough" not in said


@pytest.mark.parametrize(
    ("edition", "other", "too_many"),
    [
        (EDITIONS[0], "not spam", "12 (more than"),
        (EDITIONS[1], "非spam", "12 条，看不完"),
    ],
)
def test_new_posts_get_named_classes(run, tmp_path, edition, other, too_many):
    write("posts.csv", {"spam": 30, "ham": 60, "work": 60})
    write("new.csv", {"ham": 20, "spam": 12, "work": 20}, seed=1)
    for _ in range(2):
        said = run(edition, NEW_FILE="new.csv", SHARE=0.12, CAN_READ=10)
    assert too_many in said
    assert "P(spam)" in said
    [saved] = tmp_path.glob("*.xlsx")
    header, *rows = load_workbook(saved).active.values
    rows.sort(key=lambda row: -row[header.index("P(spam)")])
    assert [row[1] for row in rows[:12]] == ["spam"] * 12
    predicted = [row[header.index("predicted")] for row in rows]
    assert predicted == ["spam"] * 12 + [other] * 40


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"RARE": "junk"}, "2 texts with the label 'junk'"),
        ({"SHARE": 12}, "SHARE and THRESHOLD must"),
        ({"SHARE": "2%"}, "SHARE and THRESHOLD must"),
        ({"CAN_READ": 0}, "CAN_READ must"),
        ({"FILE": "lost.csv"}, "correct FILE"),
        ({"NEW_FILE": "lost.csv"}, "correct NEW_FILE"),
    ],
)
def test_a_wrong_setting_is_named(run, settings, message):
    write("posts.csv", {"spam": 5, "ham": 5})
    with pytest.raises(ValueError, match=message):
        run(**settings)
