"""Declaring an option once, for the command's flag, the library's keyword, its check and its help.

A feature declares its options as a `TypedDict` in which each key is annotated with an `Option`:

>>> from typing import TypedDict
>>> from doublets.arguments import as_count
>>> class PetOptions(TypedDict, total=False):
...     legs: Annotated[int, Option("how many legs", "N", check=as_count)]
...     tame: Annotated[bool, Option("only tame ones")]
>>> checked(PetOptions, {"legs": "4", "tame": None})
{'legs': 4}

`cli.flags.add_options` makes ``--legs N`` and ``--tame`` of that, and `documented` lists them for `help`.
"""

from collections.abc import Callable, Collection, Mapping
from inspect import cleandoc
from typing import Annotated, Any, NamedTuple, TypeVar

from doublets.arguments import as_path, as_tag
from doublets.errors import BadRequest, as_choice
from doublets.files import FilePath
from doublets.notices import Notice

OptionValues = Mapping[str, Any]  # by keyword, as `checked` returns them
F = TypeVar("F", bound=Callable[..., Any])


class Option(NamedTuple):
    """An option with neither a ``metavar`` nor ``choices`` is a switch."""

    help: str
    metavar: str | None = None
    check: Callable[[Any], Any] | None = None  # returns the value in its usual form, or raises BadRequest
    choices: Collection[str] = ()
    default: Any = None
    flags: tuple[str, ...] = ()  # their names, where that is not the keyword
    repeats: bool = False  # the flag may come again, and `check` returns a list that it extends
    takes_several: bool = False  # values after one flag

    @property
    def is_switch(self) -> bool:
        return self.metavar is None and not self.choices


# Options that several features have.
Lang = Annotated[
    str | None,
    Option("the language of the text, and of your own list: de, fr or es", "TAG", as_tag),
]
Messages = Annotated[FilePath | None, Option("your own translation of the text", "FILE.po", as_path)]


def declared(record: type) -> dict[str, Option]:
    """Return the options of a record by their keywords."""
    return {name: annotation.__metadata__[0] for name, annotation in record.__annotations__.items()}


def require_known(record: type, keywords: Mapping[str, object]) -> None:
    """Raise TypeError for a keyword that the record lacks, as a call would."""
    unknown = [name for name in keywords if name not in record.__annotations__]
    if unknown:
        raise TypeError(f"unexpected keyword argument {unknown[0]!r}")


def checked(record: type, keywords: Mapping[str, object]) -> dict[str, Any]:
    """Return the options that are given or have a default, each in its usual form. Raises BadRequest."""
    require_known(record, keywords)
    values = {}
    for name, option in declared(record).items():
        value: Any = keywords.get(name)
        if value is None:
            value = option.default
        if value is None:
            continue
        if option.is_switch:
            value = bool(value)
        if option.check:
            value = option.check(value)
        values[name] = as_choice(name, value, tuple(option.choices)) if option.choices else value
    return values


def only(record: type, options: OptionValues) -> dict[str, Any]:
    """Return those of some options that belong to a record."""
    return {name: value for name, value in options.items() if name in record.__annotations__}


def given_names(options: OptionValues) -> list[str]:
    """Return the names of the options that ask for something. A switch that is off does not."""
    return [name for name, value in options.items() if value is not None and value is not False]


def refuse_others(options: OptionValues, allowed: Collection[str], code: str, **fields: object) -> None:
    """Raise BadRequest with a notice of this code, if any option but the ``allowed`` ones is given."""
    others = [name for name in given_names(options) if name not in allowed]
    if others:
        raise BadRequest(Notice(code, name=others[0], **fields))


def documented(record: type) -> Callable[[F], F]:
    """Return a decorator that lists a record's keywords at the end of a docstring."""

    def decorate(function: F) -> F:
        lines = [cleandoc(function.__doc__ or ""), "", "Keywords:"]
        for name, option in declared(record).items():
            choices = f": {', '.join(option.choices)}" if option.choices else ""
            lines.append(f"    {name}: {option.help}{choices}")
        function.__doc__ = "\n".join(lines)
        return function

    return decorate


def lower_case(value: object) -> str:
    return str(value).lower()
