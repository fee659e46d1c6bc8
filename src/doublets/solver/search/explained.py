"""Ladders written downwards, with a line of explanation between one rung and the next.

A line that may hold a rung of its own is no explanation. It breaks the ladder, so no wrong rung is skipped.
"""

import re

from doublets.solver.search.prose import ARROW, Ends
from doublets.wordlists.moves import CHANGE, move_between

_RUNG = re.compile(r"[ \t#>•+\-]*+(?!\d++\W*+$)([^\s,;:.!?()|/<>=\-\u2190-\u21ff\u2794-\u27ff]++)[.,;!]?\s*+")
_BARE_ARROW = re.compile(rf"\s*+{ARROW}\s*+")
_NUMBERED = re.compile(r"\W*+(?:step ?)?\d++(?!\w)", re.I)
_WORD = re.compile(r"\w++")
# Where a line puts a rung: "house: a home", "to get house", "→ house".
_PLACE_OF_RUNG = re.compile(
    rf"^\W*+([a-z]++)(?::| [-–—] | ?-?{ARROW})"
    rf"|(?:\b(?i:get|give|make|form|become|then|next)s?:? |{ARROW} ?)(\w++)\W*+$"
)
# These may be one letter from a rung by chance.
_EXPLAINING_WORDS = {
    *("add", "drop", "get", "make", "swap", "take", "turn", "change", "letter", "word", "last", "first"),
    *("and", "by", "for", "from", "in", "into", "is", "it", "now", "of", "the", "then", "to", "we", "with"),
}


def without_explanations(text: str, ends: Ends) -> str:
    """Return the text with each such ladder as a row. At least half of its steps must be explained.

    >>> without_explanations("PIG\\nswap P for B\\nBIG\\nswap I for A\\nBAG", None)
    'PIG → BIG → BAG'
    """
    lines = text.split("\n")
    filled = [at for at, line in enumerate(lines) if line.strip() and not _BARE_ARROW.fullmatch(line)]
    texts = [lines[at] for at in filled]
    pieces = []
    copied = 0  # lines
    first = 0
    while first < len(texts):
        rungs, last = _ladder_at(texts, first, ends)
        explanations = last - first + 1 - len(rungs)
        if len(rungs) > 2 and 2 * explanations >= len(rungs) - 1:
            pieces += [*lines[copied : filled[first]], " → ".join(rungs)]
            copied = filled[last] + 1
        first = last + 1
    return "\n".join(pieces + lines[copied:])


def _ladder_at(lines: list[str], first: int, ends: Ends) -> tuple[list[str], int]:
    """Return the rungs that follow one another from a line on, and the index of their last line."""
    if not (rung := _rung(lines, first)):
        return [], first
    rungs = [rung]
    last = first
    start, end = ends or (None, None)
    has_started = False
    while True:
        has_started = has_started or rungs[-1].lower() in (start, end)
        if rung := _rung(lines, last + 1):
            last += 1
        else:
            rung = _rung(lines, last + 2)
            # A new try may have a heading of one word.
            is_new_try = has_started and start in (rung.lower(), _rung(lines, last + 3).lower())
            if not rung or is_new_try or not _is_explanation(lines[last + 1], rungs[-1], rung):
                return rungs, last
            last += 2
        rungs.append(rung)


def _rung(lines: list[str], at: int) -> str:
    """Return the word that is alone on a line, or "" if there is no such word or line."""
    found = _RUNG.fullmatch(lines[at]) if at < len(lines) else None
    return found[1] if found else ""


def _is_explanation(line: str, before: str, after: str) -> bool:
    """Return whether a line is a phrase that names no rung but the two around it."""
    words = _WORD.findall(line)
    names_letter = any(len(word) == 1 for word in words)
    is_phrase = len(words) > 1 if names_letter else len(words) > 2 and len(set(map(len, words))) > 1
    if not is_phrase or _NUMBERED.match(line) or line.rstrip().endswith(":"):
        return False
    rungs = (before.lower(), after.lower())
    placed = {first or last for first, last in _PLACE_OF_RUNG.findall(line)}
    for word in words:
        lower = word.lower()
        if len(word) == 1 or lower in rungs:
            continue
        is_near = any(move_between(rung, lower) == CHANGE for rung in rungs)
        if word.isupper() or ((is_near or word in placed) and lower not in _EXPLAINING_WORDS):
            return False
    return True
