"""Pages of ladders are filled and never overrun in print."""

import io
import random
from pathlib import Path

import pytest
from pypdf import PdfReader

from doublets import Setter
from doublets.wordlists.bundled import young_clues

SETTER = Setter()
HEIGHTS = {"a4": 271, "letter": 253.4}  # millimetres between the margins
LADDERS = [
    "cat cot dot",
    "cat cot dot dog",
    "cold cord card ward warm",
    "night light sight sigh sign sing ring rink pink",
    "hop shop shopping stopping stopped stop top tap tape taped taper",
    "scratch scratched scratches scratchy",
]
MEASURE = """(pages) => pages.map((page) => {
  const place = (part) => part.getBoundingClientRect();
  const parts = [...page.querySelectorAll("table, .clue, .writing")].map(place);
  const farthest = (side) => Math.max(...parts.map((part) => part[side]));
  return [farthest("bottom") - place(page.firstElementChild).top, farthest("right") - place(page).right];
})"""


def measured(browser, sheet):
    """Return the height of what is on each page, in millimetres. Nothing may pass the right margin."""
    with browser.new_context() as context:
        page = context.new_page()
        page.set_content(sheet.html)
        page.evaluate("document.fonts.ready.then(() => {})")
        extents = page.locator(".puzzles, .lesson").evaluate_all(MEASURE)
        printed = PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages
    assert printed[len(extents)].extract_text().startswith("Answer key")
    assert max(beyond for _, beyond in extents) < 3
    return [height * 25.4 / 96 for height, _ in extents]


def odd_sheet(seed):
    """Return a sheet and its paper, with a teacher's texts of any length."""
    dice = random.Random(seed)

    def text(most):
        words = " ".join(dice.choices(sorted(young_clues()), k=40))[: dice.randint(5, most)].strip()
        return words.upper() if dice.random() < 0.2 else words

    ladders = dice.sample(LADDERS, k=dice.randint(1, 6))
    words = sorted({word for ladder in ladders for word in ladder.split()})
    Path(f"{seed}.txt").write_text("".join(f"{word}\t{text(dice.choice([30, 110]))}\n" for word in words))
    paper = dice.choice(list(HEIGHTS))
    sheet = Setter(end_words=f"{seed}.txt").worksheet(
        pairs=[[*ladder.split(), text(160) + "!" if dice.random() < 0.5 else None] for ladder in ladders],
        leaps=True,
        layout=["standard", "infant", "lesson"][seed % 3],
        paper=paper,
        title=text(120),
        **{option: dice.random() < 0.6 for option in ("clues", "instructions", "word_bank")},
    )
    return sheet, paper


@pytest.mark.parametrize("paper", HEIGHTS)
@pytest.mark.parametrize(
    ("options", "pages"),
    [
        ({"clues": True}, 1),
        ({}, 1),
        ({"related": True, "clues": True, "instructions": True, "word_bank": True}, 1),
        ({"jumbled": True}, 1),
        ({"layout": "infant", "instructions": True, "word_bank": True}, 1),
        ({"layout": "lesson", "steps": 3}, 5),
        ({"layout": "lesson", "word_bank": True}, 5),
    ],
)
@pytest.mark.slow_but_first
def test_the_usual_sheets_fill_their_pages(browser, paper, options, pages):
    heights = measured(browser, SETTER.worksheet(seed=1, paper=paper, **options))
    assert len(heights) == pages
    assert all(0.9 * HEIGHTS[paper] < height <= HEIGHTS[paper] for height in heights), heights


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.slow_but_first
def test_no_page_runs_over_in_a_browser_or_in_a_pdf(browser, run, need, seed):
    sheet, paper = odd_sheet(seed)
    heights = measured(browser, sheet)
    assert max(heights) <= HEIGHTS[paper]
    need("WeasyPrint" not in run("sheet --out s.pdf --number 1").err, "WeasyPrint and Pango")
    sheet.save("s.pdf")
    assert PdfReader("s.pdf").pages[len(heights)].extract_text().startswith("Answer key")
