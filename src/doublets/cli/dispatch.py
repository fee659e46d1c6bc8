"""From the arguments to a command. Only the chosen command's module is imported."""

import argparse
import os
from importlib import import_module

from doublets import __version__
from doublets.cli.commands import COMMANDS
from doublets.cli.parser import Parser
from doublets.cli.plain import point_to_command
from doublets.cli.terminal import BAD_INPUT, DONE, tell
from doublets.errors import BadRequest, quoted
from doublets.solver.graph.kernels import ENGINE
from doublets.solver.search.pasted import pasted_words
from doublets.wordlists.bundled import LICENSES
from doublets.wordlists.credits import UKACD

_ARROWS = frozenset({"-->", "->", "--->"})  # in a pasted ladder these would pass for options
_EXAMPLES = """\
examples:
  doublets cold warm                     a shortest ladder
  doublets dog color                     ends of different lengths
  doublets cold warm --all               every shortest ladder
  doublets cold warm --words mine.txt    on your own word list
  doublets hint cold cord warm           a nudge, after playing CORD
  doublets sheet --out sheet.html        a worksheet to print
  doublets play --daily                  today's puzzle
"""
_RULES = """\
Two bare words always ask for a ladder. The list is the one you name, else
./wordlist.txt, else a bundled one. For a command's options: doublets solve --help
For Tab completion in bash: eval "$(doublets --completion bash)"; also zsh and fish.
Exit status: 0 done, 1 a true "no" (such as no ladder), 2 bad usage or input."""


def overview() -> str:
    """Return the text of ``doublets --help``."""
    commands = "".join(f"  {name:<11}{summary}\n" for name, summary in COMMANDS.items())
    return (
        f"Word ladders: one word becomes another, a letter at a time.\n\n{_EXAMPLES}\n"
        f"usage: doublets START END [options] | doublets COMMAND [options] | doublets --version\n\n"
        f"commands:\n{commands}\n{_RULES}\n\n{UKACD}\nThe words' licences are in {LICENSES}"
    )


def command_parser(name: str) -> argparse.ArgumentParser:
    """Return a command's parser. Its module's docstring, which leads with examples, is the help."""
    module = import_module(f"doublets.cli.commands.{name}")
    parser = Parser(f"doublets {name}", module.__doc__)
    module.configure(parser)
    parser.set_defaults(run=module.run)
    return parser


def dispatch(arguments: list[str]) -> int:
    """Run the command that the arguments ask for, and return its exit status."""
    if arguments[:1] == ["--completion"] or (not arguments and "_ARGCOMPLETE" in os.environ):
        from doublets.cli import completion  # it needs argcomplete, which a bare checkout lacks

        if not arguments:
            completion.complete(command_parser)
        print(completion.shell_script(arguments[1:]))
        return DONE
    arguments = _glue_separator(_without_arrows(arguments))
    if "--version" in arguments:
        print(f"doublets {__version__} ({ENGINE} engine)")
        return DONE
    if arguments in (["--help"], ["-h"], ["help"]):
        print(overview())
        return DONE
    if not arguments:
        tell(f"give a start word and an end word\n\n{overview()}")
        return BAD_INPUT
    name, rest = _find_command(_protect_words(arguments))
    options = command_parser(name).parse_intermixed_args(rest)
    return int(options.run(options))


def _without_arrows(arguments: list[str]) -> list[str]:
    """Return the arguments without the arrows of a pasted ladder. The value of ``--sep`` stays."""
    return [
        argument
        for at, argument in enumerate(arguments)
        if argument not in _ARROWS or arguments[at - 1] == "--sep"
    ]


def _protect_words(arguments: list[str]) -> list[str]:
    """Return the arguments with a space before each word that argparse would take for an option.

    Those are the ones that begin with an arrow, and after ``--`` all that begin with a dash.
    """
    at = arguments.index("--") if "--" in arguments else len(arguments)
    before = [f" {word}" if word.startswith(("->", "-->")) else word for word in arguments[:at]]
    after = [f" {word}" if word.startswith("-") else word for word in arguments[at + 1 :]]
    return before + after


def _glue_separator(arguments: list[str]) -> list[str]:
    """Return the arguments with ``--sep ->`` as ``--sep=->``, lest argparse take the value for an option."""
    if "--sep" not in arguments[:-1]:
        return arguments
    at = arguments.index("--sep")
    return [*arguments[:at], f"--sep={arguments[at + 1]}", *arguments[at + 2 :]]


def _find_command(arguments: list[str]) -> tuple[str, list[str]]:
    """Return the command's name and its arguments. Two words with only the options of solve are a solve."""
    without_help = [argument for argument in arguments if argument not in ("--help", "-h")]
    try:
        options, unknown = command_parser("solve").parse_known_intermixed_args(without_help)
        words = options.ends
    except BadRequest:
        words = arguments[:1]
        unknown = arguments
    if len(words) == 2 and not unknown and not _is_command_with_ladder(*words):
        point_to_command(*words)
        return "solve", arguments
    if words and words[0] in COMMANDS:
        at = arguments.index(words[0])
        return words[0], arguments[:at] + arguments[at + 1 :]
    if len(words) > 2 and not unknown:
        raise BadRequest(
            f"{quoted(words[0])} is not a command, and a ladder has just two ends\n"
            "To check a ladder, use doublets check WORD WORD...; for the commands, see doublets --help"
        )
    return "solve", arguments


def _is_command_with_ladder(first: str, second: str) -> bool:
    """Return whether two arguments are such as ``check "cold cord card"``."""
    return first in ("check", "hint") and len(pasted_words(second)) > 1
