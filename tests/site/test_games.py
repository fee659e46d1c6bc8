import json
import re

import pytest
from playing import ladder_for, press, storing, tap_word, type_word, win
from playwright.sync_api import expect
from visiting import slow

from doublets import Solver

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


def first_release(page):
    storing({key: json.dumps({"format": 1, "value": value}) for key, value in FORMAT_1.items()})(page)


@pytest.mark.parametrize(
    "game", [slow("daily"), "related", "unlimited", slow("random3"), slow("random4"), slow("random5")]
)
def test_winning_each_game_with_a_reload_on_the_way(visit, game):
    page = visit(f"play.html#game={game}")
    ladder = ladder_for(page)
    assert (
        len(ladder[0]) == int(game[-1]) if "random" in game else (ladder[-1] == "poop") != (game == "related")
    )
    tap_word(page, ladder[1])
    expect(page.locator("#board .rung")).to_have_count(2)
    page.reload()
    expect(page.locator("#board .rung")).to_have_count(2)
    win(page)
    page.reload()
    expect(page.locator(".tally dd")).to_have_text(["1"] * 4)
    if game not in ("daily", "related"):
        page.get_by_role("button", name="New puzzle").click()
        expect(page.locator("#board .rung")).to_have_count(1)


@pytest.mark.parametrize("scheme", ["light", slow("dark")])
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
    for told in (
        "From BAT, DOG is 3 steps away on this list (1 over par). "
        "Undo to CAT, and you can finish in 3 steps in all.",
        "Change letter",
    ):
        page.get_by_role("button", name="Hint").click()
        expect(message).to_contain_text(told)
    assert serious_findings(page) == []
    for word in ("bag", "bog", "dog"):
        type_word(page, word)
    expect(page.locator("#result")).to_contain_text("Par was lost at step 1, CAT to BAT")
    expect(page.locator(".tally dd")).to_have_text(["3", "2", "2", "2"])
    page.get_by_role("button", name="Share").click()
    link = page.url.replace("game=random3", "from=cat&to=dog")
    expect(page.get_by_label("Your result")).to_have_value(f"Doublets 4/3 💡3\n🟨🟩🟩🟩\n{link}")
    expect(page.locator("#result h2")).to_have_text("Solved in 4 steps: 1 over par, with 3 hints")
    expect(page.locator(".histogram tr").nth(1)).to_have_text("1 over1 (1 with hints)")
    assert serious_findings(page) == []


@pytest.mark.slow
def test_the_solver_opens_what_the_first_release_stored(visit):
    page = visit("index.html#from=cat&to=dog&list=mine", before=first_release)
    expect(page.locator("[data-word=dot]")).to_be_visible()


def test_giving_up_needs_a_second_press(visit):
    page = visit("play.html#game=random3", before=first_release)
    page.get_by_role("button", name="Give up").dblclick()
    page.get_by_role("button", name="Yes, give up").click()
    expect(page.locator("#answers .rung")).to_have_count(4)
    expect(page.locator(".tally dd")).to_have_text(["3", "1", "0", "1"])


def test_a_game_works_when_storage_is_blocked(visit):
    blocked = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })"
    page = visit("play.html#game=daily", before=lambda page: page.add_init_script(blocked))
    win(page)
    expect(page.locator("#unsaved")).to_be_visible()


@pytest.mark.slow
@pytest.mark.parametrize(
    "text",
    ["{", "null", '{"format": 1, "value": {"played": 7}}', '{"format": 2, "value": 0}'],
)
def test_damaged_or_later_data_is_kept_and_the_game_works(visit, text):
    page = visit("play.html#game=daily", before=storing({"game:daily": text, "results:daily": text}))
    win(page)
    assert page.evaluate("Object.values(localStorage)").count(text) == 2


def test_a_game_in_another_alphabet(visit, www):
    page = visit("play.html#game=random3", site="mixed")
    expect(page.locator("#keyboard button")).to_have_count(10)
    for word in ladder_for(page, Solver(www / "mixed.json"))[1:]:
        page.get_by_label("Next word").fill(word)
        page.keyboard.press("Enter")
    expect(page.locator("#result h2")).to_contain_text("par!")


@pytest.mark.slow
def test_a_hint_and_typed_letters_outlast_a_refusal_a_tab_and_a_reload(visit):
    page = visit("play.html#game=random3", before=first_release)
    press(page, "Hint")
    press(page, "Hint")
    expect(page.locator("#message")).to_contain_text("Change letter")
    type_word(page, "bxt")
    expect(page.locator("#message")).to_contain_text(re.compile("Not a word.*Change letter"))
    page.keyboard.press("Backspace")
    page.get_by_role("link", name="Daily").click()
    expect(page.locator("#typed")).to_have_text("")
    for leave in (page.go_back, page.reload):
        leave()
        expect(page.locator("#typed")).to_have_text("BX")
        expect(page.locator("#message")).to_contain_text("Change letter")
    expect(page.locator("#standing")).to_contain_text("3 hints")


@pytest.mark.slow
def test_a_hint_is_true_and_advises_undo(visit):
    page = visit("play.html#from=trio&to=poop")
    ladder_for(page)
    for word in ("trip", "trap"):
        type_word(page, word)
    for _ in range(2):
        press(page, "Hint")
        expect(page.locator("#message")).to_have_text("Undo to TRIP, and you can finish in 5 steps in all.")
    expect(page.locator("#standing")).to_contain_text("1 hint")


@pytest.mark.slow
def test_enter_never_presses_a_button_again(visit):
    page = visit("play.html#game=random3", before=first_release)
    press(page, "Hint")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Give up").focus()
    for _ in range(4):
        page.keyboard.down("Enter")
    expect(page.get_by_role("button", name="Yes, give up")).to_be_visible()
    page.keyboard.up("Enter")
    type_word(page, "bag")
    expect(page.locator("#standing")).to_have_text("Par 3 · 2 steps played · 2 hints")


@pytest.mark.slow
@pytest.mark.parametrize("enter_word", [type_word, tap_word])
def test_a_word_that_is_too_long_is_not_cut_down(visit, enter_word):
    page = visit("play.html#from=trio&to=poop")
    ladder_for(page)
    enter_word(page, "trips")
    expect(page.locator("#message")).to_have_text("Not a move: TRIPS does not have 4 letters.")
    enter_word(page, "trip")
    expect(page.locator("#board .rung")).to_have_count(2)


def test_a_friends_pair_by_a_link_and_beating_its_par(visit):
    page = visit("play.html#game=daily")
    page.get_by_text("Set a puzzle for a friend").click()
    for first, told in [
        ("wlid", "WLID is not in the word list. Did you mean"),
        (" Wild ", "experts can do it in 4"),
    ]:
        page.get_by_label("First word").fill(first)
        page.get_by_label("Last word").fill("tame")
        press(page, "Make a link")
        expect(page.locator("#pair-link")).to_contain_text(told)
    page.goto(page.get_by_label("The link").input_value())
    expect(page.locator("#message")).to_contain_text(
        "Par is 5 steps in everyday words; experts can do it in 4."
    )
    for word in ("wile", "tile", "time", "tame"):
        tap_word(page, word)
    expect(page.locator("#result h2")).to_contain_text("you beat the everyday par!")
    expect(page.locator(".histogram tr").first).to_have_text("Under par1")


@pytest.mark.parametrize(
    ("pair", "told"),
    [
        slow("from=aqua&to=echo", "No ladder leads from AQUA to ECHO"),
        slow("from=cold", "needs two words"),
        slow("from=cold&to=COLD", "two different words"),
        ("from=<img src=x>&to=warm", "is not in the word list"),
    ],
)
def test_a_link_that_is_no_game_says_why(visit, pair, told):
    page = visit(f"play.html#{pair}")
    expect(page.locator("#failure")).to_contain_text(told)
    page.get_by_role("link", name="Daily").click()
    win(page)


def test_a_record_is_saved_and_restored_without_loss(visit, tmp_path):
    page = visit("play.html#game=random3", before=first_release)
    expect(page.locator(".tally dd")).to_have_text(["2", "1", "1", "1"])
    with page.expect_download() as saving:
        press(page, "Save record")
    other = visit("play.html#game=random3")
    win(other)
    (tmp_path / "junk").write_text('{"kind": "doublets record", "format": 1, "results": {"daily": [7]}}')
    saved = saving.value.path()
    for file, told in [(saved, "Restored 2"), (tmp_path / "junk", "not a saved"), (saved, "already has")]:
        other.locator("#record-file").set_input_files(file)
        expect(other.locator("#record-news")).to_contain_text(told)
    expect(other.locator(".tally dd")).to_have_text(["3", "2", "2", "2"])


@pytest.mark.slow
def test_a_later_record_carries_its_streak_and_another_sites_is_asked_about(visit, tmp_path):
    results = [*FORMAT_1["results:random3"], {"id": "e-f", "over": None}, {"id": "g-h", "over": 1}]
    record = {
        "kind": "doublets record",
        "format": 1,
        "site": "Other, to cat",
        "results": {"random3": results},
    }
    (tmp_path / "saved").write_text(json.dumps(record))
    page = visit("play.html#game=random3", before=first_release)
    ladder_for(page)
    page.locator("#record-file").set_input_files(tmp_path / "saved")
    expect(page.locator("#record-news")).to_have_text("Nothing was changed.")
    page.on("dialog", lambda dialog: dialog.accept())
    page.locator("#record-file").set_input_files(tmp_path / "saved")
    expect(page.locator(".tally dd")).to_have_text(["4", "2", "1", "1"])


@pytest.mark.slow
@pytest.mark.parametrize("again", ["#from=cold&to=warm", "#from=warm&to=cold"])
def test_a_replay_is_shared_as_one(visit, again):
    page = visit("play.html#from=cold&to=warm")
    for name in ("Give up", "Yes, give up", "Share"):
        press(page, name)
    expect(page.get_by_label("Your result")).not_to_have_value(re.compile("🔁"))
    press(page, "Play again")
    page.goto(f"play.html{again}")
    win(page)
    press(page, "Share")
    expect(page.get_by_label("Your result")).to_have_value(re.compile("4/4 🔁"))
