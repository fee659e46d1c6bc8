"""The view of a book: its front pages, a section for each grade, and the answers."""

from itertools import groupby, islice

from doublets.errors import BadRequest, NotEnoughPuzzles
from doublets.notices import Notice
from doublets.paper.book import paging
from doublets.paper.book.front import copyright_lines, example_view
from doublets.paper.book.paging import LEAST_PAGES, Grid, Paper
from doublets.paper.exercise import Exercise
from doublets.paper.ladders import arrowed, block_of, ladder_views, rules_text
from doublets.paper.layout import Sheet, View, grid_view, in_tenths
from doublets.puzzles.making import expert_ladder
from doublets.puzzles.puzzle import DIFFICULTIES, Kind, Puzzle
from doublets.text.catalogue import say

_LONG_TITLE = 30  # letters
_TASK_LETTERS = 40  # the room of an instruction, on a line of its own
_SLACK = 1.1  # for pages that long clues may add


def book_view(sheet: Sheet) -> View:
    """Return the view of a sheet whose exercises of one grade stand together."""
    options = sheet.options
    paper = paging.BOOK_PAPERS[sheet.paper]
    if options.get("large_print"):
        paper = paper._replace(text=paging.LARGE_TEXT)

    ladders = ladder_views(sheet)
    answer_lines = []
    for ladder, exercise in zip(ladders, sheet.exercises, strict=True):
        answer_lines += [ladder["answer"], *ladder.get("others", ())]
        if expert := _expert_line(exercise.puzzle, sheet):
            ladder["expert"] = expert
            answer_lines.append(expert)
    fewest_answer_pages, most_answer_pages = paging.answer_pages(answer_lines, paper)

    by_grade = [list(group) for _, group in groupby(sheet.exercises, lambda each: each.puzzle.difficulty)]
    grids, pages = _grids(by_grade, fewest_answer_pages, paper, sheet)
    remaining = iter(ladders)
    sections = [
        _section(exercises[0].puzzle.difficulty, list(islice(remaining, len(exercises))), grid, sheet)
        for exercises, grid in zip(by_grade, grids, strict=True)
    ]
    most_pages = int(pages * _SLACK) + 4 + most_answer_pages - fewest_answer_pages
    inner, outer = paging.margins(paper, most_pages)

    is_climbed = any(each.puzzle.kind is not Kind.JUMBLED for each in sheet.exercises)
    return {
        "title": sheet.title,
        "long_title": len(sheet.title) >= _LONG_TITLE,
        "page": paper._asdict() | {"foot": paper.margin + 4, "inner": inner, "outer": outer},
        "press": options.get("press"),
        "large": options.get("large_print"),
        "subtitle": options.get("subtitle", say("book.subtitle", count=len(ladders))),
        "author": options.get("author", ""),
        "copyright": copyright_lines(sheet),
        "rules": rules_text(sheet),
        "is_climbed": is_climbed,
        "example": example_view(sheet) if is_climbed else None,
        "has_shortcuts": any("expert" in ladder for ladder in ladders),
        "sections": sections,
        "ladders": ladders,
    }


def _expert_line(puzzle: Puzzle, sheet: Sheet) -> str | None:
    """Return the line that names a shorter ladder in rarer words, if there is one with no grim rung."""
    ladder = expert_ladder(sheet.pool, puzzle) if puzzle.kind is Kind.SHORTEST else None
    if ladder is None or not sheet.pool.audience.grim.isdisjoint(ladder[1:-1]):
        return None
    return say("book.expert", count=ladder.steps, ladder=arrowed(ladder, sheet))


def _grids(
    sections: list[list[Exercise]], answer_pages: int, paper: Paper, sheet: Sheet
) -> tuple[list[Grid], int]:
    """Return each section's grid and the fewest pages. For the press, a thin book gets more room."""
    for room in paging.ROOMS:
        grids = [_grid(exercises, paper, room, sheet) for exercises in sections]
        pages = paging.least_pages([len(grid.pages) for grid in grids], answer_pages)
        if not sheet.options.get("press"):
            return grids, pages
        paging.require_thin_enough(pages)
        if pages >= LEAST_PAGES:
            return grids, pages
    count = len(sheet.exercises)
    needed = LEAST_PAGES - paging.least_pages([], answer_pages)
    raise NotEnoughPuzzles(Notice("too_thin_for_press", pages=LEAST_PAGES, count=count, needed=needed), count)


def _grid(exercises: list[Exercise], paper: Paper, room: paging.Room, sheet: Sheet) -> Grid:
    """Return one section's grid. Raises BadRequest if its boxes cannot be large enough."""
    blocks = [block_of(exercise, sheet) for exercise in exercises]
    note_letters = 0
    if sheet.clues:  # most clues are short, so the mean of a ladder's will do
        note_letters += max(sum(map(len, each.clues)) // len(each.clues) for each in exercises)
    if sheet.instructions or any(each.puzzle.kind is Kind.JUMBLED for each in exercises):
        note_letters += _TASK_LETTERS  # a jumbled ladder's clue has a line to write on
    if grid := paging.grid_for(blocks, paper, room, note_letters if sheet.has_notes else None):
        return grid
    widest = max(exercises, key=lambda each: block_of(each, sheet).across)
    raise BadRequest(Notice("too_wide_for_large_print", puzzle=widest.puzzle.id))


def _section(grade: str, ladders: list[View], grid: Grid, sheet: Sheet) -> View:
    name = say(f"book.grade_{grade}") if grade in DIFFICULTIES else grade.capitalize()
    first, last = str(ladders[0]["number"]), str(ladders[-1]["number"])
    view = grid_view(ladders, grid.columns, grid.box, sheet.layout.measures)
    rows = iter(view["rows"])
    return view | {
        "id": f"grade-{first}",
        "grade": name,
        "gap": in_tenths(grid.gap),
        "centred": not sheet.has_notes,
        "entry": say("book.entry_one" if first == last else "book.entry", grade=name, first=first, last=last),
        "leaves": [{"rows": list(islice(rows, count))} for count in grid.pages],
    }
