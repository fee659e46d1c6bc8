"""On any list in a language with labels, a rude word is accepted when typed and never offered."""

import json
from pathlib import Path

import pytest
from showing import RUDE, exported, shown_on, words_in

from doublets import Game, Setter, Solver
from doublets.wordlists.bundled import BundledLexicon
from doublets.wordlists.rude import labels_of

ENABLE = Path(__file__).parents[2] / "tools/sources/enable1.txt"
ENGLISH = [word for word in ENABLE.read_text("utf-8").split() if len(word) == 4]
RUDE_ENGLISH = labels_of("en").rude
SPANISH = ["pata", "puta", "ruta", "pita", "rita", "rata", "lata", "gata", "gota", "rota", "nota", "bota"]


def test_an_own_english_list_deals_no_rude_word():
    assert {"shit", "cunt", "dago"} <= RUDE_ENGLISH & set(ENGLISH)
    setter = Setter(ENGLISH)
    dealt = setter.generate(1000, seed=1).text() + setter.generate(50, seed=1).text("tasks")
    assert words_in(dealt) & RUDE_ENGLISH == set()


@pytest.mark.parametrize("options", [{"others": "list"}, {"layout": "book", "number": 40, "related": True}])
def test_a_sheet_on_an_own_english_list_has_no_rude_word(options):
    setter = Setter(ENGLISH)
    for seed in range(3):
        body = setter.worksheet(seed=seed, **options).html.partition("<body")[2]
        assert words_in(body) & RUDE_ENGLISH & set(ENGLISH) == set()


def test_a_site_on_an_own_english_list_shows_no_rude_word():
    words = [*ENGLISH[::4], *RUDE.split()]
    shown = shown_on(Setter(words).site(to="ship"), skipped=["splits"])  # of words that a teacher types
    assert shown & RUDE_ENGLISH & set(words) == set()


def test_a_rude_word_counts_for_par_and_may_be_typed():
    setter = Setter(RUDE.split())
    (puzzle,) = setter.generate(pairs=["ship suit"])
    assert (puzzle.par, puzzle.ladder) == (2, ("ship", "skip", "skit", "suit"))
    assert Game(puzzle, setter).play("shit").play("suit").won


def test_the_experts_ladder_is_not_rude(run):
    outcome = run("play --from ship --to suit", words=RUDE, stdin=b"?\n" * 5 + b"give up\n")
    assert "skit" in outcome.out
    assert "shit" not in outcome.out


def test_a_word_that_the_user_names_stays():
    setter = Setter(RUDE.split())
    assert setter.generate(1, to="shit", steps="2-4")[0].end == "shit"
    assert "SHIP → SHIT → SUIT" in setter.worksheet(pairs=["ship shit suit"]).html


@pytest.mark.parametrize("line", ["solve ship suit", "table --to suit", "words", "stats --length 4 --json"])
def test_questions_about_a_list_get_exact_answers(run, line):
    assert "shit" in run(line, words=RUDE).out


def test_a_spanish_site_goes_round_an_obscenity():
    site = Setter(SPANISH).site(lang="es", to="ruta")
    assert "puta" not in shown_on(site)
    assert [group["words"] for group in exported(site)["words-4"] if "mild" in group] == ["puta"]
    assert Solver(SPANISH).solve("pata", "ruta", avoid=["rata"]) == ("pata", "puta", "ruta")


def test_frequencies_tell_the_language(run):
    Path("pairs").write_text("pata ruta")
    words = " ".join(word for word in SPANISH if word != "rata")
    outcome = run("generate --pairs pairs --frequencies es --json", words=words)
    assert "puta" not in json.loads(outcome.out)["puzzles"][0]["ladder"]


@pytest.mark.parametrize(
    ("language", "names", "words"),
    [
        ("de", "jude roma", "bude bube tube rute tute oma koma komm soma sofa jade rufe rufa"),
        ("fr", "juif roms", "suif soif soir noir rois bois mois mais"),
        ("es", "gitano judío", "gitana gitara gitaro judía judea rudía rudío"),
    ],
)
def test_no_name_of_a_people_is_dealt(language, names, words):
    puzzles = Setter([*names.split(), *words.split()]).generate(2, steps="1-4", length="4-6", lang=language)
    labels = labels_of(language)
    assert set(names.split()) <= labels.names | labels.rude
    assert {word for puzzle in puzzles for word in puzzle.ladder}.isdisjoint(names.split())


def test_no_name_of_a_people_is_an_english_puzzle_word():
    peoples = labels_of("en").names
    assert {"jew", "roma", "gypsy"} <= peoples | RUDE_ENGLISH
    assert peoples.isdisjoint(BundledLexicon().puzzle_words().ordered())
