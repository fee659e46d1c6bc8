"""What the page needs to make phonics chains."""

from doublets.phonics.spellings import BLENDS, GROUPS, SPELLINGS, VOWELS
from doublets.phonics.table import table
from doublets.puzzles.pool import Pool


def phonics_table(pool: Pool) -> dict[str, object]:
    """Return what `sheet/chains.js` takes."""
    words = [[" ".join(word.units), word.sounds] for word in table() if not pool.blocks("".join(word.units))]
    return {"words": words, "spellings": SPELLINGS, "vowels": sorted(VOWELS), "blends": BLENDS}


def spelling_groups() -> dict[str, list[str]]:
    """Return the spellings to tick, under their headings."""
    used = {unit for word in table() for unit in word.units}
    return {heading: [each for each in spellings if each in used] for heading, spellings in GROUPS.items()}
