"""``words.dat`` of Knuth's Stanford GraphBase: five letters, a commonness sign, then seven counts."""

import re

from doublets.wordlists.reading.entries import COMMENTS, Reading

_LINE = re.compile(r"([a-z]{5})(?:([*+ ])([\d,]{0,80}))?")
_SIGN_WEIGHTS = {"*": 100, "+": 10}
_COUNT_WEIGHTS = (4, 2, 2, 1, 1, 1, 1)  # with the signs' weights, these give the GraphBase's own order


def read_knuth(text: str) -> Reading:
    """Return the words, each with its weighted count."""
    reading = Reading("Stanford GraphBase words.dat")
    for line in text.split("\n"):
        if line.startswith("*"):
            reading.drop(COMMENTS, line)
        elif match := _LINE.fullmatch(line.strip()):
            word, sign, counts = match.groups("")
            weighted = zip(_COUNT_WEIGHTS, counts.split(","), strict=False)
            total = sum(weight * int(count or 0) for weight, count in weighted)
            reading.add(word, _SIGN_WEIGHTS.get(sign, 0) + total)
        else:
            reading.add(line)
    return reading
