"""What every page shares: the bundled type, light and dark, and keeping still while it loads."""

import pytest
from playing import settle, storing
from playwright.sync_api import expect
from visiting import slow

LAPTOP = {"width": 1366, "height": 660}  # what a browser leaves of 768
IS_DARK = "getComputedStyle(document.documentElement).colorScheme === 'dark'"
LOADED_FACES = """document.fonts.ready.then((fonts) =>
  [...fonts].filter(({ status }) => status === "loaded").map(({ family }) => family.replaceAll('"', "")))"""


@pytest.mark.parametrize("path", ["about.html", slow("index.html"), slow("play.html"), slow("sheet.html")])
def test_a_page_is_set_in_the_bundled_faces(visit, path):
    assert {"Doublets Display", "Doublets Text"} <= set(visit(path).evaluate(LOADED_FACES))


def test_the_switch_overrules_the_system_on_every_page_until_it_is_set_back(visit):
    page = visit("about.html", color_scheme="dark")
    assert page.evaluate(IS_DARK)
    page.get_by_label("Light or dark").select_option("light")
    assert not page.evaluate(IS_DARK)
    page.goto("play.html")
    expect(page.get_by_label("Light or dark")).to_have_value("light")
    assert not page.evaluate(IS_DARK)
    page.get_by_label("Light or dark").select_option("system")
    assert page.evaluate(IS_DARK)
    page.emulate_media(color_scheme="light")
    expect(page.locator("html")).not_to_contain_class("dark")


def test_a_dark_page_is_dark_before_any_module_runs(visit):
    def without_the_module(page):
        storing({"theme": '{"format": 1, "value": "dark"}'})(page)
        page.route("**/js/theme.js", lambda route: route.fulfill(content_type="text/javascript", body=""))

    page = visit("about.html", before=without_the_module)
    assert page.evaluate(IS_DARK)
    page.emulate_media(media="print")
    assert not page.evaluate(IS_DARK)


@pytest.mark.parametrize("viewport", [LAPTOP, {"width": 320, "height": 568}])
def test_the_first_screen_shows_a_ladder_and_leads_to_todays_games(visit, viewport):
    page = visit("index.html", viewport=viewport)
    expect(page.locator("#intro .changed")).to_have_text(list("RAWM"))
    for part in (page.locator("#intro"), page.get_by_label("Start word")):
        expect(part).to_be_in_viewport(ratio=1)
    expect(page.locator("footer")).not_to_be_in_viewport()
    page.get_by_role("link", name="Play today’s puzzles").click()
    expect(page.locator("#dailies a")).to_have_count(3)


def test_an_answer_comes_into_view_from_further_down(visit):
    page = visit("index.html#from=chaos&to=order", viewport=LAPTOP)
    page.get_by_label("End word").fill("zebra")
    page.evaluate("scrollTo(0, 250)")
    page.get_by_role("button", name="Solve").click()
    settle(page)
    expect(page.locator("#answer h2")).to_be_in_viewport()


def test_thirteen_steps_fit_a_laptop(visit):
    page = visit("index.html#from=chaos&to=order", viewport=LAPTOP)
    settle(page)
    expect(page.locator("#answer .rung")).to_have_count(14)
    for part in ("h2", ".ladder"):
        expect(page.locator(f"#answer {part}")).to_be_in_viewport(ratio=1)
