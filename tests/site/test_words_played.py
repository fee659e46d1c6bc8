"""The solver goes on from the words that a player has played."""

import pytest
from playwright.sync_api import expect
from solver_page import heading, reject, rungs
from visiting import slow

import doublets


def test_the_whole_ladder_goes_on_from_them(visit):
    page = visit("index.html#from=cold&to=warm&hint=1&played=bold,bald")
    page.get_by_label("The whole ladder").check()
    page.get_by_role("button", name="Solve").click()
    ladder = ["cold", "bold", *doublets.solve("bald", "warm")]
    expect(heading(page)).to_have_text(f"COLD to WARM in {len(ladder) - 1} steps")
    page.reload()
    expect(page.locator("#answer")).to_contain_text(f"{len(ladder) - 5} over par")
    expect(page.get_by_label("Words you have played")).to_have_value("bold bald")
    expect(page.get_by_text("You played this")).to_have_count(2)
    assert rungs(page) == ladder


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["", "&hint=1"])
def test_a_mistyped_word_is_named_and_can_be_mended(visit, mode):
    page = visit(f"index.html#from=cold&to=warm&played=cord,cxrd{mode}")
    expect(heading(page)).to_have_text("CXRD is not in the word list")
    page.get_by_role("link", name="CARD", exact=True).click()
    expect(page.locator("[data-word=card]")).to_be_visible()
    expect(page.get_by_label("Words you have played")).to_have_value("cord card")


@pytest.mark.slow
def test_an_illegal_move_can_be_taken_back(visit):
    page = visit("index.html#from=cold&to=warm&hint=1")
    page.get_by_label("Words you have played").fill("1. COLD → 2. cord → 3. ward")
    page.keyboard.press("Enter")
    expect(heading(page)).to_have_text("Step 2 is not a legal move")
    page.get_by_role("link", name="Go on from CORD").click()
    expect(heading(page)).to_have_text("3 steps to go from CORD")


@pytest.mark.slow
def test_a_word_both_played_and_rejected_can_be_allowed(visit):
    page = visit("index.html#from=cold&to=warm&played=cord")
    reject(page, "cord")
    page.get_by_role("button", name="Allow CORD again").click()
    expect(heading(page)).to_have_text("COLD to WARM in 4 steps")


@pytest.mark.parametrize("mode", [slow(""), "&hint=1"])
def test_a_played_word_can_be_taken_back(visit, mode):
    page = visit(f"index.html#from=cold&to=warm&played=bold,bald{mode}")
    for word, rest in [("BALD", "bold"), ("BOLD", "")]:
        page.get_by_role("link", name=f"Take back {word}").press("Enter")
        expect(page.locator("#played")).to_have_value(rest)
    expect(page.get_by_role("link", name="Take back")).to_have_count(0)


@pytest.mark.slow
@pytest.mark.parametrize(("label", "was"), [("Start word", "cold"), ("End word", "warm")])
def test_they_go_with_their_pair(visit, label, was):
    page = visit("index.html#from=cold&to=warm&hint=1&played=cord")
    for word, played in [("head", ""), (was, "cord"), ("tail", "")]:
        page.get_by_label(label).fill(word)
        expect(page.locator("#played")).to_have_value(played)


@pytest.mark.slow
def test_they_stay_while_a_misspelt_end_is_mended(visit):
    page = visit("index.html#from=cold&to=wxrm&hint=1&played=cord")
    page.get_by_label("End word").fill("warm")
    expect(page.locator("#played")).to_have_value("cord")
    page.locator("#played").fill("cord card")
    page.get_by_label("Start word").fill("head")
    expect(page.locator("#played")).to_have_value("")


@pytest.mark.parametrize("mode", ["&hint=1", slow("")])
def test_a_way_on_that_leads_back_advises_an_undo(visit, mode):
    page = visit(f"index.html#from=cold&to=warm&played=cola{mode}")
    expect(page.locator(".turn-back")).to_contain_text("Undo to COLD, and you can finish in 4 steps in all.")
    page.get_by_role("link", name="Go on from COLD").click()
    expect(heading(page)).to_contain_text("4 steps")
    expect(page.locator(".turn-back")).to_have_count(0)
