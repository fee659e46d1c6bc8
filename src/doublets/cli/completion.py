"""Shell completion. On Tab the shell runs doublets again, and argcomplete answers from the real parser."""

import argparse
import os
from collections.abc import Callable
from typing import Any

from argcomplete import CompletionFinder
from argcomplete.completers import BaseCompleter, DirectoriesCompleter, FilesCompleter
from argcomplete.lexers import split_line
from argcomplete.shell_integration import shellcode

from doublets.cli.commands import COMMANDS
from doublets.errors import BadRequest
from doublets.wordlists.moves import MOVE_NAMES

SHELLS = ("bash", "zsh", "fish")


def shell_script(arguments: list[str]) -> str:
    """Return the script that sets up completion in the shell that the arguments name."""
    if len(arguments) != 1 or arguments[0] not in SHELLS:
        raise BadRequest(f"--completion takes the name of a shell: {', '.join(SHELLS)}")
    return shellcode(["doublets"], shell=arguments[0])


def complete(parser_of: Callable[[str], argparse.ArgumentParser]) -> None:
    """Give the shell the completions of its line, and exit."""
    _, _, _, finished_words, _ = split_line(os.environ["COMP_LINE"], int(os.environ["COMP_POINT"]))
    typed = finished_words[1:]  # the first is the program
    parser = parser_of(typed[0] if typed and typed[0] in COMMANDS else "solve")
    if typed in ([], ["--completion"]):
        parser.add_argument("--version", action="store_true")
        parser.add_argument("--completion", choices=SHELLS)
    CompletionFinder()(
        parser,
        always_complete_options=False,
        print_suppressed=True,  # the reader's options go with every command, though only one help lists them
        default_completer=_Values(commands=not typed),
    )


class _Values(BaseCompleter):
    """Completes a value for which the parser lists no choices: a file, a folder, a move or a command."""

    def __init__(self, *, commands: bool) -> None:
        self._commands = commands

    def __call__(self, *, prefix: str, action: argparse.Action, **_context: object) -> Any:
        if str(action.metavar).startswith("FILE"):
            return FilesCompleter()(prefix)
        if action.metavar == "DIR":
            return DirectoriesCompleter()(prefix)
        if action.dest == "moves":
            chosen, comma, _ = prefix.rpartition(",")
            return [chosen + comma + move for move in MOVE_NAMES if move not in chosen.split(",")]
        return COMMANDS if self._commands else []
