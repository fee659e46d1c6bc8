"""Words that another game accepts, definitions, and lists cut or ranked by how common their words are."""

import importlib.util
import pickle
import sys
from pathlib import Path

import pytest

from doublets import BadRequest, Setter, Solver

COUNTS = {"cat": 900, "dog": 800, "bat": 700, "bag": 600, "bog": 500, "cot": 2, "cog": 1}


@pytest.fixture
def counts():
    Path("counts.csv").write_text("".join(f"{word},{count}\n" for word, count in COUNTS.items()))
    return "counts.csv"


def test_an_accepted_word_is_a_word_for_that_question_alone():
    solver, accept = Solver(["cat", "cot", "dog"]), ["COG"]
    assert solver.solve("cat", "dog", accept=accept) == ("cat", "cot", "cog", "dog")
    assert solver.solve("cat", "cog", accept="cog").steps == 2
    assert solver.count("cat", "dog", accept="cog,dot") == 2
    assert solver.check("cat cot cog dog", accept=accept).par == 3
    assert solver.hint("cat cot", "dog", reveal="word", accept=accept).next == "cog"
    assert solver.table("dog", accept=accept)["cat"] == (3, "cot")
    assert (solver.count("cat", "dog"), "cog" in solver) == (0, False)
    assert pickle.loads(pickle.dumps(solver)).count("cat", "dog", accept=accept) == 1


def test_an_accepted_word_counts_for_par_and_for_larger_lists():
    assert (Solver().check("cat cot cog dog").par, Solver().check("head tail", accept="teal,taal").par) == (
        3,
        4,
    )
    why = Solver(bundled="basic").why_not("charge", "comedo", accept="zzzzzz")
    assert (why.way_out, why.ladder.steps) == ("list", 40)


@pytest.mark.parametrize(
    ("options", "cause"), [({"accept": "c4t"}, "letters"), ({"accept": "cog", "avoid": "COG"}, "both")]
)
def test_what_cannot_be_accepted(options, cause):
    with pytest.raises(BadRequest, match=cause):
        Solver().solve("cat", "dog", **options)


@pytest.mark.parametrize("line", ["check cat cag cog dog", "hint cat cag dog"])
def test_an_unknown_played_word_is_offered_for_accepting(run, line):
    assert "If your game takes it, give --accept cag." in "".join(run(line, words="cat cog dog")[1:])
    outcome = run(f"{line} --accept cag")
    assert (outcome.status, "on this list" in outcome.out) == (0, True)


def test_definitions(run):
    assert Solver().define("SHIED") == "past tense of shy: to start back in fright"
    assert Solver(["gift", "luft", "duft", "haus"]).define("gift") is None
    answer = run("chaos order --define --json").json
    assert list(answer["definitions"]) == answer["ladder"]
    assert all(answer["definitions"].values())
    Path("mine").write_text("cat: a pet of mine\ncot")
    assert run("cat cot --define --words mine").out.splitlines()[1] == "  cat  a pet of mine"


def test_top_keeps_the_commonest_words_and_the_others_as_ends(run, counts):
    solver = Solver(counts, top=5)
    assert (solver.words(), solver.notices) == (["bag", "bat", "bog", "cat", "dog"], ())
    assert (solver.solve("cat", "dog").steps, solver.solve("cot", "bat").steps) == (4, 2)
    assert solver.fingerprint == Solver(solver.words()).fingerprint
    assert Solver(counts, top=99).words() == sorted(COUNTS)
    assert "equally common" in run("words --top 500").err
    assert "give --frequencies" in run("words --top 1", words="haus maus laus raus").err


@pytest.mark.parametrize("text", [None, "cat 5.5\ndog 5.1\nbat 4.2\nbag 4.9\nbog 3.6\ncot 3.5\ncog 2.9"])
def test_frequencies_from_a_file_make_puzzles_of_everyday_words(counts, text):
    if text:
        Path(counts).write_text(text)
    words = [*COUNTS, "dig"]
    assert Solver(words, frequencies=counts).solve("cat", "dog", cost="rarity").cost > 0
    assert Solver(words, frequencies=counts, top=2).words() == ["cat", "dog"]
    puzzles = Setter(words, frequencies=counts).generate(9, steps=(1, 3), seed=1)
    assert {word for puzzle in puzzles for word in puzzle.ladder} == {"cat", "dog", "bat", "bag", "bog"}


def test_frequencies_of_a_language(run, need):
    need(
        importlib.util.find_spec("wordfreq") and Path("/usr/share/dict/french").exists(),
        "wordfreq and wfrench",
    )
    from wordfreq import zipf_frequency

    puzzles = run("generate --words /usr/share/dict/french --frequencies fr --number 30 --seed 1 --json").json
    assert min(zipf_frequency(word, "fr") for p in puzzles["puzzles"] for word in p["ladder"]) >= 3.6
    assert Solver(["fuß", "ruß", "xuß"], frequencies="de", top=1).words() == ["fuß"]
    assert Solver(["été", "étx"], frequencies="fr", top=1, fold_accents=True).words() == ["ete"]
    assert "none of wordfreq's languages" in run("words --frequencies xx").err


def test_frequencies_that_cannot_be_had(run, monkeypatch):
    Path("bare").write_text("cat\ndog")
    assert "bare has no counts" in run("words --frequencies bare").err
    Path("other").write_text("xq,5\nxz,3")
    assert "has a count for no word" in run("words --frequencies other").err
    assert "cannot read nowhere.csv" in run("words --frequencies nowhere.csv").err
    monkeypatch.setitem(sys.modules, "wordfreq", None)
    assert "pip install 'langcodes" in run("words --frequencies fr").err


def test_a_cut_list_has_its_own_calendar_and_name(run):
    assert (
        Setter(top=20_000).daily("2026-12-24", to="warm").puzzle
        != Setter().daily("2026-12-24", to="warm").puzzle
    )
    assert (
        "is not in the top 500 of the bundled list 'basic'\n"
        in run("check cold cord card --top 500 --list basic").out
    )


@pytest.mark.parametrize("option", ["--top 20000", "--frequencies zipf.txt"])
def test_a_puzzle_file_records_how_its_list_was_cut_or_ranked(run, option):
    Path("zipf.txt").write_text(
        "".join(f"{word} {4.5 - n % 9 / 8}\n" for n, word in enumerate(Solver().words(3)))
    )
    run(f"generate --list enable --length 3 --number 5 --out p.json {option}")
    assert f"made with {option.split()[0]} " in run("audit --puzzles p.json").err
    assert run("generate --extend p.json").status == 2
    assert run(f"generate --extend p.json {option}").status == 0
    audit = run(f"audit --puzzles p.json --json {option}")
    assert (audit.status, audit.json["checked"], audit.json["list"]["name"]) == (0, 15, "enable")


def test_an_accepted_word_may_have_letters_that_the_bundled_list_lacks():
    assert ("cat", "cét", "cut") in Solver().ladders("cat", "cut", via="cét", accept="cét")
    assert Solver().table("cat", accept="cét")["cét"] == (1, "cat")
