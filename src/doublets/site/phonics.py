"""What the page needs to make phonics chains."""

from doublets.phonics.spellings import BLENDS, GROUPS, SPELLINGS, VOWELS
from doublets.phonics.table import table


def phonics_data() -> dict[str, object]:
    """Return the ``table`` that `sheet/chains.js` takes, and the ``groups`` of spellings to tick."""
    used = {unit for word in table() for unit in word.units}
    return {
        "table": {
            "words": [[" ".join(word.units), word.sounds] for word in table()],
            "spellings": list(SPELLINGS),
            "vowels": sorted(VOWELS),
            "blends": {blend: list(units) for blend, units in BLENDS.items()},
        },
        "groups": [
            {"heading": heading, "spellings": [spelling for spelling in spellings if spelling in used]}
            for heading, spellings in GROUPS.items()
        ],
    }
