"""The game of a walk: a ladder game in which clues and hints lead along the setter's route."""

from dataclasses import replace
from itertools import pairwise

from doublets.play.guide import CLOSER, Guidance
from doublets.play.ladder_game import LadderGame
from doublets.solver.search.hint import concealed
from doublets.wordlists.ladder import Ladder


class WalkGame(LadderGame):
    """Any legal move is taken. A player who leaves the route is guided as on any other ladder."""

    def shown_clue(self) -> str | None:
        route = self._rest_of_route()
        return concealed(route[1], self.clue_of(route[1])) if route and route.steps > 1 else None

    def advice(self) -> Guidance:
        usual, route = super().advice(), self._rest_of_route()
        return replace(usual, way=route, undo_to=None, must_undo=False) if route else usual

    def is_everyday(self, way: Ladder) -> bool:
        return way != self._rest_of_route() and super().is_everyday(way)

    def marks(self) -> list[str]:
        """Return the usual marks, but a step along the route counts as closer, wherever it leads."""
        on_route = set(pairwise(self.puzzle.ladder))
        steps = zip(pairwise(self.words), super().marks(), strict=True)
        return [CLOSER if step in on_route else mark for step, mark in steps]

    def _rest_of_route(self) -> Ladder | None:
        """Return the route from the last word played, or None if that word is not on it."""
        route, word = self.puzzle.ladder, self.words[-1]
        return Ladder(route[route.index(word) :]) if word in route else None
