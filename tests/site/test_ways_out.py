"""What the solver offers when there is no ladder, and the rules that following it leaves in force."""

import pytest
from playwright.sync_api import expect
from solver_page import GAME, heading, reject, rules, rungs, solve
from visiting import slow

import doublets


@pytest.mark.parametrize(
    ("kind", "start", "end", "name", "avoid"),
    [
        slow("moves", "aqua", "warm", "common", ""),
        slow("closest", "dream", "nightmare", "common", ""),
        slow("list", "idea", "poop", "common", "ides"),
        ("avoid", "ibex", "poop", "enable", "cat,ilex"),
    ],
)
def test_a_way_out_gives_the_ladder_that_the_command_promises(visit, kind, start, end, name, avoid):
    why = doublets.Solver(bundled=name).why_not(start, end, avoid=avoid)
    assert why.way_out == kind
    page = visit(f"index.html#from={start}&to={end}&list={name}")
    if avoid:
        reject(page, avoid)
        expect(page.locator("#answer")).to_contain_text("without the words that your game rejects")
    way_out = page.locator(".way-out > *")
    expect(way_out).to_contain_text(f"{why.ladder.steps} steps")
    way_out.click()
    expect(heading(page)).to_contain_text(f"in {why.ladder.steps} steps")
    assert rungs(page) == list(why.ladder)
    expect(page.locator("#rejected button")).to_have_count(1 if avoid else 0)  # the others stay rejected


@pytest.mark.slow
def test_other_moves_and_lists_stand_beside_the_answer_until_reset(visit):
    page = visit("index.html#from=aqua&to=warm")
    page.get_by_role("link", name="Adding and removing").click()
    expect(heading(page)).to_have_text("AQUA to WARM in 10 steps")
    solve(page, "chaos", "order")
    expect(heading(page)).to_have_text("CHAOS to ORDER in 8 steps")
    expect(rules(page)).to_contain_text("A step may change, add or remove a letter.")
    page.get_by_label(GAME).select_option("large")
    expect(rules(page)).to_contain_text("Large dictionary")
    page.get_by_role("button", name="Reset the moves").click()
    expect(rules(page)).not_to_contain_text("A step may")
    page.get_by_role("button", name="Reset the word list").press("Enter")
    expect(rules(page)).to_have_count(0)
    expect(heading(page)).to_have_text("CHAOS to ORDER in 13 steps")


@pytest.mark.slow
def test_a_way_out_keeps_the_words_played(visit):
    page = visit("index.html#from=cold&to=aqua&hint=1&played=cord")
    expect(page.get_by_role("link", name="Take back CORD")).to_have_attribute(
        "href", "#from=cold&to=aqua&hint=1"
    )
    steps = doublets.Solver().why_not("cord", "aqua").ladder.steps
    page.get_by_role("link", name=f"a ladder of {steps} more steps").click()
    expect(heading(page)).to_have_text(f"{steps} steps to go from CORD")
