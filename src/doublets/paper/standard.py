"""The layouts that put ladders side by side: the standard one, and large print for infants."""

from contextlib import suppress

from doublets.errors import NotEnoughPuzzles
from doublets.paper.filling import steps_are_open
from doublets.paper.fit import Measures, fit
from doublets.paper.ladders import block_of, ladder_views, rules_text
from doublets.paper.layout import Layout, Sheet, View, grid_view, heading_view
from doublets.puzzles.puzzle import Puzzle
from doublets.puzzles.sources.dealer import Dealer


class Standard(Layout):
    """Several ladders to a page, and their key. `sheet/ladders.js` has the twin of its view."""

    template = "ladders"
    is_in_browser = True

    def view(self, sheet: Sheet) -> View:
        ladders = ladder_views(sheet)
        blocks = [block_of(exercise, sheet) for exercise in sheet.exercises]
        columns, box = fit(blocks, self.measures, sheet.paper, has_notes=sheet.has_notes)
        return {
            **heading_view(sheet.title, self.measures, young=self.is_young),
            **grid_view(ladders, columns, box, self.measures),
            "rules": rules_text(sheet),
            "ladders": ladders,
        }


class Infant(Standard):
    """Three small ladders to a page, with large boxes and clues."""

    number = 3
    measures = Measures(
        columns=1, box=24, small_box=10.5, notes=110, scale=1.2, spare=2, rows=(3, 2, 1), together=0
    )
    has_clues = True
    is_young = True

    def choose(self, dealer: Dealer, number: int | None, *, clues: bool) -> list[Puzzle]:
        """Return the smallest ladders there are, unless the user asks for others or they are too few."""
        if steps_are_open(dealer):
            with suppress(NotEnoughPuzzles):
                return super().choose(_smallest(dealer), number, clues=clues)
        return super().choose(dealer, number, clues=clues)


def _smallest(dealer: Dealer) -> Dealer:
    """Return the dealer of ladders of three steps and, where that is open, three letters."""
    request = dealer.request
    if request.related:
        return dealer.with_request(steps=range(3, 5))  # a theme has too few pairs of three steps
    if "length" in dealer.options or request.target or dealer.pool.has_end_words:
        return dealer.with_request(steps=range(3, 4))
    return dealer.with_request(steps=range(3, 4), lengths=range(3, 4))
