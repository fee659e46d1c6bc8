"""Puzzles from the bundled German, French and Spanish lists, and from a user's own in those languages."""

import json
import re
from pathlib import Path

import pytest

import doublets
from doublets import BadRequest, NotEnoughPuzzles, Setter, Solver
from doublets.wordlists.bundled import LANGUAGES, BundledLexicon

GERMAN = BundledLexicon("de").data()
JUNK = ["talk", "walk", "wall", "ball", "kurt", "kwh", "hurx", "haux"]
DICTIONARY = [*Solver(bundled="de").words((3, 4), accepted=True), *JUNK]
STORED = {
    "id": "talk-wald",
    "start": "talk",
    "end": "wald",
    "par": 2,
    "count": 1,
    "difficulty": "easy",
    "moves": ["change"],
    "ladder": ["talk", "walk", "wald"],
}


def words_of(puzzles):
    return {word for puzzle in puzzles for word in puzzle.ladder}


def codes(result):
    return [notice.code for notice in result.notices]


@pytest.mark.parametrize(
    ("line", "ladder"),
    [
        ("haus maus --list de", "haus --> maus"),
        ("solve CŒUR sœur --list fr", "coeur --> soeur"),
        ("solve fete tête --list fr --fold-accents", "fete --> tete"),
        ("WEISS HEISS --list de", "weiß --> heiß"),
        ("masse kasse --list de", "masse --> kasse"),
        ("solve flosse glosse --list de --fold-accents", "flosse --> glosse"),
        ("niño niña --list es", "niño --> niña"),
    ],
)
def test_a_solve(run, line, ladder):
    outcome = run(line)
    assert (outcome.status, outcome.out) == (0, f"{ladder}\n")


def test_a_word_of_another_list_is_only_unknown(run):
    assert "'cold' is not in the bundled list 'de'\n" in run("cold warm --list de").err


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_deal_has_dictionary_forms_as_ends_and_a_clue_on_each_rung(language):
    data = BundledLexicon(language).data()
    puzzles = doublets.generate(60, list=language, length="3-6", clues=True, seed=1)
    assert data.labelled("inflected").isdisjoint(end for each in puzzles for end in (each.start, each.end))
    assert all(each.clues[1:-1] == tuple(map(data.clue, each.ladder[1:-1])) for each in puzzles)
    assert words_of(puzzles) <= data.described()
    assert (puzzles.to_dict()["lang"], puzzles.notices) == (language, ())


@pytest.mark.parametrize("layout", ["standard", "infant", "lesson", "book", "card"])
def test_a_list_implies_its_language_in_every_layout(layout):
    sheet = Setter(bundled="fr").worksheet(2, layout=layout, clues=True, seed=1)
    assert '<html lang="fr"' in sheet.html
    assert {"no_clues", "missing_clues", "english_words"}.isdisjoint(codes(sheet))


def test_another_language_may_be_chosen_for_the_text():
    html = Setter(bundled="de").worksheet(1, lang="en", seed=1).html
    assert ('<html lang="en"' in html, 'class="boxes" lang="de"' in html) == (True, True)


def test_german_children_get_capitals_since_nouns_need_one():
    def first_letter(language, pair):
        html = Setter(bundled=language).worksheet(pairs=[pair], layout="infant").html
        return re.search(r'class="boxes".*?>(\w)<', html, re.DOTALL)[1]

    assert (first_letter("de", "hund mond"), first_letter("es", "gato pata")) == ("H", "g")


def test_a_file_brings_its_list_and_its_language_back():
    doublets.generate(2, list="es", seed=1).save("days.json")
    sheet = Setter().worksheet(puzzles="days.json", clues=True, lang="es")
    assert (codes(sheet), '<html lang="es"' in Setter().worksheet(puzzles="days.json").html) == ([], True)
    assert words_of(Setter().extend("days.json", 20)) <= BundledLexicon("es").data().described()


@pytest.mark.parametrize("line", ["generate", "sheet --out sheet.html", "play"])
def test_english_words_under_german_text_are_pointed_out(run, line):
    assert run(f"{line} --lang de").err.count("--list de") == 1
    assert "--list" not in run(f"{line} --lang de --list de").err + run(f"{line} --lang sv").err


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_daily_games_are_the_stored_ones(language):
    setter, folder = Setter(bundled=language), BundledLexicon(language).data().path
    for name, related in (("daily", False), ("daily-related", True)):
        stored = doublets.open_puzzles(Path(folder, f"{name}.json"))[11]
        assert setter.daily("2027-01-01", related=related).puzzle == stored
    with pytest.raises(NotEnoughPuzzles, match="only English"):
        setter.daily(jumbled=True)


def test_a_blocked_word_costs_only_its_days():
    dates = [f"2027-01-{day:02}" for day in (1, 2)]
    first, second = (Setter(bundled="de").daily(date).puzzle for date in dates)
    setter = Setter(bundled="de", block=[first.start])
    assert first.start not in setter.daily(dates[0]).puzzle.ladder
    assert setter.daily(dates[1]).puzzle == second


def test_each_language_has_streaks_of_its_own(run):
    for options in ("", "--list de", "--list fr", "--related", "--related --list de"):
        assert "Streak: 1" not in run(f"play --daily {options}", stdin=b"/give up\n").out
    [record] = Path().rglob("record.json")
    assert len(json.loads(record.read_bytes())["daily"]) == 5


def test_folded_accents_keep_the_clues_and_offer_no_rude_twin():
    setter = Setter(bundled="es", fold_accents=True)
    puzzles = setter.generate(20, related=True, clues=True, seed=1)
    assert all(word.isascii() for word in words_of(puzzles))
    assert all(all(each.clues[1:-1]) for each in puzzles)
    solver = Solver(bundled="es", fold_accents=True)
    assert ("coño" in solver, "cono" in solver.words(4)) == (True, False)
    assert "cono" in Solver(bundled="es", fold_accents=True, keep_letters="ñ").words(4)


def test_what_is_for_english_alone_is_refused():
    with pytest.raises(BadRequest, match="English"):
        Solver(bundled="de", level="young")
    with pytest.raises(BadRequest, match="English"):
        Setter(bundled="de").worksheet(accent="uk")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_school_is_shown_only_words_that_were_read(language):
    data, solver = BundledLexicon(language).data(), Solver(bundled=language, school=True)
    unread = {word for word in Solver(bundled=language).words() if data.smallest_list(word) == "huge"}
    assert len(unread) > 10_000
    assert unread.isdisjoint(solver.words())
    assert all(word in solver for word in unread)


def test_a_dictionary_takes_our_puzzle_words_and_clues_once_its_language_is_told():
    assert not words_of(Setter(DICTIONARY).generate(100, seed=1)) <= GERMAN.described()
    puzzles = Setter(DICTIONARY).generate(100, seed=1, lang="de", clues=True)
    assert words_of(puzzles) <= GERMAN.described()
    assert all(each.clues[1] == GERMAN.clue(each.ladder[1]) for each in puzzles)
    assert Setter(DICTIONARY).generate(1, seed=1, lang="de", related=True)[0].caption


def test_a_setter_may_still_name_the_puzzle_words():
    setter = Setter(DICTIONARY, puzzle_words=["talk", "walk", "wald"])
    assert words_of(setter.generate(1, steps=2, lang="de")) == {"talk", "walk", "wald"}


def test_a_short_list_is_used_whole_and_its_own_clues_come_first():
    Path("klasse.txt").write_text("word,definition\nmaus,\nmais,\nhaus,Daheim\nmaix,\nlaus,\n", "utf-8")
    [puzzle] = Setter("klasse.txt").generate(pairs=["maix mais maus haus laus"], lang="de", clues=True)
    assert puzzle.clues[1:-1] == (GERMAN.clue("mais"), GERMAN.clue("maus"), "Daheim")
    assert "maix" in words_of(Setter("klasse.txt").generate(2, steps=3, lang="de"))


def test_a_short_list_that_could_pass_for_english_gets_the_clues_of_its_language():
    words = ["hand", "wand", "sand", "land", "wind", "kind", "rind", "hund"]
    [puzzle] = Setter(words).generate(pairs=["hand wand wind rind"], lang="de", clues=True)
    assert puzzle.clues[1:-1] == (GERMAN.clue("wand"), GERMAN.clue("wind"))
    [lesson] = Setter([*words[:-1], "bend", "mind"]).generate(
        pairs=["hand wand wind mind"], lang="de", clues=True
    )
    assert lesson.clues[1] == Solver().clue("wand")


def test_a_list_may_write_a_ligature():
    clue = Solver(["cœur", "sœur"], frequencies="fr").clue("cœur")
    assert clue == Solver(bundled="fr").clue("coeur")
    assert clue


def test_a_dictionary_keeps_its_own_long_words():
    long_words = ["xxxxxxa", "xxxxxba", "xxxxcba", "xxxdcba"]
    assert words_of(Setter([*DICTIONARY, *long_words]).generate(1, length=7, lang="de")) == set(long_words)


def test_a_block_list_may_be_in_capitals():
    assert "fuß" in words_of(Setter(bundled="de").generate(pairs=["fuß ruß"]))
    with pytest.raises(BadRequest, match="blocked"):
        Setter(bundled="de", block=["FUSS"]).generate(pairs=["fuß ruß"])


def test_a_file_of_folded_words_asks_for_the_same_option():
    folded = Setter(bundled="es", fold_accents=True)
    folded.generate(20, seed=1).save("days.json")
    with pytest.raises(BadRequest, match="es with accents folded"):
        Setter().worksheet(puzzles="days.json")
    assert (folded.audit("days.json").changed, folded.audit("days.json").notices) == ((), ())


def test_a_german_file_leaves_a_setters_english_alone():
    setter = Setter()
    doublets.generate(1, list="de", seed=1).save("days.json")
    setter.audit("days.json")
    assert setter.generate(pairs=["gross grass"])[0].start == "gross"


def test_a_dictionary_with_few_rude_words_is_still_known_by_its_others():
    words = [*Solver(bundled="es", school=True).words(4), "puta"]
    puzzles = Setter(words).generate(pairs=["pita ruta"])
    assert "puta" not in words_of(puzzles)
    assert Solver(words).solve("pita", "ruta")[1] == "puta"


def test_a_list_in_another_language_takes_nothing_of_ours():
    spanish = Solver(bundled="es").words(4)
    puzzles = Setter(spanish).generate(30, seed=1, lang="de", clues=True)
    assert not any(any(each.clues) for each in puzzles)


@pytest.mark.parametrize("told", [{}, {"frequencies": "de"}])
def test_a_school_is_offered_no_unread_word_of_a_dictionary(told):
    words = [*Solver(bundled="de").words((3, 6), accepted=True), *JUNK]
    solver = Solver(words, school=True, **told)
    assert ("hurx" in solver, "hurx" in solver.words(), "hund" in solver.words()) == (True, False, True)
    assert solver.solve("haux", "maus")[0] == "haux"


def test_a_stored_puzzle_keeps_words_that_we_would_not_deal():
    setter = Setter(DICTIONARY)
    document = setter.generate(1, lang="de", seed=1).to_dict() | {"puzzles": [STORED]}
    Path("days.json").write_text(json.dumps(document))
    assert setter.audit("days.json").changed == ()
    assert list(setter.worksheet(puzzles="days.json").puzzles[0].ladder) == STORED["ladder"]
    assert words_of(setter.extend("days.json", 30)[1:]) <= GERMAN.described()
