"""Which PDFs are taken for our own, and so may be replaced."""

import io
import subprocess
import sys

import pytest
from pypdf import PdfWriter

from doublets import BadRequest
from doublets.paper.seal import is_unedited_sheet

OURS = {"/Producer": "WeasyPrint 63.0", "/Creator": "doublets 0123456789abcdef"}


def saved(writer):
    content = io.BytesIO()
    writer.write(content)
    return content.getvalue()


def pdf(metadata, bookmark=None, password=None):
    writer = PdfWriter()
    writer.add_blank_page(100, 100)
    writer.metadata = metadata
    if bookmark:
        writer.add_outline_item(title=bookmark, page_number=0)
    if password:
        writer.encrypt(password)
    return saved(writer).replace(b"%\xe2\xe3\xcf\xd3", "%🖤".encode(), 1)  # as WeasyPrint begins


@pytest.mark.parametrize(
    ("metadata", "bookmark", "is_ours"),
    [
        (OURS, None, True),
        ({"/Producer": "WeasyPrint 63.0"}, "Answer key: Tom’s week", False),
        ({"/Producer": "WeasyPrint 63.0"}, "My Answer key: week 1", False),
        (OURS | {"/Producer": "Quartz PDFContext"}, "Answer key: week 1", False),
        (None, None, False),
    ],
)
def test_a_pdf_needs_our_producer_and_our_seal(metadata, bookmark, is_ours):
    assert is_unedited_sheet(pdf(metadata, bookmark)) == is_ours


@pytest.mark.parametrize("incremental", [True, False])
def test_an_edited_pdf_is_not_ours_though_it_keeps_our_marks(incremental):
    editor = PdfWriter(io.BytesIO(pdf(OURS)), incremental=incremental)
    editor.add_blank_page()
    editor.add_metadata(OURS)
    assert not is_unedited_sheet(saved(editor))


def test_a_locked_pdf_is_not_ours():
    assert not is_unedited_sheet(pdf(OURS, password="class"))


def test_a_damaged_pdf_is_not_ours_and_makes_no_noise():
    whole = pdf(OURS)
    damaged = [whole[:300], whole[:100] + whole[130:], whole.replace(b"1 0 obj", b"x y z w"), b"%PDF-"]
    # In a process of its own, since pytest would catch what is logged.
    program = (
        f"from doublets.paper.seal import is_unedited_sheet; print(any(map(is_unedited_sheet, {damaged})))"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("False\n", "")


def test_without_pypdf_the_error_names_it(monkeypatch):
    content = pdf(OURS)
    monkeypatch.setitem(sys.modules, "pypdf", None)
    with pytest.raises(BadRequest, match="needs pypdf"):
        is_unedited_sheet(content)
