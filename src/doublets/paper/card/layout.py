"""The card: a puzzle on a page the size of a newspaper's slot, and then its answer on another."""

from itertools import count
from math import ceil
from typing import Annotated, TypedDict

from doublets.errors import BadRequest, NotEnoughPuzzles
from doublets.notices import Notice
from doublets.options import Option, OptionValues, declared
from doublets.paper.card.faces import Face, Size, as_size, faces_of, most_steps
from doublets.paper.filling import fill_sheet, steps_are_open
from doublets.paper.layout import Layout, Sheet, SheetMaker, View
from doublets.paper.typeset.page import pages_view
from doublets.puzzles.clues import CROSSWORD
from doublets.puzzles.fair.generate import MAX_PUZZLES
from doublets.puzzles.puzzle import Puzzle
from doublets.puzzles.sources.dealer import Dealer

_USUAL_SIZE, _USUAL_SIZE_WITH_NOTES = Size(60, 100), Size(90, 110)
_GROWTH = 10  # millimetres at a time
_STEPS = range(4, 7)  # for adults, unless they choose
_SPARES, _MORE_SPARES = 4, 40  # dealt for each card that must fit a slot, and besides


class CardOptions(TypedDict, total=False):
    size: Annotated[str | tuple[float, float] | None, Option("of every card, in millimetres", "WxH", as_size)]


class Card(Layout):
    template = "typeset"
    number = 1
    clue_style = CROSSWORD
    options = ("others", *declared(CardOptions))

    def __init__(self, size: Size | None = None) -> None:
        self._size = size  # None leaves it to the puzzles

    def with_options(self, options: OptionValues) -> "Card":
        return Card(options.get("size"))

    def choose(self, dealer: Dealer, number: int | None, *, clues: bool) -> list[Puzzle]:
        """Return puzzles in no order of length. For a slot there are spares, as a clue may prove too long."""
        number = number or self.number
        if number > MAX_PUZZLES:
            raise BadRequest(f"the limit is {MAX_PUZZLES:,} puzzles at a time")
        if clues and not dealer.pool.vocabulary.has_own_words:
            dealer = dealer.with_rule(only_clued_rungs=True)
        with_spares = number * _SPARES + _MORE_SPARES
        if dealer.pool.rule.focus.is_required:
            return fill_sheet(dealer, with_spares if self._size else number, clues=clues)
        if self._size:
            return self._candidates(dealer, with_spares, self._size)
        if _wants_longer_ladders(dealer):
            puzzles = dealer.with_request(steps=_STEPS).up_to(number)
            if len(puzzles) == number:
                return puzzles
        return fill_sheet(dealer, number, clues=clues)

    def fitted(
        self, sheet_of: SheetMaker, puzzles: list[Puzzle], number: int | None
    ) -> tuple[Sheet, list[Notice]]:
        """Return the first puzzles that fit the slot with their clues. Raises NotEnoughPuzzles."""
        if self._size is None:
            return sheet_of(puzzles)
        left_out: list[str] = []
        while puzzles:
            sheet, notices = sheet_of(puzzles[:number])
            faces = enumerate(faces_of(sheet))
            too_large = {at // 2 for at, face in faces if not face.sizes_for(self._size)}
            if not too_large:
                break
            left_out += [puzzles[at].id for at in sorted(too_large)]
            puzzles = [puzzle for at, puzzle in enumerate(puzzles) if at not in too_large]
        if len(puzzles) < (number or 1):
            notice = Notice("too_few_fit", count=len(puzzles), needed=number or 1, size=str(self._size))
            raise NotEnoughPuzzles(notice, len(puzzles))
        if left_out and number is None:  # a dealer's are simply not dealt
            notices.append(Notice("too_large_for_card", size=str(self._size), puzzles=left_out))
        return sheet, notices

    def view(self, sheet: Sheet) -> View:
        faces = faces_of(sheet)
        size = self._size or _size_for(faces, sheet)
        pages = [face.view(size) for face in faces]
        return {"title": sheet.title} | pages_view(pages, *size, bookmarks=False)

    @staticmethod
    def _candidates(dealer: Dealer, number: int, size: Size) -> list[Puzzle]:
        """Return puzzles that are not too tall for a slot, those of the preferred steps first."""
        steps = dealer.request.steps
        steps = range(steps.start, min(steps.stop, most_steps(size) + 1)) or steps
        preferred = range(max(steps.start, _STEPS.start), min(steps.stop, _STEPS.stop))
        if not preferred or not _wants_longer_ladders(dealer):
            return dealer.with_request(steps=steps).up_to(number)
        puzzles = dealer.with_request(steps=preferred).up_to(number)
        shorter = range(steps.start, preferred.start)
        return puzzles + (dealer.with_request(steps=shorter).up_to(number) if shorter else [])


def _wants_longer_ladders(dealer: Dealer) -> bool:
    return steps_are_open(dealer) and not dealer.request.jumbled and not dealer.pool.is_for_children


def _size_for(faces: list[Face], sheet: Sheet) -> Size:
    """Return the usual size, or one so much larger that every card fits."""
    usual = _USUAL_SIZE_WITH_NOTES if sheet.has_notes else _USUAL_SIZE
    width = max(usual.width, *(ceil(face.roomy_width / _GROWTH) * _GROWTH for face in faces))
    sizes = (Size(width, height) for height in count(usual.height, _GROWTH))
    return next(size for size in sizes if all(face.sizes_for(size) for face in faces))
