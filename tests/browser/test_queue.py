"""Chapter 15's live queue, held to the chapter's own outputs."""

import re

import pytest
from notebooks import ROOT, read, shown
from playwright.sync_api import expect


def figures(page, **sliders):
    for name, value in sliders.items():
        page.locator(f"[name={name}]").fill(str(value))
    return [
        int(page.locator(f"[data-shows={name}]").inner_text().replace(",", ""))
        for name in ("caught", "alarms", "missed")
    ]


def output(cell):
    cells = {c.id: c for c in read(ROOT / "book/15-moderation.ipynb").cells}
    return shown(cells[cell])


@pytest.mark.parametrize("folder", ["book", "book/zh"])
def test_it_gives_the_chapters_table_of_thresholds(visit, folder):
    rows = re.findall(r"(?m)^(0\.\d+) +(\d+) +(\d+)", output("levels"))
    assert len(rows) >= 3
    page = visit(f"{folder}/15-moderation.html")
    for level, flagged, abusive in rows:
        caught, alarms, _ = figures(page, threshold=float(level))
        assert (caught + alarms, caught) == (int(flagged), int(abusive))


def test_the_marks_above_the_line_are_the_likeliest_posts(visit):
    found = int(re.search(r"hold (\d+)", output("catches"))[1])
    page = visit("book/15-moderation.html")
    for threshold in (0.01, 0.02, 0.1):
        figures(page, threshold=threshold)
        line, *triangles = page.locator(".day .best, .day .abusive").evaluate_all(
            "marks => marks.map((mark) => mark.getBBox().y).reverse()"
        )
        assert sum(y < line for y in triangles) == round(found / 5) < len(triangles)
        expect(page.locator("[data-shows=load]")).to_contain_text(f"which {found} are")


EVERY_POSITION = """(root) => {
  const [share, threshold] = root.querySelectorAll("input"), rows = [];
  const shows = (name) => root.querySelector(`[data-shows=${name}]`).textContent;
  for (let s = 1; s <= 10; s++) for (let t = 1; t <= 95; t++) {
    [share.value, threshold.value] = [s / 100, t / 100];
    root.dispatchEvent(new Event("input"));
    const marks = [".abusive", ".fine"].map((m) => root.querySelectorAll(`.day ${m}`));
    const texts = ["load", "caught", "alarms", "missed"].map(shows);
    rows.push([s, texts.join(" ").replaceAll(",", ""), ...marks.map((m) => m.length)]);
  }
  return rows;
}"""


def test_the_sums_add_up_at_every_position(visit):
    page = visit("book/15-moderation.html")
    rows = page.locator(".widget-queue").evaluate(EVERY_POSITION)
    assert len(rows) == 950
    for percent, text, triangles, circles in rows:
        _, flagged, *_, caught, alarms, missed = map(int, re.findall(r"-?\d+", text))
        assert min(caught, alarms, missed) >= 0
        assert (caught + alarms, caught + missed) == (flagged, 50 * percent)
        assert ("more than" in text) == (flagged > 200)
        assert triangles + circles == round(flagged / 5)
        assert triangles == pytest.approx(caught / 5, abs=1)


def test_the_chinese_slider_uses_the_chapters_term(visit):
    page = visit("book/zh/15-moderation.html")
    expect(page.locator("label:has([name=threshold])")).to_contain_text("校正后")
    expect(page.locator("strong", has_text="先验校正")).to_have_count(1)


def test_the_picture_and_the_verdict_follow_the_sliders(visit):
    page = visit("book/15-moderation.html", phone=True)
    caught, alarms, missed = figures(page, share=0.1, threshold=0.3)
    assert caught + missed == 500
    drawn = [page.locator(f".day .{n}").count() for n in ("abusive", "fine", "missed")]
    assert drawn == pytest.approx([caught / 5, alarms / 5, missed / 5], abs=1)
    expect(page.locator("[data-shows=load]")).to_contain_text("more than our 200")
    figures(page, threshold=0.9)
    expect(page.locator("[data-shows=load]")).to_contain_text("can read them all")
