"""Puzzles as tasks for a language model: JSON Lines that `check --answers` grades.

Tasks go to other people's machines, so they name a file without its folder, and their prompts name none.
"""

import json
import re
from collections.abc import Iterable

from doublets.errors import BadRequest
from doublets.notices import Notice
from doublets.puzzles.file import Json
from doublets.puzzles.making import expert_ladder
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle
from doublets.solver.verdicts import moves_in_words
from doublets.text.catalogue import say
from doublets.wordlists.bundled import LANGUAGES, LISTS
from doublets.wordlists.moves import move_names

FORMAT = 1  # also of tasks without that key
LIST_OPTIONS = ("top", "level", "frequencies")  # that made the tasks' words out of their list


def tasks_text(puzzles: Iterable[Puzzle], document: Json, pool: Pool | None) -> str:
    """Return a task a line. ``document`` is the puzzles' file, whose settings say how to grade them.

    The answer is the shortest ladder that the ``pool`` offers, or without one the puzzle's own.
    """
    rules = _rules(document)
    words = _words_allowed(document)

    def task(puzzle: Puzzle) -> Json:
        if puzzle.leaps:
            raise BadRequest(Notice("leaps_in_game", puzzle=puzzle.id))
        ends = {"start": puzzle.start, "end": puzzle.end}
        shorter = expert_ladder(pool, puzzle) if pool else None
        return {
            "id": puzzle.id,
            **ends,
            "moves": move_names(puzzle.moves),
            "par": puzzle.par,
            "difficulty": puzzle.difficulty,
            "prompt": say("task.prompt", moves=moves_in_words(puzzle.moves), words=words, **ends),
            "answer": ", ".join(shorter or puzzle.ladder),
            **rules,
            "format": FORMAT,
        }

    return "".join(f"{json.dumps(task(puzzle), ensure_ascii=False)}\n" for puzzle in puzzles)


def is_our_task(line: object) -> bool:
    """Return whether a line of JSON is a task that `tasks_text` wrote, whatever has become of its answer."""
    match line:
        case {"start": str(), "end": str(), "list": {"name": str(), "fingerprint": str()}}:
            return True
    return False


def are_tasks(content: bytes) -> bool:
    """Return whether a file has nothing but our tasks."""
    try:
        lines = [json.loads(line) for line in content.splitlines() if line.strip()]
    except (ValueError, RecursionError):
        return False
    return all(is_our_task(line) and "prompt" in line for line in lines)


def _rules(document: Json) -> Json:
    """Return the keys by which a task is graded."""
    listed = document["list"]
    rules: Json = {
        "list": {"name": _without_folder(listed.get("name")), "fingerprint": listed.get("fingerprint")}
    }
    rules |= {key: document[key] for key in ("accept", "any_ends", *LIST_OPTIONS) if document.get(key)}
    if "frequencies" in rules:
        rules["frequencies"] = _without_folder(rules["frequencies"])
    return rules


def _words_allowed(document: Json) -> str:
    """Return the prompt's sentences on the words that count."""
    name = document["list"].get("name")
    if name in LANGUAGES:
        sentences = [say("task.language_list", name=name, words=say(f"page.list_{name}"))]
    else:
        sentences = [say("task.bundled_list", name=name) if name in LISTS else say("task.own_list")]
    if document.get("top"):
        sentences.append(say("task.top", number=document["top"]))
    if document.get("accept"):
        sentences.append(say("task.more_words", words=", ".join(document["accept"])))
    return " ".join(sentences)


def _without_folder(path: object) -> str:
    """Return a file's own name. It stays apart from a bundled list's that is the same."""
    name = re.split(r"[/\\]", str(path))[-1]
    return f"./{name}" if name in LISTS and name != path else name
