"""A stylesheet with its fonts inside it, for a file that stands alone."""

import base64
import re
from collections.abc import Collection
from pathlib import Path

from doublets.wordlists.bundled import LICENSES

PRINT_FILES = Path(__file__).with_name("print")  # the stylesheet and the fonts, which the web app has too
SCHOOL, PICTURES = "school.woff2", "pictures.woff2"
TYPE = ("display.woff2", "text.woff2", "text-bold.woff2", "text-italic.woff2")
_SOURCES = {SCHOOL: "Andika", PICTURES: "NotoEmoji", TYPE[0]: "Fraunces"} | dict.fromkeys(TYPE[1:], "Figtree")


def with_fonts(style: str, files: Collection[str]) -> str:
    """Return a stylesheet with these font files embedded, and without its rules for any others."""

    def embedded(rule: re.Match[str]) -> str:
        if rule["file"] not in files:
            return ""
        font = base64.b64encode((PRINT_FILES / rule["file"]).read_bytes()).decode()
        return rule[0].replace(rule["file"], f"data:font/woff2;base64,{font}")

    # A font can be copied out of the page, so its licence goes with it.
    notices = [
        f"/* A font here is a part of {source}:\n{Path(LICENSES, f'{source}.txt').read_text('utf-8')}*/\n"
        for source in sorted({_SOURCES[file] for file in files})
    ]
    return "".join(notices) + re.sub(r'@font-face \{[^}]*url\("(?P<file>[^"]*)"\)[^}]*\}\n', embedded, style)
