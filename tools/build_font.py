"""Cut the school font from Andika, as Debian's fonts-sil-andika has it, and copy its licence.

The licence reserves the name for the whole font, so the part has another.
"""

import io
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from shards import DATA

from doublets.paper.fonts import PRINT_FILES, SCHOOL

SOURCE = Path("/usr/share/fonts/truetype/andika/Andika-Regular.ttf")
LICENCE = DATA / "licenses/Andika.txt"
NAME = "Doublets School"
# Latin up to Extended-A, what Welsh, Romanian and German add to it, combining accents, and punctuation.
CHARACTERS = "20-7E A0-17F 1E80-1E85 1EF2-1EF3 218-21B 1E9E 300-30C 327-328 2010-2027 2039-203A 20AC 2192"
_COPYRIGHT, _LICENCE_TEXT, _LICENCE_ADDRESS = 0, 13, 14  # numbers in a font's table of names
_NAMES = {1: NAME, 2: "Regular", 3: NAME, 4: NAME, 6: NAME.replace(" ", "")}


def licence_text() -> str:
    """Return the licence as the font itself holds it, with the names that it reserves."""
    return str(TTFont(SOURCE)["name"].getDebugName(_LICENCE_TEXT)).replace("\r\n", "\n").strip() + "\n"


def school_font() -> bytes:
    font, file = TTFont(SOURCE, recalcTimestamp=False), io.BytesIO()
    kept = [_COPYRIGHT, _LICENCE_TEXT, _LICENCE_ADDRESS]
    features = ["ccmp", "kern", "mark"]  # no ligatures: a child reads f and i as two letters
    cutter = subset.Subsetter(subset.Options(name_IDs=kept, layout_features=features, hinting=False))
    cutter.populate(unicodes=subset.parse_unicodes(CHARACTERS))
    cutter.subset(font)
    for number, text in _NAMES.items():
        font["name"].setName(text, number, platformID=3, platEncID=1, langID=0x409)
    font.flavor = "woff2"
    font.save(file)
    return file.getvalue()


if __name__ == "__main__":
    if not SOURCE.exists():
        sys.exit("Cannot find Andika. Install Debian's fonts-sil-andika.")
    (PRINT_FILES / SCHOOL).write_bytes(school_font())
    LICENCE.write_bytes(licence_text().encode())
