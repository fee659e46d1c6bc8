"""A week of lessons on the Sheets page."""

from patterns import MORE_PATTERNS
from playing import press
from playwright.sync_api import expect
from sheet_page import DESK, answers, choose, printed

from doublets.wordlists.bundled import young_clues, young_forms


def test_a_week_of_endings_prints_and_reopens(visit):
    words = [*MORE_PATTERNS["doubling"].split(), "monday", "sunday", "window", "yellow"]
    page = visit("sheet.html#kind=through", viewport=DESK)
    assert [len(ladder) >= 8 for ladder in answers(page)] == [True] * 5  # of the sample
    choose(page, {"Your words": ", ".join(words)})
    ladders = answers(page)
    assert len(ladders) == 5
    assert {word for ladder in ladders for word in ladder} <= {*words, *young_clues(), *young_forms()}
    assert all(page.locator(".clue").all_text_contents())
    assert any(task.startswith("double the") for task in page.locator(".task").all_text_contents())
    expect(page.locator("#notes")).to_contain_text("no easy word is one step away: yellow.")
    expect(page.locator("#notes")).to_contain_text("too few words are left near it for a ladder: window.")
    assert len(printed(page)[0]) == 6

    press(page, "Copy link")
    colleague = visit(page.get_by_label("The link").input_value())
    expect(colleague.locator(".key li")).to_have_count(5)
    assert colleague.locator(".sheet").text_content() == page.locator(".sheet").text_content()


def test_every_ladder_has_what_is_practised(visit):
    for kind, practice, number in [
        ("any", "oa", 6),
        ("any", "igh", 3),
        ("lesson", "-ank", 5),
        ("theme", "ai", 3),
    ]:
        page = visit(f"sheet.html#kind={kind}&practice={practice}&number={number}")
        expect(page.locator(".key li")).to_have_count(number)
        assert all(practice.strip("-") in " ".join(ladder) for ladder in answers(page))


def test_a_spelling_that_no_ladder_has_is_named(visit):
    page = visit("sheet.html#kind=any&practice=oy,ph&ladder=boy+toy+top")
    expect(page.locator("#notes")).to_contain_text("No ladder has a word with ph,")


def test_end_words_in_the_lesson_layout_make_a_week(visit):
    page = visit(
        "sheet.html#kind=class&layout=lesson&steps=7-10&number=5&words=boat,coat,road,soap,goat,toad,snow,show,grow,slow,low",
        viewport=DESK,
    )
    expect(page.locator(".key li")).to_have_count(5)
    assert [8 <= len(ladder) <= 11 for ladder in answers(page)] == [True] * 5


def test_days_and_months_in_a_list_and_in_a_ladder(visit):
    page = visit("sheet.html#kind=through&words=March,May,June,July")
    expect(page.locator(".key")).to_contain_text("March")
    assert "month number five" in page.locator(".clue").all_text_contents()
    own = visit("sheet.html#kind=own&pairs=tune+June+dune+done")
    expect(own.locator(".clue").first).to_have_text("month number six")


def test_a_teachers_own_ladder_may_change_an_ending(visit):
    page = visit("sheet.html#kind=own&pairs=top+hop+hopping+hopped")
    expect(page.locator(".task")).to_have_text(["double the p and add -ing", "change -ing to -ed"])


def test_a_pair_that_needs_a_harder_word_is_left_off_a_young_sheet(visit):
    page = visit("sheet.html#kind=own&age=7&pairs=called+pulled%0Acat+dog%0Acats+dogs")
    expect(page.locator("#notes")).to_contain_text("“called pulled” is left out: it needs a word that young")
    assert [ladder[0] for ladder in answers(page)] == ["cat", "cats"]

    earlier = visit("sheet.html#kind=own&age=7&pairs=called+pulled&ladder=called+culled+pulled")
    expect(earlier.locator(".key li")).to_contain_text("CULLED")
    expect(earlier.locator("#notes")).not_to_contain_text("left out")


def test_a_second_page_that_fits_is_not_called_too_full(visit):
    page = visit("sheet.html#kind=any&layout=infant&number=6&paper=letter", viewport=DESK)
    expect(page.locator(".key li")).to_have_count(6)
    assert len(printed(page)[0]) == page.locator(".puzzles").count() + 1 > 2
    expect(page.locator("#notes")).not_to_contain_text("too full")
