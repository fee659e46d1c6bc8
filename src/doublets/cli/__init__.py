"""The command line: the only layer that prints or exits. ``commands/`` has a file for each command."""

from __future__ import annotations

import os
import sys

from doublets.cli import plain, terminal
from doublets.errors import DoubletsError, IllegalLadder, NoLadder, NotEnoughPuzzles
from doublets.notices import ON_COMMAND_LINE

_INTERRUPTED = 130  # what a shell reports for SIGINT
_CLOSED_PIPE = 141  # and for SIGPIPE


def main(arguments: list[str] | None = None) -> int:
    """Run the command and return its exit status: 0 done, 1 a true "no", 2 bad usage or input."""
    token = ON_COMMAND_LINE.set(True)
    try:
        terminal.prepare()
        status = _run(sys.argv[1:] if arguments is None else arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        # Python flushes once more as it exits; that must find somewhere to write.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if terminal.is_closed_pipe(error):
            os.dup2(1, 2)  # after 2>&1 it is the same pipe
            return _CLOSED_PIPE
        terminal.tell(f"{error.filename or 'cannot write the output'}: {error.strerror or error}")
        return terminal.BAD_INPUT
    finally:
        ON_COMMAND_LINE.reset(token)
    return status


def _run(arguments: list[str]) -> int:
    """Run the command and return its exit status. An error that we expect becomes a message."""
    try:
        status = plain.run(arguments)
        if status is None:
            from doublets.cli.dispatch import dispatch

            status = dispatch(arguments)
    except (NoLadder, IllegalLadder, NotEnoughPuzzles) as error:
        terminal.tell(str(error))
        return terminal.NO
    except DoubletsError as error:
        terminal.tell(str(error))
        return terminal.BAD_INPUT
    except MemoryError:
        terminal.tell("out of memory; try a smaller list, or one word length at a time")
        return terminal.BAD_INPUT
    except ModuleNotFoundError as error:
        from doublets.installing import how_to_install

        terminal.tell(f"this command needs the package {error.name}: {how_to_install()}")
        return terminal.BAD_INPUT
    return status
