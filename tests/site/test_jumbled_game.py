"""The jumbled ladder, today's page and embedded games, in a browser."""

import re
from pathlib import Path

import pytest
from hosting import hosted
from playing import press, settle, tap_word, type_word, win
from playwright.sync_api import expect
from sheet_page import DESK, choose, printed
from visiting import slow

from doublets import Setter

SMALL = {"width": 320, "height": 568}
DATE = "2026-12-31"
DAY = Setter().daily(DATE, jumbled=True).puzzle  # last lost most moat meat neat next, shown as 4 2 3 1 5
WORDS = list(DAY.ladder)
CHOSEN = "#jumble [aria-current=true]"


@pytest.fixture
def today(visit):
    def today(path="play.html#game=jumbled", **settings):
        return visit(
            path,
            before=lambda page: page.clock.set_fixed_time(f"{DATE}T12:00Z"),
            timezone_id="UTC",
            **settings,
        )

    return today


def rows(page):
    settle(page)
    return [int(row.get_attribute("data-at")) for row in page.locator("#jumble li").all()]


def drag(page, at, by):
    box = page.locator(f"#row-{at}").bounding_box()
    x, y = box["x"] + 20, box["y"] + box["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x, y + by * (box["height"] + 3), steps=4)
    page.mouse.up()
    settle(page)


def test_a_whole_game_on_a_small_phone(today, serious_findings):
    page = today(viewport=SMALL)
    assert rows(page) == [0, 4, 2, 3, 1, 5, 6]
    assert not re.search(
        "|".join(WORDS), page.locator("#table").aria_snapshot().replace("Next word", ""), re.I
    )
    keys = page.locator("#keyboard").bounding_box()
    assert keys["y"] + keys["height"] <= SMALL["height"]
    page.get_by_role("button", name=DAY.clues[5], exact=True).click()
    expect(page.locator(f"{CHOSEN} .prompt")).to_have_text(DAY.clues[5])
    expect(page.locator(f"{CHOSEN} .tile")).to_have_count(4)
    for word, said in [
        ("warm", "not the answer"),
        ("mast", "Good try"),
        ("next", "keep it in mind"),
        ("neat", "right"),
    ]:
        tap_word(page, word)
        expect(page.locator("#message")).to_contain_text(said)
    assert serious_findings(page) == []
    type_word(page, "lost\nmost\nmoat\nmeat")
    expect(page.locator("#keyboard")).to_be_hidden()
    drag(page, 1, -3)
    assert rows(page) == [0, 1, 4, 2, 3, 5, 6]
    page.reload()
    drag(page, 4, 2)
    expect(page.locator(CHOSEN)).to_contain_text(DAY.riddle)
    expect(page.locator("#keyboard")).to_be_in_viewport(ratio=1)
    type_word(page, "next\nlast")
    expect(page.locator("#result")).to_contain_text(re.compile("Solved, with 1 miss!.*Streak: 1 day"))
    expect(page.locator("#figures")).to_contain_text("1 miss")
    assert serious_findings(page) == []
    press(page, "Share")
    shared = page.get_by_label("Your result").input_value()
    assert shared.startswith("Doublets jumble #4 7/7 ❌1\n🟩🟩🟩🟩🟩 🟩🟩\n")
    assert shared.endswith(f"#game=jumbled&date={DATE}")


@pytest.mark.parametrize(
    ("typed", "shown"), [("eat", "MEAT"), ("meat", "MEAT"), slow("e", "ME"), slow("m", "M")]
)
def test_a_letter_from_a_hint_may_be_typed_again_or_left_out(today, typed, shown):
    page = today()
    while page.locator(".tile.given").count() == 0:
        press(page, "Hint")
    page.keyboard.type(typed)
    expect(page.locator(f"{CHOSEN} .tiles")).to_have_text(shown)
    type_word(page, "")
    expect(page.locator("#message")).to_contain_text("MEAT is right" if shown == "MEAT" else "have 4 letters")


@pytest.mark.parametrize("enter_word", [type_word, slow(tap_word)])
def test_a_wrong_word_counts_once_and_is_typed_over_after_a_reload(today, enter_word):
    page = today()
    type_word(page, "beef")
    page.keyboard.press("Enter")
    settle(page)
    page.reload()
    enter_word(page, "meat")
    expect(page.locator("#message")).to_contain_text("MEAT is right")
    expect(page.locator("#standing")).to_contain_text("1 miss")


def test_the_first_hint_is_the_plain_clue_and_an_older_game_still_opens(today):
    page = today()
    type_word(page, "meat")
    # As the last release stored it: with plain clues, and a letter given.
    page.evaluate("""() => {
      const key = Object.keys(localStorage).find((name) => name.endsWith(":game:jumbled"));
      const stored = JSON.parse(localStorage[key]);
      const { plain_clues, ...puzzle } = stored.value.puzzle;
      puzzle.clues = [null, ...plain_clues.slice(1, -1), null];
      Object.assign(stored.value, { puzzle, build: "older", hints: 1, given: [0, 0, 1, 0, 0, 0, 0], at: 2 });
      localStorage[key] = JSON.stringify(stored);
    }""")
    page.reload()
    expect(page.locator("#standing")).to_contain_text("1 hint")
    press(page, "Hint")
    expect(page.locator("#message")).to_contain_text("Clue: nearly all")
    page.reload()
    press(page, "Hint")
    expect(page.locator("#message")).to_contain_text("It begins M O")


@pytest.mark.parametrize("size", [(320, 520), slow((683, 330))])
def test_the_riddle_leaves_the_keys_on_the_screen(today, size):
    page = today("play.html#game=jumbled&embed=1", viewport={"width": size[0], "height": size[1]})
    type_word(page, "\n".join(WORDS[1:-1]))
    while page.locator("#keyboard").is_hidden():
        press(page, "Hint")
    for part in (page.locator(CHOSEN), page.get_by_role("button", name="Enter")):
        expect(part).to_be_in_viewport(ratio=1)


def test_sorting_upside_down_by_keys_and_buttons_is_heard(today):
    page = today()
    page.keyboard.press("Enter")
    page.keyboard.press("ArrowUp")
    expect(page.locator("#message")).to_contain_text(DAY.clues[5])
    type_word(page, "\n".join(WORDS[1:-1]))
    expect(page.locator("#row-4")).to_be_focused()
    page.keyboard.type("abc")
    page.locator("#row-5").focus()
    for place in (4, 3, 2, 1, 1):
        page.keyboard.press("ArrowUp")
        settle(page)
        expect(page.get_by_role("status").filter(has_text=f"Row {place} of 5: NEAT")).to_be_visible()
    expect(page.get_by_role("button", name="MEAT, one letter from the row above")).to_be_visible()
    press(page, "Move down: MOST")
    assert rows(page) == [0, 1, 2, 3, 4, 5, 6]
    expect(page.locator("#message")).to_contain_text("turned it over")
    expect(page.locator(f"{CHOSEN} .tiles")).to_have_text("")
    expect(page.locator("#guess")).to_be_focused()


@pytest.mark.slow
def test_hints_alone_finish_a_game_and_giving_up_shows_the_ladder(today):
    page = today()
    for _ in range(40):
        if page.locator("#result").is_hidden():
            press(page, "Hint")
    expect(page.locator("#result h2")).to_contain_text("Solved, with 3")
    page = today("play.html#game=jumbled&date=2026-12-29")
    press(page, "Give up")
    press(page, "Yes, give up")
    expect(page.locator("#jumble .tile")).to_have_text(
        list("".join(Setter().daily("2026-12-29", jumbled=True).puzzle.ladder).upper())
    )
    expect(page.locator("#result")).to_contain_text("practice")


def test_todays_page_has_each_state_and_leads_back_to_a_game(today, serious_findings):
    page = today("play.html", viewport=SMALL)
    cards = page.locator("#dailies a")
    expect(cards.locator("h2")).to_have_text(["Related pair", "Jumbled ladder", "Daily ladder"])
    expect(page.locator("#table")).to_be_hidden()
    assert serious_findings(page) == []
    cards.nth(2).click()
    win(page)
    for address in ("game=jumbled", "game=random3", "from=cold&to=warm"):
        page.goto(f"play.html#{address}")
        press(page, "Hint")
    page.goto("play.html")
    expect(cards.locator(".state")).to_have_text(["Play", "Go on", "✓ par"])
    expect(cards.nth(2)).to_contain_text("Streak: 1 day")
    expect(page.locator("#under-way a")).to_have_count(2)
    page.get_by_role("link", name="Go on with COLD to WARM").click()
    expect(page.locator("#standing")).to_contain_text("1 hint")
    page.goto("play.html#date=2026-12-25")
    expect(page.locator("#standing")).to_contain_text("Daily #2")


@pytest.mark.slow
def test_the_rules_show_once_and_name_the_games_moves(visit):
    page = visit("play.html#from=dog&to=color")
    rule = "change one letter, add one letter or take one letter away"
    assert page.locator("body").inner_text().count(rule) == 1
    press(page, "How to play")
    expect(page.locator("#example")).to_be_hidden()


def test_after_a_game_the_experts_ladder_has_definitions(visit):
    page = visit("play.html#from=poor&to=rich")
    press(page, "Give up")
    press(page, "Yes, give up")
    expect(page.locator("#expert .rung")).to_have_count(7)
    expect(page.locator("#expert")).to_contain_text("a stack of hay")
    expect(page.locator("#our-answer")).to_contain_text("Rarer ones take only 6 steps.")


@pytest.mark.slow
def test_a_shorter_ladder_that_cannot_be_shown_is_explained(today):
    page = today("play.html#game=related&date=2026-12-22")
    press(page, "Give up")
    press(page, "Yes, give up")
    expect(page.locator("#expert")).to_have_text("The shorter ladder needs a word that we do not show.")


@pytest.mark.slow
def test_an_experts_ladder_that_is_longer_than_their_par_says_why(today):
    page = today("play.html#from=former&to=latter")
    press(page, "Give up")
    press(page, "Yes, give up")
    expect(page.locator("#expert .rung")).to_have_count(9)
    said = "This takes 8 steps. The way in 6 needs a word that we do not show."
    expect(page.locator("#expert")).to_contain_text(said)


@pytest.mark.parametrize("has_storage", [True, slow(False)])
def test_the_frame_line_plays_on_another_origin(visit, browser, has_storage):
    page = visit("play.html")
    page.get_by_text("Set a puzzle for a friend").click()
    page.get_by_label("First word").fill("cat")
    page.get_by_label("Last word").fill("dog")
    press(page, "Make a link")
    line = page.get_by_label("For a blog").input_value()
    line = line.replace("<iframe", '<iframe sandbox="allow-scripts allow-same-origin"')
    Path("index.html").write_text(f"<!doctype html><title>Blog</title>{line}", "utf-8")
    with hosted(Path.cwd()) as blog, browser.new_context(viewport=DESK) as context:
        faults = []
        context.on("weberror", lambda error: faults.append(error.error))
        if not has_storage:
            for owner, name in [("window", "localStorage"), ("navigator", "serviceWorker")]:
                context.add_init_script(
                    f"Object.defineProperty({owner}, '{name}', {{ get() {{ throw new Error() }} }})"
                )
        page = context.new_page()
        page.goto(blog.origin.replace("127.0.0.1", "localhost"))
        (frame,) = page.main_frame.child_frames
        settle(frame)
        assert frame.evaluate("[innerWidth, document.documentElement.scrollWidth]") == [320, 320]
        assert frame.evaluate(
            "document.getElementById('keyboard').getBoundingClientRect().bottom <= innerHeight"
        )
        expect(
            frame.locator(".masthead:visible, footer:visible, #record:visible, .tabs:visible")
        ).to_have_count(0)
        tap_word(frame, "cot")
        frame.get_by_label("Next word").press_sequentially("dot\ndog\n")
        expect(frame.locator("#result")).to_contain_text("Solved")
        assert ("in a row" in frame.locator("#result").inner_text()) == has_storage
        assert faults == []


def test_the_sheets_page_prints_jumbled_ladders(visit):
    page = visit("sheet.html", viewport=DESK)
    choose(page, {"What goes on it": "Jumbled ladders"})
    expect(page.locator(".jumble .clue:not(:empty)")).to_have_count(30)
    expect(page.locator(".box:not(:empty)")).to_have_count(0)
    page.locator(".clue").nth(1).fill("my own")
    press(page, "Copy link")
    again = visit(page.url)
    expect(again.locator(".clue").nth(1)).to_have_text("my own")
    assert again.locator(".sheet").text_content() == page.locator(".sheet").text_content()
    assert printed(page)[0][-1].startswith("Answer key")
