import datetime
import json
import re

import pytest
from playwright.sync_api import expect

from doublets import Solver

KEY = "doublets:/games/ladders/:"

# What the first release stores. Every later release must open it whole.
FORMAT_1 = {
    "game:random3": {
        "puzzle": {
            "id": "cat-dog",
            "start": "cat",
            "end": "dog",
            "par": 3,
            "moves": ["change"],
            "ladder": ["cat", "cot", "cog", "dog"],
        },
        "played": ["bat"],
        "hints": 1,
        "grade": 0,
        "gaveUp": False,
    },
    "results:random3": [{"id": "a-b", "over": None}, {"id": "c-d", "over": 0}],
    "rejected": ["cog"],
    "own-list": "cat\ncot\ndot\ndog\ncog",
}


def storing(items):
    script = f"for (const [k, v] of {json.dumps(list(items.items()))}) localStorage['{KEY}' + k] ??= v"
    return lambda page: page.add_init_script(script)


def first_release(page):
    storing({key: json.dumps({"format": 1, "value": value}) for key, value in FORMAT_1.items()})(page)


def ladder_for(page, solver=None):
    expect(page.locator("#aim .rung")).to_be_visible()
    ends = (page.locator(f"#{part} .rung").last.get_attribute("data-word") for part in ("board", "aim"))
    return (solver or Solver(bundled="large")).solve(*ends)


def type_word(page, word):
    page.keyboard.type(word)
    page.keyboard.press("Enter")


def tap_word(page, word):
    for key in [*word.upper(), "Enter"]:
        page.locator("#keyboard").get_by_role("button", name=key, exact=True).click()


def win(page):
    for word in ladder_for(page)[1:]:
        type_word(page, word)
    expect(page.locator("#result h2")).to_contain_text("Solved")


@pytest.mark.parametrize("game", ["daily", "unlimited", "random3", "random4", "random5"])
def test_winning_each_game_with_a_reload_on_the_way(visit, game):
    page = visit(f"play.html#game={game}")
    ladder = ladder_for(page)
    assert len(ladder[0]) == int(game[-1]) if game.startswith("random") else ladder[-1] == "poop"
    tap_word(page, ladder[1])
    expect(page.locator("#board .rung")).to_have_count(2)
    page.reload()
    expect(page.locator("#board .rung")).to_have_count(2)
    win(page)
    page.reload()
    expect(page.locator(".tally dd")).to_have_text(["1"] * 4)
    if game != "daily":
        page.get_by_role("button", name="New puzzle").click()
        expect(page.locator("#board .rung")).to_have_count(1)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_refusals_undo_hints_review_and_sharing(visit, serious_findings, scheme):
    page = visit("play.html#game=random3", before=first_release, color_scheme=scheme)
    message = page.locator("#message")
    expect(page.locator("#standing")).to_have_text("Par 3 · 1 step played · 1 hint")
    for word, reply in [
        ("dog", "Not a move: DOG changes 3 letters"),
        ("bxt", "Not a word"),
        ("bag", "1 place"),
    ]:
        type_word(page, word)
        expect(message).to_contain_text(reply)
    expect(page.locator("#board .tile.matching")).to_have_text(["G"])
    page.get_by_role("button", name="Undo").click()
    for told in ("DOG is 3 steps from BAT", "Change letter"):
        page.get_by_role("button", name="Hint").click()
        expect(message).to_contain_text(told)
    assert serious_findings(page) == []
    for word in ("bag", "bog", "dog"):
        type_word(page, word)
    expect(page.locator("#result")).to_contain_text("Par was lost at step 1, CAT to BAT")
    expect(page.locator(".tally dd")).to_have_text(["3", "2", "2", "2"])
    page.get_by_role("button", name="Share").click()
    expect(page.get_by_label("Your result")).to_have_value("Doublets 4/3 💡3\n⬜⬜⬜\n⬜⬜🟩\n⬜🟩🟩\n🟩🟩🟩")
    assert serious_findings(page) == []


def test_the_solver_opens_what_the_first_release_stored(visit):
    page = visit("index.html#from=cat&to=dog&list=mine", before=first_release)
    expect(page.locator("[data-word=dot]")).to_be_visible()


def test_giving_up_needs_a_second_press(visit):
    page = visit("play.html#game=random3", before=first_release)
    page.get_by_role("button", name="Give up").dblclick()
    page.get_by_role("button", name="Yes, give up").click()
    expect(page.locator("#result .rung")).to_have_count(4)
    expect(page.locator(".tally dd")).to_have_text(["3", "1", "0", "1"])


@pytest.mark.parametrize(
    ("zone", "moment", "date"),
    [
        ("America/New_York", "2027-03-14T23:59-04:00", "2027-03-14"),
        ("America/New_York", "2027-03-15T00:01-04:00", "2027-03-15"),
        ("Europe/Berlin", "2027-10-31T23:30+01:00", "2027-10-31"),
        ("Pacific/Kiritimati", "2027-01-01T00:30+14:00", "2027-01-01"),
        ("UTC", "2031-05-05T12:00Z", "2031-05-05"),
        ("UTC", "2026-01-01T12:00Z", "2026-01-01"),
    ],
)
def test_the_daily_is_the_terminals(visit, run, zone, moment, date):
    now = datetime.datetime.fromisoformat(moment)
    page = visit("play.html", before=lambda page: page.clock.set_fixed_time(now), timezone_id=zone)
    number, start = re.search(r"Doublets(.*): turn (\w+)", run(f"play --daily --date {date}").out).groups()
    expect(page.locator("#goal")).to_have_text(f"Turn {start.upper()} into POOP")
    expect(page.locator("#standing")).to_contain_text(f"Daily{number} ·")


def test_a_streak_needs_days_in_a_row(visit):
    page = visit("about.html", timezone_id="Europe/Berlin")
    for day, streak, best in [(27, 1, 1), (28, 2, 2), (29, 3, 3), (31, 1, 3)]:
        page.clock.set_fixed_time(datetime.datetime(2027, 3, day, 12, tzinfo=datetime.UTC))
        page.goto("play.html")
        win(page)
        assert page.locator(".tally dd").all_text_contents()[2:] == [str(streak), str(best)]


def test_a_game_works_when_storage_is_blocked(visit):
    blocked = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })"
    page = visit("play.html", before=lambda page: page.add_init_script(blocked))
    win(page)
    expect(page.locator("#unsaved")).to_be_visible()


@pytest.mark.parametrize(
    "text", ["{", "null", '{"format": 1, "value": {"played": 7}}', '{"format": 2, "value": 0}']
)
def test_damaged_or_later_data_is_kept_and_the_game_works(visit, text):
    page = visit("play.html", before=storing({"game:daily": text, "results:daily": text}))
    win(page)
    assert page.evaluate("Object.values(localStorage)").count(text) == 2


def test_a_game_in_another_alphabet(visit, www):
    page = visit("play.html#game=random3", site="mixed")
    expect(page.locator("#keyboard button")).to_have_count(10)
    for word in ladder_for(page, Solver(www / "mixed.json"))[1:]:
        page.get_by_label("Next word").fill(word)
        page.keyboard.press("Enter")
    expect(page.locator("#result h2")).to_contain_text("par!")


def test_a_second_window_follows_the_game(visit):
    page = visit("play.html")
    ladder = ladder_for(page)
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.locator("#board .rung")).to_have_count(1)
    type_word(page, ladder[1])
    expect(other.locator("#board .rung")).to_have_count(2)
