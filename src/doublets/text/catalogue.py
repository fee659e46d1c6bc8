"""What players and pupils read, by key. The sentences are in ``messages/messages.pot``.

`tools/build_messages.py` compiles them and their translations, so that reading them takes only the standard
library. The web app gets the same messages, and `say.js` is the twin of `say`.
"""

import gettext
import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Any

# The ``messages`` by area and name, their ``language`` and its ``direction``, the ``plural`` rule, and the
# ``signs`` that group thousands and mark decimals.
Catalogue = dict[str, Any]

MESSAGES = Path(__file__).with_name("messages")
TRANSLATED = ("de", "es", "fr")
UNKNOWN_LANGUAGE = "und"  # as HTML marks it
_plural_rule = cache(gettext.c2py)
_current: ContextVar[Catalogue | None] = ContextVar("spoken", default=None)


@cache
def bundled_catalogue(language: str) -> Catalogue:
    return dict(json.loads((MESSAGES / f"{language}.json").read_bytes()))


def catalogue() -> Catalogue:
    """Return the catalogue in use, which is English outside `speaking`."""
    return _current.get() or bundled_catalogue("en")


@contextmanager
def speaking(chosen: Catalogue) -> Iterator[None]:
    """Let `say` take its messages from another catalogue, in this thread."""
    token = _current.set(chosen)
    try:
        yield
    finally:
        _current.reset(token)


def numeral(number: float, places: int = 0) -> str:
    """Return a number as the catalogue's language writes it."""
    text = f"{number:,.{places}f}" if places else f"{number:,}"
    thousands, decimal = catalogue()["signs"]
    return text.translate(str.maketrans({",": thousands, ".": decimal}))


def say(key: str, /, **fields: object) -> str:
    """Return a message with its fields put in. ``count`` chooses the plural form.

    >>> say("word.steps", count=1), say("word.steps", count=1200)
    ('1 step', '1,200 steps')
    """
    return filled(wording(key, fields.get("count")), fields)


def wording(key: str, count: Any = None) -> str:
    """Return a message with its fields still in braces, in the plural form for ``count``."""
    area, name = key.split(".")
    forms = catalogue()["messages"][area][name]
    if isinstance(forms, str):
        return forms
    form_for = _plural_rule(catalogue()["plural"])
    return str(forms[form_for(count)])


def filled(text: str, fields: dict[str, object]) -> str:
    """Return the text with each ``{name}`` replaced by that field."""

    def field(found: re.Match[str]) -> str:
        value = fields[found[1]]
        return numeral(value) if isinstance(value, int) else str(value)

    return re.sub(r"\{(\w+)\}", field, text)


def one_of(choices: Sequence[str]) -> str:
    """Return the choices as in "a, b or c"."""
    *first, last = choices
    return say("word.or", first=", ".join(first), last=last) if first else last
