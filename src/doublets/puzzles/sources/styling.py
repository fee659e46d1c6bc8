"""Styling: which style of clues one output has, and giving a source's puzzles those clues."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from doublets.notices import Notice
from doublets.puzzles.clues import CROSSWORD, PLAIN, styles_in
from doublets.puzzles.crossword import with_crossword_clues, with_plain_clues
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Kind, Puzzle
from doublets.puzzles.sources.source import Dealt, Source


@dataclass(frozen=True)
class Styling:
    """``usual`` is the output's default style, or None if it leaves clues as they come."""

    source: Source
    usual: str | None

    @cached_property
    def spent(self) -> frozenset[str]:
        return self.source.spent_clues() if self.source.pool.lexicon.is_english() else frozenset()

    def style(self, pool: Pool) -> str | None:
        """Return the style that the user asked for, or else the one that suits the readers."""
        is_for_children = pool.is_for_children or self.source.pool.is_for_children
        return self.source.clue_style or (PLAIN if is_for_children else self.usual)

    def pool(self, pool: Pool) -> Pool:
        """Return a pool on which dealers and books prefer the words that have clues left in this style."""
        if self.style(pool) != CROSSWORD or not pool.lexicon.is_english():
            return pool
        return pool.with_clues(pool.clues.for_crossword(self.spent))

    def styled_source(self) -> Source:
        return self.source.with_pool(self.pool(self.source.pool))

    def clued(self, dealt: Dealt, earlier: Sequence[Puzzle] = (), *, is_calendar: bool) -> Dealt:
        """Return the puzzles with clues of the style. A walk is for children, unless the user says not."""
        style, clues = self.style(dealt.pool), self.pool(dealt.pool).clues
        if style == PLAIN:
            return replace(dealt, puzzles=[with_plain_clues(clues, puzzle) for puzzle in dealt.puzzles])
        has_walks = any(puzzle.kind is Kind.WALK for puzzle in dealt.puzzles)
        if style is None or (has_walks and not self.source.clue_style):
            return dealt
        notices = list(dealt.notices)
        if not dealt.pool.lexicon.is_english():
            if self.source.clue_style:
                notices.append(Notice("no_crossword_clues", list=dealt.pool.lexicon.title))
            return replace(dealt, notices=notices)

        kept = self.source.kept_styles()
        puzzles, returns = with_crossword_clues(
            clues, dealt.puzzles, earlier, kept=kept, is_calendar=is_calendar
        )
        if returns:
            notices.append(Notice("clues_repeated", count=returns))
        if PLAIN in kept and styles_in(puzzles) == {PLAIN}:
            notices.append(Notice("plain_clues_kept"))
        return replace(dealt, puzzles=puzzles, notices=notices)
