"""Copy the school font and its licence from the npm package @fontsource/andika. Run `npm ci` first."""

import sys
from pathlib import Path

from shards import DATA

PACKAGE = Path(__file__).resolve().parents[1] / "node_modules/@fontsource/andika"
COPIES = {
    "files/andika-latin-400-normal.woff2": DATA.parents[1] / "render/print/andika.woff2",
    "LICENSE": DATA / "licenses/Andika.txt",
}

if __name__ == "__main__":
    if not PACKAGE.exists():
        sys.exit("Cannot find @fontsource/andika. Run npm ci.")
    for name, copy in COPIES.items():
        copy.write_bytes((PACKAGE / name).read_bytes())
