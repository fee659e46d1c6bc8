"""Phonics chains: dealt from the spellings that a class has been taught, or a teacher's own."""

import os
from collections.abc import Iterable
from dataclasses import replace

from doublets.arguments import Names, as_count, as_path
from doublets.errors import BadRequest
from doublets.files import FilePath
from doublets.notices import Notice
from doublets.paper.fit import HEIGHTS
from doublets.paper.layout import imprint_view
from doublets.paper.printing import checked_title, document
from doublets.paper.worksheet import Worksheet
from doublets.phonics.chain import Chain
from doublets.phonics.dealing import deal_chains
from doublets.phonics.lesson import CHAIN_MOVES, MAX_CHAINS, MAX_STEPS, USUAL_STEPS, Lesson
from doublets.phonics.notation import read_spellings
from doublets.phonics.own import own_chain, read_chains
from doublets.phonics.sheet import chains_view
from doublets.phonics.spellings import ACCENTS
from doublets.phonics.stages import ANY_BLEND, STAGES
from doublets.phonics.taught import Taught, as_stage, taught_by
from doublets.puzzles.sources.deal_options import seed_of
from doublets.text.catalogue import say
from doublets.words.moves import parse_moves
from doublets.words.reading.reader import read_text, source_name

__all__ = [
    "ACCENTS",
    "MAX_CHAINS",
    "MAX_STEPS",
    "PAPERS",
    "STAGES",
    "USUAL_STEPS",
    "as_stage",
    "chain_sheet",
    "chains",
    "seed_of",
]

PAPERS = tuple(HEIGHTS)
_MOST_LETTERS = 50_000  # in a file of chains


def chains(
    spellings: Names = (),
    *,
    steps: int = USUAL_STEPS,
    number: int = 1,
    seed: str | int | None = None,
    moves: Names | None = None,
    practice: str | None = None,
    blends: bool = True,
    stage: str | None = None,
    accent: str | None = None,
    chains: FilePath | Iterable[Names] | None = None,
    encoding: str | None = None,
) -> list[Chain]:
    """Return chains of words that are said as a stage and some spellings say, one sound changing at a step.

    Too few spellings raise `NotEnoughPuzzles`, whose message names what would help. With ``chains``, a file
    or some lines, nothing is dealt: they are split, and checked against what is taught.

    >>> (chain,) = chains("s,a,t,p,i,n", steps=3, seed=1)
    >>> len(chain.words)
    4
    >>> chains(chains=["mad made"])[0].units
    (('m', 'a', 'd'), ('m', 'a_e', 'd'))
    """
    taught = taught_by(spellings, stage, accent, blends=bool(blends))
    if chains is not None:
        return _own(chains, taught, encoding)
    if not taught.names:
        raise BadRequest(Notice("no_spellings"))
    practiced = read_spellings(practice)
    if practice is not None and (len(practiced) != 1 or ANY_BLEND in practiced):
        raise BadRequest(Notice("one_to_practice"))
    allowed = CHAIN_MOVES if moves is None else parse_moves(moves)
    if foreign := allowed - CHAIN_MOVES:
        raise BadRequest(Notice("no_chain_move", move=min(foreign)))
    lesson = Lesson(
        taught,
        steps=_at_most(MAX_STEPS, "steps", steps),
        number=_at_most(MAX_CHAINS, "number", number),
        moves=allowed,
        practice=practiced[0] if practiced else None,
    )
    return deal_chains(lesson, seed_of(seed))


def _own(given: FilePath | Iterable[Names], taught: Taught, encoding: str | None) -> list[Chain]:
    """What there is to say of the whole file stands among the first chain's notices."""
    notices: list[Notice] = []
    if isinstance(given, str | os.PathLike) or not isinstance(given, Iterable):
        source, text = source_name(as_path(given)), read_text(as_path(given), encoding, notices)[0]
    else:
        rows = (" ".join(map(str, row)) if isinstance(row, list | tuple) else str(row) for row in given)
        source, text = "the list of chains", "\n".join(rows)
    if len(text) > _MOST_LETTERS:
        raise BadRequest(Notice("chains_too_long", source=source, limit=_MOST_LETTERS))
    lines, headings = read_chains(text)
    if not lines:
        raise BadRequest(Notice("no_words", source=source))
    notices += [Notice("no_chain", source=source, text=text) for text in headings]
    first, *others = (own_chain(words, taught) for words in lines)
    return [replace(first, notices=(*notices, *first.notices)), *others]


def chain_sheet(
    dealt: list[Chain],
    *,
    title: str | None,
    paper: str,
    inputs: tuple[str, ...] = (),
    seed: str | None = None,
) -> Worksheet:
    """Return boxes for the pupil, and the teacher's script on a page of its own."""
    title = say("chain.title") if title is None else checked_title(title)
    view = chains_view(dealt, title, paper) | imprint_view("en", "ltr", seed)
    return Worksheet((), document("chains", view, paper), (), inputs, seed=seed)


def _at_most(limit: int, name: str, value: object) -> int:
    if (count := as_count(value)) > limit:
        raise BadRequest(Notice("chain_limit", name=name, limit=limit))
    return count
