"""The form of the bank of crossword clues. No test pins a clue's text."""

import re
from collections import Counter

from doublets.puzzles.clues import stems_in
from doublets.wordlists.bundled import ENGLISH, BundledLexicon
from doublets.wordlists.crossword import BANK
from doublets.wordlists.letters import Spelling

FILES = {int(path.stem): path.read_bytes().decode("ascii") for path in BANK.iterdir()}
ROWS = [tuple(line.split("\t")) for text in FILES.values() for line in text.splitlines()]


def test_the_files_have_sorted_lines_of_a_word_a_grade_and_a_short_clue():
    for length, text in FILES.items():
        lines = text.removesuffix("\n").split("\n")
        shape = re.compile(f"[a-z]{{{length}}}\t(easy|medium|hard)\t(?! )[ -~]{{1,60}}(?<! )")
        assert [line for line in lines if not shape.fullmatch(line)] == []
        assert lines == sorted(lines)
    assert [clue for _, _, clue in ROWS if set(re.findall("_+", clue)) - {"___"}] == []


def test_each_grade_has_its_share_of_at_least_3500_clues():
    grades = Counter(grade for _, grade, _ in ROWS)
    assert len(ROWS) >= 3500
    assert min(grades.values()) > len(ROWS) / 5


def test_every_word_is_a_puzzle_word_with_a_plain_clue_for_its_hint():
    puzzle_words = BundledLexicon().puzzle_words()
    assert [word for word, _, _ in ROWS if word not in puzzle_words or not ENGLISH.clue(word)] == []


def test_no_clue_holds_its_word_or_its_stem():
    def gives_away(word, clue):
        told = stems_in(clue, Spelling())
        stems = {word.removesuffix(ending) for ending in ("", "s", "es", "ed", "ing", "y", "er")}
        if word.endswith("ed"):
            stems.add(word.removesuffix("d"))
        return any(len(stem) > 2 and stem in told for stem in stems)

    assert gives_away("cats", "A cat and another")
    assert [(word, clue) for word, _, clue in ROWS if gives_away(word, clue)] == []


def test_no_clue_has_a_rude_word():
    rude = ENGLISH.labelled("rude")
    assert [clue for _, _, clue in ROWS if rude.intersection(re.findall("[a-z]+", clue.lower()))] == []


def test_no_clue_comes_twice_or_is_its_words_plain_clue():
    times = Counter(clue.lower() for _, _, clue in ROWS)
    assert [clue for clue, count in times.items() if count > 1] == []
    assert [clue for word, _, clue in ROWS if clue.lower() == ENGLISH.clue(word).lower()] == []
