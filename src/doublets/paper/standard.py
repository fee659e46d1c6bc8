"""The layouts that put ladders side by side: the standard one, and large print for infants."""

from contextlib import suppress
from functools import partial
from itertools import islice

from doublets.errors import NotEnoughPuzzles
from doublets.paper.filling import steps_are_open
from doublets.paper.ladders import ladder_views, rules_text
from doublets.paper.layout import Layout, Sheet, View, heading_view
from doublets.paper.paging import Paging
from doublets.paper.pictures import picture_of
from doublets.paper.practising import practising_puzzles
from doublets.paper.scale import YOUNG
from doublets.puzzles.clues import PLAIN
from doublets.puzzles.puzzle import Puzzle, ends_of
from doublets.puzzles.repeats import Seen, words_but
from doublets.puzzles.sources.dealer import Dealer

_CHOICES = 5  # ladders that are looked at for each one on an infants' sheet


class Standard(Layout):
    """Several ladders to a page, and their key. `sheet/ladders.js` has the twin of its view."""

    template = "ladders"
    options = (*Layout.options, "word_bank")
    is_in_browser = True

    def view(self, sheet: Sheet) -> View:
        ladders = ladder_views(sheet)
        heading = heading_view(sheet.title, young=self.is_young) | {"rules": rules_text(sheet)}
        pages = Paging(heading, self.scale, sheet.paper).page_views(ladders)
        return heading | {"pages": pages, "ladders": ladders}


class Infant(Standard):
    """Three small ladders to a page, with large boxes, clues and pictures."""

    number = 3
    scale = YOUNG._replace(rows=3, small_row=10.5, notes=70, clue_in_row=1.25)
    has_clues = True
    clue_style = PLAIN
    is_young = True

    def choose(self, dealer: Dealer, number: int | None, *, clues: bool) -> list[Puzzle]:
        """Return the smallest ladders there are, unless the user asks for others or they are too few."""
        if steps_are_open(dealer):
            with suppress(NotEnoughPuzzles):
                return self._with_pictures(_smallest(dealer), number, clues=clues)
        return self._with_pictures(dealer, number, clues=clues)

    def _with_pictures(self, dealer: Dealer, number: int | None, *, clues: bool) -> list[Puzzle]:
        """Return a sheet's ladders. As many as can be have a picture on every rung, with no word twice."""
        usual = super().choose(dealer, number, clues=clues)
        if dealer.request.related:
            return usual  # a theme has too few pairs to choose from
        picture = partial(picture_of, pool=dealer.pool)
        pictured = _choices(dealer.with_rule(only_rungs=picture), len(usual))
        if not pictured:
            return usual
        pictured.sort(key=lambda puzzle: not any(map(picture, ends_of(puzzle))))
        others = _choices(dealer.with_rule(only_clued_rungs=True), len(usual))
        seen = Seen(words_but(dealer.request.target))
        chosen = list(islice(filter(seen.admit, [*pictured, *usual, *others]), len(usual)))
        return sorted(chosen, key=lambda puzzle: puzzle.goal) if len(chosen) == len(usual) else usual


def _choices(dealer: Dealer, number: int) -> list[Puzzle]:
    """Return puzzles to choose a sheet from. If a class practises some words, each has one as a rung."""
    practised = dealer.pool.rule.focus.practice_words
    if not practised:
        return dealer.up_to(number * _CHOICES)
    puzzles = practising_puzzles(dealer, number * _CHOICES)
    return [puzzle for puzzle in puzzles if not practised.isdisjoint(puzzle.ladder[1:-1])]


def _smallest(dealer: Dealer) -> Dealer:
    """Return the dealer of ladders of three steps and, where that is open, three letters."""
    request = dealer.request
    if request.related:
        return dealer.with_request(steps=range(3, 5))  # a theme has too few pairs of three steps
    if "length" in dealer.options or request.target or dealer.pool.has_end_words:
        return dealer.with_request(steps=range(3, 4))
    return dealer.with_request(steps=range(3, 4), lengths=range(3, 4))
