"""The daily games: which day it is, midnight, past days, and a second window.

The rules of days and streaks are tested in node/game.test.js.
"""

import datetime
import json
import re
from functools import cache

import pytest
from playing import ends_on, ladder_for, press, settle, type_word, win
from playwright.sync_api import expect
from visiting import OLD, slow

from doublets import Setter

SETTER = Setter()


def set_day(page, day):
    page.clock.set_fixed_time(datetime.datetime(2027, 3, day, 12, tzinfo=datetime.UTC))


@cache
def start_on(day):
    return SETTER.daily(f"2027-03-{day:02}").puzzle.start.upper()


@pytest.fixture
def on_day(visit):
    return lambda day, path="play.html#game=daily": visit(
        path, before=lambda page: set_day(page, day), timezone_id="UTC"
    )


def streak(page):
    return page.locator(".tally dd").nth(2)


@pytest.mark.parametrize(
    ("zone", "moment", "date"),
    [
        ("America/New_York", "2027-03-14T23:59-04:00", "2027-03-14"),
        slow("America/New_York", "2027-03-15T00:01-04:00", "2027-03-15"),
        slow("Europe/Berlin", "2027-10-31T23:30+01:00", "2027-10-31"),
        slow("Pacific/Kiritimati", "2027-01-01T00:30+14:00", "2027-01-01"),
        slow("UTC", "2031-05-05T12:00Z", "2031-05-05"),
    ],
)
def test_both_dailies_are_the_terminals(visit, run, zone, moment, date):
    now = datetime.datetime.fromisoformat(moment)
    page = visit("play.html#game=daily", before=lambda page: page.clock.set_fixed_time(now), timezone_id=zone)
    number, start = re.search(r"Doublets(.*): turn (\w+)", run(f"play --daily --date {date}").out).groups()
    expect(page.locator("#goal")).to_have_text(f"Turn {start.upper()} into POOP")
    expect(page.locator("#standing")).to_contain_text(f"Daily{number} ·")
    page.get_by_role("link", name="Related").click()
    expect(page.locator("#caption")).to_have_text(SETTER.daily(date, related=True).puzzle.caption)


@pytest.mark.slow
def test_a_page_left_in_view_follows_the_days(on_day):
    page = on_day(1)
    ends_on(page)
    set_day(page, 2)
    for day in range(2, 6):
        expect(page.locator("#goal")).to_contain_text(start_on(day))
        win(page)
        expect(streak(page)).to_have_text(str(day - 1))
        set_day(page, day + 1)
        expect(page.locator("#result")).not_to_contain_text("midnight")
        page.get_by_role("link", name="Play today's puzzle").click()
    expect(page.locator("#goal")).to_contain_text(start_on(6))
    expect(page).to_have_url(re.compile("#game=daily$"))


@pytest.mark.slow
@pytest.mark.parametrize("todays_first", [False, True])
def test_a_game_that_midnight_cut_short_can_be_finished(on_day, todays_first):
    page = on_day(1)
    type_word(page, ladder_for(page)[1])
    expect(page.locator("#board .rung")).to_have_count(2)
    set_day(page, 2)
    page.get_by_role("link", name="Unlimited").click()
    page.get_by_role("link", name="Daily").click()
    page.reload()
    expect(page.locator("#board .rung")).to_have_count(2)
    turns = (
        [("Play today's", 2), ("Finish yesterday's", 1)] if todays_first else [("", 1), ("Play today's", 2)]
    )
    for link, day in turns:
        if link:
            page.get_by_role("link", name=link).click()
        expect(page.locator("#goal")).to_contain_text(start_on(day))
        win(page)
    expect(streak(page)).to_have_text("2")


@pytest.mark.slow
@pytest.mark.parametrize("reloads", [False, True])
def test_a_game_stays_begun_when_its_moves_are_undone(on_day, reloads):
    page = on_day(1)
    type_word(page, ladder_for(page)[1])
    if not reloads:
        press(page, "Undo")
    set_day(page, 2)
    expect(page.locator("#other-day")).to_have_text("This is Mon, Mar 1. Play today's puzzle")
    if reloads:
        press(page, "Undo")
        page.reload()
    expect(page.locator("#goal")).to_contain_text(start_on(1))
    win(page)
    expect(streak(page)).to_have_text("1")


@pytest.mark.slow
def test_a_dated_link_counts_only_if_it_is_begun_on_its_date(on_day):
    page = on_day(1, "play.html#game=daily&date=2027-03-01")
    set_day(page, 3)
    expect(page.locator("#other-day")).to_contain_text("for practice")
    win(page)
    expect(page.locator("#result")).to_contain_text("This was practice")
    expect(page.locator(".tally dd")).to_have_text(["0"] * 4)


@pytest.mark.slow
def test_giving_up_warns_only_of_a_streak_that_is_there(on_day):
    page = on_day(1)
    press(page, "Give up")
    expect(page.locator("#message")).to_have_text("Press again to see the answer.")
    win(page)
    set_day(page, 2)
    page.reload()
    press(page, "Give up")
    expect(page.locator("#message")).to_contain_text("ends your streak")


def restore(page, **results):
    record = json.dumps({"kind": "doublets record", "format": 1, "results": results}).encode()
    page.locator("#record-file").set_input_files(
        {"name": "r.json", "mimeType": "text/json", "buffer": record}
    )
    expect(page.locator("#record-file")).to_have_value("")
    settle(page)
    return expect(page.locator("#record-news"))


def wins(*days):
    return [
        {"id": SETTER.daily(date := f"2027-03-{day:02}").puzzle.id, "date": date, "over": 0} for day in days
    ]


@pytest.mark.slow
def test_a_restored_day_makes_the_game_under_way_practice(on_day):
    page = on_day(2)
    type_word(page, ladder_for(page)[1])
    restore(page, daily=wins(1, 2)).to_have_text("Restored 2 results.")
    expect(page.locator("#message")).to_contain_text("already has this day")
    press(page, "Give up")
    expect(page.locator("#message")).not_to_contain_text("streak")
    press(page, "Yes, give up")
    expect(page.locator("#result")).to_contain_text("This was practice")
    expect(streak(page)).to_have_text("2")


@pytest.mark.slow
def test_a_restored_win_outdoes_a_day_given_up_here_and_not_the_other_way(on_day):
    page = on_day(2)
    press(page, "Give up")
    press(page, "Yes, give up")
    restore(page, daily=wins(1, 2, 2)).to_contain_text(
        "Restored 1 result. The file and this browser have diff"
    )
    expect(page.locator("#result")).to_contain_text("This was practice")
    restore(page, daily=wins(1, 2)).to_contain_text("already has every result")
    restore(page, daily=[wins(2)[0] | {"over": None}], chess=wins(1)).to_contain_text("does not have")
    expect(page.locator(".tally dd")).to_have_text(["2"] * 4)


@pytest.mark.parametrize("standalone", [True, slow(False), slow(None)])
def test_an_iphone_is_told_that_an_app_has_its_own_record(visit, serious_findings, standalone):
    script = "" if standalone is None else f"navigator.standalone = {json.dumps(standalone)}"
    page = visit("play.html#game=daily", before=lambda page: page.add_init_script(f"{script};"))
    offer = page.get_by_text("This app keeps a record of its own")
    expect(offer).to_be_visible(visible=standalone is True)
    expect(page.get_by_text("starts with an empty record")).to_be_visible(visible=standalone is False)
    if standalone:
        assert serious_findings(page) == []
        with page.expect_file_chooser():
            page.locator("#own-storage").get_by_text("Restore record").click()
        restore(page, daily=[{"id": "a-b", "date": "2027-02-09", "over": 0}])
        page.reload()
        expect(offer).to_be_hidden()
        expect(streak(page)).to_have_text("1")


@pytest.mark.slow
def test_another_window_does_not_take_a_begun_day_away(on_day):
    page = on_day(1)
    type_word(page, ladder_for(page)[1])
    set_day(page, 2)
    other = page.context.new_page()
    other.goto(page.url)
    other.get_by_role("link", name="Play today's").click()
    expect(other.locator("#goal")).to_contain_text(start_on(2))
    win(other)
    expect(streak(page)).to_have_text("1")
    expect(page.locator("#goal")).to_contain_text(start_on(1))


@pytest.mark.parametrize(("typed_at", "day"), [("23:59", 1), slow("12:00", 2)])
def test_a_word_that_midnight_interrupts_has_begun_the_day(on_day, typed_at, day):
    page = on_day(1)
    page.clock.set_fixed_time(f"2027-03-01T{typed_at}Z")
    page.keyboard.type("x")
    settle(page)
    page.clock.set_fixed_time("2027-03-02T00:00:30Z")
    expect(page.locator("#other-day" if day == 1 else "#goal")).to_contain_text(
        "Mar 1." if day == 1 else start_on(2)
    )
    page.keyboard.press("Backspace")
    win(page)
    expect(streak(page)).to_have_text("1")


def test_a_past_day_is_practice_and_leaves_todays_game_alone(on_day):
    page = on_day(5)
    type_word(page, ladder_for(page)[1])
    page.get_by_role("link", name="Mar 3").click()
    expect(page.locator("#goal")).to_contain_text(start_on(3))
    win(page)
    expect(page.locator(".tally dd")).to_have_text(["0"] * 4)
    expect(page.get_by_role("link", name="Mar 3")).to_have_accessible_name("Wed, Mar 3: practised")
    page.get_by_role("link", name="Daily").click()
    expect(page.locator("#goal")).to_contain_text(start_on(5))
    expect(page.locator("#board .rung")).to_have_count(2)


def test_a_second_window_follows_the_game_and_the_streak(visit):
    page = visit("play.html#game=daily")
    ladder = ladder_for(page)
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.locator("#board .rung")).to_have_count(1)
    type_word(page, ladder[1])
    expect(other.locator("#board .rung")).to_have_count(2)
    press(other, "Hint")
    expect(page.locator("#standing")).to_contain_text("1 hint")
    win(page)
    expect(streak(other)).to_have_text("1")


@pytest.mark.slow
def test_an_own_calendar_gives_nothing_away_before_it_begins(host, open_site):
    days = Setter(OLD).generate(5, steps="2-4", from_date="2027-03-01", seed=1)
    host.export(OLD, puzzles=days)
    page = open_site("play.html#game=daily")
    expect(page.locator("main")).to_contain_text("The first puzzle is on")
    expect(page.locator("#board .rung")).to_have_count(0)
