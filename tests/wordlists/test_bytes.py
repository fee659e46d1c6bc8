import gzip
import io
import zipfile
from pathlib import Path

import pytest

from doublets import Solver, WordListError
from doublets.wordlists import source


def read(data, **options):
    Path("list").write_bytes(data)
    return Solver("list", **options)


def zipped(member):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr(member, "cold")
    return data.getvalue()


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("words", [["cold", "côte"], ["дом", "кот", "рот"]])
def test_utf16_of_either_order(encoding, mark, words):
    assert read((mark + "\r\n".join(words)).encode(encoding)).words() == words


def test_western_text_is_read_with_a_notice():
    solver = read("cote\ncôté\nété\nœuf".encode("cp1252"))
    assert solver.words() == ["cote", "côté", "été", "œuf"]
    assert "encoding=" in solver.notices[0]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("дом\nкот", "cp1251"),
        ("νόμος\nτόμος", "iso8859-7"),
        ("mały\nżaba", "cp1250"),
        ("いぬ\nねこ", "shift_jis"),
    ],
)
def test_other_encodings_are_refused_until_named(text, encoding):
    with pytest.raises(WordListError, match="encoding="):
        read(text.encode(encoding))
    assert read(text.encode(encoding), encoding=encoding).words() == text.split()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zipped("xl/workbook.xml"), "Excel spreadsheet.*CSV"),
        (zipped("word/document.xml"), "Word document.*plain text"),
        (zipped("words.txt"), "zip archive.*unpack"),
        (b"%PDF-1.7\ncold\n", "PDF"),
        (b"{\\rtf1 cold}", "RTF"),
        (b"<!DOCTYPE html>\ncold\n", "web page"),
        (bytes(range(256)), "binary"),
        (gzip.compress(b"cold\ncord\n")[:-6], "damaged gzip"),
        ("côté\nété\n".encode() + b"caf\xe9\n", "line 3"),
    ],
    ids=range(9),
)
def test_what_is_not_a_text_list_is_named(data, cause):
    with pytest.raises(WordListError, match=cause):
        read(data)


@pytest.mark.parametrize("encoding", ["nonsense", "hex", "ascii"])
def test_a_wrong_encoding_is_refused(encoding):
    with pytest.raises(WordListError, match="encoding="):
        read("côté".encode(), encoding=encoding)


def test_size_limits(monkeypatch):
    monkeypatch.setattr(source, "MAX_BYTES", 2**20)
    with pytest.raises(WordListError, match="limit on file size"):
        read(b"cold\n" * 2**18)
    with pytest.raises(WordListError, match="limit on unpacked size"):
        read(gzip.compress(b"cold\n" * 2**18))


def test_standard_input(run):
    assert run("hot dot --words -", stdin=gzip.compress(b"hot\ndot")).out == "hot --> dot\n"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("package", "file", "start", "end"),
    [
        ("wamerican", "american-english", "cold", "warm"),
        ("wngerman", "ngerman", "Haus", "Geld"),
        ("wfrench", "french", "côte", "lion"),
        ("wswedish", "swedish", "häst", "hund"),
    ],
)
def test_debians_lists_need_no_options(need, package, file, start, end):
    path = Path("/usr/share/dict", file)
    need(path.exists(), f"Debian's {package}")
    ladder = Solver(path).solve(start, end)
    assert (ladder[0], ladder[-1]) == (start.lower(), end.lower())
