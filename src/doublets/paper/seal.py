"""Telling a worksheet that is still as doublets wrote it from a file that may hold someone's work."""

import hashlib
import io
import logging
import re

from doublets.errors import BadRequest
from doublets.installing import how_to_install

_BLANK_SEAL = '<meta name="generator" content="doublets">'
_SEAL = re.compile(r'<meta name="generator" content="doublets \w+">')
_WEASYPRINT_COMMENT = b"%\xf0\x9f\x96\xa4"  # the second line of its PDFs
_QUIET = logging.NullHandler()


def sealed(html: str) -> str:
    """Return a sheet that carries a digest of itself."""
    digest = hashlib.sha256(html.encode()).hexdigest()[:16]
    return html.replace(_BLANK_SEAL, _BLANK_SEAL.replace("doublets", f"doublets {digest}"), 1)


def is_unedited_sheet(content: bytes) -> bool:
    """Return whether a file is an HTML or PDF sheet of ours that nobody has changed."""
    if content.startswith(b"%PDF-"):
        return _is_unedited_pdf(content)
    html = content.decode(errors="replace").replace("\r\n", "\n")
    return bool(_SEAL.search(html)) and sealed(_SEAL.sub(_BLANK_SEAL, html, 1)) == html


def _is_unedited_pdf(content: bytes) -> bool:
    """Return whether WeasyPrint wrote a PDF with our seal. An editor appends to it, or writes it anew."""
    if content[:16].split()[1:2] != [_WEASYPRINT_COMMENT] or content.count(b"%%EOF") != 1:
        return False
    try:
        import pypdf  # of the pdf extra
    except ImportError as error:
        raise BadRequest(
            f"replacing a PDF needs pypdf: choose a new name, or {how_to_install('pdf')}"
        ) from error
    logging.getLogger("pypdf").addHandler(_QUIET)  # or its warnings would go to standard error
    try:
        pdf = pypdf.PdfReader(io.BytesIO(content), strict=True)
        about = pdf.metadata or pypdf.DocumentInformation()
        return str(about.creator).startswith("doublets ") and str(about.producer).startswith("WeasyPrint")
    except Exception:  # a damaged file raises more than pypdf's own errors
        return False
