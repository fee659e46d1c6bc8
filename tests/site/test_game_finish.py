"""What stands round a game's rules: motion, meanings, the timer, sharing, streaks and the month."""

import json
import re

import pytest
from playing import ladder_for, press, settle, storing, tap_word, type_word, win
from playwright.sync_api import expect
from visiting import slow

from doublets import Solver

SMALL = {"width": 320, "height": 568}
PAIR = "play.html#from=cat&to=dog"
NO_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })"
# A motion is recorded as it starts, so that a test need not catch it under way.
RECORD_MOTIONS = """window.motions = new Set();
addEventListener("animationstart", ({ animationName, target }) => {
  if (parseFloat(getComputedStyle(target).animationDuration)) motions.add(animationName);
});"""
PAINTED = "async () => { for (const _ of [1, 2]) await new Promise(requestAnimationFrame) }"


def running(script):
    return lambda page: page.add_init_script(script)


def stored(name, value):
    return storing({name: json.dumps({"format": 1, "value": value})})


def shared_text(page):
    press(page, "Share")
    return page.get_by_label("Your result").input_value()


def test_tiles_flip_shake_and_cheer(visit):
    page = visit(PAIR, before=running(RECORD_MOTIONS), reduced_motion="no-preference")
    for words, motion in [("cxt", "shake"), ("cot", "flip"), ("dot\ndog", "toss")]:
        assert not page.evaluate("motion => motions.has(motion)", motion)
        type_word(page, words)
        page.wait_for_function("motion => motions.has(motion)", arg=motion)
    expect(page.locator("#confetti")).to_have_count(0)


def test_nothing_moves_for_those_who_want_no_motion(visit):
    page = visit(PAIR, before=running(RECORD_MOTIONS))
    for words in ("cxt", "cot", "dot\ndog"):
        type_word(page, words)
        page.evaluate(PAINTED)
        assert page.evaluate("document.getAnimations().length + motions.size") == 0
    expect(page.locator("#result")).to_contain_text("Solved")


def test_a_word_tells_its_meaning_during_the_game_and_after(visit):
    page = visit(PAIR)
    tap_word(page, "cot")
    page.keyboard.type("do")
    press(page, "What COT means")
    expect(page.locator("#message")).to_have_text(f"COT: {Solver().define('cot')}.")
    type_word(page, "t\ndog")
    press(page, "What DOT means")
    expect(page.locator("#message")).to_have_text(f"DOT: {Solver().define('dot')}.")


@pytest.mark.slow
def test_a_word_without_a_definition_says_so(open_site, host):
    host.export(["zxa", "zxb", "zyb", "zyc", "wyc"], to="wyc")
    page = open_site("play.html#from=zxa&to=zyb")
    press(page, "What ZXA means")
    expect(page.locator("#message")).to_have_text("We have no definition of ZXA.")


def test_the_timer_counts_only_while_the_game_is_open_and_its_time_is_shared(visit):
    def stopped_clock(page):
        page.clock.install(time="2027-02-10T12:00")
        page.clock.pause_at("2027-02-10T12:01")

    page = visit(PAIR, before=stopped_clock)
    expect(page.get_by_role("button", name="Timer")).to_have_attribute("aria-pressed", "false")
    press(page, "Timer")
    page.clock.fast_forward(65_000)
    type_word(page, "cot")
    press(page, "Timer 1:05")
    page.clock.fast_forward(5_000)  # it counts on unseen
    press(page, "Timer")
    page.goto("about.html")
    page.clock.fast_forward(600_000)
    page.goto(PAIR)
    expect(page.locator("#time")).to_have_text("1:10")
    page.clock.fast_forward(3_000)
    type_word(page, "dot\ndog")
    page.clock.fast_forward(9_000)
    page.reload()
    expect(page.locator("#result")).to_contain_text("Time: 1:13")
    assert shared_text(page).startswith("Doublets 3/3 ⏱️1:13\n")


def test_a_timer_that_starts_late_times_only_the_next_game(visit):
    page = visit(PAIR)
    type_word(page, "cot")
    press(page, "Timer")
    expect(page.locator("#message")).to_contain_text("next puzzle")
    type_word(page, "dot\ndog")
    assert shared_text(page).startswith("Doublets 3/3\n")
    press(page, "Play again")
    expect(page.locator("#time")).to_have_text(re.compile(r"^\d+:\d\d$"))


@pytest.mark.parametrize(
    ("is_phone", "outcome", "is_copied"),
    [
        (True, "", False),
        (False, "", True),
        slow(True, "AbortError", False),
        slow(True, "NotAllowedError", True),
    ],
)
def test_share_opens_a_phones_sheet_and_copies_elsewhere(visit, is_phone, outcome, is_copied):
    sheet = f"""navigator.share = async ({{ text }}) => {{
      window.offered = text;
      if ("{outcome}") throw new DOMException("", "{outcome}");
    }}"""
    page = visit(PAIR, before=running(sheet), has_touch=is_phone, is_mobile=is_phone)
    win(page)
    press(page, "Share")
    expect(page.get_by_label("Your result")).to_have_count(int(is_copied))
    assert page.evaluate("window.offered") == (f"Doublets 3/3\n🟩🟩🟩\n{page.url}" if is_phone else None)


@pytest.mark.parametrize("viewport", [SMALL, slow({"width": 844, "height": 390})])
def test_share_is_on_the_screen_after_a_long_win(visit, viewport):
    page = visit("play.html#from=chaos&to=order", viewport=viewport)
    win(page)
    for _ in range(2):
        expect(page.get_by_role("button", name="Share")).to_be_in_viewport(ratio=1)
        expect(page.locator("#board .rung").last).to_be_in_viewport()
        page.reload()


def test_after_giving_up_the_card_asks_for_no_win_today(visit):
    page = visit("play.html#game=daily")
    for name in ("Give up", "Yes, give up", "Today’s puzzles"):
        press(page, name)
    expect(page.locator("[data-daily=daily] .aside")).to_have_text("Tomorrow is a fresh start")
    expect(page.locator("[data-daily=related] .aside")).to_have_text("Win today to start a streak")
    expect(page.locator("#today .countdown")).to_have_text("New puzzles in 12:00:00")


def test_a_late_finish_claims_no_streak(visit):
    page = visit("play.html#game=daily", before=lambda page: page.clock.set_fixed_time("2027-02-10T12:00"))
    press(page, "Hint")
    page.clock.set_fixed_time("2027-02-13T12:00")
    page.goto("play.html#game=daily&date=2027-02-10")
    win(page)
    expect(page.locator(".tally dd")).to_have_text(["1", "1", "0", "1"])
    expect(page.locator("#result")).not_to_contain_text("Streak")


@pytest.mark.parametrize("has_storage", [True, False])
def test_only_a_streak_that_is_stored_is_claimed_and_asks_to_be_kept(visit, has_storage):
    script = "navigator.storage.persist = async () => (window.asked = true);"
    page = visit("play.html#game=daily", before=running(script + ("" if has_storage else NO_STORAGE)))
    type_word(page, ladder_for(page)[1])
    assert not page.evaluate("window.asked")
    win(page)
    assert ("Streak" in page.locator("#result").inner_text()) == has_storage
    assert bool(page.evaluate("window.asked")) == has_storage


def test_the_month_marks_each_day_and_leads_to_it(visit, serious_findings):
    results = [
        {"id": "a-b", "date": f"2027-{day}", "over": over, "hints": hints}
        for day, over, hints in [("01-31", 0, 0), ("02-01", 0, 0), ("02-02", 0, 2), ("02-03", None, 0)]
    ]
    page = visit("play.html", before=stored("results:daily", results), viewport=SMALL)
    page.get_by_role("radio", name="Daily").check()
    days = page.locator("#days a")
    expect(days).to_have_class(["perfect", "won", "lost", *["new"] * 7])
    expect(days.nth(1)).to_have_accessible_name("Tue, Feb 2: par, 2 hints")
    assert serious_findings(page) == []
    expect(page.get_by_role("button", name="Later month")).to_be_disabled()
    press(page, "Earlier month")
    expect(page.locator("#days tr").nth(1).locator("td")).to_have_text(["", "", "", "", "1", "2", "3"])
    expect(days.last).to_have_class("perfect")
    press(page, "Earlier month")
    expect(page.get_by_role("button", name="Earlier month")).to_be_disabled()
    days.first.click()
    settle(page)
    expect(page.locator("#standing")).to_contain_text("Daily #1 ")
    expect(page.locator("#month-name")).to_have_text("December 2026")
    page.go_back()
    expect(page.get_by_role("heading", name="Today’s puzzles")).to_be_focused()
    expect(page.locator("#month-name")).to_have_text("December 2026")
