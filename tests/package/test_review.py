"""The labelling loop, fed its own output."""

import csv
import json
from pathlib import Path

import numpy as np
import openpyxl
import pytest

from nbtext import TextClassifier, label_file, review_file, sampling, train_file
from nbtext.cli import main
from nbtext.support.wording import speaking

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")
OURS = ["predicted", "probability", "because", "review", "task", "line", "final"]


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def comments(size, seed=0, share=0.3):
    """Texts of made-up words, which lean towards their class."""
    rng, truth = np.random.default_rng(seed), {}
    words = [a + b for a in "bcdfghjk" for b in "aeiouy"]
    while len(truth) < size:
        bad = rng.random() < share
        drawn = (rng.integers(30, size=5) + 9 * bad).tolist()
        truth[" ".join(words[i] for i in drawn)] = "bad" if bad else "good"
    return truth


TRUTH = comments(400)


def read(name):
    with open(name, encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def write(name, rows):
    with open(name, "w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)


def work(name, count=50, skip=(), truth=TRUTH):
    rows = read(name)
    asked = [row for row in rows if row["task"] in ("label this row", "请标注此行")]
    for place, row in enumerate(asked[:count]):
        row["label"] = "" if place in skip else truth[row["text"]]
    write(name, rows)
    return asked[:count]


def rounds(count, **options):
    write("0.csv", [{"text": text} for text in TRUTH])
    for n in range(count):
        review_file(f"{n}.csv", f"{n + 1}.csv")
        work(f"{n + 1}.csv", **options)
    return f"{count}.csv"


@pytest.mark.parametrize("extra", [{}, {"label": ""}, {"day": "x", "shop": "y"}])
def test_it_starts_with_no_labels(extra, capsys):
    write("0.csv", [{"text": text, **extra} for text in TRUTH])
    assert main(["review", "0.csv", "-o", "1.csv", "--json"]) == 0
    figures = json.loads(capsys.readouterr().out)
    assert (figures["accuracy"], figures["shares"], figures["needed"]) == (
        None,
        None,
        30,
    )
    assert list(read("1.csv")[0]) == list(
        dict.fromkeys(["text", *extra, "label", *OURS])
    )
    work("1.csv", 12)
    assert "at least 18 more" in repr(review_file("1.csv", "2.csv"))


@pytest.mark.parametrize(("name", "top"), [("0.csv", "comment\n"), ("0.txt", "")])
def test_commas_in_a_lone_column_make_no_labels(name, top):
    texts = ["good, fast", "bad, slow", "cold", "fine, slow", "late"]
    Path(name).write_text(top + "\n".join(texts))
    assert review_file(name, "1.csv").figures["label"] == 5
    assert sorted([*row.values()][0] for row in read("1.csv")) == sorted(texts)


def test_a_guessed_column_of_labels_is_named():
    write("0.csv", [{"text": text, "shop": "y"} for text in TRUTH])
    with pytest.warns(match="'shop' was taken for the labels"):
        review_file("0.csv", "1.csv")


def test_the_figures_hold_the_sheet_stays_tidy_and_train_agrees():
    last = rounds(3)
    figures = review_file(last, "out.csv").figures
    accuracy, (low, high) = figures["accuracy"], figures["shares"]["bad"]["interval"]
    assert 90 <= accuracy["texts"] < 105
    assert low < np.mean([y == "bad" for y in TRUTH.values()]) < high < low + 0.2
    trained = train_file(last, "m").figures
    assert (trained["accuracy"], trained["texts"]) == (
        accuracy["value"],
        accuracy["texts"],
    )
    new = comments(1000, seed=2)
    truth = TextClassifier.load("m").score(new, new.values())
    assert accuracy["interval"][0] < truth < accuracy["interval"][1]

    rows = read("out.csv")
    assert list(rows[0]) == ["text", "label", *OURS]
    assert [r["text"] for r in sorted(rows, key=lambda r: int(r["line"]))] == [*TRUTH]
    assert all(r["final"] == (r["label"] or r["predicted"]) for r in rows)
    assert all((r["task"] == "label this row") == (not r["label"]) for r in rows)
    write("only.csv", [row for row in rows if row["label"]])
    assert train_file("only.csv", "m").figures["accuracy"] is None


def test_the_sample_survives_skipped_rows():
    figures = review_file(rounds(2, skip={3}), "out.csv").figures
    assert figures["accuracy"]["texts"] >= 68
    assert [row["task"] for row in read("out.csv")].count("skipped") == 2


def test_rows_added_later_widen_the_interval_even_if_they_are_different():
    before = review_file(rounds(2), "out.csv").figures
    new = comments(150, seed=1, share=1)
    write("out.csv", read("out.csv") + [{"text": text} for text in new])
    after, truth = review_file("out.csv", "more.csv").figures, TRUTH | new
    assert after["accuracy"]["texts"] > 0.7 * before["accuracy"]["texts"]
    low, high = after["shares"]["bad"]["interval"]
    assert low < np.mean([y == "bad" for y in truth.values()]) < high
    assert sorted(int(row["line"]) for row in read("more.csv")) == [*range(2, 552)]


def with_wrong_labels():
    flip = {"good": "bad", "bad": "good"}
    labels = [flip[y] if i % 5 == 0 else y for i, y in enumerate(TRUTH.values())]
    labels[200:] = [""] * 200
    write(
        "0.csv", [{"text": t, "label": y} for t, y in zip(TRUTH, labels, strict=True)]
    )


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_checked_label_is_not_asked_about_again(language):
    with_wrong_labels()
    asked = []
    for n in range(3):
        with speaking(language if n == 0 else "en"):
            assert review_file(f"{n}.csv", f"{n + 1}.csv").figures["check"] == 10
        asked += [row["text"] for row in read(f"{n + 1}.csv")[:10]]
        Path(f"{n + 1}.csv").write_bytes(Path(f"{n + 1}.csv").read_bytes())  # all kept
    assert len(set(asked)) == 30 and read("3.csv")[10]["task"] == "label this row"


def test_a_sheet_that_nobody_saved_has_had_no_label_checked():
    with_wrong_labels()
    review_file("0.csv", "1.csv")
    work("1.csv", 5)
    review_file("1.csv", "2.csv")
    review_file("2.csv", "3.csv")
    before, after = ({r["text"]: r["task"] for r in read(f"{n}.csv")} for n in (2, 3))
    assert after == before
    tasks = [*after.values()]
    assert (tasks.count("check this label"), tasks.count("checked")) == (10, 10)


def test_with_one_class_so_far_the_rows_stay_random():
    last = rounds(1, truth=dict.fromkeys(TRUTH, "good"))
    figures = review_file(last, "out.csv").figures
    assert (
        figures["accuracy"] is None and figures["shares"]["good"]["interval"][0] < 0.95
    )
    assert [r["text"] for r in read("out.csv")[:9]] == [
        r["text"] for r in read(last)[50:59]
    ]


def test_a_wholly_labelled_sheet_has_exact_shares_and_copies_count_in_them():
    rows = [{"text": text, "label": label} for text, label in TRUTH.items()][:40]
    write("0.csv", rows + [{"text": rows[0]["text"], "label": ""}] * 10)
    share = review_file("0.csv", "1.csv").figures["shares"][rows[0]["label"]]
    exact = (10 + sum(row["label"] == rows[0]["label"] for row in rows)) / 50
    assert [share["value"], *share["interval"]] == pytest.approx([exact] * 3)


@pytest.mark.parametrize("ending", ["csv", "xlsx", "jsonl"])
@pytest.mark.parametrize("own", [[], ["line", "final"], OURS[:3], OURS[:3] + ["task"]])
def test_our_columns_are_renewed_and_a_users_own_are_not(ending, own):
    model = TextClassifier().fit([*TRUTH][:40], [*TRUTH.values()][:40])
    mine = dict.fromkeys(own, "mine")
    write("0.csv", [{"text": t, "label": TRUTH[t], **mine} for t in [*TRUTH][:12]])
    label_file(model, "0.csv", f"1.{ending}")
    review_file(f"1.{ending}", f"2.{ending}")
    review_file(f"2.{ending}", f"3.{ending}")
    other = TextClassifier().fit([*TRUTH][:40], ["bad", "new"] * 20)
    label_file(other, f"3.{ending}", f"4.{ending}")
    names = label_file(other, f"4.{ending}", "5.csv").figures["names"]
    assert len(names) == 2 + len(own) + len(OURS) + 3
    ours = "predicted 2" if "predicted" in own else "predicted"
    for row in read("5.csv"):
        assert [row[name] for name in own] == ["mine"] * len(own)
        assert row[ours] in ("bad", "new") and row["P(good)"] == ""
    if ending == "xlsx":
        header, first, *_ = openpyxl.load_workbook("4.xlsx").active.values
        assert list(header) == names and first[names.index("P(good)")] is None


def test_three_columns_of_ours_are_known_by_their_quotations():
    model = TextClassifier().fit([*TRUTH][:42], [*range(21)] * 2)
    write("0.csv", [{"text": text} for text in [*TRUTH][:12]])
    label_file(model, "0.csv", "1.csv")
    assert label_file(model, "1.csv", "2.csv").figures["names"] == ["text", *OURS[:3]]


def test_because_quotes_the_text():
    texts = [
        "不是不是，送的不是我要的饮料",
        "Not very Good… SLOW",
        "這家很難吃……",
        "好吃",
        "good",
    ]
    model = TextClassifier().fit(texts, [0, 0, 0, 1, 1])
    write("0.csv", [{"text": text} for text in texts])
    label_file(model, "0.csv", "1.csv")
    rows = read("1.csv")
    assert all(part in r["text"] for r in rows for part in r["because"].split(", "))
    assert "Not very Good" in rows[1]["because"] and "這家" in rows[2]["because"]


@pytest.mark.parametrize("share", [0.03, 0.4])
def test_the_interval_of_a_share_holds_whatever_the_model_believes(share):
    rng, held = np.random.default_rng(0), []
    truth = np.eye(2)[(rng.random(2000) < share).astype(int)]
    p = (0.1 + 0.5 * truth[:, 1] + rng.normal(0, 0.1, 2000)).clip(0, 1)
    for _ in range(400):
        sample = rng.permutation(2000)[:60]
        _, (_, low, high) = sampling.shares(np.c_[1 - p, p], sample, truth[sample])
        held.append(low <= truth[:, 1].mean() <= high)
    assert np.mean(held) > 0.93
