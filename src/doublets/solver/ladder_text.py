"""These have moved to words/ladder.py."""

from doublets.words.ladder import MATCHING, highlighted, ladder_line

__all__ = ["MATCHING", "highlighted", "ladder_line"]
