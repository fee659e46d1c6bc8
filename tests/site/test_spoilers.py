"""The solver tells nothing that it was not asked."""

import pytest
from playing import press, settle
from playwright.sync_api import expect
from solver_page import GAME, heading, open_options, rungs, solve, use_list
from visiting import slow

CHANGES = {
    "list": lambda page: page.get_by_label(GAME).select_option("enable"),
    "moves": lambda page: (open_options(page), page.get_by_label("Add a letter").check()),
    "prefer": lambda page: (open_options(page), page.locator("#prefer").select_option("alphabetical")),
    "own": lambda page: (
        page.get_by_label(GAME).select_option("mine"),
        use_list(page, "cold cord card ward warm").to_contain_text("Using 5"),
    ),
}


@pytest.mark.parametrize("change", ["list", slow("moves"), slow("prefer"), slow("own")])
def test_changing_the_rules_solves_nothing_now_or_on_the_way_back(visit, change):
    page = visit("index.html#from=head&to=tail&hint=1&prefer=familiar")
    page.get_by_label("Start word").fill("cold")
    page.get_by_label("End word").fill("warm")
    page.get_by_label("The whole ladder").check()
    CHANGES[change](page)
    assert rungs(page) == []
    page.get_by_label("Just a hint").check()
    press(page, "Get a hint")
    assert rungs(page) == ["cold"]
    for shown in ([], ["head"]):
        page.go_back()
        assert rungs(page) == shown


@pytest.mark.slow
def test_choosing_the_whole_ladder_waits_for_the_button(visit):
    page = visit("target.html#from=cold&hint=1")
    page.get_by_label("The whole ladder").check()
    page.get_by_label(GAME).select_option("enable")
    assert rungs(page) == []


@pytest.mark.slow
def test_other_rules_apply_at_once_to_the_answer_on_show(visit):
    page = visit("index.html")
    solve(page, "cold", "warm")
    page.get_by_label(GAME).select_option("enable")
    expect(page.locator("#answer .rules")).to_contain_text("Weaver")


@pytest.mark.slow
@pytest.mark.parametrize("path", ["index.html", "target.html"])
def test_an_example_keeps_to_hints(visit, path):
    page = visit(path)
    page.get_by_label("Just a hint").check()
    settle(page)
    page.locator("#examples a").first.click()
    expect(heading(page)).to_contain_text("to go from")


@pytest.mark.slow
def test_going_back_to_a_question_that_failed_does_not_answer_it(visit):
    page = visit("index.html#from=cold&to=warx")
    page.goto("index.html#from=cold&to=warx&hint=1")
    page.get_by_role("button", name="My game accepts").click()
    expect(heading(page)).to_contain_text("to go from COLD")
    page.go_back()
    assert rungs(page) == []
    press(page, "Solve")
    expect(heading(page)).to_contain_text("COLD to WARX in")


@pytest.mark.slow
def test_the_ways_out_of_a_failed_question_follow_the_choice_of_hints(visit):
    page = visit("index.html#from=cold&to=wxrm")
    page.get_by_label("Just a hint").check()
    settle(page)
    page.get_by_role("link", name="WARM", exact=True).click()
    expect(heading(page)).to_have_text("4 steps to go from COLD")
