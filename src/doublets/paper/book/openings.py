"""The pages of a book that hold no puzzle: its title, copyright, contents, rules and section openings."""

from itertools import pairwise
from typing import NamedTuple

from doublets.paper.book.binding import Flow, Part
from doublets.paper.book.front import copyright_lines
from doublets.paper.book.trim import Trim
from doublets.paper.ladders import rules_text, task
from doublets.paper.layout import Sheet
from doublets.paper.typeset.figure import Figure, Rung, Sizes, with_largest_box
from doublets.paper.typeset.page import Align, Frame, Page
from doublets.paper.typeset.solved import solved_rungs
from doublets.paper.typeset.type import BOLD, DISPLAY, ITALIC, TEXT, Type
from doublets.puzzles.puzzle import DIFFICULTIES, Kind
from doublets.text.catalogue import say

Example = tuple[str, ...] | None  # a solved ladder that gives no answer away

_EXAMPLE_BOX, _EXAMPLE_NOTE_EMS = 13, 8


class Entry(NamedTuple):
    """A line of the contents."""

    name: str
    detail: str
    page: int


def title_part(sheet: Sheet, example: Example, trim: Trim) -> Part:
    """Return the title page, and the copyright behind it."""
    page, body = Page(), trim.body
    frame = body.below(0.08 * body.height)
    title = _display_type(sheet.title, frame._replace(height=0.27 * body.height), trim)
    frame = frame.below(page.write(sheet.title, title, frame, Align.CENTRE, role="heading") + 5)
    subtitle = sheet.options.get("subtitle", say("book.subtitle", count=len(sheet.exercises)))
    frame = frame.below(page.write(subtitle, Type(ITALIC, _subtitle_size(trim)), frame, Align.CENTRE))

    author, type = sheet.options.get("author", ""), Type(DISPLAY, _subtitle_size(trim) + 2)
    foot = type.height(author, body.width) + 0.06 * body.height
    page.write(author, type, body.below(body.height - foot), Align.CENTRE)
    if example:
        emblem = Figure("", "", (), solved_rungs(example, sheet))
        _draw_emblem(page, emblem, frame._replace(height=frame.height - foot), trim)
    return Part("", [page, *_copyright_pages(sheet, trim)])


def contents_pages(entries: list[Entry], trim: Trim, *, links: bool) -> list[Page]:
    name, detail, number = trim.sizes.type(DISPLAY, 1.4), trim.sizes.type(ITALIC), trim.sizes.type(BOLD, 1.2)
    flow, width = Flow(trim), 0.85 * trim.body.width
    flow.heading(say("book.contents"))
    for entry in entries:
        height = name.height(entry.name, width)
        frame = flow.take(height + detail.line + 9).below(3)
        link = entry.page if links else None
        flow.page.write(entry.name, name, frame._replace(width=width), link=link)
        flow.page.write(str(entry.page), number, frame.below(0.8 * (name.line - number.line)), Align.END)
        flow.page.write(entry.detail, detail, frame.below(height))
        flow.page.rule(frame.x, frame.bottom - 1, across=frame.width)
    return flow.pages


def rules_pages(sheet: Sheet, example: Example, trim: Trim, *, has_shortcuts: bool) -> list[Page]:
    """Return how to play, with a worked example."""
    flow, text = Flow(trim), Type(TEXT, max(trim.sizes.text, 12))
    is_climbed = any(each.puzzle.kind is not Kind.JUMBLED for each in sheet.exercises)
    flow.heading(say("book.how_to_play"))
    flow.write(rules_text(sheet), text)
    if example and (worked := _worked_example(example, sheet, trim)):
        figure, sizes = worked
        ends = {"start": sheet.shown(example[0]), "end": sheet.shown(example[-1])}
        flow.write(say("book.example" if is_climbed else "book.sorted", count=len(example) - 1, **ends), text)
        frame = flow.take(figure.ladder_height(trim.body.width, sizes) + 9)
        figure.draw_ladder(flow.page, frame._replace(height=frame.height - 6).below(3), sizes)
    if is_climbed:
        flow.write(say("book.steps"), text)
    if has_shortcuts:
        flow.write(say("book.shortcuts"), text)
    return flow.pages


def section_opening(name: str, puzzles: str, level: int, trim: Trim) -> Page:
    """Return the page that names a grade. A ladder with ``level`` rungs shaded shows how far up it is."""
    page, body = Page(), trim.body
    frame = body.below(0.2 * body.height)
    type = _display_type(name, frame._replace(height=0.25 * body.height), trim)
    frame = frame.below(page.write(name, type, frame, Align.CENTRE, role="heading") + 3)
    frame = frame.below(page.write(puzzles, Type(ITALIC, _subtitle_size(trim)), frame, Align.CENTRE))
    if level:
        heights = range(len(DIFFICULTIES), 0, -1)
        rungs = tuple(Rung(("",) * 3, frozenset(range(3) if at <= level else ())) for at in heights)
        _draw_emblem(page, Figure("", "", (), rungs), frame._replace(height=0.35 * body.height), trim)
    return page


def _copyright_pages(sheet: Sheet, trim: Trim) -> list[Page]:
    """Return the small print, at the foot of its page if one holds it."""
    flow, type, lines = Flow(trim), trim.sizes.type(TEXT, 0.8), copyright_lines(sheet)
    height = sum(type.height(line, trim.body.width) + type.line / 2 for line in lines)
    flow.skip(max(0, trim.body.height - height))
    for line in lines:
        flow.write(line, type)
    return flow.pages


def _worked_example(ladder: tuple[str, ...], sheet: Sheet, trim: Trim) -> tuple[Figure, Sizes] | None:
    """Return a ladder that says what each step does, and its sizes, if it fits a page."""
    tasks = ["", *(task(*step) for step in pairwise(ladder))]
    rungs = zip(solved_rungs(ladder, sheet), tasks, strict=True)
    figure = Figure("", "", (), tuple(rung._replace(task=text) for rung, text in rungs))
    sizes = with_largest_box(
        [[figure]], trim.body, trim.sizes._replace(box=_EXAMPLE_BOX), trim.sizes.least_box, _EXAMPLE_NOTE_EMS
    )
    return (figure, sizes) if sizes else None


def _draw_emblem(page: Page, figure: Figure, frame: Frame, trim: Trim) -> None:
    """Draw a ladder in the middle of a frame, unless its boxes would be too small for their letters."""
    box = min(trim.width / 12, 0.75 * frame.height / len(figure.rungs), frame.width / figure.across)
    sizes = trim.sizes._replace(box=box)
    if box >= sizes.least_box:
        figure.draw_ladder(
            page, frame.below((frame.height - figure.ladder_height(frame.width, sizes)) / 2), sizes
        )


def _display_type(text: str, frame: Frame, trim: Trim) -> Type:
    """Return the largest type in which a title fits a frame with no word broken, or else the smallest."""
    for size in range(round(trim.width / 3.2), 16, -1):
        type = Type(DISPLAY, size)
        widest = max(map(type.width, text.split()), default=0)
        if widest <= frame.width and type.height(text, frame.width) <= frame.height:
            return type
    return Type(DISPLAY, 16)


def _subtitle_size(trim: Trim) -> float:
    return max(trim.sizes.least_text, round(trim.width / 11))
