"""A book's answers: each ladder as a column of words, with any further ladders below its row."""

from doublets.paper.book.binding import Flow, Part
from doublets.paper.book.trim import Trim
from doublets.paper.exercise import Exercise
from doublets.paper.layout import Sheet
from doublets.paper.paging import batches
from doublets.paper.typeset.page import Frame
from doublets.paper.typeset.solved import in_a_line, other_answers
from doublets.paper.typeset.type import BOLD, DISPLAY, ITALIC, TEXT
from doublets.puzzles.making import known_shortcut
from doublets.puzzles.puzzle import Kind
from doublets.text.catalogue import say


def expert_lines(sheet: Sheet) -> list[str]:
    """Return for each puzzle the line that names a shorter ladder in rarer words, or an empty one."""
    ladders = (known_shortcut(sheet.pool, exercise.puzzle) for exercise in sheet.exercises)
    return [
        say("book.expert", count=ladder.steps, ladder=in_a_line(ladder, sheet)) if ladder else ""
        for ladder in ladders
    ]


def answers_part(sheet: Sheet, experts: list[str], trim: Trim) -> Part:
    sizes, flow = trim.sizes, Flow(trim)
    flow.heading(say("book.answers"))
    if any(exercise.puzzle.kind is not Kind.JUMBLED for exercise in sheet.exercises):
        flow.write(say("book.may_differ"), sizes.type(ITALIC))
        flow.skip(sizes.em)

    words = [sheet.shown(word) for exercise in sheet.exercises for word in exercise.puzzle.ladder]
    widest = max(map(sizes.type(BOLD).width, [*words, "0000"])) + sizes.em
    columns = max(1, min(8, int(trim.body.width / widest)))
    for row in batches(list(enumerate(sheet.exercises, 1)), columns):
        notes = [
            (number, line)
            for number, exercise in row
            for line in (*other_answers(exercise, sheet), experts[number - 1])
            if line
        ]
        _set_row(flow, list(row), trim.body.width / columns, sheet, trim)
        for number, line in notes:
            _set_note(flow, number, line, trim)
        flow.skip(1.5 * sizes.em)
    return Part(say("book.answers"), flow.pages)


def _set_row(flow: Flow, row: list[tuple[int, Exercise]], width: float, sheet: Sheet, trim: Trim) -> None:
    label, rung, end = trim.sizes.type(DISPLAY, 1.1), trim.sizes.type(TEXT, 0.9), trim.sizes.type(BOLD, 0.9)
    heading = label.line + 1.5
    frame = flow.take(heading + rung.line * max(len(exercise.puzzle.ladder) for _, exercise in row) + 1)
    for column, (number, exercise) in enumerate(row):
        cell = Frame(column * width, frame.y, width)
        flow.page.write(str(number), label, cell)
        flow.page.rule(cell.x, cell.y + label.line + 0.3, across=width - trim.sizes.em)
        start, *rungs, last = map(sheet.shown, exercise.puzzle.ladder)
        cell = cell.below(heading)
        flow.page.write(start, end, cell, role="word")
        flow.page.write("\n".join(rungs), rung, cell.below(rung.line), role="word")
        flow.page.write(last, end, cell.below(rung.line * (len(rungs) + 1)), role="word")


def _set_note(flow: Flow, number: int, line: str, trim: Trim) -> None:
    label, note = trim.sizes.type(BOLD, 0.8), trim.sizes.type(ITALIC, 0.8)
    indent = label.width(str(number)) + trim.sizes.em / 2
    frame = flow.take(note.height(line, trim.body.width - indent) + 0.5)
    flow.page.write(str(number), label, frame)
    flow.page.write(line, note, frame.beside(indent))
