"""A visitor's own list in the solver."""

from itertools import product
from pathlib import Path

import pytest
from playing import press
from playwright.sync_api import expect
from solver_page import GAME, heading, rungs, solve, use_list
from visiting import slow


def words_of(page, group):
    return page.get_by_role("toolbar", name=group).get_by_role("button")


def test_words_are_moved_by_keyboard_and_stay_with_their_list(visit, serious_findings):
    page = visit("index.html#from=cat&to=dot&list=mine")
    use_list(page, "Cot\n\ncat\ndot\ndog\nx<IMG>y").to_contain_text("Using 3 words")
    expect(page.locator("#own-notes")).to_contain_text("x<IMG>y")
    page.get_by_role("button", name="Leave out cat").focus()
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#own-status")).to_have_text("Left out “dog”. Using 2 words.")
    expect(page.get_by_role("button", name="Leave out dot")).to_be_focused()
    for key in ("Tab", "Tab", "ArrowRight", "Space"):
        page.keyboard.press(key)
    expect(heading(page)).to_have_text("CAT to DOT in 2 steps")
    assert serious_findings(page) == []
    page.reload()
    expect(words_of(page, "3 words in use")).to_have_text(["cot", "cat", "dot"])
    use_list(page, "Cot\n\ncat\ndog").to_contain_text("Using 2 words")
    expect(words_of(page, "2 words in use")).to_have_text(["cat", "dog"])


@pytest.mark.slow
def test_any_word_of_a_long_list_can_be_found_and_moved(visit):
    words = ["".join(letters) for letters in product("abcdefghijklmnopqrst", repeat=4)]
    page = visit("index.html#list=mine")
    file = {"name": "a.txt", "mimeType": "text/plain", "buffer": "\n".join(words).encode()}
    page.get_by_label("open a text file").set_input_files(file)
    expect(words_of(page, "160,000 words in use")).to_have_count(100)
    page.get_by_label("Find a word").fill("TTTS")
    page.get_by_role("button", name="Leave out ttts").click()
    expect(words_of(page, "1 word left out")).to_have_text(["ttts"])
    expect(page.get_by_text("1 word left out")).to_be_focused()


@pytest.mark.parametrize("encoding", [slow(None), slow("utf-16"), "cp1252"])
def test_a_list_of_ones_own(visit, encoding):
    text = "My word list\r\nMaße\r\nmale\r\n# note\r\nmole\r\nice cream\r\nmöle"
    page = visit("index.html#list=mine")
    if encoding:
        page.get_by_label("open a text file").set_input_files(
            {"name": "a.txt", "mimeType": "text/plain", "buffer": text.encode(encoding)}
        )
    else:
        page.get_by_label("Paste your words").fill(text)
        page.get_by_role("button", name="Use these words").click()
    expect(page.locator("#own-status")).to_contain_text("Using 4 words")
    solve(page, "maße", "MÖLE")
    expect(heading(page)).to_have_text("MAßE to MÖLE in 2 steps")
    page.reload()
    expect(heading(page)).to_have_text("MAßE to MÖLE in 2 steps")


@pytest.mark.slow
def test_the_page_says_how_it_read_a_list(visit):
    page = visit("index.html#list=mine")
    use_list(page, "word,length\nfuß,3\nmuß,3").to_have_text("Using 2 words. It stays on this device.")
    solve(page, "fuss", "muß")
    expect(page.get_by_role("link", name="FUß", exact=True)).to_be_visible()
    use_list(page, "Pets\n\ncat\ncot\ndot").to_contain_text("Using 3 words")
    expect(words_of(page, "1 word left out")).to_have_text(["pets"])
    use_list(page, '{"cat": 1}').to_contain_text(
        "JSON or code, which this page does not read. Paste the words"
    )
    use_list(page, "سر\u200cها\nدرها").to_contain_text("Using 2 words")
    solve(page, "سرها", "درها")
    expect(heading(page)).to_contain_text("in 1 step")
    assert rungs(page) == ["سر\u200cها", "درها"]
    file = {"name": "a.csv", "mimeType": "text/csv", "buffer": b"word\r\nward\r\nwarm\r\nworm"}
    page.get_by_label("open a text file").set_input_files(file)
    expect(page.locator("#own-status")).to_contain_text("Using 3 words")
    expect(words_of(page, "1 word left out")).to_have_text(["word"])


@pytest.mark.slow
def test_solve_takes_newly_pasted_words(visit):
    page = visit("index.html#list=mine")
    use_list(page, "cat cot cog dog").to_contain_text("Using 4 words")
    page.get_by_label("Paste your words").fill("cat cot dot dog pig")
    solve(page, "cat", "dog")
    expect(page.locator("[data-word=dot]")).to_be_visible()
    page.get_by_label("Paste your words").fill("1 2 3")
    solve(page, "cot", "dog")
    expect(page.locator("#own-status")).to_contain_text("That list has no words")
    expect(page.get_by_label("Paste your words")).to_have_value("1 2 3")
    expect(heading(page)).to_have_text("CAT to DOG in 3 steps")


@pytest.mark.slow
def test_an_edited_file_is_read_again(visit):
    page, file = visit("index.html#list=mine"), Path("mine.txt")
    for text, told in [("cat\ncot", "Using 2 words"), ("cat\ncot\ncog", "Using 3 words")]:
        file.write_text(text)
        page.get_by_label("open a text file").set_input_files(file)
        expect(page.locator("#own-status")).to_contain_text(told)
        # A browser reports no change if the same file is chosen while the field still names it.
        expect(page.get_by_label("open a text file")).to_have_value("")


def test_the_choice_and_the_words_outlive_a_reload_until_removed(visit):
    page = visit("index.html")
    page.get_by_label(GAME).select_option("mine")
    use_list(page, "1. Cat\n2. Cot").to_contain_text("Using 2 words")
    page.reload()
    expect(page.get_by_label(GAME)).to_have_value("mine")
    expect(page.get_by_label("Paste your words")).to_have_value("1. Cat\n2. Cot")
    expect(words_of(page, "2 words in use")).to_have_text(["cat", "cot"])
    solve(page, "cat", "cot")
    expect(heading(page)).to_have_text("CAT to COT in 1 step")
    page.get_by_role("button", name="Remove my list").click()
    expect(page.locator("#answer")).to_have_text("Paste or open your word list first.")
    page.reload()
    expect(page.locator("#answer")).to_contain_text("Paste or open your word list first")
    expect(page.get_by_role("button", name="Remove my list")).to_be_hidden()
    page.goto("about.html")
    page.goto("index.html")
    expect(page.get_by_label(GAME)).to_have_value("common")


@pytest.mark.slow
def test_a_list_is_saved_after_one_that_was_too_large(visit):
    page = visit("index.html#list=mine")
    large = {"name": "a.txt", "mimeType": "text/plain", "buffer": (b"a" * 600 + b"\n") * 10_000}
    page.get_by_label("open a text file").set_input_files(large)
    expect(page.locator("#own-status")).to_contain_text("It could not be saved")
    use_list(page, "cat cot").to_have_text("Using 2 words. It stays on this device.")
    page.reload()
    expect(page.locator("#own-status")).to_have_text("Using 2 words.")


@pytest.mark.slow
def test_a_word_that_could_be_a_heading_is_kept_in_a_clean_list(visit):
    page = visit("index.html#from=dort&to=wert&list=mine")
    use_list(page, "dort\nfort\nWort\nwert\nfür").to_contain_text("Using 5 words")
    expect(heading(page)).to_have_text("DORT to WERT in 2 steps")


@pytest.mark.slow
def test_a_tables_counts_and_definitions_are_used(visit):
    page = visit("index.html#from=hand&to=bund&list=mine&prefer=familiar")
    use_list(page, "Hand;900;ein Körperteil\nBand;5;ein Streifen\nHund;800;ein Tier\nBund;700;ein Verein")
    expect(page.locator("[data-word=hund] .definition")).to_have_text("ein Tier")
    page.get_by_label("Just a hint").check()
    press(page, "Get a hint")
    for _ in range(2):
        page.locator("#answer .actions button").click()
    expect(page.locator(".reveals")).to_contain_text("Clue: ein Tier")


@pytest.mark.slow
def test_nouns_taken_for_names_come_back_at_one_press_and_stay(visit, serious_findings):
    words = ["".join(letters) for letters in product("bdfghklmnw", "aeiouäöüyj", "bdfghklmnw")]
    page = visit("index.html#from=wab&to=wad&list=mine")
    use_list(page, "\n".join([*map(str.title, words[:240]), *words[240:]])).to_contain_text("Using 760 words")
    expect(page.locator("#own-notes")).to_contain_text("Bab, Bad, Baf")
    assert serious_findings(page) == []
    press(page, "Use them too")
    expect(page.locator("#own-status")).to_contain_text("Using 1,000 words")
    expect(page.get_by_role("button", name="Leave them out")).to_be_focused()
    page.reload()
    expect(page.locator("#own-status")).to_contain_text("Using 1,000 words")
    press(page, "Leave them out")
    expect(page.locator("#own-status")).to_contain_text("Using 760 words")


@pytest.mark.slow
def test_a_second_window_follows_the_list(visit):
    page = visit("index.html#from=cat&to=dot&list=mine")
    use_list(page, "cat cot dot").to_contain_text("Using 3")
    other = page.context.new_page()
    other.goto(page.url)
    use_list(other, "cat cut dut dot").to_contain_text("Using 4")
    expect(heading(page)).to_have_text("CAT to DOT in 3 steps")
    press(other, "Remove my list")
    expect(page.locator("#answer")).to_have_text("Paste or open your word list first.")
