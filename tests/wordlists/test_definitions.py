"""The bundled definitions: their format, their coverage, and the faults that they must not have."""

import importlib
import json
import os
import random
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

import doublets
from doublets.puzzles.making import expert_ladder, pair_puzzle, routes_between
from doublets.puzzles.pool import pool_of
from doublets.wordlists.moves import CLASSIC

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "src" / "doublets" / "wordlists" / "data"
LENGTHS = range(1, 8)
FORM = re.compile(r"(plural|comparative|superlative|(?:past|present) (?:tense|participle)) of (\w+): (.*)")


def lines_of(length: int) -> list[str]:
    return (DATA / "definitions" / f"{length}.txt").read_bytes().decode("ascii").split("\n")[:-1]


@pytest.fixture(scope="module")
def definitions() -> dict[str, str]:
    return dict(line.split("\t") for length in LENGTHS for line in lines_of(length))


@pytest.fixture(scope="module")
def sections() -> dict[str, list[str]]:
    """Return each bundled word's section header, such as ["basic", "35", "nopuzzle"]."""
    headers = {}
    for path in (DATA / "words").glob("[0-9]*.txt"):
        for section in path.read_text("ascii").split("# ")[1:]:
            header, *words = section.splitlines()
            headers.update(dict.fromkeys(words, header.split()))
    return headers


def build(*arguments: str | Path) -> subprocess.CompletedProcess[str]:
    script = ROOT / "tools" / "build_definitions.py"
    return subprocess.run([sys.executable, "-B", script, *arguments], capture_output=True, text=True)


@pytest.mark.parametrize("length", LENGTHS)
def test_a_shard_is_sorted_lines_of_word_and_definition(length: int) -> None:
    lines = lines_of(length)
    words = [line.partition("\t")[0] for line in lines]
    assert words
    assert words == sorted(set(words))
    assert [line for line in lines if not re.fullmatch(rf"[a-z]{{{length}}}\t[!-~]+( [!-~]+)*", line)] == []
    assert [line for line in lines if len(line) > 120] == []


def test_the_folder_is_small() -> None:
    assert sum(path.stat().st_size for path in (DATA / "definitions").iterdir()) < 2_000_000


@pytest.mark.parametrize(("length", "share"), [(1, 1), (2, 1), *((n, 0.99) for n in range(3, 7)), (7, 0.65)])
def test_the_default_rungs_are_covered(
    length: int, share: float, definitions: dict[str, str], sections: dict[str, list[str]]
) -> None:
    rungs = {
        word
        for word, header in sections.items()
        if len(word) == length and header[0] in ("basic", "common") and "mild" not in header
    }
    missing = sorted(rungs - definitions.keys())
    assert len(missing) / len(rungs) <= 1 - share, missing


@pytest.mark.parametrize("ends", ["chaos order", "plant hovel", "charge comedo", "head tail", "cold warm"])
def test_every_rung_of_a_classic_ladder_is_defined(ends: str, definitions: dict[str, str]) -> None:
    rungs = list(doublets.solve(*ends.split()))[1:-1]
    assert rungs
    assert [rung for rung in rungs if rung not in definitions] == []


def test_the_site_defines_every_word_that_an_experts_ladder_of_its_games_can_have(usual_site: Path) -> None:
    def contents(kind: str) -> list:
        return [
            each
            for path in usual_site.glob(f"app-*/data/{kind}-*.json")
            for each in json.loads(path.read_bytes())
        ]

    offered = pool_of(doublets.Setter()).offered
    beaten = {(p["start"], p["end"]) for p in contents("puzzles") if p["par"] < len(p["ladder"]) - 1}
    assert len(beaten) > 400
    layers = [layer for ends in beaten for layer in routes_between(offered, *ends, CLASSIC).layers]
    assert sorted(set().union(*layers) - set(contents("definitions"))) == []


@pytest.mark.parametrize("length", [3, 4, 5])
@pytest.mark.slow_but_first
def test_few_experts_ladders_of_random_pairs_have_an_undefined_rung(
    length: int, definitions: dict[str, str]
) -> None:
    pool, dice = pool_of(doublets.Setter()), random.Random(length)
    words, ladders = sorted(pool.puzzle_words(length)), []
    while len(ladders) < 300:
        with suppress(doublets.NoLadder):
            if ladder := expert_ladder(pool, pair_puzzle(pool, *dice.sample(words, 2), CLASSIC)):
                ladders.append(ladder)
    lacking = [ladder for ladder in ladders if set(ladder[1:-1]) - definitions.keys()]
    assert len(lacking) < 0.02 * len(ladders), lacking


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("shied", "past tense of shy: to start back in fright"),
        ("shies", "present tense of shy: to start back in fright"),
        ("shying", "present participle of shy: to start back in fright"),
        ("shyer", "comparative of shy: timid with people"),
        ("sired", "past tense of sire: to be the father of"),
        ("adders", "plural of adder: a small venomous snake"),
        ("mice", "plural of mouse: a small rodent"),
        ("sang", "past tense of sing: to make music"),
        ("sung", "past participle of sing: to make music"),
        ("ran", "past tense of run: to go fast"),
        ("taken", "past participle of take: to get hold of"),
        # A regular ending never takes the sense of an irregular stem.
        ("singed", "past tense of singe: to burn slightly"),
        ("ringed", "past tense of ring: to form a circle around"),
        ("leaved", "having leaves"),
        ("leaded", "containing lead"),
        ("teared", "past tense of tear: to fill with tears"),
        ("winded", "out of breath"),
        ("flied", "past tense of fly, in baseball"),
        ("mouses", "present tense of mouse: to hunt mice"),
        ("knifes", "present tense of knife: to cut"),
        # These only look inflected.
        ("adder", "a small venomous snake"),
        ("number", "a word or figure that tells how many"),
        ("seed", "the part of a plant"),
        ("evening", "the end of the day"),
        ("ceiling", "the top of a room"),
        ("mumps", "an illness"),
        ("species", "a kind of living thing"),
        # WordNet lacks these, or puts a unit, a letter or a name first.
        ("the", "a word that points to"),
        ("at", "in the place or time of"),
        ("he", "the man, boy or male animal"),
        ("are", 'the form of "be"'),
        ("lynx", "a wild cat"),
    ],
)
def test_a_word_has_its_own_sense(word: str, expected: str, definitions: dict[str, str]) -> None:
    assert definitions[word].startswith(expected)


def test_a_verb_form_has_a_verb_sense(definitions: dict[str, str]) -> None:
    forms = [form for form in map(FORM.fullmatch, definitions.values()) if form]
    verbs = [form for form in forms if form[1].startswith(("past", "present"))]
    assert len(verbs) > 1000
    assert [form[0] for form in verbs if not form[3].startswith("to ")] == []


def test_no_definition_is_a_riddle(definitions: dict[str, str]) -> None:
    assert [word for word, text in definitions.items() if "___" in text or "?" in text] == []


def test_only_offered_words_are_defined(definitions: dict[str, str], sections: dict[str, list[str]]) -> None:
    assert "mild" in sections["damn"]
    assert [word for word in definitions if word not in sections or "mild" in sections[word]] == []


def test_no_definition_holds_a_rude_word(
    definitions: dict[str, str], sections: dict[str, list[str]], monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.syspath_prepend(ROOT / "tools")
    blocked = importlib.import_module("labelling").Label("blocked")
    used = set(re.findall("[a-z]+", " ".join(definitions.values()).lower()))
    assert sorted(word for word in used if word in blocked or "mild" in sections.get(word, ())) == []


@pytest.mark.slow
def test_rebuild_is_byte_for_byte(tmp_path: Path) -> None:
    if not Path("/usr/share/wordnet/data.noun").exists():
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("the Debian package wordnet-base is not installed")
    result = build("--out", tmp_path)
    assert result.returncode == 0, result.stderr
    built = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    bundled = {path.name: path.read_bytes() for path in (DATA / "definitions").iterdir()}
    assert sorted(name for name in built | bundled if built.get(name) != bundled.get(name)) == []


def test_a_missing_wordnet_names_its_package(tmp_path: Path) -> None:
    result = build("--wordnet", tmp_path / "missing", "--out", tmp_path / "out")
    assert result.returncode == 1
    assert "Install the Debian package wordnet-base" in result.stderr
    assert not (tmp_path / "out").exists()
