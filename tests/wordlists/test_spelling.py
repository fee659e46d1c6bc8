import sys
import unicodedata
from itertools import product
from pathlib import Path

import pytest

from doublets import BadRequest, NoLadder, Setter, Solver, UnknownWord, WordListError
from doublets.wordlists.letters import is_always_tidy

THOUSAND = ["".join(letters) for letters in product("klmnopqrst", repeat=3)]


@pytest.mark.parametrize(
    "ladder", ["cote coté côté", "maße male", "कम काम", "ไก่ ไข่", "사과 사자", "νόμος τόμος", "𠀀中 𠀁中"]
)
def test_a_letter_is_a_base_with_its_marks(ladder):
    words = ladder.split()
    decomposed = [unicodedata.normalize("NFD", word) for word in words]
    Path("list").write_text("\n".join(decomposed), "utf-8")
    assert list(Solver("list").solve(decomposed[0], decomposed[-1], moves="change")) == words


def test_sharp_s_is_not_ss():
    solver = Solver(["Maße", "Masse"])
    assert solver.words() == ["masse", "maße"]
    with pytest.raises(NoLadder):
        solver.solve("MAẞE", "masse")


def test_final_sigma_matches_either_way_and_prints_properly():
    solver = Solver(["ΟΣ", "οσα", "ωσ"])
    assert solver.solve("ωσ", "οςα") == ("ως", "ος", "οσα")


@pytest.mark.parametrize(
    ("words", "typed"),
    [
        (["שם", "שמש", "שמן", "זמן", "זמנה"], ["שמ", "זמנה"]),
        (["سر\u200cها", "درها", "در\u200cه", "دره\u200cی"], ["سرها", "درهی"]),
    ],
)
def test_final_letters_and_joiners_are_no_part_of_a_move(words, typed):
    solver, moves = Solver(words), "change,add,remove"
    plain = Solver([word.replace("\u200c", "").replace("ם", "מ").replace("ן", "נ") for word in words])
    for _ in range(20):  # enough for the solver to move on to its adjacency
        ladder = solver.solve(*typed, moves=moves)
        assert (ladder[0], ladder[-1], ladder.steps) == (
            words[0],
            words[-1],
            plain.solve(*typed, moves=moves).steps,
        )
    assert (solver.words(), solver.stats(moves=moves).edges) == (
        sorted(words),
        plain.stats(moves=moves).edges,
    )
    assert solver.check(ladder, moves=moves).valid


def test_another_file_is_spelled_as_the_main_list_is():
    words = ["سر\u200cها", "درها", "درهم"]
    with pytest.raises(BadRequest, match="blocked"):
        Setter(words, block=["سرها"]).generate(to="سرها")


def test_kept_letters_need_folding(run):
    assert run("words --fold-accents --keep-letters ñ", words="año ano más").out.split() == [
        "ano",
        "año",
        "mas",
    ]
    assert "--keep-letters goes with --fold-accents" in run("words --keep-letters ñ").err


def test_a_list_that_is_not_english_suggests_its_own_words_and_no_bundled_list(run):
    told = run("fuss muß", words="fuß muß nuß haus maus").err
    assert ("Did you mean fuß" in told, "bundled" in told) == (True, False)
    assert "English" not in run("generate --number 99").err


def test_accents_fold_on_request_but_vowel_signs_stay():
    solver = Solver(["côté", "cote", "søn", "काम"], fold_accents=True)
    assert solver.words() == ["cote", "son", "काम"]
    assert solver.solve("Côte", "coté") == ("cote",)


def test_turkish_i():
    assert Solver(["İLK", "ILIK"]).words() == ["ilik", "ilk"]
    assert Solver(["İLK", "ILIK"], turkish=True).solve("ILIK", "ılık") == ("ılık",)


def test_names_are_left_out_of_a_long_list_but_may_be_ends():
    solver = Solver([*THOUSAND, "Kam", "Bam", "Kam's"])
    assert solver.words() == THOUSAND
    assert 'names="keep"' in solver.notices[0]
    assert solver.solve("Kam", "kkk") == ("kam", "kkm", "kkk")
    assert "bam" in Solver([*THOUSAND, "Bam"], names="keep").words()


@pytest.mark.parametrize(
    "entries", [[*THOUSAND[:900], "Bam"], [*THOUSAND, "Bam", *map(str.title, THOUSAND[:400])]]
)
def test_case_is_folded_in_a_short_list_or_one_with_many_capitals(entries):
    assert "bam" in Solver(entries).words()


def test_what_is_no_word():
    assert Solver(["cold", "cold's", "10th", "ice cream", "x-ray", "a.m.", "", "\x1b[2J"]).words() == ["cold"]


def test_an_unaccented_query_is_offered_the_accented_word():
    with pytest.raises(UnknownWord) as caught:
        Solver(["côté", "cite"]).solve("cote", "cite")
    assert caught.value.suggestions == ("côté", "cite")


@pytest.mark.parametrize("words", [[], [3], b"cold", 7])
def test_an_iterable_must_hold_words(words):
    with pytest.raises(WordListError):
        Solver(words)


def test_the_report_says_what_was_read(run):
    Path("list.csv").write_bytes("word;count\ncôte;3\nice cream;2\ncat;1\n\x1b[2J;1".encode("cp1252"))
    report = run("words --words list.csv --report --json").json
    assert (report["encoding"], report["by_length"], report["counts"] > 0) == (
        "cp1252",
        {"3": 1, "4": 1},
        True,
    )
    assert report["alphabet"] == ["a", "c", "e", "t", "ô"]
    assert {"reason": "phrases", "count": 1, "examples": ["ice cream"]} in report["left_out"]
    shown = run("words --words list.csv --report")
    assert Solver(["cat", "côte"]).fingerprint in shown.out
    assert "\x1b" not in shown.out + shown.err


def test_the_fingerprint_is_fixed_for_good():
    # printf 'cat\ndog\ncold\n' | sha256sum
    assert Solver(["cold", "dog", "CAT", "cat"]).fingerprint == "d2f97182aa04fc14"


def test_no_character_that_may_join_the_one_before_passes_for_tidy():
    every = "".join(map(chr, [*range(0xD800), *range(0xE000, sys.maxunicode + 1)]))
    parts = [unicodedata.normalize("NFD", character) for character in filter(str.isalpha, every)]
    joining = {part[-1] for part in parts if len(part) > 1 and len(unicodedata.normalize("NFC", part)) == 1}
    assert {"\u0301", "\u1161", "\u11a8"} <= joining
    assert not list(filter(is_always_tidy, joining))


def test_the_marks_of_a_long_decomposed_list_are_no_pile():
    Path("list").write_text("".join(f"{word}e\u0301\n" for word in THOUSAND * 2), "utf-8")
    assert Solver("list").words() == [f"{word}é" for word in THOUSAND]
