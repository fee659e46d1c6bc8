"""Facts about the bundled word and clue files, read without the package's loader."""

import re
from collections import Counter
from functools import cache
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

import pytest

DATA = Path(__file__).resolve().parents[2] / "src" / "doublets" / "wordlists" / "data"
HEADER = re.compile(r"# (basic|common|large|huge) (10|20|35|40|50|55|60|70|80)(?: (mild|nopuzzle))?")
LARGEST_BAND = {"basic": 35, "common": 50, "large": 70, "huge": 80}


class Entry(NamedTuple):
    list: str
    band: int
    tag: str | None


def lines_of(path: Path) -> list[str]:
    text = path.read_bytes().decode("ascii")
    assert text.endswith("\n")
    return text[:-1].split("\n")


def sections_of(path: Path) -> list[tuple[Entry, list[str]]]:
    sections: list[tuple[Entry, list[str]]] = []
    for line in lines_of(path):
        if header := HEADER.fullmatch(line):
            sections.append((Entry(header[1], int(header[2]), header[3]), []))
        else:
            sections[-1][1].append(line)
    return sections


@cache
def words() -> dict[str, Entry]:
    shards = (DATA / "words").iterdir()
    return {word: entry for path in shards for entry, section in sections_of(path) for word in section}


@cache
def clues() -> dict[str, str]:
    return dict(line.split("\t") for path in (DATA / "clues").iterdir() for line in lines_of(path))


def puzzle_words() -> set[str]:
    return {word for word, entry in words().items() if entry.list == "basic" and not entry.tag}


def distances(target: str, allowed: set[str]) -> dict[str, int]:
    found, queue = {target: 0}, [target]
    for word in queue:
        near = {word[:at] + letter + word[at + 1 :] for at in range(len(word)) for letter in ascii_lowercase}
        for other in (near & allowed) - found.keys():
            found[other] = found[word] + 1
            queue.append(other)
    return found


def test_word_shards_keep_their_format() -> None:
    for path in (DATA / "words").iterdir():
        shape = re.compile(f"[a-z]{{{path.stem}}}")
        sections = sections_of(path)
        for entry, section in sections:
            assert section == sorted(section)
            assert all(map(shape.fullmatch, section))
            assert entry.band <= LARGEST_BAND[entry.list]
            assert entry.tag != "nopuzzle" or entry.list == "basic"
        every = [word for _, section in sections for word in section]
        assert len(every) == len(set(every))


def test_list_sizes() -> None:
    added = Counter(entry.list for entry in words().values())
    sizes = [sum(added[name] for name in list(LARGEST_BAND)[: count + 1]) for count in range(4)]
    assert [round(size, -3) for size in sizes] == [39_000, 63_000, 117_000, 253_000]


def test_variant_and_british_spellings_enter_later() -> None:
    assert [words()[word].list for word in ("color", "fulfil", "colour")] == ["basic", "common", "large"]


def test_letters_and_abbreviations_are_left_out() -> None:
    assert {word for word in words() if len(word) == 1} == {"a", "i"}
    assert not {"cs", "ks", "ms", "kb", "hhd", "iii", "xiv"} & words().keys()


def test_slurs_and_obscenities_are_left_out_with_their_inflections() -> None:
    assert not {"shit", "shits", "shat", "fucking", "coon", "coons", "gypped", "wops"} & words().keys()


@pytest.mark.parametrize("word", ["hell", "hells", "ass", "asses", "damned", "cock", "crapping"])
def test_mild_words_are_tagged(word: str) -> None:
    assert words()[word].tag == "mild"


@pytest.mark.parametrize(
    "word", ["spiced", "spices", "cocky", "assess", "titter", "japed", "crapes", "mishit"]
)
def test_innocent_lookalikes_are_offered(word: str) -> None:
    assert words()[word].tag != "mild"


def test_puzzle_words_are_everyday_words() -> None:
    assert {"poop", "cat", "hello", "shell", "class"} <= puzzle_words()
    assert {words()[word].tag for word in ("kill", "drugs", "idiot", "wist")} == {"nopuzzle"}


def test_poop_has_enough_fair_starts() -> None:
    par = distances("poop", {word for word, entry in words().items() if entry.list != "huge"})
    steps = distances("poop", puzzle_words())
    assert sum(4 <= count <= 7 and count == par[word] for word, count in steps.items()) >= 550


def test_clue_shards_keep_their_format() -> None:
    assert sorted(path.name for path in (DATA / "clues").iterdir()) == [f"{n}.txt" for n in range(3, 8)]
    for path in (DATA / "clues").iterdir():
        shape = re.compile(f"[a-z]{{{path.stem}}}\t[!-~][ -~]{{0,79}}")
        assert all(map(shape.fullmatch, lines_of(path)))
        answers = [line.split("\t")[0] for line in lines_of(path)]
        assert answers == sorted(set(answers))


def test_no_clue_is_for_or_holds_a_mild_word() -> None:
    mild = {word for word, entry in words().items() if entry.tag == "mild"}
    assert clues().keys() <= words().keys() - mild
    assert not mild & set(re.findall("[a-z]+", " ".join(clues().values()).lower()))


def test_no_clue_holds_its_word() -> None:
    for word, clue in clues().items():
        assert not {word, word + "s", word + "ed", word + "ing"} & set(re.findall("[a-z]+", clue.lower())), (
            word
        )


def test_nearly_every_short_puzzle_word_has_a_clue() -> None:
    short = {word for word in puzzle_words() if 3 <= len(word) <= 5}
    assert len(short & clues().keys()) >= 0.99 * len(short)


@pytest.mark.parametrize(
    ("word", "part_of_clue"),
    [
        ("was", "___"),
        ("are", "___"),
        ("does", "she ___"),
        ("saw", "tool"),
        ("left", "right"),
        ("cats", "purrs (plural)"),
        ("hoped", "wish and expect (past tense)"),
        ("hopped", "one foot (past tense)"),
        ("wolfs", "gobble (-s form)"),
        ("taller", "(-er form)"),
        ("cavalry", "horseback"),
    ],
)
def test_clues_take_the_everyday_reading(word: str, part_of_clue: str) -> None:
    assert part_of_clue in clues()[word]


def test_notices_ship_with_the_data() -> None:
    texts = {path.name: path.read_text("ascii") for path in (DATA / "licenses").iterdir()}
    assert "Copyright 2000-2018 by Kevin Atkinson" in texts["SCOWL.txt"]
    assert "WordNet 3.0 Copyright 2006 by Princeton University" in texts["WordNet.txt"]
    assert all(credit in texts["NOTICE.txt"] for credit in ("MODIFIED", "cuss", "naughty-words"))
