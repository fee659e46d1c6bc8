"""The layouts that put ladders side by side: the standard one, and large print for infants."""

from contextlib import suppress

from doublets.errors import NotEnoughPuzzles
from doublets.paper.filling import steps_are_open
from doublets.paper.ladders import ladder_views, rules_text
from doublets.paper.layout import Layout, Sheet, View, heading_view
from doublets.paper.paging import Paging
from doublets.paper.scale import YOUNG
from doublets.puzzles.puzzle import Puzzle
from doublets.puzzles.sources.dealer import Dealer


class Standard(Layout):
    """Several ladders to a page, and their key. `sheet/ladders.js` has the twin of its view."""

    template = "ladders"
    options = (*Layout.options, "word_bank")
    is_in_browser = True

    def view(self, sheet: Sheet) -> View:
        ladders = ladder_views(sheet)
        heading = heading_view(sheet.title, self.measures, young=self.is_young) | {"rules": rules_text(sheet)}
        pages = Paging(heading, self.scale, sheet.paper).page_views(ladders)
        return heading | {"pages": pages, "ladders": ladders}


class Infant(Standard):
    """Three small ladders to a page, with large boxes and clues."""

    number = 3
    scale = YOUNG._replace(rows=3, small_row=10.5, notes=70, clue_in_row=1.25)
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
