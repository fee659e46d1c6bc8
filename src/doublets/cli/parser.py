"""A parser under which no option is dropped in silence."""

import argparse
import re
from collections.abc import Callable, Iterable
from typing import Any

from doublets.cli.terminal import tell
from doublets.errors import BadRequest


class Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, description: str | None) -> None:
        super().__init__(prog, description=description, formatter_class=_ExamplesFirst, allow_abbrev=False)
        self.register("action", None, _StoreOnce)

    def parse_intermixed_args(self, args: Any = None, namespace: Any = None) -> Any:
        flags = {
            flag for action in self._actions if action.metavar == "S,S" for flag in action.option_strings
        }
        return super().parse_intermixed_args(args and _with_hyphens_kept(args, flags), namespace)

    def error(self, message: str) -> None:  # type: ignore[override]
        raise BadRequest(f"{message}\nSee {self.prog} --help")


def _with_hyphens_kept(arguments: Iterable[str], flags: set[str]) -> list[str]:
    """Return the arguments, marking as a value of these flags whatever is such as -ank or -ck."""
    kept = []
    flag = None
    for argument in arguments:
        if flag in flags and re.match("-[^-]", argument) and argument != "-h":
            argument += " "  # argparse takes anything with a space for a value
        elif argument.startswith("-"):
            flag = argument
        kept.append(argument)
    return kept


class _ExamplesFirst(argparse.RawDescriptionHelpFormatter):
    def add_usage(self, *_arguments: object, **_keywords: object) -> None:
        """Leave the usage line out: the examples say it better."""


class _StoreOnce(argparse.Action):
    """Refuses a second value, which would drop the first, and a second reader of standard input."""

    def __call__(self, parser: Any, options: argparse.Namespace, value: Any, flag: str | None = None) -> None:
        if flag is not None:
            given = vars(options).setdefault("given", {})
            earlier = [given[name] for name in self.option_strings if name in given]
            given[flag] = value
            if earlier and earlier[0] != value:
                parser.error(f"{flag} is given twice, and takes one value")
            if value == "-" and str(self.metavar).startswith("FILE") and flag != "--out":
                reader = vars(options).setdefault("reads_input", flag)
                if reader != flag:
                    parser.error(f"{reader} and {flag} cannot both read standard input")
        setattr(options, self.dest, value)


def checked_by(convert: Callable[[str], object]) -> Callable[[str], object]:
    """Return one of the library's checks as an option's type, so that its error names the option."""

    def checked(text: str) -> object:
        try:
            return convert(text)
        except BadRequest as error:
            raise argparse.ArgumentTypeError(str(error)) from error

    return checked


def refuse(options: argparse.Namespace, flags: str, because: str) -> None:
    """Refuse any of these options: the answer would not be the one that it asks for."""
    if given := _given(options, flags):
        raise BadRequest(f"{given[0]} {because}")


def note_idle(options: argparse.Namespace, flags: str, because: str) -> None:
    """Say so if any of these options has nothing to act on. The answer is right, so it is still given."""
    for flag in _given(options, flags):
        tell(f"{flag} has no effect {because}")


def _given(options: argparse.Namespace, flags: str) -> list[str]:
    """Return those of some flags that the user typed, with a value or as a switch."""
    with_values = getattr(options, "given", {})

    def is_on(flag: str) -> bool:
        value = getattr(options, flag.removeprefix("--").replace("-", "_"), None)
        return value is True or (isinstance(value, list) and bool(value))

    return [flag for flag in flags.split() if flag in with_values or is_on(flag)]
