"""Answers that arrive in a file or a pipe."""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from doublets.errors import BadRequest, UnknownWord, WordListError, counted
from doublets.grading.tasks import FORMAT, LIST_OPTIONS, is_our_task
from doublets.notices import Notice
from doublets.solver.search.check import Check
from doublets.solver.solver import Solver
from doublets.text.input_files import MAX_BYTES, decode, read_json_text, source_name
from doublets.words.bundled import LISTS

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
    """The solver for each task: on the words that it was set on, but for the options that the user gives."""

    def __init__(self, usual: Solver, given: dict[str, Any], notices: list[Notice]) -> None:
        self.usual, self._given, self._notices = usual, given, notices
        self._by_words: dict[str, Solver] = {}

    def of(self, task: dict[str, Any]) -> Solver:
        """Raises BadRequest if the task's words are not at hand."""
        if not is_our_task(task):
            return self.usual
        key = repr([task.get(name) for name in ("list", *LIST_OPTIONS)])
        if key not in self._by_words:
            solver = self._by_words[key] = self._solver_for(task)
            if solver.fingerprint != task["list"]["fingerprint"]:
                lists = {"made_from": task["list"]["name"], "list": solver.to_dict()["name"]}
                self._notices.append(Notice("tasks_of_other_list", **lists))
        return self._by_words[key]

    def _solver_for(self, task: dict[str, Any]) -> Solver:
        name, given = task["list"]["name"], self._given
        if self.usual.fingerprint == task["list"]["fingerprint"]:
            return self.usual
        options: dict[str, Any] = {key: given[key] or task.get(key) for key in LIST_OPTIONS}
        if not options["top"]:
            options["frequencies"] = None  # they change no word
        arguments = given | options
        if given["words"] is not None or given["bundled"] is not None:
            is_as_given = all(options[key] in (None, given[key]) for key in LIST_OPTIONS)
            return self.usual if is_as_given else Solver(**arguments)
        if name in LISTS:
            arguments["bundled"] = name
        elif self.usual.to_dict()["name"] in LISTS:
            raise BadRequest(Notice("name_the_list", made_from=name))
        else:  # the command has picked up a list
            arguments["words"] = self.usual.to_dict()["name"]
        return Solver(**arguments)


def grade(
    usual: Solver, given: dict[str, Any], path: str, notices: list[Notice], **rules: Any
) -> Iterator[Graded]:
    """Yield a verdict for each line of JSON Lines. The ``rules`` are `check`'s; a task's own moves win.

    ``given`` has the arguments of `Solver` that the user gave. ``usual`` grades a line that names no list.
    """
    encoding = given["encoding"]
    text = read_json_text(path, notices, encoding).replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise BadRequest(f"{source_name(path)} has no answers")
    judges = _Judges(usual, given, notices)
    for number, line in enumerate(text.split("\n"), 1):
        task: dict[str, Any] = {}
        judge = usual
        try:
            if line.strip():
                task = _object(line)
                judge = judges.of(task)
                yield Graded(number, task, judge, _verdict(judge, task, rules))
        except (BadRequest, UnknownWord, WordListError) as error:
            cause = str(error).partition("\n")[0]
            yield Graded(number, task, judge, error=f"{source_name(path)}, line {number}: {cause}")


def _verdict(solver: Solver, task: dict[str, Any], rules: dict[str, Any]) -> Check:
    if missing := [key for key in ("start", "end") if not isinstance(task.get(key), str)]:
        raise BadRequest(f'"{missing[0]}" is missing or no word')
    if "answer" not in task:
        raise BadRequest('"answer" is missing')
    is_ours = is_our_task(task)
    if is_ours and isinstance(task.get("format"), int) and task["format"] > FORMAT:
        raise BadRequest("the task is from a later version of doublets")
    own = {key: task[key] for key in (_OF_OUR_TASKS if is_ours else ("moves",)) if task.get(key)}
    if is_ours or "<answer>" in str(task.get("prompt")):  # it asks for tags, after any reasoning
        own["extract"] = True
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


def tally_line(outcomes: Counter[str]) -> str:
    graded = counted(outcomes.total() - outcomes["faulty"], "answer")
    faulty = f"; {counted(outcomes['faulty'], 'line')} could not be graded" if outcomes["faulty"] else ""
    par, over, wrong = outcomes["par"], outcomes["over"], outcomes["wrong"]
    return f"{graded}: {par:,} on par, {over:,} over par, {wrong:,} wrong{faulty}"


def tally_by_par(outcomes: dict[int | None, Counter[str]]) -> list[str]:
    def shares(counts: Counter[str]) -> str:
        par, over, wrong = (f"{counts[outcome] / counts.total():.0%}" for outcome in ("par", "over", "wrong"))
        return f"{counted(counts.total(), 'answer')}, {par} on par, {over} legal but longer, {wrong} wrong"

    pars = sorted(outcomes, key=lambda par: (par is None, par))
    return [f"{'no ladder' if par is None else f'par {par}'}: {shares(outcomes[par])}" for par in pars]
