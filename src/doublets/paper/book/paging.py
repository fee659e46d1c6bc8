"""How a section's puzzles fall on pages: in grids whose boxes fill the page and are near the usual size."""

from collections.abc import Iterator
from math import log
from typing import NamedTuple

from doublets.paper.book.trim import Trim
from doublets.paper.typeset.figure import Figure, Sizes, rows_height, with_largest_box
from doublets.paper.typeset.page import Frame, Page

MOST_ON_A_PAGE = 6
_GRIDS = [(columns, rows) for columns in (1, 2, 3) for rows in (1, 2, 3)]
_GUTTER, _ROW_GAP = 15, 8
_FILL = 0.62  # the share of the paper's height that boxes should fill
_SMALLEST, _LARGEST = 0.65, 1.9  # times the usual box
_MOST_STRETCH = 1.3
_NOTE_EMS, _ROOMY_NOTE_EMS, _NOTE_EMS_ALONE = 12, 16, (12, 9, 7)  # the least width of the clues
_LARGER_TYPE = 1.2
# What a page costs, against 1 for each puzzle whose boxes are e times too large or small.
_PAGE_COST, _CHANGE_COST, _BLANK_COST = 0.8, 0.5, 25


class Grid(NamedTuple):
    """The figures of one page."""

    rows: list[list[Figure]]
    sizes: Sizes

    @property
    def puzzles(self) -> int:
        return sum(map(len, self.rows))

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.rows[0]), len(self.rows)

    def draw(self, page: Page, body: Frame) -> None:
        """Draw the rows, with the spare height shared among them. The ladders of a row start level."""
        width = _column_width(body, len(self.rows[0]))
        headings = [max(each.heading_height(width, self.sizes) for each in row) for row in self.rows]
        ladders = [max(each.ladder_height(width, self.sizes) for each in row) for row in self.rows]
        spare = (_height_for_rows(body, len(self.rows)) - sum(headings) - sum(ladders)) / len(self.rows)
        above = min(spare / 4, self.sizes.box / 2)
        top = body.y
        for row, heading, ladder in zip(self.rows, headings, ladders, strict=True):
            for column, figure in enumerate(row):
                frame = Frame(column * (width + _GUTTER), top, width, heading + ladder + spare)
                figure.draw_heading(page, frame, self.sizes)
                figure.draw_ladder(page, frame.below(heading + above), self.sizes)
            top += heading + ladder + spare + _ROW_GAP


class _Plan(NamedTuple):
    """The pages from some figure to the end of a section, and their cost."""

    cost: float
    first: Grid
    rest: "_Plan | None"

    def cost_after(self, grid: Grid) -> float:
        """Return the cost behind a page. A reader likes the pages of a section to be alike."""
        return self.cost + (0 if grid.shape == self.first.shape else _CHANGE_COST)


def grids_for(figures: list[Figure], trim: Trim, most: int) -> list[Grid]:
    """Return the cheapest pages for some figures in order, with at most so many on each.

    Each figure must fit a page alone, as those of `in_parts` do.
    """
    plans: list[list[_Plan]] = [[] for _ in range(len(figures) + 1)]  # the best for each first grid
    for at in reversed(range(len(figures))):
        for grid in _possible_grids(figures[at : at + most], trim):
            rest = min(plans[at + grid.puzzles], key=lambda plan: plan.cost_after(grid), default=None)
            plans[at].append(_Plan(_cost(grid, trim) + (rest.cost_after(grid) if rest else 0), grid, rest))
    grids = []
    plan: _Plan | None = min(plans[0], key=lambda plan: plan.cost)
    while plan:
        grids.append(_with_larger_type(plan.first, trim))
        plan = plan.rest
    return grids


def in_parts(figure: Figure, trim: Trim) -> list[Figure]:
    """Return a figure whole if it fits a page, or else in parts that do. If none would, return none."""
    if _alone(figure, trim):
        return [figure]
    half = len(figure.rungs) // 2
    if half < 2 or figure.loose_clues:
        return []
    top = in_parts(figure._replace(rungs=figure.rungs[:half]), trim)
    bottom = in_parts(figure._replace(rungs=figure.rungs[half:], captions=()), trim)
    return top + bottom if top and bottom else []


def _possible_grids(figures: list[Figure], trim: Trim) -> Iterator[Grid]:
    """Yield the grids that the first of some figures can fill. There is always that of one alone."""
    if alone := _alone(figures[0], trim):
        yield alone
    least = _SMALLEST * trim.sizes.box
    for columns, rows in _GRIDS:
        if 1 < columns * rows <= len(figures):
            in_rows = [figures[row * columns : (row + 1) * columns] for row in range(rows)]
            if grid := _grid(in_rows, trim, trim.sizes, least, _NOTE_EMS):
                yield grid


def _alone(figure: Figure, trim: Trim) -> Grid | None:
    """Return the grid of one figure. Its clues are narrow if that helps, and at worst in small type."""
    usual = trim.sizes
    for sizes in (usual, usual._replace(text=usual.least_text)):
        grids = [_grid([[figure]], trim, sizes, usual.least_box, ems) for ems in _NOTE_EMS_ALONE]
        if any(grids):
            return min(filter(None, grids), key=lambda grid: _cost(grid, trim))
    return None


def _grid(rows: list[list[Figure]], trim: Trim, usual: Sizes, least: float, note_ems: float) -> Grid | None:
    """Return some rows with their largest boxes, which are taller than wide if that fills the page."""
    frame = Frame(0, 0, _column_width(trim.body, len(rows[0])), _height_for_rows(trim.body, len(rows)))
    sizes = with_largest_box(rows, frame, usual._replace(box=_LARGEST * usual.box), least, note_ems)
    if sizes is None:
        return None
    grid = Grid(rows, sizes)
    taller = sizes._replace(stretch=min(_MOST_STRETCH, _FILL / _filled(grid, trim)))
    if taller.stretch > 1 and rows_height(rows, frame.width, taller) <= frame.height:
        return Grid(rows, taller)
    return grid


def _with_larger_type(grid: Grid, trim: Trim) -> Grid:
    """Return a grid with type to match its boxes, if they are large and that takes no room from them."""
    sizes = grid.sizes
    larger = trim.sizes._replace(text=_LARGER_TYPE * sizes.text)
    if sizes.box < larger.text:  # a millimetre of box for each point looks right
        return grid
    roomy = _grid(grid.rows, trim, larger, sizes.box - 0.5, _ROOMY_NOTE_EMS)
    return roomy or grid


def _cost(grid: Grid, trim: Trim) -> float:
    """Return how far a page is from the ideal: well filled, with boxes of the usual size."""
    misshapen = abs(log(grid.sizes.box / trim.sizes.box)) + log(grid.sizes.stretch)
    return _PAGE_COST + grid.puzzles * misshapen + _BLANK_COST * max(0, _FILL - _filled(grid, trim))


def _filled(grid: Grid, trim: Trim) -> float:
    """Return the share of the paper's height that the boxes of every column fill, at the least."""
    rungs = sum(min(len(each.rungs) for each in row) for row in grid.rows)
    return rungs * grid.sizes.box * grid.sizes.stretch / trim.height


def _column_width(body: Frame, columns: int) -> float:
    return (body.width - (columns - 1) * _GUTTER) / columns


def _height_for_rows(body: Frame, rows: int) -> float:
    return body.height - (rows - 1) * _ROW_GAP
