"""Stages, accents, own chains and decodable ladders on the Sheets page."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playing import settle
from playwright.sync_api import expect
from sheet_page import DESK, answers, choose, printed
from visiting import slow

from doublets.phonics.taught import taught_by
from doublets.wordlists.british import in_british, unbritish_words


def ticked(page, name):
    return page.get_by_label(name, exact=True).is_checked()


@pytest.mark.slow
@pytest.mark.parametrize(("locale", "accent", "paper"), [("en-GB", "uk", "a4"), ("en-US", "us", "letter")])
def test_the_accent_and_paper_are_guessed_and_a_link_keeps_them(visit, locale, accent, paper):
    page = visit("sheet.html#kind=chains", locale=locale)
    settle(page)
    for each in (page, visit(page.url, locale="en-AU"), visit(page.url, locale="en-CA")):
        expect(each.locator("#set-accent")).to_have_value(accent)
        expect(each.locator("#set-paper")).to_have_value(paper)


def test_a_stage_ticks_the_boxes_and_a_tick_leaves_the_stage(visit):
    page = visit("sheet.html#kind=chains", viewport=DESK, locale="en-GB")
    choose(page, {"Stage": "Phase 3"})
    names = ["ow(cow)", "oo(book)", "ow(snow)", "a_e", "Words with blends, such as st"]
    assert [ticked(page, name) for name in names] == [True, True, False, False, False]
    words = " ".join(parse_qs(urlsplit(page.url).fragment)["chain"]).split()
    assert all(map(taught_by("", "phase-3", None).decodes, words))
    page.get_by_label("a_e", exact=True).check()
    expect(page.locator("#set-stage")).to_have_value("")
    assert ticked(visit("sheet.html#kind=chains&stage=phase-5"), "a_e")


@pytest.mark.slow
def test_a_link_from_before_accents_is_american_and_has_both_sounds_of_ow(visit):
    page = visit("sheet.html#kind=chains&spellings=f,a,s,t,ow&paper=a4&chain=fat+fast", locale="en-GB")
    expect(page.locator(".key")).to_contain_text("Change fat to fast")
    expect(page.locator("#notes")).to_be_empty()
    assert [ticked(page, name) for name in ("ow(cow)", "ow(snow)", "a(fast)")] == [True, True, False]


def test_own_chains_are_never_refused(visit, serious_findings):
    page = visit("sheet.html#kind=chains", viewport=DESK)
    choose(page, {"Or your own chains": "<b>Monday\n1. mad > made > yacht\nvat fit"})
    notes = page.locator("#notes")
    expect(notes).to_contain_text(re.compile("<b>Monday.*From vat to fit.*line to write on: yacht"))
    expect(notes).not_to_contain_text("decode")
    assert [page.locator(part).count() for part in (".arc", ".line", ".swap")] == [1, 1, 0]
    choose(page, {"Stage": "Digraphs"})
    expect(notes).to_contain_text("cannot decode this word yet: made.")
    assert serious_findings(page) == []
    again = visit(page.url)
    settle(again)
    assert [again.locator(part).text_content() for part in (".sheet", "#notes")] == [
        page.locator(part).text_content() for part in (".sheet", "#notes")
    ]
    assert len(printed(page)[0]) == 2


@pytest.mark.parametrize(("kind", "number"), [("any", 6), slow("lesson", 5)])
def test_ladders_of_decodable_words(visit, kind, number):
    page = visit(f"sheet.html#kind={kind}", viewport=DESK, locale="en-GB")
    expect(page.get_by_label("Stage")).to_be_hidden()
    page.get_by_label("Only words that the class can decode").check()
    expect(page.get_by_label("Stage")).to_have_value("phase-3")
    choose(page, {"Stage": "Phase 2"})
    assert len(answers(page)) == number
    assert {word for ladder in answers(page) for word in ladder} <= taught_by("", "phase-2", None).words()


def test_several_things_are_practised_and_a_link_keeps_them(visit, serious_findings):
    page = visit("sheet.html#kind=chains&stage=phase-5&practice=ph,tion", viewport=DESK, locale="en-GB")
    settle(page)
    for name in ("oy", "-ank", "oy"):
        page.locator("#set-practice").select_option(name)
    page.get_by_role("button", name="Do not practise ph").click()
    settle(page)
    assert serious_findings(page) == []
    for each in (page, visit(page.url)):
        expect(each.locator("#practised button")).to_have_text(["oy", "-ank"])
    for chain in parse_qs(urlsplit(page.url).fragment)["chain"]:
        assert re.search(r"(oy|ank)\b", chain)
    page.locator("#set-practice").focus()
    for key in ("ArrowDown", "ArrowDown", "Tab"):
        page.keyboard.press(key)
    expect(page.locator("#practised button")).to_have_text(["oy", "-ank", "a"])


def test_a_british_sheet_has_british_clues_and_a_link_keeps_them(visit):
    page = visit("sheet.html#kind=own&pairs=ship+chip+chin%0Abed+red+rod&age=7", locale="en-GB")
    old_link = visit("sheet.html#paper=a4&ladder=bed+red+rod", locale="en-GB")
    expect(page.locator(".clue")).to_have_text(["a hot stick of fried potato", "the colour of a post box"])
    expect(visit(page.url, locale="en-US").locator(".clue").last).to_contain_text("colour")
    expect(old_link.locator(".clue")).to_have_text("the color of a ripe tomato")


@pytest.mark.parametrize("kind", ["any", *map(slow, ["lesson", "theme", "jumbled", "through"])])
def test_no_american_word_is_dealt_to_a_british_class(visit, kind):
    words = "tray%0Agrab%0Amop%0Amum%0Atime%0Apaid"  # each a step from an American word
    page = visit(f"sheet.html#kind={kind}&number=12&words={words}", viewport=DESK, locale="en-GB")
    for _ in range(3):
        settle(page)
        assert answers(page)
        assert unbritish_words().isdisjoint(word for ladder in answers(page) for word in ladder)
        texts = page.locator(".clue, .caption").all_text_contents()
        assert [text for text in texts if in_british(text) != text] == []
        page.locator("#again").click()
