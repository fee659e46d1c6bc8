"""A site that is exported again for a school shows a returning pupil no hidden word."""

import pytest
from playing import type_word
from playwright.sync_api import expect

WORDS = [
    "cork",
    "cook",
    "coop",
    "poop",
    "pool",
    "cool",
    "tool",
    "took",
    "book",
    "look",
    "loop",
    "fork",
    "form",
]


@pytest.fixture
def page(host, open_site):
    """A pupil has begun CORK to POOP, and the site has since become a school's."""
    host.max_age = 0
    host.export(WORDS, to="poop")
    page = open_site("play.html#from=cork&to=poop")
    type_word(page, "cook")
    page.goto("play.html")
    page.reload()
    expect(page.locator("main")).to_contain_text("CORK to POOP")
    host.export(WORDS, to="tool", school=True)
    return page


def test_a_begun_game_with_a_hidden_word_is_not_offered(page):
    page.reload()
    assert "poop" not in page.inner_text("body").lower()


@pytest.mark.slow
@pytest.mark.parametrize("link", ["play.html#from=cork&to=poop", "sheet.html#ladder=cook+coop+poop+pool"])
def test_a_link_shows_no_hidden_word(page, link):
    page.reload()  # or the browser may keep the earlier page for a moment
    page.goto(link)
    assert "poop" not in "".join(page.inner_text("body").lower().split())
