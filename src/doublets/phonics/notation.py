"""Reading spellings as phonics schemes print them."""

import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from unicodedata import normalize

from doublets.errors import BadRequest
from doublets.notices import Notice
from doublets.phonics.families import families, rime_of
from doublets.phonics.spellings import BLENDS, NAMES, SPELLINGS, spelling_of
from doublets.phonics.splitting import part_in, splits
from doublets.phonics.stages import ANY_BLEND

_KNOWN = {*NAMES, *BLENDS, ANY_BLEND, "q"}
_FINAL_Y = re.compile(r"(?<!\w)-y\b(?! *[(\[]| +as in)")
_SPLIT_DIGRAPH = re.compile(r"(?<![\w-])([aeiou]) ?[-_‐‑–—] ?e(?![\w-])")
# A name, with any example as "ow (cow)" or "ow as in cow", and any colon; or else a separator.
_ENTRY = re.compile(r"(\w+)/?(?: *[(\[]([^()\[\]\n]*)[)\]]| +as in +['‘\"“]?(\w+))?( *:)?|[,;\n]")
_LETTER_CARD = re.compile(r"\b([A-Z])(?=[a-z])(?i:\1)\b")  # Ss Tt Pp
_SOUND = re.compile(r"(?<![\w/])/\w+/(?![\w/]| *\()")
_LABEL_OR_EXAMPLE = re.compile(r"[\w ]+:|/\w+/ *\(.*?\)")
_MAX_NAMED = 10  # unknown spellings
_SLIP = 0.7  # how like a spelling an unknown one must be, from 0 to 1


def read_spellings(value: object, accent: str) -> tuple[tuple[str, ...], list[Notice]]:
    """Return each spelling, blend or word family of a text or a list once, and a notice of any others.

    >>> read_spellings("Set 1: s/ss, -ck, q, a-e, ay (day), ow (town), ank", "us")
    (('s', 'ss', 'ck', 'qu', 'a_e', 'ay', 'ow(cow)', '-ank'), [])
    """
    if isinstance(value, Iterable) and not isinstance(value, str):
        value = "\n".join(map(str, value))
    names, unknown = [], []
    for name, example in dict.fromkeys(_entries(_tidied(str(value or "")))):
        if name in _KNOWN:
            names.append(_narrowed("qu" if name == "q" else name, example))  # a typed alphabet has q
        elif f"-{name}" in families(accent):
            names.append(_family(f"-{name}", example, accent))
        else:
            unknown.append(name)
    return tuple(dict.fromkeys(names)), _unknown_notices(list(dict.fromkeys(unknown)))


def _tidied(text: str) -> str:
    """Return the text in lower case, with a-e as a_e, and without what only accompanies the spellings."""
    text = normalize("NFKC", text)
    single_letters, cards = _LETTER_CARD.subn(r"\1", text)
    if cards > 2:
        text = single_letters
    text = _SPLIT_DIGRAPH.sub(r"\1_e", text.lower())
    text = _FINAL_Y.sub("y(fly), y(happy)", text)
    besides_sounds = _SOUND.sub("", _LABEL_OR_EXAMPLE.sub("", text))
    if re.search(r"(?<![\w(])[a-z]", besides_sounds):
        text = _SOUND.sub("", text)  # beside spellings, /k/ only names their sound
    return re.sub(r"(?<!-)\b(?:and|short)\b(?![^(]*\))", "", text)


def _entries(text: str) -> Iterator[tuple[str, str]]:
    """Yield each name with its example, but not the labels: other words that end in a number or a colon."""
    unknown: list[tuple[str, str]] = []  # held back, since they may turn out to be a label
    for name, bracketed, as_in, colon in _ENTRY.findall(text):
        name = name.strip("_")
        if colon or name[-1:].isdigit():
            unknown = []
        elif name and name not in _KNOWN:
            unknown.append((name, bracketed or as_in))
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


def _family(name: str, example: str, accent: str) -> str:
    """Return the name for the sound that a family has in an example, or else for its usual one."""
    rimes = [rime_of(parts) for word in re.findall("[a-z]+", example) for parts in splits(word, accent)]
    fitting = (each for each, rime in families(accent).items() if spelling_of(each) == name and rime in rimes)
    return next(fitting, name)


def _unknown_notices(names: list[str]) -> list[Notice]:
    """Return a notice that these are passed over. A slip of the finger is told what it may have meant."""
    notices = []
    for name in names[:_MAX_NAMED]:
        notice = Notice("unknown_spelling", spelling=name)
        for nearest in get_close_matches(normalize("NFD", name[:20]), SPELLINGS, n=1, cutoff=_SLIP):
            notice = Notice("with_advice", cause=notice, advice=Notice("nearest_spelling", nearest=nearest))
        notices.append(notice)
    if len(names) > _MAX_NAMED:
        notices.append(Notice("more_unknown_spellings", count=len(names) - _MAX_NAMED))
    return notices
