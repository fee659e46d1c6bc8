"""What the options of a sheet say about a class: what it has been taught, and what it practises."""

from collections.abc import Sequence
from typing import NamedTuple

from doublets.errors import BadRequest, NotEnoughPuzzles
from doublets.notices import Notice
from doublets.options import OptionValues
from doublets.phonics.decodable import decodable_pool, taught_for_puzzles, words_beyond
from doublets.phonics.focus import SoundFocus
from doublets.phonics.practice import read_practice
from doublets.phonics.spellings import ACCENTS
from doublets.phonics.taught import Taught
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle
from doublets.wordlists.british import BRITISH


class Teaching(NamedTuple):
    taught: Taught | None  # None if any word may come
    accent: str
    focus: SoundFocus
    notices: Sequence[Notice]  # of what was passed over in the options

    def narrowed(self, pool: Pool) -> Pool:
        """Return the pool of the words that suit the class."""
        pool = pool.with_options(british=self.accent == BRITISH).with_rule(focus=self.focus)
        return pool if self.taught is None else decodable_pool(pool, self.taught)

    def notices_on(self, puzzles: Sequence[Puzzle]) -> list[Notice]:
        """Return notices of undecodable words, of ladders that practise nothing, and of what none has."""
        notices = [] if self.taught is None else words_beyond(self.taught, puzzles)
        if self.focus.is_required:
            idle = [each.id for each in puzzles if not any(map(self.focus.practice.in_word, each.ladder))]
            if idle:
                notices.append(Notice("not_practising", count=len(idle), example=idle[0]))
            practice = self.focus.practice
            had = {name for each in puzzles for word in each.ladder for name in practice.in_word(word)}
            if missed := [name for name in practice.names if name not in had]:
                notices.append(Notice("not_practised", practice=missed))
        return notices

    def with_advice(self, shortage: NotEnoughPuzzles) -> NotEnoughPuzzles:
        """Return the error, and below it that only decodable words count, if that is so."""
        if self.taught is None:
            return shortage
        return NotEnoughPuzzles(f"{shortage}\n{Notice('only_decodable')}", shortage.available)


def teaching_for(options: OptionValues, pool: Pool) -> Teaching:
    """Return what some checked options say. A stage alone favours what it adds."""
    taught = taught_for_puzzles(options, pool)
    for name in ("practice", "accent"):
        if name in options and not pool.lexicon.is_english():
            raise BadRequest(Notice("phonics_needs_english", name=name, list=pool.lexicon.title))
    accent = taught.accent if taught else options.get("accent", ACCENTS[0])
    practice, notices = read_practice(options.get("practice"), accent)
    if taught is None:
        return Teaching(None, accent, SoundFocus(practice, is_required=bool(practice.names)), notices)
    focus = SoundFocus(practice, is_required=True) if practice.names else SoundFocus(taught.newest)
    return Teaching(taught.with_practice(practice), accent, focus, [*taught.notices, *notices])
