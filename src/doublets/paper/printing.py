"""A layout's view as HTML that stands alone."""

import base64
import hashlib
import re
from functools import cache
from pathlib import Path

from doublets.errors import BadRequest, printable
from doublets.paper.fonts import PICTURES, PRINT_FILES, SCHOOL, TYPE, with_fonts
from doublets.paper.layout import View
from doublets.paper.seal import sealed
from doublets.text.catalogue import catalogue, say

_PACKAGE = Path(__file__).parents[1]
MAX_TITLE = 120

# The page's only scripts: the browser asks before it drops an edit, the title and the instructions are the
# same on every page, and what is pasted comes as plain text.
_ON_INPUT = (
    "window.onbeforeunload = () => true; "
    "for (const part of this.querySelectorAll('.title, .rules')) if (part !== event.target && "
    "part.classList.contains(event.target.localName === 'h1' ? 'title' : event.target.className)) "
    "part.textContent = event.target.innerText.replace(/\\s+/g, ' ').trim()"
)
_ON_PASTE = (
    "event.preventDefault(); document.execCommand('insertText', false, event.clipboardData.getData('text'))"
)


def _sheet_style(view: View, markup: str) -> str:
    """Return the worksheets' stylesheet without its comments, and with only the fonts that a sheet uses."""
    style = re.sub(r"/\*.*?\*/\n", "", (PRINT_FILES / "sheet.css").read_text("utf-8"))
    fonts = [SCHOOL] if view.get("young") else [*TYPE]
    if '<td class="picture"' in markup:
        fonts.append(PICTURES)
    return with_fonts(style, fonts)


def checked_title(value: object, name: str = "title") -> str:
    """Return a title or the like on one line. Raises BadRequest if it is too long."""
    title = str(value)
    if len(title) > MAX_TITLE:
        raise BadRequest(f"the {name} is too long: the limit is {MAX_TITLE} characters")
    return printable(" ".join(title.split()))


@cache
def templates() -> dict[str, str]:
    """Return every Mustache template in the package, by name. Any may include another."""
    return {path.stem: path.read_text("utf-8") for path in sorted(_PACKAGE.rglob("*.mustache"))}


def rendered(template: str, view: View) -> str:
    """Return a template filled with a view. It finds a message that has no fields as ``say.AREA.NAME``."""
    import pystache  # a bare checkout lacks it, and can still deal and play

    texts = templates()
    return str(pystache.Renderer(partials=texts).render(texts[template], view, say=catalogue()["messages"]))


def policy_hash(code: str) -> str:
    """Return what allows an inline script or style in a content security policy."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(code.encode()).digest()).decode()}'"


def document(template: str, view: View, paper: str, *, clues: bool = False) -> str:
    """Return an HTML file. A layout without ``NAME-page`` styles is a loose sheet, which may be edited."""
    is_loose = f"{template}-page" not in templates()
    page_style = rendered("sheet-page" if is_loose else f"{template}-page", view | {"paper": paper})
    markup = rendered(template, view)
    style = _sheet_style(view, markup) if is_loose else ""
    whole = {
        "title": view["title"],
        "language": catalogue()["language"],
        "style": style + page_style,
        "direction": catalogue()["direction"],
        "help": say("sheet.help_clues" if clues else "sheet.help") if is_loose else None,
        "on_input": _ON_INPUT,
        "on_paste": _ON_PASTE,
        "hashes": " ".join(map(policy_hash, (_ON_INPUT, _ON_PASTE))),
        "markup": markup,
    }
    return sealed(rendered("document", whole))
