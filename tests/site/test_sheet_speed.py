"""What keeps the Sheets page quick and steady. Nothing here is timed."""

import re

import pytest
from playing import settle
from playwright.sync_api import expect
from sheet_page import DESK, answers
from visiting import slow

from doublets import Solver

PAINTED = """async () => {
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
}"""
SHIFTS = """() => {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: "layout-shift", buffered: true });
  return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
}"""
# Timers fire in order, so this one follows that of the last key.
AFTER_A_PAUSE = "() => new Promise((resolve) => setTimeout(resolve, 500))"
# Each drawing parses the sheet's markup once.
COUNT_DRAWINGS = """() => {
  const { parseFromString } = DOMParser.prototype;
  window.drawings = 0;
  DOMParser.prototype.parseFromString = function (...given) {
    drawings++;
    return parseFromString.apply(this, given);
  };
}"""


def hold(page, pattern):
    """Return a list that gets the requests for some files, which wait until the test lets them go on."""
    held = []
    page.route(pattern, lambda route: held.append(route))
    return held


def test_the_words_load_while_the_pages_own_script_is_still_on_its_way(visit):
    page = visit("about.html")
    held = hold(page, "**/sheet/page.js")
    with page.context.expect_event("requestfinished", lambda request: "rare-4" in request.url):
        page.evaluate("location.assign('sheet.html#kind=any')")
    held[0].continue_()
    settle(page)
    assert len(answers(page)) == 6


def test_a_new_visitors_sheet_is_fair_and_needs_no_search(visit):
    page = visit("sheet.html")
    ladders = answers(page)
    assert (len(ladders), page.workers) == (6, [])
    assert len({word for ladder in ladders for word in ladder}) == sum(map(len, ladders))
    assert all(len(Solver(bundled="large").solve(each[0], each[-1])) == len(each) for each in ladders)
    assert answers(visit("sheet.html")) != ladders
    page.goto("about.html")
    page.goto("sheet.html")
    assert (len(answers(page)), len(page.workers)) == (6, 1), "a later visit deals from all the words"


@pytest.mark.parametrize("size", [(390, 844), (1366, 768)])
@pytest.mark.parametrize("address", ["", "#kind=through", slow("#kind=chains"), slow("#kind=lesson")])
def test_nothing_moves_while_the_first_sheet_comes(visit, address, size):
    page = visit("about.html", viewport={"width": size[0], "height": size[1]})
    held = hold(page, "**/sheet/page.js")
    page.evaluate("address => location.assign(address)", f"sheet.html{address}")
    expect(page.locator("#choices")).to_be_visible()
    page.evaluate(PAINTED)
    held[0].continue_()
    settle(page)
    expect(page.locator("#preview .sheet")).to_be_visible()
    page.evaluate(PAINTED)
    assert page.evaluate(SHIFTS) < 0.01


@pytest.mark.parametrize("layout", ["standard", "lesson", slow("infant")])
def test_typing_in_clues_draws_the_sheet_only_when_it_is_over(visit, layout):
    page = visit(f"sheet.html#ladder=cat+cot+dot+dog&clue=cot:a&clue=dot:a&layout={layout}", viewport=DESK)
    page.evaluate("document.fonts.ready.then(() => {})")  # a font that comes has the sheet drawn again
    settle(page)
    page.evaluate(COUNT_DRAWINGS)
    for word, text in [("cot", "bed"), ("dot", "spot")]:
        page.locator(f".clue[data-key={word}]").click()
        page.keyboard.press("End")
        page.keyboard.type(f" {text}")
        expect(page).to_have_url(re.compile(rf"{word}%3Aa\+{text}"))
        page.evaluate(AFTER_A_PAUSE)
    assert page.evaluate("drawings") == 0
    page.keyboard.press("Enter")
    settle(page)
    assert page.evaluate("drawings") == 1
    assert visit(page.url).locator(".sheet").text_content() == page.locator(".sheet").text_content()


def test_the_rest_of_the_sheet_follows_a_clue_once_the_typing_rests(visit):
    page = visit("sheet.html#ladder=cat+cot+dot&ladder=hot+cot+cut", viewport=DESK)
    first, repeated = page.locator(".clue").all()
    first.fill("a bed")
    expect(repeated).to_have_text("a bed")

    page.goto("sheet.html#ladder=pen+pin+pit")
    expect(page.locator(".clue")).to_have_text(Solver().clue("pin"))
    page.locator(".clue").fill("")
    expect(page.locator(".rules")).not_to_contain_text("clue")


def test_a_clue_that_grows_long_keeps_the_caret_and_its_word(visit):
    ladders = ["cat+cot+dot", "pen+pin+pit", "bag+bug+bun", "map+mop+top", "hen+ten+tan", "log+leg+let"]
    page = visit("sheet.html#" + "&".join(f"ladder={each}" for each in ladders), viewport=DESK)
    before = page.locator(".clue").all_text_contents()
    long_clue = "a very long clue " * 55
    page.evaluate(COUNT_DRAWINGS)
    page.locator(".clue[data-key=mop]").fill(f"{long_clue}end")
    expect(page).to_have_url(re.compile("clue\\+end"))
    page.evaluate(AFTER_A_PAUSE)
    settle(page)
    assert page.evaluate("drawings") > 0
    page.keyboard.type("s\n")
    settle(page)
    assert page.locator(".clue").all_text_contents() == [*before[:3], f"{long_clue}ends", *before[4:]]
