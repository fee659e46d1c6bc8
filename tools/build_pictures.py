"""Cut the font of pictures from Noto Emoji, and copy its licence. Run `npm ci` first."""

import io

from build_type import PACKAGES
from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables._c_m_a_p import CmapSubtable
from shards import DATA

from doublets.paper.fonts import PICTURES, PRINT_FILES
from doublets.paper.pictures import emoji_by_word, pictures

PACKAGE = PACKAGES / "noto-emoji"
FONT = PRINT_FILES / PICTURES
LICENCE = DATA / "licenses/NotoEmoji.txt"
NAME = "Doublets Pictures"
_NAMES = {1: NAME, 3: NAME, 4: NAME, 6: NAME.replace(" ", "")}  # by their numbers in a font's table


def picture_font() -> bytes:
    """Return the font as a WOFF2 file, with each picture moved from its emoji to our character."""
    font = TTFont(PACKAGE / "files/noto-emoji-emoji-400-normal.woff2", recalcTimestamp=False)
    glyphs = {word: font.getBestCmap()[ord(emoji)] for word, emoji in emoji_by_word().items()}
    cutter = subset.Subsetter(subset.Options(layout_features=[], hinting=False))
    cutter.populate(glyphs=glyphs.values())
    cutter.subset(font)

    table = CmapSubtable.newSubtable(4)
    table.platformID, table.platEncID, table.language = 3, 1, 0
    table.cmap = {ord(pictures()[word]): glyph for word, glyph in glyphs.items()}
    font["cmap"].tables = [table]
    for number, text in _NAMES.items():
        font["name"].setName(text, number, platformID=3, platEncID=1, langID=0x409)
    file = io.BytesIO()
    font.save(file)
    return file.getvalue()


if __name__ == "__main__":
    FONT.write_bytes(picture_font())
    LICENCE.write_bytes((PACKAGE / "LICENSE").read_bytes())
