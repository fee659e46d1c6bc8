"""One state gives the Sheets page's screen, notes, link and print."""

import re
from urllib.parse import urlencode

import pytest
from patterns import PATTERNS
from playing import press, settle
from playwright.sync_api import expect
from sheet_page import DESK, answers, choose, printed
from visiting import slow

from doublets import Setter


@pytest.fixture
def sheet(visit):
    return lambda **settings: visit(f"sheet.html#{urlencode(settings, doseq=True)}", viewport=DESK)


def shown(page):
    settle(page)
    return page.locator("#preview").text_content(), page.locator("#notes").text_content()


def assert_the_link_gives_the_same(page, visit):
    before = shown(page)
    assert shown(visit(page.url, viewport=DESK)) == before


def assert_pages_break_as_shown(page):
    settle(page)
    marked = page.locator("#preview [data-page]").evaluate_all("parts => parts.map((part) => part.innerText)")
    pages, _ = printed(page)
    assert len(pages) == len(marked) + 1
    for text, on_paper in zip(marked, pages[1:], strict=True):
        assert re.search(r"[A-Za-z]{3,}", text)[0] in on_paper[:200]


@pytest.mark.parametrize(
    ("choice", "pages"),
    [("This week’s spelling words", [6]), slow("A daily lesson", [6]), slow("Phonics", [2])],
)
def test_each_choice_gives_a_sheet_at_once(visit, serious_findings, choice, pages):
    page = visit("sheet.html")
    expect(page.get_by_label("Paper")).to_be_hidden()
    expect(page.locator(".masthead")).not_to_contain_text("POOP")
    page.get_by_role("button", name=choice).click()
    expect(page.get_by_role("button", name=choice)).to_have_attribute("aria-pressed", "true")
    assert serious_findings(page) == []
    assert_the_link_gives_the_same(page, visit)
    for paper in ("A4", "Letter"):
        choose(page, {"Paper": paper})
        assert len(printed(page)[0]) in pages
        assert_pages_break_as_shown(page)


@pytest.mark.slow
@pytest.mark.parametrize(
    "settings",
    [
        {"number": 12, "steps": "6-8"},
        {"number": 7, "layout": "infant", "paper": "a4"},
        {"kind": "chains", "chainNumber": 6, "chainSteps": 14, "spellings": "s,a,t,p,i,n,m,d,g,o,c,e"},
    ],
)
def test_the_preview_shows_where_pages_break(sheet, settings):
    page = sheet(**settings)
    assert page.locator("#preview [data-page]").count() > 1
    assert_pages_break_as_shown(page)


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["class", "through"])
def test_the_notes_name_just_the_words_that_are_not_on_the_sheet(sheet, visit, kind):
    words = PATTERNS["tch"].split()
    page = sheet(kind=kind, words=" ".join(words))
    number = "Ladders" if kind == "class" else "How many"
    for step in [{}, {number: "12"}, "Swap ladder 1", {number: "2"}, "Undo"]:
        press(page, step) if isinstance(step, str) else choose(page, step)
        notes, ladders = shown(page)[1], answers(page)
        assert set(re.findall(r"\w+", notes)) & set(words) == set(words).difference(*ladders)
        assert re.findall(r"Only (\d+)", notes) in ([], [str(len(ladders))])
        assert "letters" not in notes
    assert_the_link_gives_the_same(page, visit)


@pytest.mark.slow
@pytest.mark.parametrize("layout", ["standard", "lesson"])
def test_an_emptied_clue_and_deleted_instructions_stay_so(sheet, visit, layout):
    page = sheet(kind="own", pairs="cold warm", layout=layout)
    before = page.locator(".box:not(:empty)").count()
    page.locator(".rules").fill("")
    page.locator(".clue").last.fill("")
    expect(page.locator(".box:not(:empty)").nth(before)).to_be_visible()  # a letter more is given
    expect(page.locator(".clue").last).to_be_focused()
    assert_the_link_gives_the_same(page, visit)
    page.reload()
    choose(page, {"Pairs and ladders": "cold warm\ncat dog"})
    expect(page.locator(".rules").first).to_be_empty()
    expect(page.locator(".clue:empty")).to_have_count(1)


@pytest.mark.slow
def test_a_long_clue_is_whole_and_one_past_the_limit_is_refused(sheet, visit):
    page, clue = sheet(kind="own", pairs="cat cot dot"), "where a little baby sleeps, " * 10 + "at last"
    page.locator(".clue").fill(clue)
    page.keyboard.insert_text("x" * 1000)
    expect(page.locator("#notes")).to_contain_text("was not taken")
    page.reload()
    expect(page.locator(".clue")).to_have_text(clue)
    assert "at last" in " ".join(printed(page)[0][0].split())


@pytest.mark.slow
def test_typing_keeps_the_caret_and_reaches_every_page(sheet):
    page = sheet(kind="lesson")
    page.locator("h1.title").nth(1).fill("")
    page.keyboard.type("Room 4 words", delay=20)
    expect(page.locator(".sheet .title")).to_have_text(["Room 4 words"] * 6)
    page.locator(".caption").first.fill("")
    page.keyboard.type("Mine: ___!")
    page.keyboard.press("Tab")
    settle(page)
    page.reload()
    expect(page.locator(".beside .caption").first).to_have_text("Mine: ___!")


@pytest.mark.parametrize("kind", [slow("any"), "lesson", slow("chains")])
def test_swap_and_new_sheet_can_be_undone_and_keep_the_focus(sheet, kind):
    page = sheet(kind=kind)
    seen = [shown(page)]
    for name in (re.compile("Swap .* 2"), "New sheet"):
        page.get_by_role("button", name=name).press("Enter")
        assert shown(page) not in seen
        expect(page.get_by_role("button", name=name)).to_be_focused()
        seen.append(shown(page))
    for before in (seen[1], seen[0], seen[0]):
        page.locator("#undo").press("Enter")
        assert shown(page) == before


@pytest.mark.slow
def test_undo_keeps_what_was_typed_and_set_since_the_swap(sheet):
    page = sheet(kind="theme")
    before = answers(page)
    page.get_by_role("button", name=re.compile("Swap .* 2")).click()
    settle(page)
    page.locator(".caption").first.fill("My own caption")
    page.keyboard.press("Tab")
    choose(page, {"Print": "Large"})
    press(page, "Undo")
    assert answers(page) == before
    expect(page.locator(".caption").first).to_have_text("My own caption")
    expect(page.locator("#preview .sheet.infant")).to_be_attached()


@pytest.mark.slow
def test_the_commands_sheet_asks_before_its_edits_are_lost(browser, tmp_path):
    Setter().worksheet(1).save("sheet.html")
    page, asked = browser.new_page(), []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    page.goto((tmp_path / "sheet.html").as_uri())
    page.locator(".title").first.click()
    page.reload()
    assert asked == []
    page.locator(".title").first.click()
    page.keyboard.type("Mine")
    page.reload()
    assert asked == ["beforeunload"]
    page.close()


@pytest.mark.slow
def test_a_link_to_a_chain_needs_no_kind(sheet):
    page = sheet(chain=["vat van fan fin tin", "cat ship"])
    expect(page.locator(".key")).to_contain_text("Write vat")
    expect(page.locator("#notes")).to_contain_text("From cat to ship")
    expect(page.get_by_label("v", exact=True)).to_be_checked()


def test_own_lines_with_a_heading_a_leap_and_nothing_to_fill_in(sheet, visit):
    page = sheet(kind="own", pairs="Week 5 ladders\ncat cot\nball call tall stall steal\ncat dog")
    assert [ladder[-1] for ladder in answers(page)] == ["dog"]
    for told in ("heading or a note: Week 5 ladders", "no word to fill in", "STALL to STEAL"):
        expect(page.locator("#notes")).to_contain_text(told)
    press(page, "Allow steps of several letters")
    assert [ladder[-1] for ladder in answers(page)] == ["steal", "dog"]
    expect(page.locator(".task")).to_have_text("change 2 letters")
    assert_the_link_gives_the_same(page, visit)


@pytest.mark.slow
def test_a_class_list_may_bring_its_own_clues(sheet):
    page = sheet(kind="through", words="catch: a part of our game\npatch: a bit of our garden\nmatch: a game")
    expect(page.locator("#preview")).to_contain_text(re.compile("of our (game|garden)"))
