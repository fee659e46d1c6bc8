"""A site in another language, on a small phone."""

import re

import pytest
from playing import settle
from playwright.sync_api import expect
from visiting import slow

WORDS = (
    "maß maus haus hals halt kalt kält hält held geld gelb feld fell fall ball bäll säle süle höle añil été"
)
ENGLISH = re.compile(r"\b(?:the|and|of|with|your|word|steps|ladders?|play|hint)\b", re.I)


@pytest.mark.parametrize(
    ("tag", "keys"),
    [("de-AT", "QWERTZUIOPÜASDFGHJKLÖÄ"), slow("fr", "AZERTYUIOP"), slow("es", "ASDFGHJKLÑ")],
)
def test_every_page_fits_and_has_no_english(host, open_site, tag, keys):
    host.export(WORDS.split(), to="geld", lang=tag)
    page = open_site("play.html#from=maus&to=hals")
    page.set_viewport_size({"width": 320, "height": 568})
    settle(page)
    assert keys in page.locator("#keyboard").text_content()
    box = page.locator("#keyboard").bounding_box()
    assert box["y"] + box["height"] <= 568
    for letter in "HAUS":
        page.locator("#keyboard").get_by_role("button", name=letter, exact=True).click()
    page.locator("#keyboard .primary").click()
    page.locator("#hint").click()
    settle(page)
    assert not ENGLISH.findall(page.inner_text("body"))
    page.locator("#guess").fill("hals")
    page.locator("#guess").press("Enter")
    expect(page.locator("#result")).to_be_visible()
    assert not ENGLISH.findall(page.inner_text("body"))
    for name in ("index", "play", "target", "sheet", "stats", "about"):
        page.goto(f"{name}.html")
        settle(page)
        expect(page.locator("html")).to_have_attribute("lang", tag)
        assert page.evaluate("document.documentElement.scrollWidth") == 320, name
        assert not ENGLISH.findall(page.inner_text("body")), name


@pytest.mark.slow
def test_a_sheet_speaks_of_no_clues_where_the_list_has_none(host, open_site):
    host.export(WORDS[::-1].split(), to="dleg", lang="de")  # German words would borrow the bundled clues
    page = open_site("sheet.html")
    expect(page.locator("#preview")).to_contain_text("Verwandle")
    expect(page.locator("#preview")).not_to_contain_text("Die Hinweise")


@pytest.mark.slow
def test_a_language_with_a_gettext_modifier_starts(host, open_site, tmp_path):
    (tmp_path / "sr.po").write_text('msgid ""\nmsgstr "Language: sr@latin\\n"\n')
    host.export(WORDS.split(), to="geld", messages=tmp_path / "sr.po")
    page = open_site("play.html#from=maus&to=hals")
    expect(page.locator("#goal")).to_have_text("Turn MAUS into HALS")
    expect(page.locator("html")).to_have_attribute("lang", "sr-Latn")


@pytest.mark.slow
def test_words_from_the_right_are_shown_from_the_right(host, open_site):
    host.export(["ספר", "ספל", "נפל", "נחל", "נמל"], to="נחל")
    tiles = open_site("index.html#from=ספר&to=נפל").locator("#answer .rung").first.locator(".tile")
    assert tiles.first.text_content() == "ס"
    assert tiles.first.bounding_box()["x"] > tiles.last.bounding_box()["x"]
