"""The solver with a fixed end."""

import pytest
from playwright.sync_api import expect
from solver_page import GAME, heading, reject, rules, rungs, use_list
from visiting import slow

import doublets


@pytest.mark.parametrize("start", [slow("amen"), slow("hell"), slow("quey"), "cat", slow("poop")])
def test_the_fixed_target_solver_agrees_with_the_command(visit, start):
    page = visit("target.html")
    page.get_by_label("Start word").fill(start)
    page.get_by_role("button", name="Solve").click()
    expect(heading(page)).to_contain_text("to POOP in")
    assert rungs(page) == list(doublets.solve(start, "poop", prefer="familiar"))


@pytest.mark.slow
def test_added_letters_are_explained(visit):
    page = visit("target.html#from=cat")
    expect(rules(page)).to_have_text(
        "CAT and POOP differ in length, so a step may change, add or remove a letter."
    )


@pytest.mark.slow
def test_words_rejected_on_either_page_are_avoided(visit):
    word = doublets.solve("cold", "poop")[1]
    page = visit("index.html")
    reject(page, word)
    page.goto("target.html#from=cold")
    expect(rules(page)).to_contain_text(f"Avoiding {word.upper()}.")
    assert rungs(page) == list(doublets.solve("cold", "poop", avoid=word))


@pytest.mark.slow
def test_hints_go_on_from_the_words_played(visit):
    page = visit("target.html")
    page.get_by_label("Start word").fill("cold")
    page.get_by_label("Just a hint").check()
    page.get_by_label("Words you have played").fill("bold")
    page.get_by_role("button", name="Get a hint").click()
    remaining = doublets.Solver().hint("cold bold", "poop").remaining
    expect(heading(page)).to_have_text(f"{remaining} steps to go from BOLD")
    assert page.url.endswith("target.html#from=cold&prefer=familiar&hint=1&played=bold")


@pytest.mark.slow
def test_a_way_out_to_another_end_leads_to_the_full_solver(visit):
    closest = doublets.Solver().why_not("nightmares", "poop").ladder
    page = visit("target.html#from=nightmares")
    page.locator(".way-out a").click()
    expect(page.get_by_label("End word")).to_have_value(closest[-1])
    expect(page.locator(".rung")).to_have_count(len(closest))


@pytest.mark.parametrize("name", [slow("common"), "basic", slow("huge"), slow("enable")])
def test_the_count_and_the_hardest_words_are_those_of_the_chosen_list(visit, name):
    to = doublets.Solver(bundled=name).stats(4, to="poop", distances=False).to_dict()["to"]
    page = visit("target.html")
    page.get_by_label(GAME).select_option(name)
    expect(page.locator("#reachable")).to_contain_text(f"{to['reachable']:,} words")
    expect(page.locator("#examples a")).to_have_text([word.upper() for word, _ in to["hardest"][:4]])
    page.locator("#examples a").first.click()
    expect(heading(page)).to_contain_text(f"in {to['hardest'][0][1]} steps")
    expect(page.get_by_label(GAME)).to_have_value(name)


@pytest.mark.slow
def test_an_own_list_may_lack_the_target(visit):
    page = visit("target.html#from=cool&list=mine")
    use_list(page, "cool pool").to_contain_text("Using 2")
    expect(heading(page)).to_have_text("This list does not have POOP")
    expect(page.locator("#answer")).not_to_contain_text("spelling")
    expect(page.locator("#answer").get_by_role("link", name="another end")).to_have_attribute(
        "href", "index.html#from=cool&list=mine"
    )
    page.get_by_role("button", name="My game accepts").click()
    expect(heading(page)).to_have_text("COOL to POOP in 2 steps")
    expect(page.locator("#reachable")).to_have_text("2 words on this list can get to POOP.")
