"""Reading spellings as phonics schemes print them."""

import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from unicodedata import normalize

from doublets.errors import BadRequest
from doublets.notices import Notice
from doublets.phonics.spellings import BLENDS, NAMES, SPELLINGS, spelling_of
from doublets.phonics.splitting import part_in
from doublets.phonics.stages import ANY_BLEND

_KNOWN = {*NAMES, *BLENDS, ANY_BLEND, "q"}
_SPLIT_DIGRAPH = re.compile(r"(?<![\w-])([aeiou]) ?[-_‐‑–—] ?e(?![\w-])")
_ENTRY = re.compile(r"(\w+)/?(?: *[(\[]([^()\[\]\n]*)[)\]]| +as in +['‘\"“]?(\w+))?( *:)?|[,;\n]")
_LETTER_CARD = re.compile(r"\b([A-Z])(?=[a-z])(?i:\1)\b")  # Ss Tt Pp
_SOUND = re.compile(r"(?<![\w/])/\w+/(?![\w/]| *\()")
_LABEL_OR_EXAMPLE = re.compile(r"[\w ]+:|/\w+/ *\(.*?\)")
_MOST_NAMED = 10


def read_spellings(value: object) -> tuple[str, ...]:
    """Return each spelling or blend once. A typed alphabet has q, which is taught as qu.

    >>> read_spellings("Set 1: s/ss, -ck, a-e, ay (day), ow (town)")
    ('s', 'ss', 'ck', 'a_e', 'ay', 'ow(cow)')
    """
    text = "\n".join(map(str, value)) if isinstance(value, Iterable) and not isinstance(value, str) else value
    text = normalize("NFKC", str(text or ""))
    cards, count = _LETTER_CARD.subn(r"\1", text)
    text = _SPLIT_DIGRAPH.sub(r"\1_e", (cards if count > 2 else text).lower())
    if re.search(r"(?<![\w(])[a-z]", _SOUND.sub("", _LABEL_OR_EXAMPLE.sub("", text))):
        text = _SOUND.sub("", text)  # beside spellings, /k/ only names their sound
    text = re.sub(r"\b(?:and|short)\b(?![^(]*\))", "", text)
    entries = list(dict.fromkeys(_entries(text)))
    if unknown := [name for name, _ in entries if name not in _KNOWN]:
        raise BadRequest(_unknown(unknown[0], unknown[1:_MOST_NAMED]))
    return tuple(
        dict.fromkeys(_narrowed("qu" if name == "q" else name, example) for name, example in entries)
    )


def _entries(text: str) -> Iterator[tuple[str, str]]:
    """Yield each name with its example. A label is other words that end in a number or a colon."""
    waiting: list[tuple[str, str]] = []
    for name, bracketed, as_in, colon in _ENTRY.findall(text):
        name = name.strip("_")
        if colon or name[-1:].isdigit():
            waiting = []
        elif name and name not in _KNOWN:
            waiting.append((name, ""))
        else:
            yield from waiting
            yield from [(name, bracketed or as_in)] * bool(name)
            waiting = []
    yield from waiting


def _narrowed(spelling: str, example: str) -> str:
    """Return the name for the sound that a spelling has in an example, which may be a phrase."""
    sounds = [name for name in NAMES if name != spelling == spelling_of(name)]
    if not example.strip() or not sounds:
        return spelling
    if f"{spelling}({example.strip()})" in sounds:
        return f"{spelling}({example.strip()})"
    for word in re.findall("[a-z]{2,}", example):
        if word != spelling and (part := part_in(word, spelling)):
            return part
    choices = [spelling] * (NAMES[spelling] == (spelling,)) + sounds
    raise BadRequest(Notice("unknown_example", spelling=spelling, example=example, choices=choices))


def _unknown(name: str, others: list[str]) -> Notice:
    (nearest,) = get_close_matches(normalize("NFD", name[:20]), SPELLINGS, n=1, cutoff=0)
    notice = Notice("unknown_spelling", spelling=name, known=SPELLINGS, nearest=nearest)
    return (
        Notice("with_advice", cause=notice, advice=Notice("also_unknown", others=others))
        if others
        else notice
    )
