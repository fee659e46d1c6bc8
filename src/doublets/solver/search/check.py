"""Whether a ladder is legal, and how it compares with par."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from doublets.errors import BadRequest, NoLadder, WordListError
from doublets.notices import Notice
from doublets.solver.graph.index import WordIndex
from doublets.solver.search.extraction import final_answer
from doublets.solver.search.pasted import pasted_words
from doublets.solver.search.question import Question
from doublets.solver.search.unknown import why_unknown
from doublets.wordlists.letters import Spelling, word_length
from doublets.wordlists.moves import (
    ADD,
    ANAGRAM,
    CHANGE,
    REMOVE,
    Moves,
    differences,
    move_between,
    move_names,
)

MAX_ANSWER = 100_000  # characters
MAX_PROBLEMS = 20  # any more are not listed

_FORBIDDEN = {CHANGE: "no_changing", ADD: "no_adding", REMOVE: "no_removing", ANAGRAM: "no_rearranging"}


@dataclass(frozen=True)
class Problem:
    """What is wrong at ``word``. ``kind`` is "word", "move" or "task"; moves are steps from 1."""

    step: int
    word: str
    kind: str
    reason: Notice

    @property
    def code(self) -> str:
        return self.reason.code

    @property
    def fields(self) -> dict[str, object]:
        return self.reason.fields

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {"reason": str(self.reason)} | self.reason.to_dict()


@dataclass(frozen=True)
class Check:
    """The verdict on a ladder.

    ``par`` is None if no ladder joins the ends. ``lost_par_at`` is the first step after which par was out of
    reach; it is None for a ladder that makes par, and for an illegal one.
    """

    words: tuple[str, ...]
    valid: bool
    steps: int
    par: int | None
    problems: tuple[Problem, ...]
    lost_par_at: int | None

    @property
    def score(self) -> float:
        """1 on par, par / steps for a longer legal ladder, and 0 for anything else."""
        if not self.valid:
            return 0.0
        return self.par / self.steps if self.par else 1.0

    def to_dict(self) -> dict[str, Any]:
        lists = {"words": list(self.words), "problems": [problem.to_dict() for problem in self.problems]}
        return vars(self) | lists | {"score": self.score}


def check(
    index: WordIndex,
    ladder: str | Iterable[str],
    *,
    moves: str | Iterable[str] | None = None,
    any_ends: bool = False,
    extract: bool = False,
) -> Check:
    """Return the verdict on a ladder that sets its own task: from its first word to its last."""
    typed = _extracted(index, _text_of(ladder), None) if extract else pasted_words(ladder)
    if len(typed) < 2:
        raise BadRequest(Notice("too_few_words"))
    task = Question(index, typed[0], typed[-1], moves=moves, any_ends=any_ends)
    words = tuple(map(index.lexicon.spelling.word, typed))
    return _verdict(task, words, find_problems(task, words))


def check_answer(task: Question, answer: object, *, extract: bool = False) -> Check:
    """Return the verdict on an answer to a task. Whatever the answer is, this does not raise."""
    text = _text_of(answer)
    start, end = task.stops
    if extract:
        words = tuple(_extracted(task.index, text, (start, end)))
        if sum(len(word) + 1 for word in words) > MAX_ANSWER:
            return _rejected(task, Notice("answer_too_long", limit=MAX_ANSWER))
    elif len(text) > MAX_ANSWER:
        return _rejected(task, Notice("answer_too_long", limit=MAX_ANSWER))
    else:
        spelling = task.index.lexicon.spelling
        words = tuple(_spelled(spelling, word) for word in pasted_words(text) if word)
    if not words:
        return _rejected(task, Notice("no_answer"))
    first, last = words[0], words[-1]
    problems = find_problems(task, words)
    if first != start:
        problems.insert(0, Problem(0, first, "task", Notice("wrong_start", word=first, start=start)))
    if last != end:
        problems.append(Problem(len(words) - 1, last, "task", Notice("wrong_end", word=last, end=end)))
    return _verdict(task, words, problems)


def _rejected(task: Question, reason: Notice) -> Check:
    """Return the verdict on an answer in which there are no words to check."""
    return _verdict(task, (), [Problem(0, "", "task", reason)])


def _extracted(index: WordIndex, text: str, ends: tuple[str, str] | None) -> list[str]:
    return final_answer(text, ends, partial(_spelled, index.lexicon.spelling))


def _text_of(answer: object) -> str:
    """Return any answer as text: bytes are decoded, items are joined, and anything else is empty."""
    if isinstance(answer, bytes):
        return answer.decode(errors="replace")
    if isinstance(answer, str):
        return answer
    return " ".join(map(str, answer)) if isinstance(answer, Iterable) else ""


def _spelled(spelling: Spelling, typed: str) -> str:
    try:
        return spelling.word(typed)
    except WordListError:  # too many combining marks, which no word has
        return typed


def _verdict(task: Question, words: tuple[str, ...], problems: list[Problem]) -> Check:
    """Return the verdict with its par. Par counts every accepted word, so no legal ladder is under it."""
    steps = max(len(words) - 1, 0)
    par = par_from(task, task.stops[0])
    lost_at = None
    if not problems and par is not None and steps > par:
        lost_at = next(step for step in range(1, len(words)) if par_from(task, words[step]) != par - step)
    return Check(words, not problems, steps, par, tuple(problems), lost_at)


def par_from(question: Question, word: str) -> int | None:
    """Return the fewest steps from a word to the question's end, on the accepted words."""
    index = question.index.accepted()
    end = question.stops[-1]
    rest = Question(index, word, end, moves=question.moves, avoid=question.avoid, any_ends=True)
    try:
        return rest.ladder().steps
    except NoLadder:
        return None


def find_problems(question: Question, words: Sequence[str]) -> list[Problem]:
    """Return what is wrong with the steps of some moves played from the question's start, up to a limit."""
    accepted = question.index.accepted().lexicon
    problems: list[Problem] = []
    for step, word in enumerate(words[1:], 1):
        if len(problems) >= MAX_PROBLEMS:
            return [*problems, Problem(step, word, "task", Notice("too_many_problems", step=step))]
        if word not in question.stops and word not in accepted:
            problems.append(Problem(step, word, "word", why_unknown(question.index, word)))
        if reason := why_illegal(words[step - 1], word, question.moves):
            problems.append(Problem(step, word, "move", reason))
    return problems


def why_illegal(before: str, after: str, moves: Moves) -> Notice | None:
    """Return why one word cannot follow another, or None if it can."""
    move = move_between(before, after)
    if move in moves:
        return None
    if before == after:
        return Notice("repeated_word", word=after)
    if move is not None:
        return Notice(_FORBIDDEN[move], before=before, after=after, moves=move_names(moves))
    if word_length(before) == word_length(after):
        return Notice("several_letters", before=before, after=after, letters=len(differences(before, after)))
    return Notice("several_moves", before=before, after=after)
