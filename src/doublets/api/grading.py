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
from doublets.wordlists.decoding import decode
from doublets.wordlists.reader import read_json_text, source_name
from doublets.wordlists.source import MAX_BYTES


@dataclass(frozen=True)
class Graded:
    """One line of a file of answers: the ``verdict``, or the ``error`` that makes the line no task."""

    line: int
    task: dict[str, Any]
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
        return {"line": self.line, **task, **outcome}


def grade(
    solver: Solver, path: str, encoding: str | None, notices: list[Notice], **rules: Any
) -> Iterator[Graded]:
    """Yield a verdict for each line of JSON Lines. The ``rules`` are `check`'s; a task's own moves win."""
    text = read_json_text(path, notices, encoding).replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise BadRequest(f"{source_name(path)} has no answers")
    for number, line in enumerate(text.split("\n"), 1):
        task: dict[str, Any] = {}
        try:
            if line.strip():
                task = _object(line)
                yield Graded(number, task, _verdict(solver, task, rules))
        except (BadRequest, UnknownWord, WordListError) as error:
            cause = str(error).partition("\n")[0]
            yield Graded(number, task, error=f"{source_name(path)}, line {number}: {cause}")


def _verdict(solver: Solver, task: dict[str, Any], rules: dict[str, Any]) -> Check:
    if missing := [key for key in ("start", "end") if not isinstance(task.get(key), str)]:
        raise BadRequest(f'"{missing[0]}" is missing or no word')
    if "answer" not in task:
        raise BadRequest('"answer" is missing')
    own = {"moves": task["moves"]} if task.get("moves") else {}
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
