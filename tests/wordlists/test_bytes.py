import bz2
import gzip
import io
import random
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest

from doublets import Solver, WordListError
from doublets.text import input_files


def read(data, **options):
    Path("list").write_bytes(data)
    return Solver("list", **options)


def zipped(member):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr(member, "cold")
    return data.getvalue()


def tarred():
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w") as archive:
        archive.addfile(tarfile.TarInfo("words.txt"))
    return data.getvalue()


def told(solver):
    return [(notice.code, notice.fields.get("encoding")) for notice in solver.notices]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("words", [["cold", "côte"], ["дом", "кот", "рот"]])
def test_unicode_is_read_without_a_notice(run, encoding, mark, words):
    solver = read((mark + "\r\n".join(words)).encode(encoding))
    assert (solver.words(), told(solver)) == (words, [])
    assert run("words --words list --report --json").json["encoding"] in (encoding, encoding[:6])


@pytest.mark.parametrize(
    "text",
    ["cote\ncôté\nété\nœuf", "früh", "cold\ncafé", "cold\r\nnaïve\r\nwarm\r\n", "café\n\x1a"],
)
def test_western_text_is_read_with_a_notice(text):
    solver = read(text.encode("cp1252"))
    assert set(solver.words()) == set(text.strip("\x1a").split())
    assert told(solver) == [("read_as_western", "cp1252")]
    assert "encoding=" in solver.notices[0]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_the_first_accent_may_come_late(encoding):
    assert set(read(("cold\n" * 60_000 + "côté\n").encode(encoding)).words()) == {"cold", "côté"}


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("дом\nкот", "cp1251"),
        ("ДОМ\nКОТ\nСЛОВО", "cp1251"),
        ("νόμος\nτόμος", "cp1253"),
        ("ילד\nשלום", "cp1255"),
        ("łąka\nmąka\nręka\nżaba\nściana\nźródło", "cp1250"),
        ("dům\nkůň\nřeka\nžába\nměsto\nčlověk", "cp1250"),
        ("kuş\nağaç\nkapı\nbaşka\ndeğil\nyağmur\nçalışma\narkadaş", "cp1254"),
        ("باب\nبيت\nقلم\nكتاب\nمدرسة", "cp1256"),
        ("été\ncôté\nfrère\nécole\ngarçon\nchâteau", "mac-roman"),
    ],
)
def test_another_alphabet_is_read_and_its_encoding_named(text, encoding):
    solver = read(text.encode(encoding))
    assert (solver.words(), told(solver)) == (sorted(text.lower().split()), [("read_as_legacy", encoding)])
    assert f"read as {encoding}" in solver.notices[0]


@pytest.mark.parametrize(
    ("text", "encoding"), [("mały\nżaba\nkot", "cp852"), ("дом\nкот", "koi8-r"), ("ねこ\nいぬ", "shift_jis")]
)
def test_a_wrong_guess_is_told_and_can_be_overridden(text, encoding):
    assert "encoding=" in read(text.encode(encoding)).notices[0]
    solver = read(text.encode(encoding), encoding=encoding)
    assert (set(solver.words()), told(solver)) == (set(text.split()), [])


def test_without_chardet_the_lists_encoding_serves_for_answers(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "chardet", None)
    Path("list").write_bytes("кот\nрот".encode("cp1251"))
    outcome = run("check --words list --encoding cp1251", stdin="кот рот".encode("cp1251"))
    assert (outcome.status, outcome.err) == (0, "")


def test_a_named_encoding_does_not_make_text_of_a_binary_file():
    with pytest.raises(WordListError, match="binary"):
        read(zipped("words.txt"), encoding="cp1251")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zipped("xl/workbook.xml"), "damaged"),
        (zipped("word/document.xml"), "damaged"),
        (zipped("words.txt"), "archive.*unpack"),
        (tarred(), "archive.*unpack"),
        (bz2.compress(b"cold"), "archive.*unpack"),
        (random.Random(1).randbytes(999), "binary"),
        (b"\xef\xbb\xbfcold\ncaf\xe9\n", "line 2"),
        ("côté\nété".encode()[:-1], "line 2"),
        ("cold\ncord".encode("utf-16")[:-1], "utf-16 near line 2"),
        (b"%PDF-1.7\ncold\n", "PDF"),
        (b"{\\rtf1 cold}", "RTF"),
        (b"<!DOCTYPE html>\ncold\n", "web page"),
        (bytes(range(256)), "binary"),
        (gzip.compress(b"cold\ncord\n")[:-6], "damaged gzip"),
        ("côté\nété\n".encode() + b"caf\xe9\n", "line 3"),
    ],
    ids=range(15),
)
def test_what_is_not_a_text_list_is_named(data, cause):
    with pytest.raises(WordListError, match=cause):
        read(data)


@pytest.mark.parametrize("encoding", ["nonsense", "hex"])
@pytest.mark.parametrize("written_in", ["utf-8", "cp1252"])
def test_a_wrong_encoding_is_refused(encoding, written_in):
    with pytest.raises(WordListError, match="encoding="):
        read("côté".encode(written_in), encoding=encoding)


def test_an_encoding_that_does_not_fit_is_refused():
    with pytest.raises(WordListError, match="not valid ascii near line 2"):
        read("cold\ncôté".encode("cp1252"), encoding="ascii")


@pytest.mark.parametrize(
    "encoding", ["cp1250", "ascii", "shift_jis", "utf-16", "utf-32-be", "utf-7", "cp037"]
)
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("words", [["cold", "cord"], ["côte", "żaba"]])
def test_a_named_encoding_leaves_utf8_alone(encoding, mark, words):
    solver = read((mark + "\n".join(words)).encode(), encoding=encoding)
    assert (solver.words(), told(solver)) == (words, [])


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le", "utf-7", "iso2022_jp", "hz"])
@pytest.mark.parametrize("words", [["да"], ["дом", "кот"], ["cold", "cord"]])
def test_a_named_encoding_is_used_where_it_only_passes_for_utf8(encoding, words):
    assert read("\n".join(words).encode(encoding), encoding=encoding).words() == words


def test_a_utf8_list_goes_with_a_block_list_in_a_code_page(run):
    Path("list").write_bytes("mąka\nmęka\nręka\nłąka".encode())
    Path("block").write_bytes("łąka".encode("cp1250"))
    outcome = run("generate --words list --block block --encoding cp1250 --to łąka")
    assert "'łąka' is a blocked word" in outcome.err


def test_size_limits(monkeypatch):
    monkeypatch.setattr(input_files, "MAX_BYTES", 2**20)
    with pytest.raises(WordListError, match="limit on file size"):
        read(b"cold\n" * 2**18)
    with pytest.raises(WordListError, match="limit on unpacked size"):
        read(gzip.compress(b"cold\n" * 2**18))


def test_standard_input(run):
    assert run("hot dot --words -", stdin=gzip.compress(b"hot\ndot")).out == "hot --> dot\n"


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
