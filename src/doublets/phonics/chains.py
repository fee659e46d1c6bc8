"""Phonics chains: dealt from the spellings that a class has been taught, or a teacher's own."""

import os
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Annotated, Unpack

from doublets.arguments import Names, as_count, as_path
from doublets.errors import BadRequest, NotEnoughPuzzles
from doublets.files import FilePath
from doublets.notices import Notice
from doublets.options import Option, checked, documented
from doublets.phonics.chain import Chain
from doublets.phonics.dealing import deal_chains
from doublets.phonics.decodable import StageOptions, require_spellings
from doublets.phonics.lesson import CHAIN_MOVES, MAX_CHAINS, MAX_STEPS, USUAL_STEPS, Lesson, chain_words_with
from doublets.phonics.own import CHAIN_RULES, own_chain
from doublets.phonics.practice import PracticeOption, read_practice
from doublets.phonics.taught import Taught, taught_by
from doublets.puzzles.dice import fresh_seed
from doublets.puzzles.pairs import Pairs, read_rows
from doublets.puzzles.pairs.rows import rows_in
from doublets.puzzles.sources.deal_options import Seed
from doublets.text.input_files import read_text, source_name
from doublets.wordlists.moves import parse_moves

_MOST_LETTERS = 50_000  # in a file of chains


def _at_most(limit: int, name: str, value: object) -> int:
    """Return a count. Raises BadRequest above the limit."""
    count = as_count(value)
    if count > limit:
        raise BadRequest(Notice("chain_limit", name=name, limit=limit))
    return count


class ChainOptions(StageOptions, PracticeOption, total=False):
    steps: Annotated[
        int,
        Option(
            f"steps in a chain, up to {MAX_STEPS} (default: {USUAL_STEPS})",
            "N",
            partial(_at_most, MAX_STEPS, "steps"),
            default=USUAL_STEPS,
        ),
    ]
    number: Annotated[
        int,
        Option(
            f"how many chains, up to {MAX_CHAINS} (default: 1)",
            "N",
            partial(_at_most, MAX_CHAINS, "number"),
            default=1,
        ),
    ]
    seed: Seed
    moves: Annotated[
        Names | None, Option("any of change, add, remove (default: all three)", "M,M", parse_moves)
    ]
    blends: Annotated[bool, Option("blends, such as st, beyond those that you name", default=True)]
    chains: Annotated[
        FilePath | Iterable[Names] | None, Option("split your own chains, one a line, and deal none", "FILE")
    ]
    encoding: Annotated[str | None, Option("that file's encoding, such as cp1252", "NAME")]


@documented(ChainOptions)
def chains(spellings: Names | None = (), **options: Unpack[ChainOptions]) -> list[Chain]:
    """Return chains of words in which one sound changes at a step, from a stage and some ``spellings``.

    Too few spellings raise `NotEnoughPuzzles`, whose message names what would help. With ``chains``, a file
    or some lines, nothing is dealt: they are split, and checked against what is taught.

    >>> (chain,) = chains("s,a,t,p,i,n", steps=3, seed=1)
    >>> len(chain.words)
    4
    >>> chains(chains=["mad made"])[0].units
    (('m', 'a', 'd'), ('m', 'a_e', 'd'))
    """
    values = checked(ChainOptions, options)
    taught = taught_by(spellings, values.get("stage"), values.get("accent"), blends=values["blends"])
    if "chains" in values:
        return _own(values["chains"], taught, values.get("encoding"))
    require_spellings(taught)
    moves = values.get("moves", CHAIN_MOVES)
    if foreign := moves - CHAIN_MOVES:
        raise BadRequest(Notice("no_chain_move", move=min(foreign)))
    practice, notices = read_practice(values.get("practice"), taught.accent)
    usable = tuple(name for name in practice.names if chain_words_with(name, taught.accent))
    if unusable := [name for name in practice.names if name not in usable]:
        notices.append(Notice("no_chain_words", names=unusable))
    notices = list(dict.fromkeys([*taught.notices, *notices]))
    lesson = Lesson(taught, steps=values["steps"], number=values["number"], moves=moves, practice=usable)
    try:
        return _with_notices(deal_chains(lesson, values.get("seed") or fresh_seed()), notices)
    except NotEnoughPuzzles as shortage:
        if not notices:
            raise
        raise NotEnoughPuzzles("\n".join([*notices, str(shortage)]), shortage.available) from None


def _own(given: FilePath | Iterable[Names], taught: Taught, encoding: str | None) -> list[Chain]:
    """Return a teacher's own chains."""
    notices = list(taught.notices)
    if isinstance(given, str | os.PathLike) or not isinstance(given, Iterable):
        source = source_name(as_path(given))
        rows = rows_in(read_text(as_path(given), encoding, notices)[0], source)
    else:
        source = "the list of chains"
        lines = (" ".join(map(str, row)) if isinstance(row, list | tuple) else str(row) for row in given)
        rows = rows_in("\n".join(lines), source)
    if sum(len(row.text) for row in rows) > _MOST_LETTERS:
        raise BadRequest(Notice("chains_too_long", source=source, limit=_MOST_LETTERS))
    read = read_rows(rows, Pairs(source, "line"), CHAIN_RULES)
    notices += [
        Notice("no_chain", source=f"{source}, line {row.number}", text=row.text) for row in read.unfit
    ]
    if not read.lines:
        raise BadRequest("\n".join([Notice("no_words", source=source), *notices]))
    written = ([word.lower() for word in line.answer or line.words] for line in read.lines)
    return _with_notices([own_chain(words, taught) for words in written], notices)


def _with_notices(chains: list[Chain], notices: Iterable[Notice]) -> list[Chain]:
    """Return the chains, with notices about them all before the first one's own."""
    first, *others = chains
    return [replace(first, notices=(*notices, *first.notices)), *others]
