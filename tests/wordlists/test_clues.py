"""Facts about the bundled clue files, and the tools that keep them."""

import os
import re
from functools import cache

import pytest
from build_clues import chooser
from labelling import Label
from readings import inflected_readings
from shards import DATA, Entry, read_words
from wordnet import FOLDER, WordNet

IRREGULAR_STEMS = {
    "singed": ("sing", "v"),
    "ringed": ("ring", "v"),
    "leaved": ("leave", "v"),
    "leaded": ("lead", "v"),
    "teared": ("tear", "v"),
    "winded": ("wind", "v"),
    "flied": ("fly", "v"),
    "hanged": ("hang", "v"),
    "seed": ("see", "v"),
    "putted": ("put", "v"),
    "mouses": ("mouse", "n"),
    "knifes": ("knife", "n"),
    "badder": ("bad", "a"),
}


def lines_of(length: int) -> list[str]:
    text = (DATA / "clues" / f"{length}.txt").read_bytes().decode("ascii")
    assert text.endswith("\n")
    return text[:-1].split("\n")


@cache
def clues() -> dict[str, str]:
    return dict(line.split("\t") for length in range(3, 8) for line in lines_of(length))


@cache
def words() -> dict[str, Entry]:
    return read_words(DATA / "words")


def puzzle_words(*lengths: int) -> set[str]:
    basic = (word for word, entry in words().items() if entry.list == "basic" and not entry.tag)
    return {word for word in basic if len(word) in lengths}


@pytest.fixture(scope="module")
def wordnet() -> WordNet:
    if not (FOLDER / "data.noun").exists():
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("the Debian package wordnet-base is not installed")
    return WordNet(FOLDER)


def test_clue_shards_keep_their_format() -> None:
    assert sorted(path.name for path in (DATA / "clues").iterdir()) == [f"{n}.txt" for n in range(3, 8)]
    for length in range(3, 8):
        shape = re.compile(f"[a-z]{{{length}}}\t[!-~][ -~]{{0,79}}")
        assert all(map(shape.fullmatch, lines_of(length)))
        answers = [line.split("\t")[0] for line in lines_of(length)]
        assert answers == sorted(set(answers))


def test_no_clue_is_for_or_holds_a_mild_word() -> None:
    mild = {word for word, entry in words().items() if entry.tag == "mild"}
    assert clues().keys() <= words().keys() - mild
    assert not mild & set(re.findall("[a-z]+", " ".join(clues().values()).lower()))


def test_no_clue_holds_its_word() -> None:
    for word, clue in clues().items():
        told = set(re.findall("[a-z]+", clue.lower()))
        assert not {word, word + "s", word + "ed", word + "ing"} & told, word


def test_no_clue_has_a_grammar_tag() -> None:
    assert [word for word, clue in clues().items() if re.search(r"[()]|past tense|-\w+ form\b", clue)] == []


def test_every_short_puzzle_word_has_a_clue() -> None:
    assert puzzle_words(3, 4, 5) - clues().keys() == set()


def test_nearly_every_six_letter_puzzle_word_has_a_clue() -> None:
    assert len(puzzle_words(6) & clues().keys()) >= 0.99 * len(puzzle_words(6))


def test_forms_that_nobody_says_have_no_clue_and_are_no_puzzle_words() -> None:
    unsaid = Label("unsaid")
    assert all(word in unsaid for word in ("pupped", "codded", "swines", "leaved", "flied", "mouses"))
    assert [word for word in {*clues(), *puzzle_words(3, 4, 5, 6, 7)} if word in unsaid] == []


@pytest.mark.parametrize(
    ("word", "part_of_clue"),
    [
        ("was", "___"),
        ("are", "___"),
        ("does", "she ___"),
        ("saw", "tool"),
        ("left", "right"),
        ("tables", "furniture"),
        ("singed", "burned"),
        ("ringed", "circled"),
        ("leaded", "metal strips"),
        ("teared", "cry"),
        ("winded", "out of breath"),
        ("lied", "fib"),
    ],
)
def test_clues_take_the_everyday_reading(word: str, part_of_clue: str) -> None:
    assert part_of_clue in clues()[word]


@pytest.mark.parametrize(
    ("word", "clue"),
    [
        ("aided", "gave help"),
        ("aids", "gives help"),
        ("aiding", "giving help"),
        ("bats", "clubs for hitting a ball"),
        ("cats", "pets that purr"),
        ("hoped", "wished and expected"),
        ("hopped", "jumped on one foot"),
        ("sang", "made music with the voice"),
        ("knives", "tools for cutting"),
        ("bigger", "larger"),
        ("nicest", "most pleasant"),
    ],
)
def test_a_form_has_a_clue_in_that_form(word: str, clue: str) -> None:
    assert clues()[word] == clue


@pytest.mark.parametrize("word", IRREGULAR_STEMS)
def test_a_regular_ending_is_no_form_of_an_irregular_stem(word: str, wordnet: WordNet) -> None:
    assert IRREGULAR_STEMS[word] not in {(r.lemma, r.part) for r in inflected_readings(word, wordnet)}


@pytest.mark.parametrize(
    ("word", "lemma"),
    [("singed", "singe"), ("singing", "sing"), ("burned", "burn"), ("sawed", "saw"), ("dwarfs", "dwarf")],
)
def test_a_regular_form_in_use_keeps_its_lemma(word: str, lemma: str, wordnet: WordNet) -> None:
    assert lemma in {reading.lemma for reading in inflected_readings(word, wordnet)}


def test_a_rebuild_keeps_the_clue_of_a_form_while_it_is_a_puzzle_word(wordnet: WordNet) -> None:
    assert chooser(wordnet, words())("aided") == "gave help"
    assert chooser(wordnet, words() | {"aided": Entry("common", "")})("aided") is None


@pytest.mark.parametrize(
    ("written", "clue"),
    [({"x": "lent a hand"}, "lent a hand"), ({}, None), ({"x": "was aided"}, None), ({"x": "o" * 81}, None)],
)
def test_a_written_clue_replaces_a_bundled_one(
    written: dict[str, str], clue: str | None, wordnet: WordNet, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr("build_clues.read_written", lambda: {"aided": written})
    assert chooser(wordnet, words())("aided") == clue
