"""Seeded lists in the forms that the page names, and questions on them, put to the library and the page."""

import json
import random
from pathlib import Path

import pytest

from doublets import NoLadder, Solver, UnknownWord
from doublets.solver.solver import index_of
from doublets.wordlists.reading.labels import DETAIL_LABELS, TITLE_WORDS

LABELS = sorted(TITLE_WORDS | DETAIL_LABELS)
NUMBERS = [
    str,
    "{:,}".format,
    lambda n: f"{n:,}".replace(",", "."),
    lambda n: f"{n:,}".replace(",", " "),
    lambda n: f"{n / 1000:.3f}",
    lambda n: f"{n / 100:.2f}".replace(".", ","),
    "{:e}".format,
]
MEANINGS = ["a kind of thing", "to go, or to come", "ein Tier", "not {0}", "{0}x, x{1}", "(n.) the end", ""]


def drawn_words(dice, number):
    """Well-linked words: English ones, or those of no language."""
    if dice.random() < 0.5:
        syllables = ("bdfhkw", "aäeouü", "lnrs", "dßt")
        return list(dict.fromkeys("".join(map(dice.choice, syllables)) for _ in range(number)))
    start = dice.choice(["cat", "cold", "blog"])
    near = sorted((table := Solver(bundled="large").table(start)), key=lambda word: table[word][0])
    return dice.sample(near[: 2 * number], min(number, len(near)))


def one_a_line(dice, words):
    """A list with no heading. Where there may be one, the page and the command guess in their own ways."""
    capitals, labels = dice.choice([0, 0.05, 0.24, 0.5, 1]), dice.choice([0, 0, 1, 2, 5])
    lines = [word.title() if dice.random() < capitals else word for word in words]
    for label in dice.sample(LABELS, labels):
        lines.insert(dice.randint(1, len(lines)), label)
    for odd in dice.sample(["don't", "x-ray", "b2b", "ice cream"], dice.choice([0, 0, 0, 1, 2])):
        lines.insert(dice.randint(1, len(lines)), odd)
    return lines


def table(dice, words):
    between, written, case = dice.choice(";,\t"), dice.choice(NUMBERS), dice.choice([str, str.title])
    columns = dice.choice([["count"], ["rank"], ["definition"], ["freq", "clue"], ["meaning", "Rang"]])

    def cell(column, word):
        is_text = column in ("definition", "clue", "meaning")
        text = (
            dice.choice(MEANINGS).format(word, word[1:])
            if is_text
            else written(int(10 ** dice.uniform(0, 6)))
        )
        return f'"{text}"' if between in text else text

    rows = [[case(word), *(cell(column, word) for column in columns)] for word in words + words[:2]]
    return [between.join(row) for row in [["word", *columns]] * dice.randint(0, 1) + rows]


def definitions(dice, words):
    mark = dice.choice([": ", " - ", " = ", "\t"])
    return [word + mark + dice.choice(MEANINGS[:-1]).format(word, word[1:]) for word in words]


def array(dice, words):
    return json.dumps(words, ensure_ascii=False, indent=dice.choice([None, 2])).split("\n")


def in_python(solver, lexicon, pairs, slips):
    def answer(start, end):
        try:
            ladder = list(solver.solve(start, end, prefer="familiar"))
        except NoLadder:
            ladder = None
        to = solver.stats(to=end, distances=False).to_dict()["to"]
        hardest = [word for word, _ in to["hardest"][:4]]
        return [ladder, solver.clue(start), solver.define(start), to["reachable"], hardest]

    def suggestions(word):
        with pytest.raises(UnknownWord) as refusal:
            solver.solve(word, word)
        return list(refusal.value.suggestions)

    return {
        "words": sorted(solver.words()),
        "counts": dict(lexicon.counts),
        "clues": dict(lexicon.clues),
        "answers": [*(answer(*ends) for ends in pairs), *map(suggestions, slips)],
    }


@pytest.mark.parametrize("form", [one_a_line, table, definitions, array])
@pytest.mark.slow_but_first
def test_the_same_words_counts_meanings_and_ladders(in_node, form):
    dice, questions, expected = random.Random(form.__name__), [], []
    for size in [5, 8, 15, 40, 120] * (40 if form is one_a_line else 12) + [1300, 2500] * 3:
        text = "\n".join(form(dice, drawn_words(dice, size)))
        Path("list.txt").write_text(text, "utf-8")
        kept = dice.choice([[], ["names"]])
        solver = Solver("list.txt", names="keep" if kept else "auto")
        length = len(dice.choice(solver.words()))
        pairs = [dice.choices(solver.words(length), k=2) for _ in range(3)]
        slips = [f"q{start[1:]}q"[:length] for start, _ in pairs[:1] if f"q{start[1:]}" not in solver]
        questions.append({"own": text, "kept": kept, "pairs": pairs, "slips": slips})
        expected.append(in_python(solver, index_of(solver).lexicon, pairs, slips))
    for question, page, command in zip(questions, in_node(questions), expected, strict=True):
        assert page == command, repr(question)
    assert sum(len(each["answers"][0][0] or ()) > 2 for each in expected) > len(expected) / 5
