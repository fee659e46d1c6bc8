"""No ranking on the stats page drops a tie in silence."""

import pytest
from playwright.sync_api import expect

from doublets import Setter, Solver


def test_ties_are_shown_or_counted(visit, www):
    pairs = [f"{letter * 3}{last}" for letter in "bcdfgh" for last in "xy"]
    star = [f"{first}oop" for first in "abcdefghijklmnp"]
    Setter([*pairs, *star, "cat", "cot", "cog", "dog", "pig"]).site().save(www / "ties")
    page = visit("stats.html", site="ties")
    three, four = page.locator(".facts").all()
    expect(three).to_contain_text("2; the largest has 4 words")
    expect(three).to_contain_text("COG, COT, each with 2")
    expect(four).to_contain_text("the largest have 15, 2, 2, 2, 2 words, and 2 more have 2")
    expect(four).to_contain_text("JOOP, each with 14; others may have as many")
    expect(page.locator(".chips")).to_contain_text("and 2 more that take 1 step")


@pytest.mark.slow
def test_the_hardest_starts_count_those_left_out(visit):
    steps = sorted((steps for steps, _ in Solver().table("poop").values()), reverse=True)
    expect(visit("target.html").get_by_label("Examples")).to_contain_text(
        f"and {steps[4:].count(steps[3])} more that take {steps[3]} steps"
    )
