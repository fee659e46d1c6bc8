"""Explanations, suggestions, hints and pasted ladders, replayed by Python and by Node."""

import json
import random
import re
from functools import cache
from pathlib import Path

import pytest

from doublets import BadRequest, IllegalLadder, NoLadder, Solver, UnknownWord
from doublets.solver.search.hint import concealed
from doublets.solver.search.pasted import pasted_words

CASES = json.loads(Path(__file__).with_name("answers.json").read_text("utf-8"))
MOVES = [None] * 6 + [["change", "anagram"], ["change", "add"], ["add", "remove"], ["anagram"]]


@cache
def solver_of(name):
    return Solver(bundled=name)


def in_python(question):
    if "pasted" in question:
        return pasted_words(question["pasted"])
    if "clue" in question:
        return concealed(question["word"], question["clue"])
    solver, start, end = solver_of(question.get("list", "common")), question["from"], question["to"]
    options = {key: question[key] for key in ("moves", "avoid", "accept") if question.get(key)}
    try:
        if "played" in question:
            return hint(solver, [start, *question["played"]], end, options)
        return explanation(solver.why_not(start, end, **options)) or {
            "ladder": list(solver.solve(start, end, **options))
        }
    except UnknownWord as error:
        return {"unknown": error.word, "suggestions": list(error.suggestions)}


def explanation(why):
    if why is None:
        return None
    fields = why.advice.to_dict()["fields"] if why.advice else {}
    return {
        "reason": why.code,
        "islands": [why.start_island, why.end_island],
        "way_out": why.way_out,
        "change": {key: value for key, value in fields.items() if key == why.way_out},
        "ladder": why.ladder and list(why.ladder),
    }


def hint(solver, words, end, options):
    try:
        letter, word = (solver.hint(words, end, reveal=reveal, **options) for reveal in ("letter", "word"))
    except NoLadder:
        return {"stuck": words[-1]}
    except IllegalLadder as error:
        return {"illegal_step": int(re.search(r"\d+", str(error))[0])}
    except UnknownWord:
        raise
    except BadRequest as error:
        return {"rejected": re.match(r"'(\w+)' is both played and avoided", str(error))[1]}
    told = letter.to_dict() | word.to_dict()
    keys = ("remaining", "over_par", "next", "move", "position", "letter")
    return {key: told[key] for key in keys if told.get(key) is not None}


@pytest.fixture
def agreed(in_node):
    """Return Python's answers, once the page has given the same."""

    def agreed(questions):
        answers = list(map(in_python, questions))
        for question, page, command in zip(questions, in_node(questions), answers, strict=True):
            assert page == command, question
        return answers

    return agreed


@pytest.mark.parametrize("kind", ["explanations", "suggestions", "hints", "clues", "pasted"])
@pytest.mark.slow_but_first
def test_the_cases(agreed, kind):
    assert agreed([case["question"] for case in CASES[kind]]) == [case["answer"] for case in CASES[kind]]


@pytest.mark.slow
def test_ways_out_with_avoided_words(agreed):
    @cache
    def lonely_words(solver):
        return [word for word in solver.words(4) if len(solver.neighbors(word)) < 4]

    dice, questions = random.Random(1), []
    for name in ["basic", "common", "common", "huge", "enable"] * 8:
        solver = solver_of(name)
        start, end = dice.sample(lonely_words(solver), 2)
        blocked = dice.choice(["change", "change,add,remove"])
        avoid = [word for word in solver.neighbors(start, moves=blocked) if word != end]
        questions.append(
            {"from": start, "to": end, "list": name, "avoid": avoid, "moves": dice.choice(MOVES)}
        )
    assert {answer.get("way_out") for answer in agreed(questions)} >= {"list", "moves", "avoid"}


def test_suggestions_for_slips(agreed):
    dice, words, questions = random.Random(2), solver_of("common").words("3-7"), []
    for word in dice.sample(words, 300):
        at, letter = dice.randrange(len(word) - 1), dice.choice("aeiostzé1")
        head, tail = word[:at], word[at + 2 :]
        slip = dice.choice(
            [word[at + 1] + word[at], letter + word[at + 1], letter + word[at : at + 2], letter]
        )
        name = dice.choice(["basic", "common", "huge", "enable"])
        questions.append({"from": head + slip + tail, "to": word, "list": name, "moves": ["change"]})
    unknown = [q for q in questions if all(q["from"] not in solver_of(name) for name in ("huge", "enable"))]
    assert sum(bool(answer["suggestions"]) for answer in agreed(unknown)) > 150


def test_hints_after_wandering(agreed):
    dice, huge, questions = random.Random(3), solver_of("huge"), []
    ends = solver_of("basic").words("3-4")
    for _ in range(100):
        (start, end), moves = dice.sample(ends, 2), dice.choice(MOVES[:8])
        words = [start]
        for _ in range(dice.randint(0, 4)):
            onward = huge.neighbors(words[-1], moves=moves, any_ends=True) or ends
            words.append(dice.choice(dice.choices([onward, ends, [f"q{words[-1][1:]}"]], [20, 1, 1])[0]))
        avoid = [word for word in dice.sample(ends, 30) if word not in (start, end)]
        name = dice.choice(["basic", "common", "enable"])
        questions.append(
            {"from": start, "to": end, "list": name, "moves": moves, "avoid": avoid, "played": words[1:]}
        )
    # The page takes a first word that repeats the start for a ladder pasted whole.
    answers = agreed([question for question in questions if question["played"][:1] != [question["from"]]])
    assert {key for answer in answers for key in answer} >= {"next", "stuck", "illegal_step", "unknown"}


def test_ladders_pasted_in_any_way(agreed):
    dice = random.Random(4)
    pieces = [
        "cat",
        "COT",
        "maße",
        "किला",
        "don't",
        "1.",
        "2)",
        "Step 3:",
        "12",
        " ",
        " ",
        "\n",
        "\t",
        "\u00a0",
    ]
    pieces += [*',;|/-–—→>*_.!"«»()[]=✅、', "->", "--", "➡\ufe0f", " (a → o)", "(cog)"]
    texts = ["".join(dice.choices(pieces, k=dice.randint(0, 9))) for _ in range(3000)]
    assert sum(len(words) > 1 for words in agreed([{"pasted": text} for text in texts])) > 200
