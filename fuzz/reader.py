"""Any bytes, under any options, give a list of words or an error of ours."""

import json
import random
from pathlib import Path
from typing import Any

from doublets import DoubletsError
from doublets.wordlists.letters import is_word, word_length
from doublets.wordlists.reading.options import FORMS, ReadOptions
from doublets.wordlists.reading.reader import read_list

SUFFIXES = ("txt", "csv", "json", "dic", "dat", "js", "tsv")
OPTIONS: list[dict[str, Any]] = [
    *({"form": form} for form in FORMS),
    *({"encoding": name} for name in ("utf-8", "utf-16", "cp1251", "shift_jis")),
    *({"column": column} for column in (2, "word")),
    *({"header": header} for header in (True, False)),
    *({"names": rule} for rule in ("keep", "drop")),
    {"fold_accents": True},
    {"fold_accents": True, "keep_letters": "åä"},
    {"turkish": True},
]
_SPELLINGS = "Straße\nνόμος\nΟΔΟΣ\nשלום\nİzmir\nırmak\nकाम\n사과\nمی\u200cروم\ne\u0301te\u0301\nﬁn\n"


def seeds() -> list[bytes]:
    """The first two bytes of an input choose the file's suffix and the options."""
    cases = json.loads((Path(__file__).parents[1] / "tests/contract/layouts.json").read_bytes())
    texts = [case["text"] for case in cases["layouts"]]
    files = [text.encode() for text in texts] + [_SPELLINGS.encode(name) for name in ("utf-8", "utf-16")]
    files += ["côte\ncôté\n".encode("cp1252"), "дом\nкот\n".encode("cp1251"), _SPELLINGS.encode("utf-16-be")]
    return [b"\0\0" + file for file in files]


def mutated(data: bytes, dice: random.Random) -> bytes:
    """Return the input with other options, and one of its lines moved or doubled."""
    lines = data[2:].split(b"\n")
    line = dice.choice(lines) if dice.random() < 0.5 else lines.pop(dice.randrange(len(lines)))
    lines.insert(dice.randint(0, len(lines)), line)
    return dice.randbytes(2) + b"\n".join(lines)


def check(data: bytes) -> None:
    suffix, options = data[:2].ljust(2, b"\0")
    path = Path(f"list.{SUFFIXES[suffix % len(SUFFIXES)]}")
    path.write_bytes(data[2:])
    try:
        lexicon = read_list(path, ReadOptions(**(OPTIONS[options] if options < len(OPTIONS) else {})))
        said = "".join(lexicon.notices)
    except DoubletsError as error:
        lexicon, said = None, str(error)
    assert "\x1b" not in said, "a message would steer the terminal"
    if lexicon is None:
        return
    json.dumps([lexicon.reading(), lexicon.identity(), lexicon.counts], allow_nan=False)
    assert lexicon.ordered(), "an empty list was not refused"
    for length in lexicon.lengths():
        for word in lexicon.ordered([length]):
            assert is_word(word), f"{word!a} is no word"
            assert word_length(word) == length, f"{word!a} lies among the words of {length} letters"
            assert lexicon.spelling.word(word) in lexicon, f"{word!a} is not found when it is typed"
