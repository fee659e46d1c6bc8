"""Facts about the bundled word files, read without the package's loader."""

import hashlib
import re
from collections import Counter
from functools import cache
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

import pytest

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "src" / "doublets" / "wordlists" / "data"
SHARDS = sorted((DATA / "words").glob("[0-9]*.txt"))
ENABLE = ROOT / "tools" / "sources" / "enable1.txt"
HEADER = re.compile(r"# (basic|common|large|huge) (10|20|35|40|50|55|60|70|80)(?: (mild|nopuzzle))?")
LISTS = ("basic", "common", "large", "huge")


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
    return {word: entry for path in SHARDS for entry, section in sections_of(path) for word in section}


def puzzle_words() -> set[str]:
    return {word for word, entry in words().items() if entry.list == "basic" and not entry.tag}


@cache
def default_rungs() -> set[str]:
    return {word for word, entry in words().items() if entry.list in LISTS[:2] and entry.tag != "mild"}


@cache
def enable_tags() -> dict[str, str]:
    tags = {}
    for path in (DATA / "words").glob("enable-*.txt"):
        for section in path.read_text("ascii").split("# enable")[1:]:
            tag, *section_words = section.splitlines()
            tags |= dict.fromkeys(section_words, tag.strip())
    return tags


def distances(target: str, allowed: set[str]) -> dict[str, int]:
    found, queue = {target: 0}, [target]
    for word in queue:
        near = {word[:at] + letter + word[at + 1 :] for at in range(len(word)) for letter in ascii_lowercase}
        for other in (near & allowed) - found.keys():
            found[other] = found[word] + 1
            queue.append(other)
    return found


def test_word_shards_keep_their_format() -> None:
    for path in SHARDS:
        shape = re.compile(f"[a-z]{{{path.stem}}}")
        sections = sections_of(path)
        for entry, section in sections:
            assert section == sorted(section)
            assert all(map(shape.fullmatch, section))
            assert entry.tag != "nopuzzle" or entry.list == "basic"
        every = [word for _, section in sections for word in section]
        assert len(every) == len(set(every))


def test_list_sizes() -> None:
    added = Counter(entry.list for entry in words().values())
    sizes = [sum(added[name] for name in LISTS[: count + 1]) for count in range(4)]
    assert [round(size, -3) for size in sizes] == [39_000, 66_000, 118_000, 254_000]


def test_variant_and_british_spellings_are_rungs_but_no_puzzle_words() -> None:
    assert [words()[word].list for word in ("color", "fulfil", "colour")] == ["basic", "common", "common"]


@pytest.mark.parametrize(
    "kind",
    [
        "cafe cafes fete saute sauteed melee cliche jalapeno",
        "app apps tech intro intros admin admins morph morphed",
        "gaol gaoled leant loch lochs centre tyre dreamt",
        "blog emoji selfie vape wifi vlog vlogging ebook ebooks",
        "iconic indie remix remixed superhero superheroes mindset offline",
    ],
    ids=["accented", "clipped", "British", "new", "ranked low"],
)
def test_everyday_words_are_default_rungs(kind: str) -> None:
    assert set(kind.split()) <= default_rungs()


def test_oddities_are_accepted_by_games_but_are_no_default_rungs() -> None:
    assert {words()[word].list for word in ("pwns", "emos", "calfs", "jehad", "jehads", "roue")} == {"large"}


def test_names_foreign_words_and_forms_made_by_rule_are_left_out() -> None:
    assert not {"canada", "tres", "pere", "tyreo", "london", "introes", "mph", "govt", "etc"} & words().keys()


@pytest.mark.parametrize(
    ("start", "end", "steps"),
    [
        ("chaos", "order", 13),
        ("plant", "hovel", 11),
        ("charge", "comedo", 40),
        ("head", "tail", 5),
        ("cold", "warm", 4),
        ("lead", "gold", 3),
        ("cat", "dog", 3),
    ],
)
def test_the_classic_ladders_keep_their_lengths(start: str, end: str, steps: int) -> None:
    assert distances(end, default_rungs())[start] == steps


def test_letters_and_abbreviations_are_left_out() -> None:
    assert {word for word in words() if len(word) == 1} == {"a", "i"}
    assert not {"cs", "ks", "ms", "kb", "hhd", "iii", "xiv"} & words().keys()


def test_slurs_and_obscenities_are_left_out_with_their_inflections() -> None:
    assert not {"shit", "shits", "shat", "fucking", "coon", "coons", "gypped", "wops"} & words().keys()


@pytest.mark.parametrize(
    "word", ["hell", "hells", "ass", "asses", "damned", "cock", "crapping", "badass", "damnit", "letch"]
)
def test_mild_words_are_tagged(word: str) -> None:
    assert words()[word].tag == "mild"


@pytest.mark.parametrize(
    "word", ["spiced", "spices", "cocky", "assess", "titter", "japed", "crapes", "mishit"]
)
def test_innocent_lookalikes_are_offered(word: str) -> None:
    assert words()[word].tag != "mild"


def test_puzzle_words_are_everyday_words() -> None:
    assert {"poop", "cat", "hello", "shell", "class"} <= puzzle_words()
    assert {words()[word].tag for word in ("kill", "drugs", "idiot", "zeta")} == {"nopuzzle"}


def test_forms_that_nobody_says_are_no_puzzle_words() -> None:
    assert {words()[word].tag for word in ("tiffed", "vatted", "swines", "knifes", "photoed")} == {"nopuzzle"}


def test_enable_is_its_source_less_the_blocked_words() -> None:
    source = set(ENABLE.read_text("ascii").split())
    left_out = source - enable_tags().keys()
    assert enable_tags().keys() <= source
    assert {"shit", "coons", "gypped"} <= left_out
    assert len(left_out) < 400
    assert not left_out & words().keys()


def test_enable_has_the_same_mild_words() -> None:
    shared = enable_tags().keys() & words().keys()
    assert {w for w in shared if enable_tags()[w] == "mild"} == {
        w for w in shared if words()[w].tag == "mild"
    }


def test_poop_has_enough_fair_starts() -> None:
    par = distances("poop", {word for word, entry in words().items() if entry.list != "huge"})
    steps = distances("poop", puzzle_words())
    assert sum(4 <= count <= 7 and count == par[word] for word, count in steps.items()) >= 550


def test_notices_ship_with_the_data() -> None:
    texts = {path.name: path.read_text("ascii") for path in (DATA / "licenses").iterdir()}
    assert "Copyright 2000-2018 by Kevin Atkinson" in texts["SCOWL.txt"]
    assert "WordNet 3.0 Copyright 2006 by Princeton University" in texts["WordNet.txt"]
    assert all(credit in texts["NOTICE.txt"] for credit in ("MODIFIED", "cuss", "naughty-words"))
    checksum = hashlib.sha256(ENABLE.read_bytes()).hexdigest()
    assert all(fact in texts["ENABLE.txt"] for fact in ("Alan", "M. Cooper", "public domain", checksum))
