"""Phonics chains from the spellings that a class has been taught."""

from collections.abc import Iterable

from doublets.api.worksheets import Worksheet
from doublets.arguments import Names, as_count
from doublets.errors import BadRequest
from doublets.moves import parse_moves
from doublets.notices import Notice
from doublets.phonics.chain import Chain
from doublets.phonics.dealing import deal_chains
from doublets.phonics.lesson import CHAIN_MOVES, MAX_CHAINS, MAX_STEPS, USUAL_STEPS, Lesson
from doublets.phonics.spellings import BLENDS, SPELLINGS
from doublets.render.catalogue import say
from doublets.render.layouts.chains import chains_view
from doublets.render.layouts.fit import HEIGHTS
from doublets.render.printing import checked_title, document
from doublets.sources.options import seed_of

__all__ = ["MAX_CHAINS", "MAX_STEPS", "PAPERS", "USUAL_STEPS", "chain_sheet", "chains", "seed_of"]

PAPERS = tuple(HEIGHTS)


def chains(
    spellings: Names,
    *,
    steps: int = USUAL_STEPS,
    number: int = 1,
    seed: str | int | None = None,
    moves: Names | None = None,
    practice: str | None = None,
    blends: bool = True,
) -> list[Chain]:
    """Return chains of words that are said as these spellings say, one sound changing at each step.

    Too few spellings raise `NotEnoughPuzzles`, whose message names what would help.

    >>> (chain,) = chains("s,a,t,p,i,n", steps=3, seed=1)
    >>> len(chain.words)
    4
    """
    taught = _as_spellings(spellings)
    if not taught:
        raise BadRequest(Notice("no_spellings"))
    practiced = () if practice is None else _as_spellings(practice)
    if practice is not None and len(practiced) != 1:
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
        blends=bool(blends),
    )
    return deal_chains(lesson, seed_of(seed))


def chain_sheet(dealt: list[Chain], *, title: str | None, paper: str) -> Worksheet:
    """Return boxes for the pupil, and the teacher's script on a page of its own."""
    title = say("chain.title") if title is None else checked_title(title)
    return Worksheet((), document("chains", chains_view(dealt, title, paper), paper), (), ())


def _as_spellings(value: Names) -> tuple[str, ...]:
    """Return each spelling once. A typed alphabet has q, which is taught as qu."""
    text = " ".join(map(str, value)) if isinstance(value, Iterable) and not isinstance(value, str) else value
    typed = str(text or "").lower().replace(",", " ").split()
    names = tuple(dict.fromkeys("qu" if name == "q" else name for name in typed))
    for name in names:
        if name not in SPELLINGS and name not in BLENDS:
            raise BadRequest(Notice("unknown_spelling", spelling=name, known=SPELLINGS))
    return names


def _at_most(limit: int, name: str, value: object) -> int:
    if (count := as_count(value)) > limit:
        raise BadRequest(Notice("chain_limit", name=name, limit=limit))
    return count
