"""The options that say what a class has been taught, and puzzles of the words that it can decode."""

from collections.abc import Iterable
from typing import Annotated, TypedDict

from doublets.arguments import Names
from doublets.errors import BadRequest
from doublets.notices import Notice
from doublets.options import Option, OptionValues, lower_case
from doublets.phonics.spellings import ACCENTS
from doublets.phonics.stages import STAGES
from doublets.phonics.taught import Taught, as_stage, taught_by
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle


class StageOptions(TypedDict, total=False):
    stage: Annotated[
        str | None, Option("only words that a class at this stage can decode", "NAME", as_stage, STAGES)
    ]
    accent: Annotated[
        str | None,
        Option(
            "whose speech, spelling and clues (default: uk for a phase, and else us)",
            None,
            lower_case,
            ACCENTS,
        ),
    ]


class SpellingsOption(TypedDict, total=False):
    spellings: Annotated[
        Names | None,
        Option(
            "spellings and word families, such as sh, a-e, ow(cow) and -ank, alone or on top of a stage",
            "S,S",
            repeats=True,
            takes_several=True,
        ),
    ]


def require_spellings(taught: Taught) -> None:
    if not taught.names:
        raise BadRequest("\n".join([*taught.notices, Notice("no_spellings")]))


def taught_for_puzzles(options: OptionValues, pool: Pool) -> Taught | None:
    """Return what the class has been taught, or None if the options name neither a stage nor spellings."""
    named = [name for name in ("stage", "spellings") if name in options]
    if not named:
        return None
    if not pool.lexicon.is_english():
        raise BadRequest(Notice("phonics_needs_english", name=named[0], list=pool.lexicon.title))
    taught = taught_by(options.get("spellings"), options.get("stage"), options.get("accent"))
    require_spellings(taught)
    return taught


def decodable_pool(pool: Pool, taught: Taught) -> Pool:
    """Return the pool of the words that a class can decode, with children's clues.

    Bundled words must also be known to children.
    """
    pool = pool.with_clues(pool.clues.for_children())
    if pool.vocabulary.has_own_words:
        return pool.with_rule(only=taught.decodes)
    return pool.with_rule(only=taught.words().__contains__)


def words_beyond(taught: Taught, puzzles: Iterable[Puzzle]) -> list[Notice]:
    """Return a notice of the words that the class cannot decode, which the teacher must have chosen."""
    words = dict.fromkeys(word for puzzle in puzzles for word in puzzle.ladder)
    beyond = [word for word in words if not taught.decodes(word)]
    return [Notice("not_decodable", words=beyond)] if beyond else []
