"""Sites on the bundled German, French and Spanish lists."""

import json
import re
import shutil
from pathlib import Path

import pytest
from playing import settle
from playwright.sync_api import expect
from sheet_page import answers
from visiting import slow

from doublets import Setter, Solver
from doublets.wordlists.bundled import BundledLexicon

PHONE = {"width": 320, "height": 568}


@pytest.fixture
def export(built_once, host, tmp_path):
    def export(language):
        site = built_once(f"site-{language}", lambda folder: Setter(bundled=language).site().save(folder))
        shutil.rmtree(tmp_path / "site")
        shutil.copytree(site, tmp_path / "site")
        return tmp_path / "site"

    return export


def days_in(folder):
    days = json.loads(Path(folder, ".doublets-calendars.json").read_bytes())["days"]
    return {game: [day["id"] for day in each] for game, each in days.items()}


@pytest.mark.parametrize("language", ["de", slow("fr"), slow("es")])
def test_the_daily_is_won_on_a_phones_keys(export, open_site, today, language):
    export(language)
    puzzle = Setter(bundled=language).daily(today).puzzle
    capitals = BundledLexicon(language).spelling.capitals
    page = open_site("play.html#game=daily")
    page.set_viewport_size(PHONE)
    settle(page)
    expect(page.locator("html")).to_have_attribute("lang", language)
    expect(page.locator("#keyboard")).to_be_in_viewport(ratio=1)
    for word in puzzle.ladder[1:]:
        for letter in capitals(word):
            page.locator("#keyboard").get_by_role("button", name=letter, exact=True).click()
        page.locator("#keyboard .primary").click()
        settle(page)
    expect(page.locator("#result h2")).to_contain_text(str(puzzle.par))
    expect(page.locator("#ladder .rung").last).to_have_attribute("data-word", puzzle.end)


def test_a_sheet_has_our_clues_and_dictionary_forms_as_ends(export, open_site):
    export("de")
    data = BundledLexicon("de").data()
    page = open_site("sheet.html#length=5&number=12")
    settle(page)
    ladders = answers(page)
    assert len(ladders) == 12
    assert data.labelled("inflected").isdisjoint(ladder[at] for ladder in ladders for at in (0, -1))
    expect(page.locator(".clue")).to_have_text(
        [data.clue(word) for ladder in ladders for word in ladder[1:-1]]
    )


def test_it_credits_its_own_sources_and_offers_no_english(export):
    folder = export("de")
    about, solver = (Path(folder, name).read_text("utf-8") for name in ("about.html", "index.html"))
    assert ('href="licenses/words.txt"' in about, "SCOWL" in about) == (True, False)
    assert "Björn Jacke" in Path(folder, "licenses/words.txt").read_text("utf-8")
    assert re.findall(
        '<option value="(\\w+)"', solver.partition('id="list"')[2].partition("</select>")[0]
    ) == ["de", "mine"]
    examples = re.findall(r"from=([^&]+)&amp;to=", solver)
    assert len(examples) == 4
    assert "cold" not in examples


def test_an_english_site_has_nothing_of_theirs(usual_site):
    assert not Path(usual_site, "licenses/words.txt").exists()
    assert "Hunspell" not in Path(usual_site, "about.html").read_text("utf-8")


@pytest.mark.slow
def test_the_calendar_is_kept_until_a_target_is_chosen(export):
    folder = export("de")
    before = days_in(folder)
    assert (list(before), len(set(before["daily"])) >= 365) == (["daily", "related"], True)
    site = Setter(bundled="de", school=True).site(over=folder)
    assert (site.notices, site.save(folder), days_in(folder)) == ((), (), before)
    notices = Setter(bundled="de").site(to="haus").save(folder)
    assert [notice.code for notice in notices] == ["calendar_anew"]
    assert {day.partition("-")[2] for day in days_in(folder)["daily"]} == {"haus"}


@pytest.mark.slow
def test_a_dictionarys_published_days_stay_when_its_language_is_told(tmp_path):
    setter = Setter(Solver(bundled="de").words(4))
    setter.site(to="wort").save("public")
    before = days_in("public")["daily"]
    assert not {day.partition("-")[0] for day in before} <= BundledLexicon("de").data().described()
    assert setter.site(to="wort", lang="de").save("public") == ()
    assert days_in("public")["daily"] == before
