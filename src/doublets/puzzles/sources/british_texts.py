"""The texts that puzzles bring along, for British readers. Only bundled ones change, and never a setter's."""

from dataclasses import replace

from doublets.puzzles.clues import CROSSWORD, Clues, style_of
from doublets.puzzles.puzzle import Puzzle
from doublets.puzzles.related_pairs import is_bundled_caption
from doublets.puzzles.sources.source import Dealt
from doublets.wordlists.british import in_british, is_british


def in_readers_english(dealt: Dealt) -> Dealt:
    """Return the puzzles with British captions, riddles and clues, if their pool is British."""
    if not dealt.pool.vocabulary.british:
        return dealt
    clues = dealt.pool.clues
    american = Clues(replace(clues.vocabulary, british=False)).for_children()
    return replace(dealt, puzzles=[_british_puzzle(puzzle, clues, american) for puzzle in dealt.puzzles])


def _british_puzzle(puzzle: Puzzle, clues: Clues, american: Clues) -> Puzzle:
    if puzzle.caption and is_bundled_caption(clues.vocabulary.lexicon, puzzle.caption):
        riddle = puzzle.riddle and in_british(puzzle.riddle)
        puzzle = replace(puzzle, caption=in_british(puzzle.caption), riddle=riddle)
    texts = (
        clue and _british_text(word, clue, clues, american)
        for word, clue in zip(puzzle.ladder, puzzle.clues, strict=False)
    )
    return replace(puzzle, clues=tuple(texts))


def _british_text(word: str, clue: str, clues: Clues, american: Clues) -> str | None:
    """Return a clue's British form. ``american`` has the clues that American children get.

    A crossword clue cannot be reworded, since it may play on its words.
    """
    style = style_of(word, clue)
    if style is None and clue == american.clue(word):
        return clues.for_children().clue(word)
    return clue if style is None or (style == CROSSWORD and is_british(clue)) else clues.clue(word)
