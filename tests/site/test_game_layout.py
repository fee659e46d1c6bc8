import itertools
import re

import pytest
from playing import ladder_for, press, tap_word
from playwright.sync_api import expect
from visiting import slow

SCREENS = [(320, 568), (390, 844), (1280, 800), (844, 390), (160, 284), (195, 422)]  # the last two at 200%
BOXES = "nodes => nodes.map((node) => node.getBoundingClientRect().toJSON())"


def boxes(page, selector):
    return page.locator(selector).evaluate_all(BOXES)


def place_of_keys(page):
    return page.evaluate("document.getElementById('keyboard').getBoundingClientRect().top + scrollY")


def last_word_is_in_view(page):
    (board,), last = boxes(page, "#board"), boxes(page, "#board .rung")[-1]
    return board["top"] - 1 <= last["top"] and abs(board["bottom"] - last["bottom"]) < 2


@pytest.mark.slow
@pytest.mark.parametrize(("width", "height"), SCREENS)
def test_the_keyboard_stays_in_place_and_whole(visit, width, height):
    page = visit("play.html#from=black&to=white", viewport={"width": width, "height": height})
    ladder = ladder_for(page)
    top = place_of_keys(page)
    for word in [*ladder[1:-1], "qqqqq"]:
        tap_word(page, word)
        expect(page.locator("#message")).to_contain_text(word.upper())
        assert place_of_keys(page) == pytest.approx(top, abs=0.1)
        press(page, "Hint")
        expect(page.locator("#message")).to_contain_text(re.compile("WHITE is|Change letter"))
        assert place_of_keys(page) == pytest.approx(top, abs=0.1)
    assert all(0 <= key["left"] < key["right"] <= width for key in boxes(page, "#keyboard button"))
    assert all(tile["width"] == pytest.approx(tile["height"], abs=1) for tile in boxes(page, "#table .tile"))
    overflowing = "keys => keys.filter((key) => key.scrollWidth > key.clientWidth).length"
    assert page.locator("#move button").evaluate_all(overflowing) == 0
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert last_word_is_in_view(page)
    page.set_viewport_size({"width": height, "height": width})
    page.evaluate("new Promise(requestAnimationFrame)")
    assert last_word_is_in_view(page)


@pytest.mark.parametrize(
    ("width", "height"), [SCREENS[0], (568, 320), *(slow(*size) for size in SCREENS[1:4])]
)
def test_the_whole_game_is_on_the_screen(visit, width, height):
    page = visit("about.html", viewport={"width": width, "height": height})
    for game, day in itertools.product(["daily", "related", "jumbled"], ["", "&date=2027-02-03"]):
        page.goto(f"play.html#game={game}{day}")
        assert boxes(page, "#keyboard")[0]["bottom"] <= height + 0.5, (game, day)


@pytest.mark.parametrize("game", ["jumbled", slow("daily")])
def test_the_letters_grow_with_the_zoom(visit, game):
    def letter_height(zoom):
        viewport = {"width": 1366 // zoom, "height": 660 // zoom}
        return (
            zoom
            * boxes(visit(f"play.html#game={game}", viewport=viewport), "#stage .tile:visible")[0]["height"]
        )

    assert letter_height(2) > 1.1 * letter_height(1)


@pytest.mark.slow
def test_twice_the_text_size_cuts_nothing_off(visit, serious_findings):
    page = visit("play.html#from=black&to=white")
    ladder_for(page)
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert all(tile["width"] == pytest.approx(tile["height"], abs=1) for tile in boxes(page, "#table .tile"))
    assert serious_findings(page) == []


def test_the_first_visit_explains_the_rules_and_par(visit, serious_findings):
    page = visit("play.html#game=daily")
    ladder = ladder_for(page)
    expect(page.locator("#message")).to_contain_text("making real words. Par is")
    expect(page.locator("#message")).to_be_in_viewport()
    expect(page.locator(".tally dd")).to_have_text(["0"] * 4)
    page.evaluate("document.querySelectorAll('details').forEach((details) => (details.open = true))")
    assert serious_findings(page) == []
    tap_word(page, ladder[1])
    expect(page.locator("#message")).not_to_contain_text("Par is")
    press(page, "How to play")
    expect(page.get_by_role("dialog")).to_contain_text("making real words. Par is")
    assert serious_findings(page) == []
    press(page, "Close")
    page.get_by_role("link", name="3 letters").click()
    expect(page.locator("#board .tile")).to_have_count(3)


@pytest.mark.slow
@pytest.mark.parametrize("ends", ["from=battering&to=pattering", "from=nationalized&to=rationalizes"])
def test_a_long_word_is_whole_on_a_small_phone(visit, ends):
    page = visit(f"play.html#{ends}", viewport={"width": 320, "height": 568})
    ladder_for(page)
    assert last_word_is_in_view(page)
    for row in ("#board", "#typed", "#aim"):
        tiles = boxes(page, f"{row} .tile")
        assert len({tile["top"] for tile in tiles}) == 1
        assert min(tile["width"] for tile in tiles) >= 18
        assert tiles[-1]["right"] <= 320


@pytest.mark.parametrize(("height", "fits"), [slow(640, True), (360, False)])
def test_a_long_hint_is_whole_or_shows_that_there_is_more(visit, height, fits):
    page = visit("play.html#from=trio&to=poop", viewport={"width": 320, "height": height})
    tap_word(page, "trip")
    tap_word(page, "grip")
    top = place_of_keys(page)
    press(page, "Hint")
    tap_word(page, "qqqq")
    (frame,), (message,) = boxes(page, ".said"), boxes(page, "#message")
    assert message["height"] > 60
    assert message["top"] >= frame["top"] - 1
    assert (message["bottom"] <= frame["bottom"] + 1, page.locator("#more").is_hidden()) == (fits, fits)
    assert place_of_keys(page) == pytest.approx(top, abs=0.1)
