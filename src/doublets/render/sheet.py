"""What stands on a worksheet, and how large. The web app's sheet/describe.js is its twin."""

from collections.abc import Sequence
from math import ceil
from typing import TypeVar

from doublets.errors import counted
from doublets.moves import Moves
from doublets.puzzles.worksheet import Exercise
from doublets.render.exercises import (
    Style,
    answer_lines,
    box_cell,
    box_table,
    extent,
    ladder_table,
    own_rule,
    printed_caption,
    rules_text,
    usual_moves,
)
from doublets.render.nodes import EDITABLE, Node, node
from doublets.render.puzzles import goal_text

T = TypeVar("T")

# Millimetres. A height is what the first page leaves for ladders.
_HEIGHTS = {"a4": 229, "letter": 212}
PAPERS = tuple(_HEIGHTS)
_WIDTH, _GUTTER, _HEADING, _CAPTION_LINE, _CAPTION_LETTER = 182, 6, 12.5, 4.4, 2.1
_BOX, _SMALL_BOX, _SMALLEST_BOX, _CLUE_WIDTH = 9, 8, 7, 46
_INFANT_BOX, _SMALL_INFANT_BOX, _INFANT_CLUE_WIDTH, _INFANT_SCALE, _INFANT_RULES = 24, 10.5, 110, 1.2, 2
_ON_ONE_PAGE = 6  # ladders
_LONG_TITLE = 40


def describe_ladders(
    exercises: list[Exercise], style: Style, *, title: str, paper: str, infant: bool
) -> Node:
    moves = usual_moves(exercises)
    columns, box = (_infant_layout if infant else _layout)(exercises, style, _HEIGHTS[paper])
    headings = [_heading(number, exercise, style, moves) for number, exercise in enumerate(exercises, 1)]
    tables = [ladder_table(exercise, style, box) for exercise in exercises]
    answers = (
        node("li", *answer_lines(each, style), each.puzzle.goal > each.puzzle.par and _shortcut(each))
        for each in exercises
    )
    key = ["Answer key: ", node("ol", *answers)]
    return _sheet(title, rules_text(exercises, style), _rows(headings, tables, columns), key, infant)


def describe_chains(
    chains: Sequence[Sequence[Sequence[str]]], scripts: list[list[tuple[str, str]]], *, title: str, paper: str
) -> Node:
    """Return a sheet with empty boxes for the pupil, and the teacher's script as its key."""
    sounds, words = max(len(word) for chain in chains for word in chain), max(map(len, chains))
    columns = min(len(chains), 3 if sounds < 5 else 2)
    width = (_WIDTH + _GUTTER) / columns - _GUTTER - 8
    box = min(_INFANT_BOX, width / sounds, (_HEIGHTS[paper] - _HEADING * _INFANT_SCALE) / words)
    headings = [[node("h2", f"Chain {number}")] for number in range(1, len(chains) + 1)]
    tables = [
        box_table(
            [
                node("tr", node("td.place", str(n)), box_cell([""] * len(word)))
                for n, word in enumerate(chain, 1)
            ],
            box,
        )
        for chain in chains
    ]
    key: list[object] = ["Teacher's script: "]
    for heading, script in zip(headings, scripts, strict=True):
        key += [*heading, node("ol", *(node("li", f"{said} ", node("b", answer)) for said, answer in script))]
    return _sheet(
        title,
        "Listen to each word. Write one sound in each box.",
        _rows(headings, tables, columns),
        key,
        True,
    )


def _sheet(title: str, rules: str, rows: list[Node], key: Sequence[object], infant: bool) -> Node:
    heading = "h1.long" if len(title) >= _LONG_TITLE else "h1"
    return node(
        "div.sheet.infant" if infant else "div.sheet",
        node(f"{heading}.title", title, **EDITABLE),
        node("p.blanks", "Name", node("span"), "Date", node("span")),
        node("p.rules", rules, **EDITABLE),
        *rows,
        node("section.key", node(heading, key[0], node("span.title", title)), *key[1:]),
    )


def _rows(headings: list[list[Node]], tables: list[Node], columns: int) -> list[Node]:
    """Return rows whose headings share a line of their own, so that the boxes below them start level."""

    def cells(parts: Sequence[Sequence[Node]]) -> list[Node]:
        return [node("div", *part) for part in [*parts, *[()] * (columns - len(parts))]]

    return [
        node(
            "div.row", node("div.headings", *cells(above)), node("div.ladders", *cells([[t] for t in below]))
        )
        for above, below in zip(_batches(headings, columns), _batches(tables, columns), strict=True)
    ]


def _heading(number: int, exercise: Exercise, style: Style, usual: Moves) -> list[Node]:
    puzzle, caption, rule = exercise.puzzle, printed_caption(exercise), own_rule(exercise, usual)
    for end in (puzzle.start, puzzle.end):
        caption = caption.replace(end.upper(), style.shown(end))
    ends = f"{number}. {style.shown(puzzle.start)} to {style.shown(puzzle.end)} "
    return [
        node("h2", ends, node("small", counted(puzzle.goal, "step"))),
        *[node("p.caption", caption, dir="auto", **EDITABLE)] * bool(caption),
        *[node("p.caption", rule)] * bool(rule),
    ]


def _shortcut(exercise: Exercise) -> Node:
    return node("p.other", f"{goal_text(exercise.puzzle)}.")


def _layout(exercises: list[Exercise], style: Style, height: float) -> tuple[int, float]:
    """Return how many ladders stand side by side, and the size of a box, so that every ladder fits a page."""
    letters, words = extent(exercises)
    beside = _CLUE_WIDTH if style.clues or style.instructions else 0
    narrowest = letters * (_SMALLEST_BOX if beside else _SMALL_BOX) + beside + _GUTTER
    columns = min(3, max(1, (_WIDTH + _GUTTER) // narrowest))
    if beside and words > 12:
        columns = 1  # a wide clue takes fewer lines, and so keeps a long ladder on its page
    width = (_WIDTH + _GUTTER) / columns - _GUTTER
    rows = _batches(exercises, columns)
    box = min(_BOX, (width - beside) / letters, *(_box_to_fit([row], width, height) for row in rows))
    for_one_page = _box_to_fit(rows, width, height)
    if len(exercises) <= _ON_ONE_PAGE and for_one_page >= _SMALLEST_BOX:
        box = min(box, for_one_page)
    return columns, box


def _infant_layout(exercises: list[Exercise], style: Style, height: float) -> tuple[int, float]:
    """Return one column, and the box with which the most ladders that can have large boxes fill a page."""
    beside = _INFANT_CLUE_WIDTH if style.clues or style.instructions else 0
    rows, box = _batches(exercises, 1), 0.0
    for on_a_page in (3, 2, 1):
        pages = _batches(rows, on_a_page)
        box = min(_box_to_fit(page, _WIDTH, height - _INFANT_RULES, _INFANT_SCALE) for page in pages)
        if box >= _SMALL_INFANT_BOX:
            break
    return 1, min(box, _INFANT_BOX, (_WIDTH - beside) / extent(exercises)[0])


def _box_to_fit(rows: list[list[Exercise]], width: float, height: float, scale: float = 1) -> float:
    def heading(exercise: Exercise) -> float:
        lines = ceil(len(printed_caption(exercise)) * _CAPTION_LETTER * scale / width)
        return scale * (_HEADING + _CAPTION_LINE * lines)

    return (height - sum(max(map(heading, row)) for row in rows)) / sum(extent(row)[1] for row in rows)


def _batches(items: list[T], size: int) -> list[list[T]]:
    return [items[at : at + size] for at in range(0, len(items), size)]
