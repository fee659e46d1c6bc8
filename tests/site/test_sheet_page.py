"""Making, editing, reopening and printing worksheets in the browser."""

import re
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
from playing import press, settle
from playwright.sync_api import expect
from sheet_page import DESK, answers, choose, printed
from visiting import slow

from doublets import Setter, Solver
from doublets.paper.pictures import pictures
from doublets.puzzles.related_pairs import collection
from doublets.wordlists.bundled import young_clues

KINDS = {
    "any": {},
    "young": {"Age": "5 to 6"},
    "older": {"Age": "7 to 8", "Steps": "4"},
    "theme": {"What goes on it": "Related pairs on a theme", "Theme": "Food"},
    "class": {
        "What goes on it": "Puzzles that end in my words",
        "Your words": "rain, snow, wind, fog, sun, hail, mist",
    },
    "own": {
        "What goes on it": "My own pairs and ladders",
        "Pairs and ladders": "cold warm\nDrive PIG into STY",
    },
    "chains": {"What goes on it": "Phonics"},
}
PASTE = """(part) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/html", "<font face=Impact>Pasted</font>");
  clipboardData.setData("text/plain", "Pasted");
  part.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
}"""


@pytest.mark.parametrize("kind", ["class", *(slow(kind) for kind in KINDS if kind != "class")])
def test_making_editing_reopening_and_printing(visit, serious_findings, kind):
    page = visit("sheet.html", viewport=DESK)
    choose(page, KINDS[kind])
    page.locator(".sheet h1.title").fill("Room <4>")
    page.locator(".sheet .rules").fill("Work in pairs.")
    if kind != "chains":
        page.locator(".clue").first.fill("my own: clue & all")
    press(page, "Copy link")
    colleague = visit(page.get_by_label("The link").input_value(), locale="en-GB")
    expect(colleague.locator(".key h1")).to_contain_text("Room <4>")
    assert colleague.locator(".sheet").text_content() == page.locator(".sheet").text_content()
    assert serious_findings(colleague) == []
    for paper, width in [("A4", 595), ("Letter", 612)]:
        choose(page, {"Paper": paper})
        (ladders, key), printed_width = printed(page)
        assert printed_width == pytest.approx(width, abs=1)
        assert ladders.startswith("Room <4>")
        assert key.startswith(("Answer key: Room <4>", "Teacher's script: Room <4>"))
        assert not re.search("Swap|Solve|Copy link|on your device|→|type a clue", ladders)


@pytest.mark.slow
def test_swapping_one_ladder_keeps_the_rest(visit):
    page = visit("sheet.html", viewport=DESK)
    before, address = answers(page), page.url
    press(page, "Swap ladder 2")
    expect(page).not_to_have_url(address)
    after = answers(page)
    assert [at for at in range(6) if before[at] != after[at]] == [1]
    assert len(after[1]) == len(before[1])
    choose(page, {"Print size": "Large"})
    assert answers(page) == after
    choose(page, {"Ladders": "7"})
    assert answers(page)[:-1] == after


def test_my_clues_are_remembered_but_do_not_change_a_colleagues_sheet(visit):
    page = visit("sheet.html#kind=own&pairs=cat+cot+dot", viewport=DESK)
    page.locator(".clue").fill("where my baby sleeps")
    settle(page)
    page.goto("about.html")
    page.goto("sheet.html#kind=own&pairs=hot+cot+cut")
    expect(page.locator(".clue")).to_have_text("where my baby sleeps")
    page.goto("sheet.html#ladder=cat+cot+dot")
    expect(page.locator(".clue")).to_have_text(Solver().clue("cot"))


@pytest.mark.slow
def test_young_sheets_have_young_words_and_clues(visit):
    page = visit("sheet.html", viewport=DESK)
    choose(page, {"Age": "7 to 8"})
    rungs = [word for ladder in answers(page) for word in ladder[1:-1]]
    assert page.locator(".clue").all_text_contents() == [young_clues()[word] for word in rungs]
    choose(page, KINDS["theme"])
    assert answers(page)
    for ladder in answers(page):
        assert collection()[ladder[0], ladder[-1]].theme == "food"
        assert set(ladder) <= set(young_clues())


@pytest.mark.slow
def test_a_word_bank_keeps_the_ladders_and_is_kept_in_the_link(visit):
    page = visit("sheet.html", viewport=DESK)
    before = answers(page)
    page.get_by_text("More settings").click()
    page.get_by_label("Word bank").check()
    expect(page).to_have_url(re.compile("wordBank=1"))
    missing = sorted(word.upper() for ladder in before for word in ladder[1:-1])
    expect(visit(page.url).locator(".bank span")).to_have_text(missing)


@pytest.mark.slow
def test_the_youngest_get_pictures_whose_font_no_other_sheet_loads(visit):
    is_loaded = "[...document.fonts].some((font) => /Pictures/.test(font.family) && font.status === 'loaded')"
    page = visit("sheet.html", viewport=DESK)
    assert not page.evaluate(is_loaded)
    choose(page, {"Age": "5 to 6"})
    rungs = [word for ladder in answers(page) for word in ladder[1:-1]]
    shown = page.locator("tr:not(.end) .picture")
    expect(shown).to_have_text([pictures()[word] for word in rungs])
    page.evaluate("document.fonts.ready.then(() => {})")
    assert page.evaluate(is_loaded)
    page.locator(".clue").first.fill("another sense")
    expect(shown.first).to_have_text("")


@pytest.mark.slow
def test_class_words_that_cannot_be_used_are_named(visit):
    page = visit("sheet.html", viewport=DESK)
    choose(page, KINDS["class"] | {"Your words": "1. Rain\n2. Snow\n3. Thunder\n4. Wnid\n5. Ice cream"})
    assert {ladder[-1] for ladder in answers(page)} == {"rain", "snow"}
    page.reload()
    for told in ("single word: ice cream\\.", "word list: wnid", "leads to it: thunder"):
        expect(page.locator("#notes")).to_contain_text(re.compile(told, re.I))


def test_faulty_lines_and_edited_links_are_named_and_the_rest_kept(visit):
    lines = ["cat+cot+dog", "cat+qqq", "aqua+echo", "<img+src=x>", "cold+warm:<b>Hot</b>"]
    page = visit("sheet.html#steps=x&paper=a0&" + "&".join(f"ladder={line}" for line in lines))
    expect(page.locator("#notes p")).to_have_count(4)
    expect(page.locator(".caption")).to_have_text("<b>Hot</b>")


@pytest.mark.slow
def test_edits_outlast_a_new_line_and_printing_waits_for_it(visit):
    page = visit("sheet.html#kind=own&pairs=Turn+cat+into+dog", viewport=DESK)
    for text in ("Pet", "Pets"):
        page.locator(".caption").fill(text)
    expect(page.get_by_label("Pairs and ladders")).to_have_value("cat dog: Pets")
    page.evaluate("() => { print = () => (document.title = document.querySelector('.key').textContent); }")
    page.get_by_label("Pairs and ladders").fill("cat dog: Pets\ncold warm")
    press(page, "Print")
    expect(page).to_have_title(re.compile("COLD"))
    expect(page.locator(".caption")).to_have_text("Pets")
    page.locator(".caption").fill("Animals")
    settle(page)
    page.reload()
    choose(page, {"Pairs and ladders": page.get_by_label("Pairs and ladders").input_value() + "\npig sty"})
    expect(page.locator(".caption")).to_have_text("Animals")
    choose(page, {"Pairs and ladders": "cat dog: Foes"})
    expect(page.locator(".caption")).to_have_text("Foes")


@pytest.mark.slow
def test_a_site_of_other_words_makes_sheets_too(visit):
    page = visit("sheet.html", site="mixed")
    expect(page.locator(".key li")).to_have_count(6)
    expect(page.locator("#set-age")).to_have_count(0)


def test_the_commands_sheet_can_be_edited_before_printing(browser):
    Setter().worksheet(clues=True).save("sheet.html")
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(Path("sheet.html").resolve().as_uri())
        title = page.locator("h1.title")
        title.fill("")
        title.evaluate(PASTE)
        assert title.inner_html() == "Pasted"
        expect(page.locator(".key h1")).to_have_text("Answer key: Pasted")
        page.emulate_media(media="print")
        expect(title).to_be_focused()
        expect(title).to_have_css("outline-style", "none")


def test_chains_follow_what_is_ticked(visit):
    page = visit("sheet.html#kind=chains&spellings=s,a,t", viewport=DESK)
    expect(page.locator("#notes")).to_contain_text("Adding")
    expect(page.get_by_role("button", name="Print")).to_be_disabled()
    for spelling in ("p", "i", "n", "sh"):
        page.get_by_label(spelling, exact=True).check()
    settle(page)
    expect(page).to_have_url(re.compile("%2Csh&.*chain="))
    before = parse_qs(urlsplit(page.url).fragment)["chain"]
    press(page, "Swap chain 1")
    expect(page).not_to_have_url(re.compile(re.escape(f"chain={before[0].replace(' ', '+')}&")))
    after = parse_qs(urlsplit(page.url).fragment)["chain"]
    assert after[1] == before[1]
    units = [re.findall("sh|.", word) for chain in after for word in chain.split()]
    assert {unit for word in units for unit in word} <= {*"satpin", "sh"}
    assert [row.locator(".box").count() for row in page.locator(".sheet tr").all()] == list(map(len, units))


@pytest.mark.slow
def test_a_class_word_taken_for_a_heading_comes_back_at_one_press_for_that_list_alone(visit):
    page = visit("sheet.html#kind=class&words=Pets%0A%0Acat%0Adog%0Ahen")
    expect(page.locator("#notes")).to_contain_text("Left out as a heading or a note: Pets.")
    press(page, "Use it too")
    page.reload()
    expect(page.locator("#notes")).to_contain_text("Used, though")
    expect(page.locator(".key")).to_contain_text("PETS")
    choose(page, {"Your words": "Farm\n\ncow\npig\nhen"})
    expect(page.locator("#notes")).to_contain_text("Left out as a heading or a note: Farm.")


@pytest.mark.slow
def test_the_page_says_that_it_is_at_work_before_its_script_has_come(host, browser):
    host.stalls = "sheet/page.js"
    with browser.new_context(viewport={"width": 320, "height": 568}) as context:
        page = context.new_page()
        page.evaluate("(address) => void location.assign(address)", f"{host.origin}/site/sheet.html")
        expect(page.get_by_text("Making your sheet…")).to_be_visible()
        expect(page.get_by_text("Making your sheet…")).to_be_in_viewport()


@pytest.mark.slow
@pytest.mark.parametrize("layout", ["standard", "lesson"])
def test_enter_in_the_commands_title_keeps_its_words_apart_on_every_page(browser, layout):
    Setter().worksheet(layout=layout).save("sheet.html")
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(Path("sheet.html").resolve().as_uri())
        page.locator("h1.title").first.fill("Week five")
        page.keyboard.type("\nRoom four")
        page.locator(".rules").first.fill("Work in pairs.")
        assert set(page.locator(".title").all_text_contents()[1:]) == {"Week five Room four"}
        assert set(page.locator(".rules").all_text_contents()) == {"Work in pairs."}
