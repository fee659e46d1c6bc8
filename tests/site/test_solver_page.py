import gzip
import json
import re
import time
from urllib.parse import quote, urlsplit

import pytest
from playing import press, settle
from playwright.sync_api import expect
from solver_page import GAME, heading, open_options, rules, rungs, solve
from visiting import slow

import doublets


def test_solving_and_going_back(visit):
    page = visit("index.html")
    solve(page, "Head ", "TAIL")
    expect(heading(page)).to_have_text("HEAD to TAIL in 5 steps")
    assert rungs(page) == list(doublets.solve("head", "tail", prefer="familiar"))
    assert page.url.endswith("index.html#from=head&to=tail&prefer=familiar")
    expect(page.locator(".step").nth(1)).to_have_text("Step 1")
    expect(page.locator("#answer .changed")).to_have_text(["R", "I", "A", "L", "T"])
    expect(page.locator(".definition").nth(1)).to_have_text(doublets.Solver().define("hear"))
    expect(page.locator(".map g.chosen")).to_have_count(6)
    page.get_by_role("link", name="DOG to COLOR").click()
    expect(heading(page)).to_have_text("DOG to COLOR in 5 steps")
    page.go_back()
    expect(heading(page)).to_have_text("HEAD to TAIL in 5 steps")
    expect(page.get_by_label("Start word")).to_have_value("head")


def test_the_first_four_letter_answer_is_small(visit, www):
    paths = set()

    def watch(page):
        page.context.on("request", lambda request: paths.add(urlsplit(request.url).path))

    page = visit("index.html#from=cold&to=warm", before=watch)
    expect(page.locator(".definition").first).not_to_be_empty()
    assert {path.rpartition("/")[2] for path in paths if "words-" in path} == {"words-4.json"}
    paths = {path for path in paths if not path.endswith(".woff2")}  # the answer does not wait for its type
    assert sum(len(gzip.compress((www / path[1:]).read_bytes())) for path in paths) < 100_000


def test_options_reach_the_address_and_the_answer(visit):
    page = visit("index.html#from=cat&to=act")
    open_options(page)
    page.get_by_label("Rearrange").check()
    expect(heading(page)).to_have_text("CAT to ACT in 1 step")
    page.get_by_label(GAME).select_option("huge")
    page.get_by_label("Prefer").select_option("familiar")
    expect(page).to_have_url(re.compile("#from=cat&to=act&list=huge&prefer=familiar&moves=change,anagram$"))
    page.get_by_label("Rearrange").uncheck()
    expect(page).to_have_url(re.compile("prefer=familiar$"))


def test_a_rejected_word_reroutes_and_is_remembered(visit):
    page = visit("index.html#from=cat&to=dog")
    page.get_by_role("button", name="Find a ladder without COG").click()
    expect(page.locator("[data-word=dot]")).to_be_visible()
    page.reload()
    expect(page.locator("[data-word=dot]")).to_be_visible()
    page.get_by_role("button", name="allow it again").click()
    expect(page.locator("[data-word=cog]")).to_be_visible()
    press(page, "Find a ladder without COG")
    rules(page).get_by_role("button", name="Undo COG").click()
    expect(page.locator("[data-word=cog]")).to_be_visible()


@pytest.mark.slow
def test_a_hint_may_go_back_through_the_start(visit):
    page = visit("index.html#from=agon&to=cold&hint=1&played=agog")
    remaining = doublets.Solver().hint("agon agog", "cold").remaining
    expect(heading(page)).to_have_text(f"{remaining} steps to go from AGOG")


def test_hints_come_one_at_a_time(visit):
    page = visit("index.html")
    page.get_by_label("Just a hint").check()
    page.get_by_label("Words you have played").fill("cord")
    solve(page, "cold", "warm")
    expect(heading(page)).to_have_text("3 steps to go from CORD")
    for offer, told in [("where", "Change letter 2."), ("a clue", "Clue:"), ("the letter", "letter 2 to A")]:
        assert told not in page.content()
        page.get_by_role("button", name=f"Show {offer}").click()
        expect(page.locator(".reveals")).to_contain_text(told)
    assert "card" not in page.inner_html("#answer").lower() + page.inner_text("body").lower()
    page.get_by_role("button", name="Show the word").click()
    page.get_by_role("button", name="Play CARD").click()
    expect(heading(page)).to_have_text("2 steps to go from CARD")
    page.goto("index.html#from=cold&to=warm&hint=1&played=card")
    expect(page.locator("#answer")).to_contain_text("changes 2 letters at once")


def test_unknown_words_and_no_ladder(visit):
    page = visit("index.html#from=chaso&to=order")
    page.get_by_role("link", name="CHAOS", exact=True).click()
    expect(heading(page)).to_have_text("CHAOS to ORDER in 13 steps")
    solve(page, "aqua", "cold")
    expect(page.locator("#answer")).to_contain_text("AQUA has no neighbour")
    page.goto("index.html#from=charge&to=comedo&list=basic")
    page.get_by_role("link", name="The list “Everyday words, as in Poople” has a ladder").click()
    expect(heading(page)).to_have_text("CHARGE to COMEDO in 40 steps")


@pytest.mark.slow
def test_every_rung_of_an_odd_ladder_is_explained(visit):
    page = visit("index.html#from=chaos&to=order")
    definitions = map(doublets.Solver().define, doublets.solve("chaos", "order"))
    expect(page.locator("#answer .definition")).to_have_text(list(definitions))


def test_a_word_that_my_game_accepts(visit):
    page = visit("index.html#from=head&to=tail&hint=1&played=heal,teal,taal")
    expect(page.locator("#answer")).to_contain_text("TAAL is not on this list")
    page.get_by_role("button", name="My game accepts this word: taal").click()
    expect(page.locator("#answer")).not_to_contain_text("not on this list")
    page.goto("index.html#from=head&to=tail")
    page.reload()
    expect(heading(page)).to_have_text("HEAD to TAIL in 4 steps")
    assert rungs(page) == list(doublets.solve("head", "tail", accept="taal"))
    page.get_by_role("button", name="no longer accept it").click()
    expect(heading(page)).to_have_text("HEAD to TAIL in 5 steps")

    page.goto("index.html#from=cold&to=colx")
    page.get_by_role("button", name="My game accepts this word: colx").click()
    expect(heading(page)).to_have_text("COLD to COLX in 1 step")


@pytest.mark.slow
def test_the_game_chooses_the_list_and_is_remembered(visit):
    page = visit("index.html")
    expect(page.get_by_label(GAME).locator(":checked")).to_have_text("Everyday words, as in Poople")
    page.get_by_label(GAME).select_option(label="Tournament words, as in Weaver")
    page.goto("about.html")
    page.goto("index.html")
    expect(page.get_by_label(GAME)).to_have_value("enable")
    page.get_by_role("link", name="HEAD to TAIL").click()
    expect(rules(page)).to_contain_text("Tournament words")
    assert rungs(page) == list(doublets.Solver(bundled="enable").solve("head", "tail"))
    page.goto("index.html#from=head&to=tail")  # a friend's link means the same to everyone
    expect(heading(page)).to_have_text("HEAD to TAIL in 5 steps")
    expect(page.get_by_label(GAME)).to_have_value("common")


@pytest.mark.slow
def test_a_tournament_word_leads_to_its_list(visit):
    word = min(
        set(doublets.Solver(bundled="enable").words(4)) - set(doublets.Solver(bundled="huge").words(4))
    )
    page = visit(f"index.html#from={word}&to={word}")
    page.get_by_role("link", name="Tournament words").click()
    expect(heading(page)).to_contain_text("in 0 steps")


@pytest.mark.slow
def test_a_rare_rung_can_be_accepted_into_the_usual_list(visit):
    page = visit("index.html#from=head&to=tail&list=huge")
    expect(page.get_by_role("button", name="My game accepts this word: heal")).to_have_count(0)
    ladder = doublets.Solver(bundled="huge").solve("head", "tail")
    for word in (word for word in ladder if word not in doublets.Solver()):
        expect(page.get_by_role("button", name=f"Find a ladder without {word.upper()}")).to_be_visible()
        page.get_by_role("button", name=f"My game accepts this word: {word}").press("Enter")
        expect(rules(page)).to_contain_text(word.upper())
    page.get_by_role("button", name="Reset the word list").click()
    expect(rules(page)).not_to_contain_text("Huge")
    expect(page.get_by_label("Prefer")).to_have_value("familiar")
    assert rungs(page) == list(ladder) != list(doublets.solve("head", "tail"))


@pytest.mark.slow
def test_a_box_with_no_word_gets_a_message(visit):
    page = visit("index.html")
    complaint = page.locator("#query").get_by_role("alert")
    solve(page, "cold", "   ")
    expect(complaint).to_have_text("Type an end word.")
    expect(page.get_by_label("End word")).to_be_focused()
    solve(page, " ", "warm")
    expect(complaint).to_have_text("Type a start word.")
    open_options(page)
    for typed, told in [("  ", "Type a word."), ("cord c4rd", "C4RD is not a word")]:
        page.get_by_label("Words that my game rejects").fill(typed)
        page.get_by_role("button", name="Avoid").click()
        expect(complaint).to_contain_text(told)
        expect(page.get_by_label("Words that my game rejects")).to_have_value(typed)


@pytest.mark.slow
def test_a_double_tap_rejects_one_word(visit):
    page = visit("index.html#from=head&to=tail", viewport={"width": 1280, "height": 800}, has_touch=True)
    press(page, "Find a ladder without TALL")
    expect(rules(page)).to_contain_text("Avoiding TALL.")
    page.evaluate("hasTrueTaps = true")
    # The browser is told when each tap happened, so a slow machine cannot part them.
    box, began = page.locator(".avoid").first.bounding_box(), time.time() + 1
    screen = page.context.new_cdp_session(page)

    def tap(delay):
        spot = {"x": box["x"] + 20, "y": box["y"] + 10, "button": "left", "clickCount": 1}
        for kind in ("mousePressed", "mouseReleased"):
            screen.send("Input.dispatchMouseEvent", spot | {"type": kind, "timestamp": began + delay})

    tap(0)
    expect(rules(page)).to_contain_text("Avoiding TALL, HEAR.")
    settle(page)
    tap(0.2)
    assert page.locator("#rejected button").count() == 2
    tap(2)
    expect(page.locator("#rejected button")).to_have_count(3)


@pytest.mark.slow
def test_a_removed_letter_is_marked_where_it_stood(visit):
    page = visit("index.html#from=cold&to=cod")
    expect(page.locator("[data-word=cod] .tiles > *")).to_have_text(["C", "O", "L", "D"])
    expect(page.locator(".removed")).to_have_text("L")
    expect(page.locator("[data-word=cod]")).to_contain_text("(removed: letter 3)")


@pytest.mark.slow
def test_a_wide_map_scrolls_and_stays_legible(visit):
    page = visit("index.html#from=black&to=white&list=huge", viewport={"width": 320, "height": 640})
    expect(page.get_by_text("Scroll sideways")).to_be_visible()
    frame = page.locator(".map").bounding_box()
    for box in (word.bounding_box() for word in page.locator(".map g.chosen").all()):
        assert frame["x"] < box["x"] < frame["x"] + frame["width"] - box["width"]
    sizes = "(text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a"
    assert page.locator(".map text").first.evaluate(sizes) >= 12
    page.set_viewport_size({"width": 1280, "height": 800})
    expect(page.get_by_text("Scroll sideways")).to_be_hidden()


def test_what_the_released_site_stored_still_counts(visit):
    stored = {"rejected": ["cog"], "accepted": ["cag", "dag"], "own-list": "cat\ncot\ncog\ndot\ndog"}
    page = visit("about.html")
    for name, value in stored.items():
        entry = [f"doublets:/games/ladders/:{name}", json.dumps({"format": 1, "value": value})]
        page.evaluate("(entry) => localStorage.setItem(...entry)", entry)
    page.goto("index.html#from=cat&to=dog&list=mine")
    expect(rules(page)).to_contain_text("Avoiding COG.")
    expect(page.locator("#own-status")).to_have_text("Using 5 words.")
    assert rungs(page) == ["cat", "cag", "dag", "dog"]


def test_titles_clues_and_the_address_stay_text(visit, www):
    word = doublets.Solver(www / "mixed.json").words(3)[0]
    page = visit(f"index.html#from={quote(word)}&to={quote(word)}", site="mixed")
    expect(page.locator(".definition")).to_contain_text("<img")
    expect(page.locator(".brand")).to_contain_text("<img")
    for hostile in ("<img src=x>", "__proto__", "constructor%", "a" * 5000):
        page.goto(f"target.html#from={quote(hostile)}&list=<b>&moves=x")
        expect(heading(page)).to_contain_text(f"{hostile[:40].upper()} is not in the word list")
    assert page.locator("img:not([src$='.svg'])").count() == 0


@pytest.mark.parametrize("scheme", ["light", slow("dark")])
@pytest.mark.parametrize(
    ("path", "ready"),
    [
        ("index.html#from=head&to=tail", ".map"),
        ("about.html", ".specimen"),
        slow("index.html", "#intro"),
        slow("index.html#from=cold&to=warm&hint=1&played=cord", "#answer .primary"),
        slow("index.html#from=chaso&to=order", "#answer .chips"),
        slow("index.html#from=aqua&to=cold&list=mine", "#answer .card"),
        slow("index.html#from=compartmentalized&to=compartmentalizes", "#answer .tiles"),
        slow("index.html#from=color&to=dog&list=large&played=colon", ".removed"),
        slow("index.html#from=aqua&to=warm", ".way-out"),
        slow("target.html#from=amen", "#answer .tiles"),
        slow("play.html#game=daily", "#board .tiles"),
        slow("stats.html", ".chart"),
    ],
)
def test_every_page_and_state_is_accessible(visit, serious_findings, scheme, path, ready):
    page = visit(path, color_scheme=scheme, viewport={"width": 320, "height": 640})
    expect(page.locator(ready).first).to_be_visible()
    assert serious_findings(page) == []


@pytest.mark.slow
def test_the_poople_choice_prefers_familiar_words(visit):
    plain, familiar = (list(doublets.solve("head", "tail", prefer=p)) for p in ("alphabetical", "familiar"))
    assert plain != familiar
    page = visit("index.html")
    solve(page, "head", "tail")
    assert (rungs(page), "prefer=familiar" in page.url) == (familiar, True)
    expect(page.locator("#answer")).to_contain_text("This one has the most familiar words.")
    page.get_by_label(GAME).select_option("large")
    expect(page.get_by_label("Prefer")).to_have_value("alphabetical")
    page.get_by_label(GAME).select_option("common")
    page.get_by_role("link", name="BLACK to WHITE").click()
    expect(page.locator(".rung[data-word=shark]")).to_be_visible()
    page = visit("index.html#from=head&to=tail")
    assert rungs(page) == plain, "an older link means what it did"
    expect(page.locator("#answer")).not_to_contain_text("familiar")
