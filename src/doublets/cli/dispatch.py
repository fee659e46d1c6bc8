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
from doublets.words.bundled import LICENSES
from doublets.words.credits import UKACD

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
    if arguments[:1] == ["--completion"] or (not arguments and "_ARGCOMPLETE" in os.environ):
        from doublets.cli import completion

        if not arguments:
            completion.complete(command_parser)
        print(completion.shell_script(arguments[1:]))
        return DONE
    arguments = [a for at, a in enumerate(arguments) if a not in _ARROWS or arguments[at - 1] == "--sep"]
    arguments = _glue_separator(arguments)
    if "--version" in arguments:
        print(f"doublets {__version__} ({ENGINE} engine)")
        return DONE
    if arguments in (["--help"], ["-h"], ["help"]):
        print(overview())
        return DONE
    if not arguments:
        tell(f"give a start word and an end word\n\n{overview()}")
        return BAD_INPUT
    name, rest = _find_command(_as_words(arguments))
    options = command_parser(name).parse_intermixed_args(rest)
    return int(options.run(options))


def _as_words(arguments: list[str]) -> list[str]:
    """Lead with a space what follows ``--`` or begins with an arrow: argparse then takes it for no option."""
    at = arguments.index("--") if "--" in arguments else len(arguments)
    before = [
        f" {argument}" if argument.startswith(("->", "-->")) else argument for argument in arguments[:at]
    ]
    return before + [f" {word}" if word.startswith("-") else word for word in arguments[at + 1 :]]


def _glue_separator(arguments: list[str]) -> list[str]:
    """Let ``--sep ->`` work: argparse takes any value that starts with a dash for an option."""
    if "--sep" not in arguments[:-1]:
        return arguments
    at = arguments.index("--sep")
    return [*arguments[:at], f"--sep={arguments[at + 1]}", *arguments[at + 2 :]]


def _find_command(arguments: list[str]) -> tuple[str, list[str]]:
    try:
        options, foreign = command_parser("solve").parse_known_intermixed_args(
            [argument for argument in arguments if argument not in ("--help", "-h")]
        )
        words = options.ends
    except BadRequest:
        words, foreign = arguments[:1], arguments
    pasted = len(words) == 2 and words[0] in ("check", "hint") and len(pasted_words(words[1])) > 1
    if len(words) == 2 and not foreign and not pasted:
        point_to_command(*words)
        return "solve", arguments
    if words and words[0] in COMMANDS:
        at = arguments.index(words[0])
        return words[0], arguments[:at] + arguments[at + 1 :]
    if len(words) > 2 and not foreign:
        raise BadRequest(
            f"{quoted(words[0])} is not a command, and a ladder has just two ends\n"
            "To check a ladder, use doublets check WORD WORD...; for the commands, see doublets --help"
        )
    return "solve", arguments
