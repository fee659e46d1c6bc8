"""Answers that arrive in a file or a pipe."""

import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from doublets.api.solver import Solver
from doublets.errors import BadRequest, UnknownWord, WordListError
from doublets.notices import Notice
from doublets.search.check import Check
from doublets.wordlists.bundled import LISTS
from doublets.wordlists.decoding import decode
from doublets.wordlists.reader import read_json_text, source_name
from doublets.wordlists.source import MAX_BYTES

# A user's own lines may have the last two for another purpose.
_OF_OUR_TASKS = ("moves", "accept", "any_ends")


@dataclass(frozen=True)
class Graded:
    """One line of a file of answers: the ``verdict``, or the ``error`` that makes the line no task."""

    line: int
    task: dict[str, Any]
    judge: Solver
    verdict: Check | None = None
    error: str | None = None

    @property
    def outcome(self) -> str:
        """One of "par", "over", "wrong" and "faulty"."""
        if self.verdict is None:
            return "faulty"
        return "wrong" if not self.verdict.valid else "par" if self.verdict.lost_par_at is None else "over"

    def to_dict(self) -> dict[str, Any]:
        task: dict[str, Any] = {key: self.task[key] for key in ("id", "start", "end") if key in self.task}
        outcome = self.verdict.to_dict() if self.verdict else {"valid": False, "error": self.error}
        return {"line": self.line, **task, **outcome, "list": self.judge.to_dict()}


class _Judges:
    """The solver for each task. One that names a bundled list gets that, unless the user chose a list."""

    def __init__(self, solver: Solver, notices: list[Notice], *, is_chosen: bool) -> None:
        self._usual, self._notices, self._is_chosen = solver, notices, is_chosen
        self._by_list: dict[tuple[str, str], Solver] = {}

    def of(self, task: dict[str, Any]) -> Solver:
        match task.get("list"):
            case {"name": str(name), "fingerprint": str(fingerprint)}:
                if (name, fingerprint) not in self._by_list:
                    self._by_list[name, fingerprint] = self._for_list(name, fingerprint)
                return self._by_list[name, fingerprint]
        return self._usual

    def _for_list(self, name: str, fingerprint: str) -> Solver:
        solver = Solver(bundled=name) if name in LISTS and not self._is_chosen else self._usual
        if solver.fingerprint != fingerprint:
            self._notices.append(Notice("tasks_of_other_list", made_from=name, list=solver.to_dict()["name"]))
        return solver


def grade(
    solver: Solver, path: str, encoding: str | None, notices: list[Notice], *, is_chosen: bool, **rules: Any
) -> Iterator[Graded]:
    """Yield a verdict for each line of JSON Lines. The ``rules`` are `check`'s; a task's own moves win."""
    text = read_json_text(path, notices, encoding).replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise BadRequest(f"{source_name(path)} has no answers")
    judges = _Judges(solver, notices, is_chosen=is_chosen)
    for number, line in enumerate(text.split("\n"), 1):
        task: dict[str, Any] = {}
        try:
            if line.strip():
                task = _object(line)
                yield Graded(number, task, judge := judges.of(task), _verdict(judge, task, rules))
        except (BadRequest, UnknownWord, WordListError) as error:
            cause = str(error).partition("\n")[0]
            yield Graded(number, task, judges.of(task), error=f"{source_name(path)}, line {number}: {cause}")


def _verdict(solver: Solver, task: dict[str, Any], rules: dict[str, Any]) -> Check:
    if missing := [key for key in ("start", "end") if not isinstance(task.get(key), str)]:
        raise BadRequest(f'"{missing[0]}" is missing or no word')
    if "answer" not in task:
        raise BadRequest('"answer" is missing')
    own = {
        key: task[key]
        for key in (_OF_OUR_TASKS if "prompt" in task and "list" in task else ("moves",))
        if task.get(key)
    }
    return solver.check(task["answer"], start=task["start"], end=task["end"], **rules | own)


def piped_text(encoding: str | None, notices: list[Notice]) -> str:
    """Return standard input as text. Bytes that are no text are an empty answer, and a notice says why."""
    try:
        return decode(sys.stdin.buffer.read(MAX_BYTES), source_name("-"), notices, legacy=encoding)[0]
    except WordListError as error:
        notices.extend(error.args)
        return ""


def _object(line: str) -> dict[str, Any]:
    try:
        value = json.loads(line, strict=False)
    except (ValueError, RecursionError):
        value = None
    if not isinstance(value, dict):
        raise BadRequest(
            'it is not a JSON object such as {"start": "cat", "end": "cot", "answer": "cat cot"}'
        )
    return value
