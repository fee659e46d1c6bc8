"""The page and the terminal play a jumbled ladder alike."""

import random

import doublets
from doublets import Setter, Solver
from doublets.play.jumble_game import JumbleGame
from doublets.play.jumble_text import share_text
from doublets.puzzles.calendars.daily import JUMBLED_CALENDAR
from doublets.puzzles.pool import pool_of
from doublets.site.games import browser_puzzle


def test_seeded_games_go_alike(in_node):
    dice, pool, solver = random.Random(1), pool_of(Setter()), Solver(bundled="large")
    questions, expected, wins = [], [], 0
    for puzzle in dice.sample(list(doublets.open_puzzles(JUMBLED_CALENDAR)), 40):
        near = [word for rung in puzzle.ladder for word in solver.neighbors(rung)]
        game, turns, states = JumbleGame.of(pool, puzzle), [], []
        while not game.over and len(turns) < 60:
            action, at, verdict = dice.choice(["answer", "answer", "hint", "move"]), dice.randint(1, 5), None
            if action == "answer":
                word = dice.choice(
                    [dice.choice(puzzle.ladder), dice.choice(near), dice.choice(["zzzz", "cat"])]
                )
                turns.append([action, word, word in pool.accepted.lexicon])
                verdict, game = game.verdict(word), game.answered(word)
            elif action == "hint":
                turns.append([action, at])
                game = game.hinted(at)
            else:
                turns.append([action, at, place := dice.randrange(5)])
                rows = [other for other in game.rows if other != at]
                game = game.arranged([*rows[:place], at, *rows[place:]])
            states.append([verdict, list(game.board), game.open, share_text(game, "T")])
        questions.append({"jumble": browser_puzzle(puzzle, game.pool.clues), "turns": turns})
        expected.append(states)
        wins += game.won
    assert in_node(questions) == expected
    assert wins > 3
    assert len({state[0] for states in expected for state in states}) == 9
