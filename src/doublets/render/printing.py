"""A described worksheet as HTML that stands alone, and any such page as a PDF."""

import base64
import hashlib
import re
from pathlib import Path

from doublets.errors import BadRequest
from doublets.letters import Spelling
from doublets.render.html import templates
from doublets.render.nodes import Node
from doublets.render.seal import sealed
from doublets.wordlists.bundled import LICENSES

PRINT_FILES = Path(__file__).with_name("print")  # the stylesheet and its font, which the web app has too
TEMPLATES = Path(__file__).with_name("templates")
OLDEST_WEASYPRINT = 63  # older ones fail with today's pydyf
_NO_PDF = (
    f'a PDF needs WeasyPrint {OLDEST_WEASYPRINT} or newer, and Pango: run pip install ".[pdf]" '
    "in the doublets folder. Or write an .html file and print that from a browser"
)

# The page's only scripts: the key follows the title, and what is pasted comes as plain text.
_ON_INPUT = "this.querySelector('.key .title').textContent = this.querySelector('h1').textContent"
_ON_PASTE = (
    "event.preventDefault(); document.execCommand('insertText', false, event.clipboardData.getData('text'))"
)


def sheet_style(*, with_font: bool = False) -> str:
    style = re.sub(r"/\*.*?\*/\n", "", (PRINT_FILES / "sheet.css").read_text("utf-8"))
    if not with_font:
        return re.sub(r"@font-face \{.*?\}", "", style, flags=re.DOTALL)
    font = base64.b64encode((PRINT_FILES / "andika.woff2").read_bytes()).decode()
    # The font can be copied out of the page, so its licence goes with it.
    notice = f"/* The font Andika:\n{Path(LICENSES, 'Andika.txt').read_text('utf-8')}*/\n"
    return notice + style.replace("andika.woff2", f"data:font/woff2;base64,{font}")


def sheet_html(sheet: Node, *, title: str, paper: str, clues: bool = False) -> str:
    digests = (base64.b64encode(hashlib.sha256(code.encode()).digest()) for code in (_ON_INPUT, _ON_PASTE))
    html = (
        templates(TEMPLATES, Spelling())
        .get_template("sheet.html")
        .render(
            sheet=sheet,
            title=title,
            paper=paper,
            clues=clues,
            style=sheet_style(with_font="infant" in sheet[1]["class"]),
            on_input=_ON_INPUT,
            on_paste=_ON_PASTE,
            hashes=" ".join(f"'sha256-{digest.decode()}'" for digest in digests),
        )
    )
    return sealed(html)


def pdf_of(html: str) -> bytes:
    try:
        import weasyprint
    except (ImportError, OSError) as error:
        raise BadRequest(_NO_PDF) from error
    if int(weasyprint.__version__.partition(".")[0]) < OLDEST_WEASYPRINT:
        raise BadRequest(_NO_PDF)
    return bytes(weasyprint.HTML(string=html).write_pdf())
