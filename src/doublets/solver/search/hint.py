"""A nudge that goes on from the moves played, and tells no more than was asked."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from doublets.errors import BadRequest, IllegalLadder, as_choice
from doublets.notices import Notice
from doublets.solver.graph.index import WordIndex
from doublets.solver.search.check import find_problems, par_from
from doublets.solver.search.pasted import pasted_words
from doublets.solver.search.question import ALPHABETICAL, REVEALS, Question
from doublets.solver.search.unknown import unknown_word
from doublets.wordlists.letters import is_word, written_letters
from doublets.wordlists.moves import REMOVE, first_difference, move_between

BLANK = "___"


@dataclass(frozen=True)
class Hint:
    """Where a player stands at ``word``. The fields after ``over_par`` are None unless they were asked for.

    ``over_par`` is how far over par the player ends by following hints. ``position`` counts from 1, and is
    the first letter that the next ``move`` touches. ``letter`` is the one it puts there, or takes out.
    """

    word: str
    end: str
    played: int
    remaining: int
    over_par: int
    move: str | None = None
    position: int | None = None
    letter: str | None = None
    clue: str | None = None
    next: str | None = None
    reveal: str = field(default=REVEALS[0], repr=False, compare=False)
    _lang: str = field(default="en", repr=False, compare=False)  # of the game that gave it

    def __str__(self) -> str:
        """Return the hint in the words of ``doublets hint``."""
        from doublets.solver.verdicts import hint_lines  # which imports this module
        from doublets.text.catalogue import speaking
        from doublets.text.translations import chosen_catalogue

        with speaking(chosen_catalogue(self._lang, None, [])):
            return "\n".join(hint_lines(self))

    def to_dict(self) -> dict[str, Any]:
        """Return the fields that are not None, and in any case the one that was asked for."""
        asked = "next" if self.reveal == "word" else self.reveal
        shown = {key: value for key, value in vars(self).items() if value is not None or key == asked}
        del shown["reveal"], shown["_lang"]
        return shown


def hint(
    index: WordIndex,
    played: str | Iterable[str],
    end: str,
    *,
    reveal: str = "distance",
    prefer: str = ALPHABETICAL,
    moves: str | Iterable[str] | None = None,
    avoid: str | Iterable[str] = (),
    any_ends: bool = False,
) -> Hint:
    """Return a hint for a player who has ``played`` these words, the start included."""
    as_choice("reveal", reveal, REVEALS)
    whole, words = _game_so_far(index, played, end, moves, avoid, any_ends)
    rest = remaining_question(whole, words).ladder(prefer)
    par = par_from(whole, words[0])
    steps_played = len(words) - 1
    over_par = 0 if par is None else max(steps_played + rest.steps - par, 0)
    standing = Hint(words[-1], whole.stops[-1], steps_played, rest.steps, over_par, reveal=reveal)
    return revealed(standing, rest[1], index.lexicon.clue) if rest.steps else standing


def remaining_question(whole: Question, words: Sequence[str]) -> Question:
    """Return the question that is left after some words. The way may lead back through any of them."""
    end = whole.stops[-1]
    return Question(
        whole.index, words[-1], end, moves=whole.moves, avoid=whole.avoid, any_ends=True, played=words
    )


def _game_so_far(
    index: WordIndex,
    played: str | Iterable[str],
    end: str,
    moves: str | Iterable[str] | None,
    avoid: str | Iterable[str],
    any_ends: bool,
) -> tuple[Question, list[str]]:
    """Return the whole question and the words played, if a hint can go on from them."""
    words = [index.lexicon.spelling.word(word) for word in pasted_words(played)]
    if not words:
        raise BadRequest(Notice("no_start"))
    whole = Question(index, words[0], end, moves=moves, avoid=avoid, any_ends=any_ends)
    for problem in find_problems(whole, words):
        if problem.kind == "move":
            raise IllegalLadder(Notice("illegal_step", step=problem.step, reason=problem.reason))
        # The player's game took the word, so one that could be an end is good enough to go on from.
        could_be_end = is_word(problem.word) if any_ends else index.lexicon.may_be_end(problem.word)
        if not could_be_end:
            raise unknown_word(index, problem.word, Notice("try_accept", words=[problem.word]))
    if rejected := whole.avoid.intersection(words):
        raise BadRequest(Notice("played_and_avoided", word=min(rejected)))
    return whole, words


def revealed(standing: Hint, following: str, clue_of: Callable[[str], str | None]) -> Hint:
    """Return the hint with just what its ``reveal`` asks about the next word."""
    reveal = standing.reveal
    if reveal == "distance":
        return standing
    if reveal == "clue":
        return replace(standing, clue=concealed(following, clue_of(following)))
    if reveal == "word":
        return replace(standing, next=following)
    move = move_between(standing.word, following)
    at = first_difference(standing.word, following)
    placed = replace(standing, move=move, position=at + 1)
    if reveal == "position":
        return placed
    word_with_letter = standing.word if move == REMOVE else following
    return replace(placed, letter=written_letters(word_with_letter)[at])


def concealed(word: str, clue: str | None) -> str | None:
    """Return the word's clue with the word itself blanked: a user's own definitions may hold it."""
    if not clue:
        return clue
    if (word + clue).isascii() and word.lower() not in clue.lower():  # as mostly; a pattern is slow to make
        return clue
    return re.sub(rf"(?<!\w){re.escape(word)}(?=(?:s|es|ed|ing)?(?!\w))", BLANK, clue, flags=re.I)
