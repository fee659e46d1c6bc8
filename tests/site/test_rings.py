"""The figure of the search on the About page."""

import re

import pytest
from playwright.sync_api import expect

from doublets import Setter

COLD = ["cold", "bold", "cord", "card", "word", "ward", "warm", "worm", "wore", "bolt", "boat"]
PETS = ["bat", "cat", "cot", "cog", "dog", "dig", "dot", "hat", "hot", "hit", "pit", "pig", "big", "bag"]


def figure_of(words, *, block=None, **options):
    html = Setter(words, block=block).site(**options).files["about.html"].decode()
    found = re.search(r'(?s)<figure class="rings.*</figure>', html)
    return found and found[0]


def ladder_in(figure):
    return [word.lower() for word in re.findall(r'lang="\w+">(\w+)</text>', figure)]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_rings_are_those_of_the_trace_and_fit_a_small_phone(visit, run, serious_findings, scheme):
    rows = sorted(re.findall(r"(?m)^  (start|end) +([1-9]) +(\d+)", run("cold warm --trace").err))
    page = visit("about.html", viewport={"width": 320, "height": 568}, color_scheme=scheme)
    for side in ("start", "end"):
        sizes = [size for each, _, size in rows if each == side]
        expect(page.locator(f".rings .from-{side} .size")).to_have_text(sizes)
        dots = page.locator(f".rings .from-{side} .dots").all()
        assert [ring.get_attribute("pathLength") for ring in dots] == sizes
        expect(page.locator(f".rings li.from-{side}")).to_contain_text([f"{size} words" for size in sizes])
    expect(page.get_by_role("img", name="COLD, CORD, CARD, WARD, WARM")).to_be_visible()
    assert serious_findings(page) == []


def test_a_list_without_the_usual_pair_shows_one_of_its_own():
    figure = figure_of(PETS, to="dog", lang="de")
    ladder = ladder_in(figure)
    assert Setter(PETS).generate(pairs=[ladder])[0].par == len(ladder) - 1
    assert f"= {len(ladder) - 1} Schritten" in figure


def test_a_blocked_word_is_not_drawn():
    assert "CARD" in figure_of(COLD, to="boat")
    figure = figure_of(COLD, to="boat", block=["card"])
    assert ("CARD" in figure, ladder_in(figure)[::4]) == (False, ["cold", "warm"])


def test_a_list_with_no_pair_to_spare_has_no_figure():
    assert figure_of(["ab", "bb", "bc", "cc", "cd"], to="cd") is None
