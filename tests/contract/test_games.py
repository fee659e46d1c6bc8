"""A pair's puzzle, a game's hints its share text and a streak, replayed by Python and by Node."""

import datetime
import random
from types import SimpleNamespace

from doublets import NoLadder, Solver
from doublets.play.guide import guidance
from doublets.play.ladder_game import HINT_GRADES, LadderGame
from doublets.play.ladder_text import game_hint_lines, share_text
from doublets.play.record import Record
from doublets.puzzles.making import pair_puzzle
from doublets.puzzles.pool import Pool
from doublets.puzzles.vocabulary import Vocabulary
from doublets.wordlists.bundled import BundledLexicon

POOL = Pool(Vocabulary(BundledLexicon("large")))
CASES = [
    {"game": ["trio", "trip", "trap"], "end": "poop", "moves": ["change"]},
    {"game": ["wild", "wile", "tile", "time", "tame"], "end": "tame", "moves": ["change"]},
    {"game": ["ask", "ass", "asp"], "end": "ads", "moves": ["change"]},
    {"game": ["milk"], "end": "oleo", "moves": ["change"]},
    {"game": ["aqua"], "end": "echo", "moves": ["change"]},
    {"game": ["dog", "dogs"], "end": "color", "moves": ["change", "add", "remove"]},
    {"game": ["coat"], "end": "at", "moves": ["change", "add", "remove"]},
    {"game": ["at"], "end": "coat", "moves": ["change", "add", "remove"]},
    {"game": ["stop"], "end": "pots", "moves": ["change", "anagram"]},
]


def in_python(question):
    start, *played = question["game"]
    try:
        puzzle = pair_puzzle(POOL, start, question["end"], frozenset(question["moves"]))
    except NoLadder:
        return None
    game = LadderGame(POOL, puzzle, tuple(played), hints=len(played) % 2)
    found = guidance(POOL, puzzle, game.words)
    undo = found.undo_to and {"to": found.undo_to, "total": found.undo_total, "must": found.must_undo}
    return {key: puzzle.to_dict()[key] for key in ("id", "par", "everyday_par", "ladder")} | {
        "way": found.way and list(found.way),
        "fewest": found.fewest,
        "undo": undo,
        "lost_at": game.lost_par_at(),
        "share": share_text(game, "Doublets", is_replay=len(played) == 2),
        "hints": [] if game.won else all_hints(game),
    }


def all_hints(game):
    told = []
    for _ in HINT_GRADES:
        game, *hint = game.hint()
        told.append(" ".join(game_hint_lines(game, *hint)))
    return list(dict.fromkeys(told))


def test_games_with_wandering_players(in_node):
    dice, solver, questions = random.Random(1), Solver(bundled="large"), list(CASES)
    for length in [3, 4, 4, 5] * 25:
        start, end = dice.sample(POOL.ends(range(length, length + 1)), 2)
        words = [start]
        for _ in range(dice.randint(0, 5)):
            words += dice.sample(onward := solver.neighbors(words[-1]), bool(onward))
        questions.append({"game": words, "end": end, "moves": ["change"]})
    answers = list(map(in_python, questions))
    for question, page, terminal in zip(questions, in_node(questions), answers, strict=True):
        assert page == terminal, question
    assert (answers[0]["fewest"], answers[0]["undo"]) == (4, {"to": "trip", "total": 5, "must": True})
    told = str([answer["hints"] for answer in answers if answer])
    assert all(kind in told for kind in ("Add ", "Remove ", "Rearrange ", "Clue: ", "in everyday words"))
    assert {answer["undo"]["must"] for answer in answers if answer and answer["undo"]} == {True, False}


def test_streaks_with_gaps_losses_and_wrong_clocks(in_node, today):
    dice, calendar, questions, streaks = random.Random(1), SimpleNamespace(name="", former_name=None), [], []
    for _ in range(500):
        offsets = dice.sample([*range(-6, 3), 365, 366], dice.randint(1, 11))
        days = {str(today + datetime.timedelta(n)): dice.choice([0, 1, 2, -1, None]) for n in offsets}
        results = [{"id": "a-b", "date": date, "over": over} for date, over in days.items()]
        questions.append({"results": results, "today": str(today)})
        streaks.append(Record(daily={"": days}).streaks(calendar, today))
    assert [(tally["streak"], tally["best"]) for tally in in_node(questions)] == streaks
    assert {streak for streak, _ in streaks} >= set(range(8))
