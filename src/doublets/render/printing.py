"""A layout's view as HTML that stands alone, and any such page as a PDF."""

import base64
import gc
import hashlib
import re
from pathlib import Path

from doublets.errors import BadRequest, printable
from doublets.render.catalogue import catalogue, say
from doublets.render.layouts.sheet import View
from doublets.render.seal import sealed
from doublets.wordlists.bundled import LICENSES

PRINT_FILES = Path(__file__).with_name("print")  # the stylesheet and its font, which the web app has too
TEMPLATES = Path(__file__).with_name("templates")
FONT = "school.woff2"
MAX_TITLE = 120
OLDEST_WEASYPRINT = 63  # older ones fail with today's pydyf
_NO_PDF = (
    f'a PDF needs WeasyPrint {OLDEST_WEASYPRINT} or newer, and Pango: run pip install ".[pdf]" '
    "in the doublets folder. Or write an .html file and print that from a browser"
)

# The page's only scripts: the title and the instructions are the same on every page, and what is pasted comes
# as plain text.
_ON_INPUT = (
    "for (const part of this.querySelectorAll('.title, .rules')) if (part !== event.target && "
    "part.classList.contains(event.target.localName === 'h1' ? 'title' : event.target.className)) "
    "part.textContent = event.target.innerText.replace(/\\s+/g, ' ').trim()"
)
_ON_PASTE = (
    "event.preventDefault(); document.execCommand('insertText', false, event.clipboardData.getData('text'))"
)


def _style(*, with_font: bool) -> str:
    style = re.sub(r"/\*.*?\*/\n", "", (PRINT_FILES / "sheet.css").read_text("utf-8"))
    if not with_font:
        return re.sub(r"@font-face \{.*?\}", "", style, flags=re.DOTALL)
    font = base64.b64encode((PRINT_FILES / FONT).read_bytes()).decode()
    # The font can be copied out of the page, so its licence goes with it.
    notice = f"/* The font is a part of Andika:\n{Path(LICENSES, 'Andika.txt').read_text('utf-8')}*/\n"
    return notice + style.replace(FONT, f"data:font/woff2;base64,{font}")


def checked_title(title: str, name: str = "title") -> str:
    if len(title) > MAX_TITLE:
        raise BadRequest(f"the {name} is too long: the limit is {MAX_TITLE} characters")
    return printable(" ".join(title.split()))


def templates() -> dict[str, str]:
    """Return the Mustache templates by name. Any may include another."""
    return {path.stem: path.read_text("utf-8") for path in sorted(TEMPLATES.iterdir())}


def rendered(template: str, view: View) -> str:
    """Return a template filled with a view. It finds a message that has no fields as ``say.AREA.NAME``."""
    import pystache

    texts = templates()
    return str(pystache.Renderer(partials=texts).render(texts[template], view, say=catalogue()["messages"]))


def policy_hash(code: str) -> str:
    """Return what allows an inline script or style in a content security policy."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(code.encode()).digest()).decode()}'"


def document(template: str, view: View, paper: str, *, clues: bool = False) -> str:
    """Return a file. A layout that has no ``NAME-page`` styles of its own is a loose sheet, open to edits."""
    editing = {
        "help": say("sheet.help_clues" if clues else "sheet.help"),
        "on_input": _ON_INPUT,
        "on_paste": _ON_PASTE,
        "hashes": " ".join(map(policy_hash, (_ON_INPUT, _ON_PASTE))),
    }
    is_loose = f"{template}-page" not in templates()
    page_style = rendered("sheet-page" if is_loose else f"{template}-page", view | {"paper": paper})
    whole = {
        "title": view["title"],
        "language": catalogue()["language"],
        "style": _style(with_font=bool(view.get("young"))) + page_style,
        "editing": is_loose and editing,
        "markup": rendered(template, view),
    }
    return sealed(rendered("document", whole))


def pdf_of(html: str) -> tuple[bytes, int]:
    """Return the file, and its number of pages."""
    try:
        import weasyprint
    except (ImportError, OSError) as error:
        raise BadRequest(_NO_PDF) from error
    if int(weasyprint.__version__.partition(".")[0]) < OLDEST_WEASYPRINT:
        raise BadRequest(_NO_PDF)
    was_collecting = gc.isenabled()
    gc.disable()  # a book is millions of boxes that stay alive, and searching them would double the time
    try:
        laid_out = weasyprint.HTML(string=html).render()
        return bytes(laid_out.write_pdf()), len(laid_out.pages)
    finally:
        if was_collecting:
            gc.enable()
