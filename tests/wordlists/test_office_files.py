"""Spreadsheets and Word files are read as text, wherever a file of words or pairs is taken."""

import datetime
import gzip
import io
import sys
import zipfile
from pathlib import Path

import docx
import openpyxl
import pytest
import xlwt
from docx.enum.text import WD_BREAK
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from odf import opendocument, table, text

from doublets import Solver, WordListError
from doublets.text import input_files, office_files
from doublets.text.input_files import read_text
from doublets.wordlists.reading.reader import read_list

CHRISTMAS = datetime.date(2027, 12, 25)
OLDER_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(504)


def saved(document):
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def xlsx(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "Hidden" else "visible"
        for row in rows:
            sheet.append(row)
    return saved(book)


def xls(**sheets):
    book = xlwt.Workbook()
    for name, rows in sheets.items():
        sheet = book.add_sheet(name)
        for down, row in enumerate(rows):
            for across, value in enumerate(row):
                style = xlwt.easyxf(num_format_str="D/M/YY" if value == CHRISTMAS else "General")
                sheet.write(down, across, value, style)
    return saved(book)


def ods_cell(value):
    if value == CHRISTMAS:
        return table.TableCell(valuetype="date", datevalue=value.isoformat())
    if not isinstance(value, str):
        return table.TableCell(valuetype="float", value=value)
    cell = table.TableCell(valuetype="string")
    for line in value.split("\n"):
        cell.addElement(text.P(text=line))
    return cell


def ods(**sheets):
    book = opendocument.OpenDocumentSpreadsheet()
    for name, rows in sheets.items():
        sheet = table.Table(name=name)
        book.spreadsheet.addElement(sheet)
        for values in rows:
            row = table.TableRow()
            sheet.addElement(row)
            for value in values:
                row.addElement(ods_cell(value))
    return saved(book)


def word_table(Words):
    document = docx.Document()
    grid = document.add_table(len(Words), max(map(len, Words)))
    for down, row in enumerate(Words):
        for across, value in enumerate(row):
            grid.cell(down, across).text = str(value)
    return saved(document)


def with_member(data, name, content):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new:
        for member in old.namelist():
            new.writestr(member, content if member == name else old.read(member))
    return file.getvalue()


def text_of(data, notices=None, encoding=None):
    Path("file").write_bytes(data)
    return read_text("file", encoding, [] if notices is None else notices)[0]


SPREADSHEETS = [xlsx, xls, ods]
ALL_KINDS = [*SPREADSHEETS, word_table]


@pytest.mark.parametrize("write", ALL_KINDS)
def test_a_row_is_a_line_with_tabs_between_its_cells(write):
    data = write(Words=[[], ["żaba", 3, CHRISTMAS], [], ["a\tsmall\npet", 0.5]])
    notices = []
    assert text_of(data, notices, "cp1251") == "\nżaba\t3\t2027-12-25\n\na small pet\t0.5\t\n"
    assert notices == []


@pytest.mark.parametrize("write", ALL_KINDS)
def test_a_list_has_its_counts_and_clues(write):
    Path("list").write_bytes(
        write(Words=[["Word", "Count", "Clue"], ["cat", 9, "a pet"], ["cot", 2, "a bed"]])
    )
    solver = Solver("list")
    assert (solver.words(), list(solver.notices)) == (["cat", "cot"], [])
    lexicon = read_list("list")
    assert (lexicon.counts, lexicon.clues) == ({"cat": 9, "cot": 2}, {"cat": "a pet", "cot": "a bed"})


def test_the_header_of_one_column_is_no_word():
    Path("list.xlsx").write_bytes(xlsx(Words=[["word"], ["cat"], [True], ["cot"]]))
    assert Solver("list.xlsx").words() == ["cat", "cot", "true"]


@pytest.mark.parametrize("write", SPREADSHEETS)
def test_the_first_sheet_that_is_not_empty_is_read_and_named(write):
    notices = []
    assert text_of(write(Cover=[[" "]], Spring=[["cat"]], Summer=[["dog"]]), notices) == "cat\n"
    assert [(notice.code, notice.fields["sheet"]) for notice in notices] == [("sheet_read", "Spring")]


def test_a_sheet_without_counts_is_named(run):
    Path("counts").write_bytes(xlsx(Cover=[["Counts"]], Data=[["cat", 3]]))
    told = run("words --frequencies counts").err
    assert "has no counts" in told
    assert "read only 'Cover'" in told


def test_a_hidden_sheet_comes_last():
    assert text_of(xlsx(Hidden=[["dog"]], Spring=[["cat"]])) == "cat\n"


def test_an_empty_spreadsheet_has_no_words(run):
    Path("list").write_bytes(xlsx(Words=[]))
    assert "list has no words" in run("words --words list").err


def test_a_word_file_gives_all_its_text_once_and_in_order():
    document = docx.Document()
    document.add_heading("Week 1")
    paragraph = document.add_paragraph("cat\tcot\nc")
    paragraph.add_run("og").add_break(WD_BREAK.COLUMN)
    paragraph.add_run("dog")
    grid = document.add_table(2, 3)
    grid.cell(0, 0).merge(grid.cell(0, 1)).text = "Pets"
    grid.cell(0, 2).text = "Farm"
    grid.cell(1, 2).text = "pig"
    box = "<w:txbxContent><w:p><w:r><w:t>hen</w:t></w:r></w:p></w:txbxContent>"
    edited = f"""<w:p {nsdecls("w")} xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006">
        <w:del><w:r><w:delText>rat</w:delText></w:r></w:del><w:ins><w:r><w:t>bat</w:t></w:r></w:ins>
        <w:r><mc:AlternateContent><mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>
        </mc:AlternateContent></w:r></w:p>"""
    document.element.body.insert(3, parse_xml(edited))
    assert text_of(saved(document)) == "Week 1\ncat\tcot\ncog\ndog\nPets\t\tFarm\n\t\tpig\nbat\nhen\n"


def test_pairs_and_a_piped_list_may_be_spreadsheets(run):
    Path("pairs.xlsx").write_bytes(xlsx(Pairs=[["start", "end", "caption"], ["cat", "dog", "Two pets"]]))
    (puzzle,) = run("generate --pairs pairs.xlsx --json").json["puzzles"]
    assert (puzzle["start"], puzzle["end"], puzzle["caption"]) == ("cat", "dog", "Two pets")
    piped = gzip.compress(xlsx(Words=[["hot"], ["dot"]]))
    assert run("hot dot --words -", stdin=piped).out == "hot --> dot\n"


@pytest.mark.parametrize("option", ["generate --pairs", "generate --skip", "chain --chains"])
def test_a_sheet_with_nothing_to_use_is_named(run, option):
    Path("book.xlsx").write_bytes(xlsx(Notes=[["Exported on 2026-11-19 at 9"]], Pairs=[["cat", "cot"]]))
    outcome = run(f"{option} book.xlsx")
    assert (outcome.out, "read only 'Notes'" in outcome.err) == ("", True)


@pytest.mark.parametrize("write", ALL_KINDS)
def test_a_file_that_is_cut_short_is_damaged(write):
    with pytest.raises(WordListError, match="file is damaged"):
        text_of(write(Words=[["cat"]])[:900])


@pytest.mark.parametrize(
    ("write", "member"),
    [(xlsx, "xl/worksheets/sheet1.xml"), (ods, "content.xml"), (word_table, "word/document.xml")],
)
def test_a_damaged_part_or_one_that_unpacks_too_large_is_refused(monkeypatch, write, member):
    data = write(Words=[["cat"]])
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        part = archive.read(member)
    with pytest.raises(WordListError, match="file is damaged"):
        text_of(with_member(data, member, part[: part.index(b"cat") if b"cat" in part else -80] + b"<<"))
    monkeypatch.setattr(input_files, "MAX_BYTES", 2**20)
    with pytest.raises(WordListError, match="limit on unpacked size is 1 MiB"):
        text_of(with_member(data, member, part + b" " * 2**20))


@pytest.mark.parametrize("far_cell", ["XFD1048576", "CU1000000"])
def test_a_huge_sparse_sheet_is_refused(far_cell):
    book = openpyxl.Workbook()
    book.active["A1"] = book.active[far_cell] = "cat"
    with pytest.raises(WordListError, match=r"too large.*10,000,000 cells"):
        text_of(saved(book))


def test_the_cells_and_the_text_of_a_sheet_have_limits(monkeypatch):
    monkeypatch.setattr(input_files, "MAX_BYTES", 2**20)
    with pytest.raises(WordListError, match=r"too large.*1 MiB of text"):
        text_of(xls(Words=[["cat " * 5000]] * 100))  # the file holds the text once
    monkeypatch.setattr(office_files, "MAX_CELLS", 3)
    with pytest.raises(WordListError, match=r"too large.*3 cells"):
        text_of(ods(Words=[["cat", "cot"], ["dog"]]))


def test_a_file_with_a_password_is_refused():
    with pytest.raises(WordListError, match="has a password"):
        text_of(OLDER_OFFICE + "EncryptedPackage".encode("utf-16-le"))
    manifest = """<manifest:manifest xmlns:manifest="urn:oasis:names:tc:opendocument:xmlns:manifest:1.0">
        <manifest:file-entry><manifest:encryption-data/></manifest:file-entry></manifest:manifest>"""
    with pytest.raises(WordListError, match="has a password"):
        text_of(with_member(ods(Words=[["cat"]]), "META-INF/manifest.xml", manifest))


def test_other_documents_are_refused_with_advice():
    for data in (OLDER_OFFICE + "WordDocument".encode("utf-16-le"), saved(opendocument.OpenDocumentText())):
        with pytest.raises(WordListError, match=r"save the words as .*\.docx"):
            text_of(data)


@pytest.mark.parametrize(
    ("write", "module", "package"),
    [(xlsx, "python_calamine", "python-calamine"), (word_table, "docx", "python-docx")],
)
def test_a_missing_library_is_named(monkeypatch, write, module, package):
    data = write(Words=[["cat"]])
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(WordListError, match=f"install {package}"):
        text_of(data)
