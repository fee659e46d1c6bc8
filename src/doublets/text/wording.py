"""How a notice's code and fields become a sentence.

A sentence is a `str.format` template. A bare field comes out printable, a number or a list with commas. After
a colon stands one of `_STYLES`, or a noun for a number: ``{par:step}`` gives "1 step" or "4 steps".
``{option:names=keep}`` gives ``--names keep`` on the command line, and ``names="keep"`` in the library.
"""

from collections.abc import Callable
from typing import Any

from doublets.errors import counted, printable, quoted
from doublets.notices import ON_COMMAND_LINE, Notice
from doublets.text.sentences import SENTENCES

_STYLES: dict[str, Callable[[Any], str]] = {
    "quoted": quoted,
    "short": lambda text: quoted(text)[1:-1],
    "and": lambda words: printable(" and ".join(words)),
    "spaced": " ".join,
    "joined": ",".join,
    "island": lambda size: "over 100,000 words" if size is None else counted(size, "word"),
    "unless": lambda avoided: " without the avoided words" if avoided else "",
}
# The options that are not spelled as their names suggest.
FLAGS = {"audit": "doublets audit", "start": "--from", "end": "--to"}
_IN_LIBRARY = {"audit": "Setter.audit", "extend": "Setter.extend", "list": "bundled="}
_PYTHON_VALUES = {"": "", "yes": "True", "no": "False", "on": "True"}


def worded(code: str, fields: dict[str, object]) -> str:
    """Return the sentence for a code, with the fields put in."""
    return SENTENCES[code].format(option=_Option(), **{name: _Field(value) for name, value in fields.items()})


def option_text(name: str, value: str = "") -> str:
    """Return an option as its user would write it. The value ``on`` stands for a flag.

    >>> option_text("list", "huge"), option_text("any_ends", "on"), option_text("encoding")
    ('bundled="huge"', 'any_ends=True', 'encoding=')
    """
    if ON_COMMAND_LINE.get():
        flag = FLAGS.get(name, "--" + name.replace("_", "-"))
        return flag if value in ("", "on") else f"{flag} {value}"
    return _IN_LIBRARY.get(name, f"{name}=") + _PYTHON_VALUES.get(value, f'"{value}"')


class _Option:
    """Formats ``{option:NAME=VALUE}``."""

    def __format__(self, spec: str) -> str:
        return option_text(*spec.split("=", 1))


class _Field:
    """Formats a field, by the style or the noun after its colon."""

    def __init__(self, value: Any) -> None:
        self._value = value

    def __format__(self, spec: str) -> str:
        value = self._value
        if spec:
            return _STYLES[spec](value) if spec in _STYLES else counted(value, spec)
        if isinstance(value, list | tuple):
            return printable(", ".join(value))
        if isinstance(value, int):
            return f"{value:,}"
        return value if isinstance(value, Notice) else printable(str(value))
