"""Puzzles as tasks for a language model: JSON Lines that `check --answers` grades."""

import json
from collections.abc import Iterable

from doublets.errors import BadRequest
from doublets.graph.index import WordIndex
from doublets.moves import move_names
from doublets.notices import Notice
from doublets.puzzles.file import Json
from doublets.puzzles.puzzle import Puzzle
from doublets.render.catalogue import moves_in_words, say
from doublets.search.question import Question
from doublets.wordlists.bundled import LISTS, BundledLexicon


def tasks_text(puzzles: Iterable[Puzzle], document: Json) -> str:
    """``document`` is their puzzle file, whose settings say how to grade them."""
    rules = {key: document[key] for key in ("list", "accept", "any_ends") if document.get(key)}
    name, more = str(document["list"].get("name")), document.get("accept")
    bundled = WordIndex(BundledLexicon(name)).accepted() if name in LISTS and not more else None
    words = say("task.bundled_list" if name in LISTS else "task.own_list", name=name)
    words += f" {say('task.more_words', words=', '.join(more))}" if more else ""

    def task(puzzle: Puzzle) -> Json:
        if puzzle.leaps:
            raise BadRequest(Notice("leaps_in_game", puzzle=puzzle.id))
        answer, ends = puzzle.ladder, {"start": puzzle.start, "end": puzzle.end}
        if bundled and puzzle.goal > puzzle.par:
            answer = Question(bundled, puzzle.start, puzzle.end, moves=puzzle.moves, any_ends=True).ladder()
        return {
            "id": puzzle.id,
            **ends,
            "moves": move_names(puzzle.moves),
            "par": puzzle.par,
            "difficulty": puzzle.difficulty,
            "prompt": say("task.prompt", moves=moves_in_words(puzzle.moves), words=words, **ends),
            "answer": ", ".join(answer),
            **rules,
        }

    return "".join(f"{json.dumps(task(puzzle), ensure_ascii=False)}\n" for puzzle in puzzles)
