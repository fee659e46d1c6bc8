"""Whether a list's capitalised entries are names, which may only be ends, or words like the others."""

from __future__ import annotations

from doublets.notices import Notice
from doublets.words.bundled import are_english
from doublets.words.reading.entries import SHORT_LIST
from doublets.words.reading.sifting import joined, respelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from doublets.words.reading.entries import Reading
    from doublets.words.reading.options import ReadOptions
    from doublets.words.reading.sifting import Blocks, Sifted

_FEW = 0.25  # of the entries
_CAPITALISING_NOUNS = ("de", "lb")


def set_names_apart(
    sifted: Sifted, reading: Reading, source: str, options: ReadOptions
) -> tuple[Blocks, Notice | None]:
    """Return the names, and a notice if they are a guess. Capitals that are none join ``sifted.words``."""
    guess = options.names == "auto"
    capitals = respelled(sifted.capitals, options.spelling.lower)
    if not capitals or not (_are_names(sifted, reading.language) if guess else options.names == "drop"):
        for length, blocks in capitals.items():
            sifted.words.setdefault(length, []).extend(blocks)
        return {}, None
    count = sum(block.count(b"\n") + 1 for blocks in capitals.values() for block in blocks)
    reading.left_out.add("names", *sifted.examples)
    reading.left_out.counts["names"] = count
    advice = Notice("try_names" if options.role == "words" else "try_lower_case")
    notice = Notice("names_left_out", source=source, count=count, example=sifted.examples[0], advice=advice)
    return capitals, notice if guess else None


def _are_names(sifted: Sifted, language: str | None) -> bool:
    """A few capitals in a long list mark names. In a dictionary all do, unless its nouns have them too."""
    few = sifted.capitalised < sifted.total * _FEW
    if language is None or not sifted.words:
        return few and sifted.total >= SHORT_LIST
    if few or language:
        return few or language not in _CAPITALISING_NOUNS
    return are_english([word for n in range(3, 8) for word in joined(sifted.words, n).split()])
