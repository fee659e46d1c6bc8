import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from doublets import Solver
from doublets.wordlists.letters import is_word

DEBIAN = Path("/usr/share/hunspell")


def read(stems, affixes="", name="x", encoding="utf-8"):
    Path(f"{name}.dic").write_bytes("\n".join(["3", *stems.split()]).encode(encoding))
    Path(f"{name}.aff").write_bytes(f"SET {encoding.upper()}\n{affixes}".encode(encoding))
    return Solver(f"{name}.dic")


def test_the_aff_gives_the_encoding_and_the_flags():
    solver = read("νόμος/A τόμος νομ/hA", "NEEDAFFIX h", encoding="iso8859-7")
    assert solver.words() == ["νόμος", "τόμος"]
    assert "inflected forms" in solver.notices[0]


@pytest.mark.parametrize(
    ("stems", "affixes", "words"),
    [
        ("pain/SN main/SN bain/N", "NEEDAFFIX N\nSFX S Y 2\nSFX S 0 0 .\nSFX S 0 s .", "main pain"),
        ("pain/SN pais/SN", "NEEDAFFIX N\nSFX S Y 1\nSFX S 0 0/L [^sx] is:sg", "pain"),
        ("aimer/aN finir/aN", "NEEDAFFIX N\nSFX a Y 1\nSFX a er er .", "aimer"),
        (
            "pain/PN main/SN bain",
            "NEEDAFFIX N\nPFX P Y 1\nPFX P 0 0 p\nSFX S Y 1\nSFX S 0 0/N .",
            "bain pain",
        ),
        ("pain/S.() main/()", "FLAG long\nNEEDAFFIX ()\nSFX S. Y 1\nSFX S. 0 0 .", "pain"),
        ("pain/1 main/2", "FLAG num\nAF 2\nAF 10,7\nAF 7\nNEEDAFFIX 7\nSFX 10 Y 1\nSFX 10 0 0", "pain"),
        ("pain/F main/C bain pain", "FORBIDDENWORD F\nONLYINCOMPOUND C", "bain"),
        ("tĳd wĳn", "OCONV 1\nOCONV ĳ ij", "tijd wijn"),
        ("كَتَبَ", "IGNORE َ", "كتب"),
    ],
)
def test_which_stems_are_words(stems, affixes, words):
    assert read(stems, affixes).words() == words.split()


@pytest.mark.parametrize(
    ("stems", "affixes", "name", "words"),
    [
        ("cat dog APC Carm Rome", "", "x", "cat dog"),
        ("kat hond Assen Breda", "", "nl_NL", "hond kat"),
        ("kat hond Assen Breda", "LANG nl_NL", "x", "hond kat"),
        ("laufen Haus Maus", "", "de_DE", "haus laufen maus"),
        ("in am Haus Maus", "CHECKSHARPS", "x", "am haus in maus"),
        ("laufen Haus Maus", "", "x", "haus laufen maus"),
    ],
)
def test_capitals_mark_names_unless_the_language_gives_them_to_nouns(stems, affixes, name, words):
    assert read(stems, affixes, name).words() == words.split()


@pytest.mark.parametrize(
    ("package", "name"), [("fr-classical", "fr_FR"), ("nl", "nl"), ("ar", "ar"), ("en-gb", "en_GB")]
)
@pytest.mark.slow
def test_debians_dictionaries_read_as_hunspell_reads_them(need, package, name):
    need(shutil.which("hunspell") and (DEBIAN / f"{name}.dic").exists(), f"hunspell and hunspell-{package}")
    solver = Solver(DEBIAN / f"{name}.dic")
    lines = (DEBIAN / f"{name}.dic").read_text("utf-8").replace("ĳ", "ij").split("\n")[1::20]
    stems = {re.split(r"[/\s]", line)[0] for line in lines}
    # In lower case a name is no word, so this also shows that names stay out.
    asked = sorted({stem.lower() for stem in stems if is_word(stem) and stem.isalpha() and len(stem) > 1})
    command = ["hunspell", "-i", "utf-8", "-d", DEBIAN / name, "-L"]
    environment = os.environ | {"LC_ALL": "C.UTF-8"}
    refused = set(
        subprocess.check_output(command, input="\n".join(asked), env=environment, encoding="utf-8").split()
    )
    assert [word for word in refused if word in solver] == []
    # Hunspell also takes a stem that happens to be another's inflection or a compound.
    lost = [word for word in asked if word in stems and word not in refused and word not in solver]
    assert len(lost) < len(asked) * 0.005
    assert not [word for word in solver.words() if "ĳ" in word]
