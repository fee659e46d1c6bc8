"""The Sheets page and the command read typed pairs, ladders and chains alike."""

import random

import pytest
from writing import written_ladders, written_pairs

from doublets import Setter
from doublets.phonics.own import CHAIN_RULES
from doublets.puzzles.pairs import Pairs, read_rows
from doublets.puzzles.pairs.rows import rows_in
from doublets.puzzles.pairs.shapes import Rules

WORDS = (
    "cat cot dot dog Cat DOG PIG STY cold cord warm it’s café "
    "to into from Week 5 five Monday ladders ai c-a-t word clue ___"
)
SIGNS = [
    " ",
    " ",
    " ",
    ",",
    ", ",
    "\t",
    ": ",
    " > ",
    "/",
    "\n",
    "\n",
    "\n",
    "\n\n",
    " (a pet) ",
    "\n1. ",
    " # ",
]


@pytest.fixture(scope="module")
def texts():
    """Files in every shape, and random runs of words and signs."""
    dice = random.Random(1)
    ladders = [list(puzzle.ladder) for puzzle in Setter().generate(60, seed=1)]
    texts = []
    for _ in range(200):
        some = dice.sample(ladders, dice.randint(1, 3))
        texts.append(written_pairs(dice, [[each[0], each[-1]] for each in some], with_json=False)[0])
        texts.append(written_ladders(dice, some, with_json=False)[0])
    for _ in range(1500):
        header = dice.choice(["", "", "", "start,end\n", "start,end,caption\n", "Word 1,Word 2,Word 3\n"])
        pieces = (dice.choice(WORDS.split()) + dice.choice(SIGNS) for _ in range(dice.randint(1, 9)))
        texts.append(header + "".join(pieces))
    return texts


def read(text, rules):
    pairs = read_rows(rows_in(text, ""), Pairs("", "line"), rules)
    return pairs, [row.text.strip().replace("\t", ",") for row in pairs.unfit]


def test_pairs_and_ladders(in_node, texts):
    for text, page in zip(texts, in_node([{"typedPairs": text} for text in texts]), strict=True):
        pairs, unfit = read(text, Rules(knows=lambda word: True))
        lines = [{"words": list(line.answer or line.words), "caption": line.caption} for line in pairs.lines]
        clues = {word.lower(): clue for word, clue in pairs.clues.items()}
        assert page == {"lines": lines, "clues": clues, "unfit": sorted(unfit)}, repr(text)


def test_chains(in_node, texts):
    for text, page in zip(texts, in_node([{"typedChains": text} for text in texts]), strict=True):
        pairs, unfit = read(text, CHAIN_RULES)
        chains = [[word.lower() for word in line.answer or line.words] for line in pairs.lines]
        assert page == {"chains": chains, "headings": unfit}, repr(text)
