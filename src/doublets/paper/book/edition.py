"""What a book has beyond a worksheet."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Annotated, Any, TypedDict

from doublets.options import Option
from doublets.paper.book.contents import example_for
from doublets.paper.exercise import Exercise
from doublets.paper.layout import Edition
from doublets.paper.printing import checked_title
from doublets.puzzles.related_pairs import is_bundled_caption
from doublets.puzzles.sources.source import Dealt
from doublets.words.bundled import bundled_meaning, young_clues
from doublets.words.credits import book_credits


class BookOptions(TypedDict, total=False):
    author: Annotated[
        str | None,
        Option("for a book's title page and copyright", "TEXT", partial(checked_title, name="author")),
    ]
    subtitle: Annotated[
        str | None, Option("the line below a book's title", "TEXT", partial(checked_title, name="subtitle"))
    ]
    press: Annotated[bool, Option("a book for print on demand: enough pages, and no links or bookmarks")]
    large_print: Annotated[bool, Option("a book with no type under 16 points")]


def edition_of(dealt: Dealt, clued: Sequence[Exercise], options: Mapping[str, Any]) -> Edition:
    """``clued`` has the exercises whose clues are printed."""
    young = young_clues() if clued else {}
    texts = {
        "captions": any(is_bundled_caption(each.caption or "") for each in dealt.puzzles),
        "clues": any(
            clue and clue in (bundled_meaning("clues", word), young.get(word))
            for each in clued
            for word, clue in zip(each.puzzle.ladder, each.clues, strict=True)
        ),
        "instructions": True,
    }
    return Edition(
        author=options.get("author", ""),
        subtitle=options.get("subtitle"),
        press=bool(options.get("press")),
        large_print=bool(options.get("large_print")),
        example=example_for(dealt),
        model_texts=tuple(kind for kind, is_there in texts.items() if is_there),
        credits=tuple(book_credits(dealt.pool.lexicon, has_clues=texts["clues"])),
    )
