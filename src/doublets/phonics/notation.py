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
# A name, with any example as "ow (cow)" or "ow as in cow", and any colon; or else a separator.
_ENTRY = re.compile(r"(\w+)/?(?: *[(\[]([^()\[\]\n]*)[)\]]| +as in +['‘\"“]?(\w+))?( *:)?|[,;\n]")
_LETTER_CARD = re.compile(r"\b([A-Z])(?=[a-z])(?i:\1)\b")  # Ss Tt Pp
_SOUND = re.compile(r"(?<![\w/])/\w+/(?![\w/]| *\()")
_LABEL_OR_EXAMPLE = re.compile(r"[\w ]+:|/\w+/ *\(.*?\)")
_MAX_NAMED = 10  # unknown spellings in an error


def read_spellings(value: object) -> tuple[str, ...]:
    """Return each spelling or blend of a text or a list once. A typed alphabet has q, which is taught as qu.

    >>> read_spellings("Set 1: s/ss, -ck, a-e, ay (day), ow (town)")
    ('s', 'ss', 'ck', 'a_e', 'ay', 'ow(cow)')
    """
    if isinstance(value, Iterable) and not isinstance(value, str):
        value = "\n".join(map(str, value))
    entries = list(dict.fromkeys(_entries(_tidied(str(value or "")))))
    if unknown := [name for name, _ in entries if name not in _KNOWN]:
        raise BadRequest(_unknown_notice(unknown[0], unknown[1:_MAX_NAMED]))
    names = (_narrowed("qu" if name == "q" else name, example) for name, example in entries)
    return tuple(dict.fromkeys(names))


def _tidied(text: str) -> str:
    """Return the text in lower case, with a-e as a_e, and without what only accompanies the spellings."""
    text = normalize("NFKC", text)
    single_letters, cards = _LETTER_CARD.subn(r"\1", text)
    if cards > 2:
        text = single_letters
    text = _SPLIT_DIGRAPH.sub(r"\1_e", text.lower())
    besides_sounds = _SOUND.sub("", _LABEL_OR_EXAMPLE.sub("", text))
    if re.search(r"(?<![\w(])[a-z]", besides_sounds):
        text = _SOUND.sub("", text)  # beside spellings, /k/ only names their sound
    return re.sub(r"\b(?:and|short)\b(?![^(]*\))", "", text)


def _entries(text: str) -> Iterator[tuple[str, str]]:
    """Yield each name with its example, but not the labels: unknown words that end in a number or a colon."""
    unknown: list[tuple[str, str]] = []  # held back, since they may turn out to be a label
    for name, bracketed, as_in, colon in _ENTRY.findall(text):
        name = name.strip("_")
        if colon or name[-1:].isdigit():
            unknown = []
        elif name and name not in _KNOWN:
            unknown.append((name, ""))
        else:  # a known name, or a separator
            yield from unknown
            unknown = []
            if name:
                yield name, bracketed or as_in
    yield from unknown


def _narrowed(spelling: str, example: str) -> str:
    """Return the name for the sound that a spelling has in an example, which may be a phrase."""
    sounds = [name for name in NAMES if name != spelling and spelling_of(name) == spelling]
    if not example.strip() or not sounds:
        return spelling
    if f"{spelling}({example.strip()})" in sounds:
        return f"{spelling}({example.strip()})"
    for word in re.findall("[a-z]{2,}", example):
        if word != spelling and (part := part_in(word, spelling)):
            return part
    is_a_part_itself = NAMES[spelling] == (spelling,)  # as ea is, beside ea(head)
    choices = [spelling, *sounds] if is_a_part_itself else sounds
    raise BadRequest(Notice("unknown_example", spelling=spelling, example=example, choices=choices))


def _unknown_notice(name: str, others: list[str]) -> Notice:
    (nearest,) = get_close_matches(normalize("NFD", name[:20]), SPELLINGS, n=1, cutoff=0)
    notice = Notice("unknown_spelling", spelling=name, known=SPELLINGS, nearest=nearest)
    if not others:
        return notice
    return Notice("with_advice", cause=notice, advice=Notice("also_unknown", others=others))
