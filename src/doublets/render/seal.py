"""Telling a worksheet that is still as doublets wrote it from a file that may hold someone's work."""

import hashlib
import re
import zlib
from contextlib import suppress

_BLANK_SEAL = '<meta name="generator" content="doublets">'
_SEAL = re.compile(r'<meta name="generator" content="doublets \w+">')
_OF_UNSEALED_SHEETS = ("This note is not printed.</p>", '<section class="key">\n  <h1>Answer key: ')
_PDF_OBJECTS = re.compile(rb"/Type /ObjStm.{0,200}?stream\n", re.DOTALL)
_PDF_MARKS = (  # the bookmark for a sheet's key, in either encoding, and the generator that newer files name
    "/Title (Answer key:",
    f"/Title <feff{'Answer key:'.encode('utf-16-be').hex()}",
    "/Creator (doublets ",
)
_MAX_OBJECTS = 2**24  # bytes


def sealed(html: str) -> str:
    """Return a sheet that carries a digest of itself."""
    digest = hashlib.sha256(html.encode()).hexdigest()[:16]
    return html.replace(_BLANK_SEAL, _BLANK_SEAL.replace("doublets", f"doublets {digest}"), 1)


def is_unedited_sheet(content: bytes) -> bool:
    if content.startswith(b"%PDF-"):
        return _is_unedited_pdf(content)
    html = content.decode(errors="replace").replace("\r\n", "\n")
    if _SEAL.search(html):
        return sealed(_SEAL.sub(_BLANK_SEAL, html, 1)) == html
    return all(text in html for text in _OF_UNSEALED_SHEETS)


def _is_unedited_pdf(content: bytes) -> bool:
    """Ours is made by WeasyPrint and has one of our marks. Editors append to it, or sign it anew."""
    objects = content
    for start in _PDF_OBJECTS.finditer(content):
        with suppress(zlib.error):
            objects += zlib.decompressobj().decompress(content[start.end() :], _MAX_OBJECTS)
    is_marked = any(mark.encode() in objects for mark in _PDF_MARKS)
    return is_marked and b"/Producer (WeasyPrint" in objects and content.count(b"%%EOF") == 1
