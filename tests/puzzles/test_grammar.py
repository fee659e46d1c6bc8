"""One grammar reads pairs, ladders and chains, and deals no guess."""

import random
from pathlib import Path

import pytest
from writing import written_ladders, written_pairs

import doublets
from doublets import BadRequest, Setter
from doublets.puzzles.pairs import pairs_in, rules_for
from doublets.wordlists.bundled import BundledLexicon

RULES = rules_for(BundledLexicon("large"))


@pytest.fixture(scope="module")
def ladders():
    return [list(puzzle.ladder) for puzzle in Setter().generate(300, length="3-5", seed=1)]


def lowered(words):
    return [word.lower() for word in words]


def read(text):
    """Return each puzzle as one text, and the lines that fit no shape."""
    pairs = pairs_in(text, "file", RULES)
    puzzles = [" ".join([*lowered(line.answer or line.words), line.caption]).strip() for line in pairs.lines]
    return puzzles, [notice.fields["line"] for notice in pairs.notices if notice.code == "no_shape"]


def test_pairs_in_every_shape_read_back(ladders):
    dice = random.Random(1)
    for _ in range(600):
        pairs = [[each[0], each[-1]] for each in dice.sample(ladders, dice.randint(1, 4))]
        text, expected = written_pairs(dice, pairs)
        lines = pairs_in(text, "file", RULES).lines
        assert [(lowered(line.words), line.caption) for line in lines] == expected, text


def test_ladders_and_chains_in_every_shape_read_back(ladders):
    dice = random.Random(2)
    for _ in range(400):
        some = dice.sample(ladders, dice.randint(1, 3))
        text, clues = written_ladders(dice, some)
        pairs = pairs_in(text, "file", RULES)
        assert [lowered(line.answer or line.words) for line in pairs.lines] == some, text
        assert {word.lower(): clue for word, clue in pairs.clues.items()} == clues, text
        Path("chains.txt").write_text(text, "utf-8")
        assert [list(chain.words) for chain in doublets.chains(chains="chains.txt")] == some, text


@pytest.mark.parametrize(
    ("text", "puzzles"),
    [
        ("1. With 3 moves, turn pig into bat", ["pig bat With 3 moves, turn pig into bat"]),
        ("MOON/STAR, FISH/BIRD, or WOOD/FIRE", ["moon star", "fish bird", "wood fire"]),
        ("cat cot, dog dig", ["cat cot", "dog dig"]),
        ("COLD ____ ____ ____ WARM", ["cold warm"]),
        ("From,To,Caption (optional)\npig,sty,Home", ["pig sty Home"]),
        ("Try to turn a cat into a dog", ["cat dog Try to turn a cat into a dog"]),
        ("SAND\n\nBAND\n\nBEND", ["sand band bend"]),
        ("cat dog\ncot pig\ndot hen", ["cat dog", "cot pig", "dot hen"]),
        ('{"puzzles": [{"start": "cat", "end": "dog"}]}', ["cat dog"]),
    ],
)
def test_a_shape(text, puzzles):
    assert read(text) == (puzzles, [])


@pytest.mark.parametrize(
    "line",
    [
        "Rainy Day",
        "Things to try",
        "Change one letter at a time.",
        "Turn cat into dog and then hen into fox",
        "Take CAT by way of COT to DOG",
        "pig sty, go home",
        "cat cot, dot dog",
        "Name: ________",
        "Name: ________  Date: ______",
        "Name ______ Class ______",
        "Word,Clue",
        "Go from the first word to the last.",
        "Change one word into another",
    ],
)
def test_a_row_that_fits_no_shape_or_two_is_named_and_not_dealt(line):
    assert read(f"cold warm\n{line}\nhead tail") == (["cold warm", "head tail"], [2])


def test_the_notice_gives_the_shapes(run):
    Path("pairs").write_text("Rainy Day\nCOLD WARM")
    told = run("generate --pairs pairs").err
    assert "line 1, 'Rainy Day'" in told
    assert "two words, a ladder" in told


def test_a_slip_in_a_ladder_written_downwards_is_refused():
    Path("pairs").write_text("cold\ncord\nward\nwarm")
    with pytest.raises(BadRequest, match="line 1: cord to ward changes 2 letters"):
        Setter().generate(pairs="pairs")


def test_skip_reads_the_same_shapes_and_names_the_other_lines():
    Path("earlier").write_text("Rainy Day\nSAND\nBAND\nBEND")
    puzzles = Setter().generate(pairs=["sand bend", "cat dog"], skip="earlier")
    assert [puzzle.id for puzzle in puzzles] == ["cat-dog"]
    assert puzzles.notices[0].code == "no_shape"


def test_skip_names_a_line_once_when_another_file_follows():
    Path("first").write_text("Rainy Day\nsand bend")
    Path("second").write_text("head tail")
    puzzles = Setter().generate(pairs=["cat dog"], skip=["first", "second"])
    assert [notice.code for notice in puzzles.notices].count("no_shape") == 1


@pytest.mark.parametrize(
    "text",
    [
        "Day,Word 1,Word 2,Word 3\nMon,mad,made,make\nTue,pin,pine,line",
        "a-e\nmad made make\ni_e\npin pine line",
        "ai, ay\nm-a-d, made, make\nRead each word aloud\npin to pine to line",
        "Monday\tmad\tmade\tmake\nTuesday\tpin\tpine\tline",
    ],
)
def test_a_heading_or_a_label_is_no_chain(text):
    Path("chains").write_text(text)
    chains = doublets.chains(chains="chains")
    assert [chain.words for chain in chains] == [("mad", "made", "make"), ("pin", "pine", "line")]


def test_one_faulty_row_does_not_turn_the_first_words_into_a_chain():
    chains = doublets.chains(chains=["sat sit pit pin ✅", "cat cot dot", "ship shop chop"])
    assert [chain.words for chain in chains] == [("cat", "cot", "dot"), ("ship", "shop", "chop")]
    assert chains[0].notices[0].code == "no_chain"


@pytest.mark.parametrize("line", ["chain --chains long", "generate --pairs long"])
@pytest.mark.parametrize("piece", ["a", "a_"])
def test_too_long_a_word_is_refused(run, line, piece):
    Path("long").write_text("cat " + piece * 40_000)
    outcome = run(line)
    assert (outcome.status, "limit is 1,000 letters" in outcome.err) == (2, True)
