import gzip
from urllib.parse import quote, urlsplit

import pytest
from playwright.sync_api import expect

import doublets


def heading(page):
    return page.locator("#answer h2")


def rungs(page):
    return page.locator("#answer .rung").evaluate_all("rows => rows.map((row) => row.dataset.word)")


def solve(page, start, end):
    page.get_by_label("Start word").fill(start)
    page.get_by_label("End word").fill(end)
    page.keyboard.press("Enter")


def test_solving_and_going_back(visit):
    page = visit("index.html")
    solve(page, "Head ", "TAIL")
    expect(heading(page)).to_have_text("HEAD to TAIL in 5 steps")
    assert rungs(page) == list(doublets.solve("head", "tail"))
    assert page.url.endswith("index.html#from=head&to=tail")
    expect(page.locator(".step").nth(1)).to_have_text("Step 1")
    expect(page.locator(".tile.changed")).to_have_text(["L", "T", "L", "A", "I"])
    expect(page.locator(".definition").nth(1)).to_have_text(doublets.Solver().define("heal"))
    expect(page.locator(".map g.chosen")).to_have_count(6)
    page.get_by_role("link", name="DOG to COLOR").click()
    expect(heading(page)).to_have_text("DOG to COLOR in 9 steps")
    page.go_back()
    expect(heading(page)).to_have_text("HEAD to TAIL in 5 steps")
    expect(page.get_by_label("Start word")).to_have_value("head")


def test_the_first_four_letter_answer_is_small(visit, www):
    paths = set()

    def watch(page):
        page.context.on("request", lambda request: paths.add(urlsplit(request.url).path))

    page = visit("index.html#from=cold&to=warm", before=watch)
    expect(page.locator(".definition").first).not_to_be_empty()
    assert {path.rpartition("/")[2] for path in paths if "words-" in path} == {"words-4.json"}
    assert sum(len(gzip.compress((www / path[1:]).read_bytes())) for path in paths) < 100_000


def test_options_reach_the_address_and_the_answer(visit):
    page = visit("index.html#from=cat&to=act")
    page.get_by_text("Word list, moves").click()
    page.get_by_label("Rearrange").check()
    expect(heading(page)).to_have_text("CAT to ACT in 1 step")
    page.get_by_label("Word list", exact=True).select_option("huge")
    page.get_by_label("Prefer").select_option("familiar")
    assert page.url.endswith("#from=cat&to=act&list=huge&prefer=familiar&moves=change,anagram")
    page.get_by_label("Rearrange").uncheck()
    assert "moves" not in page.url


def test_a_rejected_word_reroutes_and_is_remembered(visit):
    page = visit("index.html#from=cat&to=dog")
    page.get_by_role("button", name="My game rejects this word: cog").click()
    expect(page.locator("[data-word=dot]")).to_be_visible()
    page.reload()
    expect(page.locator("[data-word=dot]")).to_be_visible()
    page.get_by_role("button", name="allow it again").click()
    expect(page.locator("[data-word=cog]")).to_be_visible()


def test_a_hint_may_go_back_through_the_start(visit):
    page = visit("index.html#from=agon&to=cold&hint=1&played=agog")
    remaining = doublets.Solver().hint("agon agog", "cold").remaining
    expect(heading(page)).to_have_text(f"{remaining} steps to go from AGOG")


def test_hints_come_one_at_a_time(visit):
    page = visit("index.html")
    page.get_by_label("Just a hint").check()
    page.get_by_label("Words you have played").fill("cord")
    solve(page, "cold", "warm")
    expect(heading(page)).to_have_text("3 steps to go from CORD")
    for offer, told in [("where", "Change letter 2."), ("a clue", "Clue:"), ("the letter", "letter 2 to A")]:
        assert told not in page.content()
        page.get_by_role("button", name=f"Show {offer}").click()
        expect(page.locator(".reveals")).to_contain_text(told)
    assert "CARD" not in page.content()
    page.get_by_role("button", name="Show the word").click()
    page.get_by_role("button", name="Play CARD").click()
    expect(heading(page)).to_have_text("2 steps to go from CARD")
    page.goto("index.html#from=cold&to=warm&hint=1&played=card")
    expect(page.locator("#answer")).to_contain_text("changes 2 letters at once")


def test_unknown_words_and_no_ladder(visit):
    page = visit("index.html#from=chaso&to=order")
    page.get_by_role("link", name="CHAOS", exact=True).click()
    expect(heading(page)).to_have_text("CHAOS to ORDER in 13 steps")
    solve(page, "aqua", "cold")
    expect(page.locator("#answer")).to_contain_text("AQUA has no neighbour")
    page.goto("index.html#from=charge&to=comedo&list=basic")
    page.get_by_role("link", name="The common list has a ladder").click()
    expect(heading(page)).to_have_text("CHARGE to COMEDO in 40 steps")


@pytest.mark.parametrize("encoding", [None, "utf-16", "cp1252"])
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


def test_every_rung_of_an_odd_ladder_is_explained(visit):
    page = visit("index.html#from=chaos&to=order")
    definitions = map(doublets.Solver().define, doublets.solve("chaos", "order"))
    expect(page.locator("#answer .definition")).to_have_text(list(definitions))


def test_a_word_that_my_game_accepts(visit):
    page = visit("index.html#from=head&to=tail&hint=1&played=heal,teal,taal")
    expect(page.locator("#answer")).to_contain_text("TAAL is not on this list")
    page.get_by_role("button", name="My game accepts TAAL").click()
    expect(page.locator("#answer")).not_to_contain_text("not on this list")
    page.goto("index.html#from=head&to=tail")
    page.reload()
    expect(heading(page)).to_have_text("HEAD to TAIL in 4 steps")
    assert rungs(page) == list(doublets.solve("head", "tail", accept="taal"))
    page.get_by_role("button", name="no longer accept it").click()
    expect(heading(page)).to_have_text("HEAD to TAIL in 5 steps")

    page.goto("index.html#from=cold&to=colx")
    page.get_by_role("button", name="My game accepts COLX").click()
    expect(heading(page)).to_have_text("COLD to COLX in 1 step")


def use_list(page, text):
    page.get_by_label("Paste your words").fill(text)
    page.get_by_role("button", name="Use these words").click()
    return expect(page.locator("#own-status"))


def test_the_page_says_how_it_read_a_list(visit):
    page = visit("index.html#list=mine")
    use_list(page, "word,length\nfuß,3\nmuß,3").to_have_text("Using 2 words. It stays on this device.")
    solve(page, "fuss", "muß")
    expect(page.get_by_role("link", name="FUß", exact=True)).to_be_visible()
    use_list(page, "Pets\n\ncat\ncot\ndot").to_contain_text(
        "Left out 1 word, such as “Pets”. If that is wrong"
    )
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


@pytest.mark.parametrize("start", ["amen", "hell", "quey", "cat", "poop"])
def test_the_fixed_target_solver_agrees_with_the_command(visit, start):
    page = visit("target.html")
    page.get_by_label("Start word").fill(start)
    page.get_by_role("button", name="Solve").click()
    expect(heading(page)).to_contain_text("to POOP in")
    assert rungs(page) == list(doublets.solve(start, "poop"))


def test_titles_clues_and_the_address_stay_text(visit, www):
    word = doublets.Solver(www / "mixed.json").words(3)[0]
    page = visit(f"index.html#from={quote(word)}&to={quote(word)}", site="mixed")
    expect(page.locator(".definition")).to_contain_text("<img")
    expect(page.locator(".brand")).to_contain_text("<img")
    for hostile in ("<img src=x>", "__proto__", "constructor%", "a" * 5000):
        page.goto(f"target.html#from={quote(hostile)}&list=<b>&moves=x")
        expect(heading(page)).to_contain_text(f"{hostile[:40].upper()} is not in the word list")
    assert page.locator("img").count() == 1


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_page_and_state_is_accessible(visit, serious_findings, scheme):
    states = {
        "index.html": ".empty",
        "index.html#from=head&to=tail": ".map",
        "index.html#from=cold&to=warm&hint=1&played=cord": "#answer .primary",
        "index.html#from=chaso&to=order": "#answer .chips",
        "index.html#from=aqua&to=cold&list=mine": "#answer h2",
        "index.html#from=compartmentalized&to=compartmentalizes": ".tiles",
        "target.html#from=amen": ".tiles",
        "play.html": "#board .tiles",
        "stats.html": ".chart",
        "about.html": ".specimen",
    }
    for path, ready in states.items():
        page = visit(path, color_scheme=scheme)
        expect(page.locator(ready).first).to_be_visible()
        assert serious_findings(page) == [], path
