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
    return replace(dealt, puzzles=[_british_puzzle(puzzle, dealt.pool.clues) for puzzle in dealt.puzzles])


def _british_puzzle(puzzle: Puzzle, clues: Clues) -> Puzzle:
    if puzzle.caption and is_bundled_caption(puzzle.caption):
        riddle = puzzle.riddle and in_british(puzzle.riddle)
        puzzle = replace(puzzle, caption=in_british(puzzle.caption), riddle=riddle)
    texts = (
        clue if _stays(word, clue) else clues.clue(word)
        for word, clue in zip(puzzle.ladder, puzzle.clues, strict=False)
    )
    return replace(puzzle, clues=tuple(texts))


def _stays(word: str, clue: str | None) -> bool:
    """Return whether a clue is kept. A crossword clue cannot be reworded, since it may play on its words."""
    style = style_of(word, clue)
    return clue is None or style is None or (style == CROSSWORD and is_british(clue))
