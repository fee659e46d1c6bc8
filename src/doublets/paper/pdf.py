"""A page of HTML as a PDF, by WeasyPrint."""

import gc
import io
import logging
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Any

from doublets.errors import BadRequest
from doublets.installing import how_to_install
from doublets.notices import Notice
from doublets.wordlists.letters import direction_of

OLDEST_WEASYPRINT = 67  # older ones do not tell of a missing glyph
_MISSING_SHOWN = 8
_INSTALL_PANGO = {
    "darwin": "run brew install pango",
    "win32": "install MSYS2, and in its shell run pacman -S mingw-w64-x86_64-pango",
}
_INSTALL_PANGO_ON_LINUX = (
    "on Debian or Ubuntu run sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0, "
    "and elsewhere install the package pango"
)


def pdf_of(html: str, on_page: Callable[[int], None] = lambda number: None) -> tuple[bytes, int]:
    """Return the file, and its number of pages. Refuses a text that the fonts here would print as boxes.

    ``on_page`` is told the number of each page as that is laid out.
    """
    missing = set[str]()
    weasyprint = _weasyprint()
    was_collecting = gc.isenabled()
    gc.disable()  # a book is millions of boxes that stay alive, and searching them would double the time
    try:
        with (
            _hearing("weasyprint.progress", r"layout - Page (\d+)$", lambda page: on_page(int(page))),
            _hearing(
                "weasyprint", r"\.notdef.*\(U\+([0-9A-F]+)\)", lambda code: missing.add(chr(int(code, 16)))
            ),
        ):
            laid_out = _with_directions(weasyprint.HTML(string=html)).render()
            content = bytes(laid_out.write_pdf())
    finally:
        if was_collecting:
            gc.enable()
    if missing:
        characters = [f"{each} (U+{ord(each):04X})" for each in sorted(missing)[:_MISSING_SHOWN]]
        raise BadRequest(Notice("missing_glyphs", characters=characters))
    return content, len(laid_out.pages)


def _with_directions(page: Any) -> Any:
    """Return the page with each dir="auto" settled by its first letter, which WeasyPrint does not do."""
    for element in page.etree_element.iterfind(".//*[@dir='auto']"):
        letters = filter(str.isalpha, "".join(element.itertext()))
        element.set("dir", direction_of(next(letters, "a")))
    return page


def _weasyprint() -> Any:
    """Return the module, or raise BadRequest with what it lacks."""
    try:
        with redirect_stdout(io.StringIO()):  # where it prints advice of its own
            import weasyprint
    except ImportError as error:
        raise BadRequest(
            Notice("needs_weasyprint", oldest=OLDEST_WEASYPRINT, cure=how_to_install("pdf"))
        ) from error
    except OSError as error:
        cure = _INSTALL_PANGO.get(sys.platform, _INSTALL_PANGO_ON_LINUX)
        raise BadRequest(Notice("needs_pango", cure=cure)) from error
    if int(weasyprint.__version__.partition(".")[0]) < OLDEST_WEASYPRINT:
        raise BadRequest(Notice("needs_weasyprint", oldest=OLDEST_WEASYPRINT, cure=how_to_install("pdf")))
    return weasyprint


@contextmanager
def _hearing(log: str, pattern: str, hear: Callable[[str], None]) -> Iterator[None]:
    """Pass on the group of each message that matches. WeasyPrint tells some things only in its logs."""
    logger = logging.getLogger(log)
    level, wanted = logger.level, logger.getEffectiveLevel()

    def note(record: logging.LogRecord) -> bool:
        if found := re.search(pattern, record.getMessage(), re.S):
            hear(found[1])
        return record.levelno >= wanted

    logger.addFilter(note)
    logger.setLevel(min(wanted, logging.INFO))
    try:
        yield
    finally:
        logger.setLevel(level)
        logger.removeFilter(note)
