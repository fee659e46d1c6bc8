import math
import pickle
import random
from concurrent.futures import ThreadPoolExecutor
from itertools import product

import pytest

import doublets
from doublets import BadRequest, DoubletsError, IllegalLadder, NoLadder, Solver, UnknownWord
from doublets.solver.graph import shelf


@pytest.mark.parametrize(
    "ladder",
    [
        "plant plans clans claps clops coops corps cores coves cover hover hovel",
        "head heal teal tell tall tail",
        "cold cord card ward warm",
        "lead load goad gold",
        "cat cot cog dog",
    ],
)
def test_classic_ladders(ladder):
    words = ladder.split()
    assert list(doublets.solve(words[0], words[-1])) == words


@pytest.mark.parametrize(
    ("start", "end", "steps"), [("chaos", "order", 13), ("charge", "comedo", 40), ("dog", "color", 5)]
)
def test_classic_lengths(start, end, steps):
    ladder = doublets.solve(start, end)
    assert ladder.steps == steps
    assert set(ladder[1:-1]) <= set(doublets.words())


def test_a_mild_word_is_accepted_but_never_offered():
    solver = Solver()
    assert solver.solve("hell", "bell") == ("hell", "bell")
    assert "hell" not in solver.words(4) + solver.neighbors("bell") + list(solver.table("bell"))
    assert solver.check("heal hell hall").valid
    assert solver.hint("heal hell", "bell").remaining == 1
    with pytest.raises(UnknownWord) as caught:
        solver.solve("hlel", "bell")
    assert "hell" not in caught.value.suggestions


def test_par_counts_the_mild_words_that_check_accepts():
    solver = Solver()
    assert solver.solve("ask", "ads").steps > 2
    verdict = solver.check("ask ass ads")
    assert (verdict.valid, verdict.par) == (True, 2)


def test_check_names_every_bad_step():
    verdict = Solver().check("cat cxt cxt dog dogs dog")
    found = [(problem.step, problem.kind) for problem in verdict.problems]
    assert found == [(1, "word"), (2, "word"), (2, "move"), (3, "move"), (4, "move"), (5, "move")]
    assert "adds a letter" in verdict.problems[4].reason


@pytest.mark.parametrize(
    ("reveal", "told"),
    [
        ("distance", set()),
        ("position", {"move", "position"}),
        ("letter", {"move", "position", "letter"}),
        ("clue", {"clue"}),
        ("word", {"next"}),
    ],
)
def test_a_hint_tells_nothing_beyond_what_was_asked(reveal, told):
    hint = Solver().hint("cold", "warm", reveal=reveal)
    assert {key for key in ("move", "position", "letter", "clue", "next") if getattr(hint, key)} == told


def test_a_hint_needs_legal_moves_and_obeys_avoid():
    with pytest.raises(IllegalLadder, match="step 1"):
        Solver().hint("cold card", "warm")
    assert Solver().hint("cold cord", "warm", reveal="word", avoid="card,corm").next == "word"


def test_a_lists_own_definition_does_not_give_the_word_away(tmp_path):
    (tmp_path / "list").write_text("cat: a small pet\ncot: a Cot is a bed, and cots are small")
    assert (
        Solver(tmp_path / "list").hint("cat", "cot", reveal="clue").clue
        == "a ___ is a bed, and ___s are small"
    )


def test_english_clues_are_not_given_for_another_language():
    assert Solver(["gift", "lift", "loft"]).clue("gift")
    assert Solver(["gift", "luft", "duft", "haus"]).clue("gift") is None


def test_the_way_out_is_the_first_that_works():
    """In each case the later ways out work as well, so another order would fail."""
    basic, avoid = Solver(bundled="basic"), Solver(bundled="basic").neighbors("cold")
    why = basic.why_not("cold", "warm", avoid=avoid)
    assert (why.way_out, why.advice.fields["list"]) == ("list", "common")
    assert basic.solve("cold", "warm", avoid=avoid, moves="change,add,remove")
    assert basic.solve("cold", "warm")

    words = ["bat", "cat", "cot", "cog", "at", "a", "o", "og"]
    assert Solver(words).why_not("bat", "cog", avoid="cot").way_out == "moves"
    assert Solver(words[:4]).why_not("bat", "cog", avoid="cot").way_out == "avoid"
    why = Solver(["bat", "cat", "cog"]).why_not("bat", "cog")
    assert (why.way_out, why.ladder) == ("closest", ("bat", "cat"))


def test_a_hint_may_go_back_through_words_that_the_list_does_not_offer():
    assert Solver().hint("agon agog", "cold").remaining == Solver().solve("agon", "cold").steps + 1
    solver = Solver(["cog", "dog", "bat"])
    hint = solver.hint("cot cat bat", "dog", any_ends=True, reveal="word")
    assert (hint.next, hint.remaining, hint.over_par) == ("cat", 4, 4)


def test_an_astronomical_number_of_ladders():
    solver = Solver([*map("".join, product("ab", repeat=14)), "z" * 14])
    assert solver.count("a" * 14, "b" * 14) == math.factorial(14)
    assert next(solver.ladders("a" * 14, "b" * 14))[1] == "a" * 13 + "b"
    assert solver.why_not("a" * 14, "z" * 14).start_island == 2**14


def test_a_ladder_far_deeper_than_the_recursion_limit():
    signs = [chr(0x4E00 + n) for n in range(1501)]
    words = [signs[(n + 1) // 2] + signs[n // 2] for n in range(3000)]
    assert list(next(Solver(words).ladders(words[0], words[-1]))) == list(
        Solver(words).solve(words[0], words[-1])
    )
    assert Solver(words).solve(words[0], words[-1], prefer="familiar").steps == 2999


def test_a_dense_list_takes_linear_work(monkeypatch):
    signs = [chr(0x4E00 + n) for n in range(5000)]
    words = [first + sign for first in "天地" for sign in signs]
    handled = []
    matching = shelf.Shelf.matching

    def counting(self, patterns):
        handled.append(len(found := matching(self, patterns)))
        return found

    monkeypatch.setattr(shelf.Shelf, "matching", counting)
    assert Solver(words).solve(words[0], words[-1]).steps == 2
    assert 0 < sum(handled) < 10 * len(words)


def test_threads_share_a_solver():
    words = doublets.words(4)
    dice = random.Random(1)
    pairs = [dice.sample(words, 2) for _ in range(120)]

    def answers(solver, pair):
        return solver.count(*pair) and solver.solve(*pair)

    alone, shared = Solver(), Solver()
    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(answers, [shared] * 120, pairs)) == [answers(alone, pair) for pair in pairs]


@pytest.mark.parametrize(
    ("error", "ends", "options"),
    [
        (UnknownWord, ("chaso", "order"), {}),
        (UnknownWord, ("", "order"), {"any_ends": True}),
        (UnknownWord, ("c*t", "dog"), {"any_ends": True}),
        (NoLadder, ("aqua", "echo"), {}),
        (BadRequest, (None, "dog"), {}),
        (BadRequest, ("cat", "dog"), {"moves": "jump"}),
        (BadRequest, ("cat", "dog"), {"prefer": "short"}),
        (BadRequest, ("cat", "dog"), {"avoid": ["DOG"]}),
    ],
)
def test_errors_are_doublets_errors_that_survive_pickling(error, ends, options):
    with pytest.raises(error) as caught:
        doublets.solve(*ends, **options)
    copy = pickle.loads(pickle.dumps(caught.value))
    assert isinstance(copy, DoubletsError)
    assert (str(copy), vars(copy)) == (str(caught.value), vars(caught.value))
