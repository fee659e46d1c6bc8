"""The view of a book: its front pages, a section for each grade, and the answers."""

import datetime
from itertools import groupby, islice

from doublets.errors import BadRequest, NotEnoughPuzzles
from doublets.notices import Notice
from doublets.paper.book import paging
from doublets.paper.book.paging import LEAST_PAGES, MOST_PAGES, Grid, Paper
from doublets.paper.exercise import Exercise
from doublets.paper.ladders import arrowed, block_of, rules_and_ladders, solved_rungs, task
from doublets.paper.layout import Sheet, View, grid_view, in_tenths
from doublets.puzzles.puzzle import DIFFICULTIES, Kind
from doublets.puzzles.related_pairs import CARROLLS_THEME
from doublets.text.catalogue import say

_LONG_TITLE = 30  # letters
_TASK_LETTERS = 40  # the room of an instruction, on a line of its own
_SLACK = 1.1  # for pages that long clues may add


def book_view(sheet: Sheet) -> View:
    """The exercises of one grade must stand together."""
    edition, (rules, ladders) = sheet.edition, rules_and_ladders(sheet)
    paper = paging.BOOK_PAPERS[sheet.paper]
    paper = paper._replace(text=paging.LARGE_TEXT) if edition.large_print else paper
    for ladder, exercise in zip(ladders, sheet.exercises, strict=True):
        if expert := exercise.expert:
            ladder["expert"] = say("book.expert", count=len(expert) - 1, ladder=arrowed(expert, sheet))
    grades = groupby(range(len(ladders)), key=lambda at: sheet.exercises[at].puzzle.difficulty)
    sections = {grade: list(places) for grade, places in grades}
    lines = [
        line for each in ladders for line in (each["answer"], each.get("expert"), *each.get("others", ()))
    ]
    fewest, most = paging.answer_pages([*filter(None, lines)], paper)
    graded = [[sheet.exercises[at] for at in each] for each in sections.values()]
    grids, pages = _grids(graded, fewest, paper, sheet)
    inner, outer = paging.margins(paper, int(pages * _SLACK) + 4 + most - fewest)
    is_climbed = not all(each.puzzle.kind is Kind.JUMBLED for each in sheet.exercises)
    return {
        "title": sheet.title,
        "long_title": len(sheet.title) >= _LONG_TITLE,
        "page": paper._asdict() | {"foot": paper.margin + 4, "inner": inner, "outer": outer},
        "press": edition.press,
        "large": edition.large_print,
        "subtitle": say("book.subtitle", count=len(ladders))
        if edition.subtitle is None
        else edition.subtitle,
        "author": edition.author,
        "copyright": _copyright(sheet),
        "rules": rules,
        "is_climbed": is_climbed,
        "example": is_climbed and edition.example and _example(edition.example, sheet),
        "has_shortcuts": any(each.expert for each in sheet.exercises),
        "sections": [
            _section(grade, [ladders[at] for at in places], grid, sheet)
            for (grade, places), grid in zip(sections.items(), grids, strict=True)
        ],
        "ladders": ladders,
    }


def _grids(
    sections: list[list[Exercise]], answers: int, paper: Paper, sheet: Sheet
) -> tuple[list[Grid], int]:
    """Return each section's grid and the fewest pages. For the press, a thin book gets more room."""
    for room in paging.ROOMS:
        grids = [_grid(exercises, paper, room, sheet) for exercises in sections]
        pages = paging.least_pages([len(grid.pages) for grid in grids], answers)
        if sheet.edition.press and pages > MOST_PAGES:
            raise BadRequest(Notice("too_thick_for_press", limit=MOST_PAGES, pages=pages))
        if not sheet.edition.press or pages >= LEAST_PAGES:
            return grids, pages
    count, needed = len(sheet.exercises), LEAST_PAGES - paging.least_pages([], answers)
    raise NotEnoughPuzzles(Notice("too_thin_for_press", pages=LEAST_PAGES, count=count, needed=needed), count)


def _grid(exercises: list[Exercise], paper: Paper, room: paging.Room, sheet: Sheet) -> Grid:
    """Most clues are short, and a jumbled ladder's have a line to write on as well."""
    blocks = [block_of(exercise, sheet) for exercise in exercises]
    clues = max(sum(map(len, each.clues)) // len(each.clues) for each in exercises) * sheet.clues
    more = _TASK_LETTERS * (sheet.instructions or any(each.puzzle.kind is Kind.JUMBLED for each in exercises))
    if grid := paging.grid_for(blocks, paper, room, clues + more if sheet.has_notes else None):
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


def _example(ladder: tuple[str, ...], sheet: Sheet) -> View:
    rungs = solved_rungs(ladder, sheet)
    for step, rung in list(enumerate(rungs))[1:]:
        rung |= {"has_notes": True, "task": task(ladder[step - 1], ladder[step])}
    ends = {"start": sheet.shown(ladder[0]), "end": sheet.shown(ladder[-1])}
    text = say("book.example", count=len(ladder) - 1, **ends)
    return {"text": text, "rungs": rungs, "box": paging.LEAST_LARGE_BOX if sheet.edition.large_print else 7}


def _copyright(sheet: Sheet) -> list[str]:
    edition, puzzles = sheet.edition, [exercise.puzzle for exercise in sheet.exercises]
    carrolls = [str(number) for number, puzzle in enumerate(puzzles, 1) if puzzle.theme == CARROLLS_THEME]
    lines = [
        edition.author and say("book.copyright", year=str(datetime.date.today().year), author=edition.author),
        say("book.carroll"),
        carrolls and say("book.carrolls", count=len(carrolls), numbers=", ".join(carrolls)),
        edition.model_texts
        and say(
            "book.model_written", texts=", ".join(say(f"book.text_{kind}") for kind in edition.model_texts)
        ),
    ]
    return [*(line for line in lines if line and isinstance(line, str)), *edition.credits]
