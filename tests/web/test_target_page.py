"""The solver with a fixed end."""

import pytest
from playwright.sync_api import expect
from solver_page import heading, reject, rules, rungs

import doublets


@pytest.mark.parametrize("start", ["amen", "hell", "quey", "cat", "poop"])
def test_the_fixed_target_solver_agrees_with_the_command(visit, start):
    page = visit("target.html")
    page.get_by_label("Start word").fill(start)
    page.get_by_role("button", name="Solve").click()
    expect(heading(page)).to_contain_text("to POOP in")
    assert rungs(page) == list(doublets.solve(start, "poop", prefer="familiar"))


def test_added_letters_are_explained(visit):
    page = visit("target.html#from=cat")
    expect(rules(page)).to_have_text(
        "CAT and POOP differ in length, so a step may change, add or remove a letter."
    )


def test_words_rejected_on_either_page_are_avoided(visit):
    word = doublets.solve("cold", "poop")[1]
    page = visit("index.html")
    reject(page, word)
    page.goto("target.html#from=cold")
    expect(rules(page)).to_have_text(f"Avoiding {word.upper()}.")
    assert rungs(page) == list(doublets.solve("cold", "poop", avoid=word))


def test_hints_go_on_from_the_words_played(visit):
    page = visit("target.html")
    page.get_by_label("Start word").fill("cold")
    page.get_by_label("Just a hint").check()
    page.get_by_label("Words you have played").fill("bold")
    page.get_by_role("button", name="Get a hint").click()
    remaining = doublets.Solver().hint("cold bold", "poop").remaining
    expect(heading(page)).to_have_text(f"{remaining} steps to go from BOLD")
    assert page.url.endswith("target.html#from=cold&prefer=familiar&hint=1&played=bold")


def test_a_way_out_to_another_end_leads_to_the_full_solver(visit):
    closest = doublets.Solver().why_not("nightmares", "poop").ladder
    page = visit("target.html#from=nightmares")
    page.locator(".way-out a").click()
    expect(page.get_by_label("End word")).to_have_value(closest[-1])
    expect(page.locator(".rung")).to_have_count(len(closest))
