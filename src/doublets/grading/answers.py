"""Grading the answers that arrive in a file or a pipe, and tallying the verdicts."""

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
from doublets.wordlists.bundled import LISTS

# The rules that a line may set for itself. A user's own lines may use the other keys for something else.
_RULES_OF_OUR_TASKS = ("moves", "accept", "any_ends")
_RULES_OF_OTHER_TASKS = ("moves",)


@dataclass(frozen=True)
class Graded:
    """One line of a file of answers: the ``verdict``, or the ``error`` that makes the line no task."""

    line: int
    task: dict[str, Any]
    solver: Solver
    verdict: Check | None = None
    error: str | None = None

    @property
    def outcome(self) -> str:
        """One of "par", "over", "wrong" and "faulty"."""
        if self.verdict is None:
            return "faulty"
        if not self.verdict.valid:
            return "wrong"
        return "par" if self.verdict.lost_par_at is None else "over"

    def to_dict(self) -> dict[str, Any]:
        task: dict[str, Any] = {key: self.task[key] for key in ("id", "start", "end") if key in self.task}
        outcome = self.verdict.to_dict() if self.verdict else {"valid": False, "error": self.error}
        return {"line": self.line, **task, **outcome, "list": self.solver.to_dict()}


class _Solvers:
    """Finds the solver for each task: on the list that it was set on, unless the user's options override."""

    def __init__(self, default: Solver, given: dict[str, Any], notices: list[Notice]) -> None:
        self._default = default
        self._given = given
        self._notices = notices
        self._cache: dict[str, Solver] = {}

    def for_task(self, task: dict[str, Any]) -> Solver:
        """Return the solver that grades a task. Raises BadRequest if the task's list is not at hand."""
        if not is_our_task(task):
            return self._default
        key = repr([task.get(name) for name in ("list", *LIST_OPTIONS)])
        if key not in self._cache:
            solver = self._cache[key] = self._choose(task)
            if solver.fingerprint != task["list"]["fingerprint"]:
                lists = {"made_from": task["list"]["name"], "list": solver.to_dict()["name"]}
                self._notices.append(Notice("tasks_of_other_list", **lists))
        return self._cache[key]

    def _choose(self, task: dict[str, Any]) -> Solver:
        """Return a solver on the user's list if one is named, and else on the task's."""
        if self._default.fingerprint == task["list"]["fingerprint"]:
            return self._default
        given = self._given
        options: dict[str, Any] = {key: given[key] or task.get(key) for key in LIST_OPTIONS}
        if not options["top"]:
            options["frequencies"] = None  # without a top they change no word
        arguments = given | options
        if given["words"] is not None or given["bundled"] is not None:
            is_as_given = all(options[key] in (None, given[key]) for key in LIST_OPTIONS)
            return self._default if is_as_given else Solver(**arguments)
        task_list = task["list"]["name"]
        default_list = self._default.to_dict()["name"]
        if task_list in LISTS:
            arguments["bundled"] = task_list
        elif default_list in LISTS:
            raise BadRequest(Notice("name_the_list", made_from=task_list))
        else:  # the command has picked up ./wordlist.txt
            arguments["words"] = default_list
        return Solver(**arguments)


def grade(
    default: Solver, given: dict[str, Any], path: str, notices: list[Notice], **rules: Any
) -> Iterator[Graded]:
    """Yield a verdict for each line of JSON Lines. The ``rules`` are `check`'s; a task's own moves win.

    ``given`` has the arguments of `Solver` that the user gave. ``default`` grades a line that names no list.
    """
    text = read_json_text(path, notices, given["encoding"]).replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise BadRequest(f"{source_name(path)} has no answers")
    solvers = _Solvers(default, given, notices)
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        task: dict[str, Any] = {}
        solver = default
        try:
            task = _parse_task(line)
            solver = solvers.for_task(task)
            yield Graded(number, task, solver, _verdict(solver, task, rules))
        except (BadRequest, UnknownWord, WordListError) as error:
            cause = str(error).partition("\n")[0]
            yield Graded(number, task, solver, error=f"{source_name(path)}, line {number}: {cause}")


def _verdict(solver: Solver, task: dict[str, Any], rules: dict[str, Any]) -> Check:
    """Return the verdict on a task's answer. Raises BadRequest if the line is no whole task."""
    for key in ("start", "end"):
        if not isinstance(task.get(key), str):
            raise BadRequest(f'"{key}" is missing or no word')
    if "answer" not in task:
        raise BadRequest('"answer" is missing')
    is_ours = is_our_task(task)
    if is_ours and isinstance(task.get("format"), int) and task["format"] > FORMAT:
        raise BadRequest("the task is from a later version of doublets")
    keys = _RULES_OF_OUR_TASKS if is_ours else _RULES_OF_OTHER_TASKS
    rules = rules | {key: task[key] for key in keys if task.get(key)}
    if is_ours or "<answer>" in str(task.get("prompt")):  # it asks for tags, after any reasoning
        rules["extract"] = True
    return solver.check(task["answer"], start=task["start"], end=task["end"], **rules)


def piped_text(encoding: str | None, notices: list[Notice]) -> str:
    """Return standard input as text. Bytes that are no text are an empty answer, and a notice says why."""
    try:
        return decode(sys.stdin.buffer.read(MAX_BYTES), source_name("-"), notices, legacy=encoding)[0]
    except WordListError as error:
        notices.extend(error.args)
        return ""


def _parse_task(line: str) -> dict[str, Any]:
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
    """Return a line that counts the answers by their outcome."""
    graded = counted(outcomes.total() - outcomes["faulty"], "answer")
    line = f"{graded}: {outcomes['par']:,} on par, {outcomes['over']:,} over par, {outcomes['wrong']:,} wrong"
    if outcomes["faulty"]:
        line += f"; {counted(outcomes['faulty'], 'line')} could not be graded"
    return line


def tally_by_par(outcomes: dict[int | None, Counter[str]]) -> list[str]:
    """Return a line for each par, with the share of each outcome. Tasks with no ladder come last."""
    lines = []
    for par in sorted(outcomes, key=lambda par: (par is None, par)):
        counts = outcomes[par]
        total = counts.total()
        label = "no ladder" if par is None else f"par {par}"
        lines.append(
            f"{label}: {counted(total, 'answer')}, {counts['par'] / total:.0%} on par, "
            f"{counts['over'] / total:.0%} legal but longer, {counts['wrong'] / total:.0%} wrong"
        )
    return lines
