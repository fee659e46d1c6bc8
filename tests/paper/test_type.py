"""The display and text faces, which the site and the books share."""

import io

import build_type
import pytest
from fontTools.ttLib import TTFont

from doublets.paper.fonts import PRINT_FILES

LETTERS = "abcdefghijklmnopqrstuvwxyz àâæçéèêëîïôœùûüÿ äöß áíñóú"


def test_the_faces_are_small_together():
    assert sum((PRINT_FILES / name).stat().st_size for name in build_type.FACES) <= 80_000


@pytest.mark.parametrize("name", build_type.FACES)
def test_a_face_has_the_letters_and_marks_of_our_languages(name):
    characters = TTFont(PRINT_FILES / name).getBestCmap()
    assert [each for each in LETTERS + LETTERS.upper() + "ẞ¿¡«»„“”’–…" if ord(each) not in characters] == []


def test_the_widths_are_those_of_the_committed_faces():
    assert build_type.WIDTHS.read_text("utf-8") == build_type.widths_text()


@pytest.mark.slow
@pytest.mark.parametrize(("name", "face"), build_type.FACES.items())
def test_the_script_gives_the_committed_face(need, name, face):
    need(build_type.PACKAGES.exists(), "the fonts' packages (npm ci)")
    rebuilt = io.BytesIO(build_type.cut_face(*face))
    assert TTFont(rebuilt).getTableData("glyf") == TTFont(PRINT_FILES / name).getTableData("glyf")
    assert (build_type.DATA / f"licenses/{face[0]}.txt").read_bytes() == build_type.licence_of(face[0])
