"""What keeps the Sheets page quick and steady. Nothing here is timed."""

from urllib.parse import quote_plus

import pytest
from playing import settle
from playwright.sync_api import expect
from sheet_page import DESK, answers
from visiting import slow

PAINTED = """async () => {
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
}"""
SHIFTS = """() => {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: "layout-shift", buffered: true });
  return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
}"""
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
        page.evaluate("location.assign('sheet.html')")
    held[0].continue_()
    settle(page)
    assert len(answers(page)) == 6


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
def test_typing_in_a_clue_draws_nothing_and_leaves_the_sheet_of_its_link(visit, layout):
    page = visit(f"sheet.html#ladder=cat+cot+dot+dog&ladder=pen+pin+pit&layout={layout}", viewport=DESK)
    page.locator(".clue[data-key=cot]").fill("a")
    page.locator(".clue[data-key=cot]").blur()
    settle(page)
    page.evaluate("document.fonts.ready.then(() => {})")  # a font that comes has the sheet drawn again
    settle(page)
    page.evaluate(COUNT_DRAWINGS)
    page.locator(".clue[data-key=cot]").press("End")
    page.keyboard.type(" bed")
    page.wait_for_function("text => location.hash.includes(text)", arg=quote_plus("cot:a bed"))
    page.keyboard.press("Enter")
    settle(page)
    assert page.evaluate("drawings") == 0
    assert visit(page.url).locator(".sheet").text_content() == page.locator(".sheet").text_content()


def test_the_rest_of_the_sheet_follows_a_clue_once_the_typing_rests(visit):
    page = visit("sheet.html#ladder=cat+cot+dot&ladder=hot+cot+cut", viewport=DESK)
    first, repeated = page.locator(".clue").all()
    first.fill("a bed")
    expect(repeated).to_have_text("a bed")

    page.goto("sheet.html#")
    pages = page.locator("#preview [data-page]").count()
    page.locator(".clue").first.fill("a very long clue " * 58)
    expect(page.locator("#preview [data-page]")).not_to_have_count(pages)

    page.goto("sheet.html#ladder=cat+cot+dot")
    expect(page.locator(".rules")).to_contain_text("clue")
    page.locator(".clue").fill("")
    expect(page.locator(".rules")).not_to_contain_text("clue")
