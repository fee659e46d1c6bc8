"""Cut the display and text faces from their npm packages, and copy their licences. Run `npm ci` first."""

import io
import json
from pathlib import Path

from fontTools import subset
from fontTools.merge import Merger
from fontTools.misc.timeTools import timestampSinceEpoch
from fontTools.ttLib import TTFont
from shards import DATA

from doublets.paper.fonts import PRINT_FILES
from doublets.paper.typeset.type import WIDTHS

PACKAGES = Path(__file__).resolve().parents[1] / "node_modules/@fontsource"
# Each file's family, and its weight and style.
FACES = {
    "display.woff2": ("Fraunces", "700-normal"),
    "text.woff2": ("Figtree", "400-normal"),
    "text-bold.woff2": ("Figtree", "700-normal"),
    "text-italic.woff2": ("Figtree", "400-italic"),
}
# Latin up to Extended-A, what Romanian and German add to it, and punctuation.
CHARACTERS = "20-7E A0-17F 218-21B 1E9E 2010-2027 2039-203A 20AC 2122 2191 2193 2212"


def cut_face(family: str, style: str) -> bytes:
    """Return one face as a WOFF2 file. Its package has the plain and the extended letters in two files."""
    name = family.lower()
    parts = [PACKAGES / name / f"files/{name}-{part}-{style}.woff2" for part in ("latin", "latin-ext")]
    font, file = Merger().merge(parts), io.BytesIO()
    features = ["ccmp", "kern", "mark", "rvrn", "tnum"]  # no ligatures: in a puzzle every letter counts
    cutter = subset.Subsetter(subset.Options(layout_features=features, hinting=False))
    cutter.populate(unicodes=subset.parse_unicodes(CHARACTERS))
    cutter.subset(font)
    # The same bytes on every run.
    font.recalcTimestamp = False
    font["head"].created = font["head"].modified = timestampSinceEpoch(0)
    font.flavor = "woff2"
    font.save(file)
    return file.getvalue()


def widths_text() -> str:
    """Return the width of each character of the committed faces, as JSON with a face a line."""
    lines = []
    for name in FACES:
        font = TTFont(PRINT_FILES / name)
        scale, metrics = 1000 / font["head"].unitsPerEm, font["hmtx"]
        widths = {chr(code): round(metrics[glyph][0] * scale) for code, glyph in font.getBestCmap().items()}
        lines.append(f'"{Path(name).stem}": {json.dumps(widths, ensure_ascii=False, separators=(",", ":"))}')
    return "{\n" + ",\n".join(lines) + "\n}\n"


def licence_of(family: str) -> bytes:
    return (PACKAGES / family.lower() / "LICENSE").read_bytes()


if __name__ == "__main__":
    for file_name, (font_family, font_style) in FACES.items():
        (PRINT_FILES / file_name).write_bytes(cut_face(font_family, font_style))
        (DATA / f"licenses/{font_family}.txt").write_bytes(licence_of(font_family))
    WIDTHS.write_text(widths_text(), "utf-8", newline="\n")
