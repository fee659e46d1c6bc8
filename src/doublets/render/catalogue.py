"""What players and pupils read, by key. The sentences are in ``messages/messages.pot``.

`tools/build_messages.py` compiles them, so that reading them takes only the standard library. The web app
gets the same messages, and `say.js` is the twin of `say`.
"""

import gettext
import json
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

COMPILED = Path(__file__).with_name("messages") / "en.json"
_plural_rule = cache(gettext.c2py)


@cache
def catalogue() -> dict[str, Any]:
    """Return the ``messages`` by area and name, their ``language``, and how to choose a plural form."""
    return dict(json.loads(COMPILED.read_bytes()))


def say(key: str, /, **fields: object) -> str:
    """Return a message with its fields put in. ``count`` chooses the plural form.

    >>> say("word.steps", count=1), say("word.steps", count=1200)
    ('1 step', '1,200 steps')
    """
    return filled(wording(key, fields.get("count")), fields)


def wording(key: str, count: Any = None) -> str:
    area, name = key.split(".")
    forms = catalogue()["messages"][area][name]
    return str(forms if isinstance(forms, str) else forms[_plural_rule(catalogue()["plural"])(count)])


def filled(text: str, fields: dict[str, object]) -> str:
    def field(found: re.Match[str]) -> str:
        value = fields[found[1]]
        return f"{value:,}" if isinstance(value, int) else str(value)

    return re.sub(r"\{(\w+)\}", field, text)


def one_of(choices: Sequence[str]) -> str:
    """Return such as "a, b or c"."""
    *first, last = choices
    return say("word.or", first=", ".join(first), last=last) if first else last
