"""Standard output for results, standard error for everything else."""

from __future__ import annotations

import io
import os
import stat
import sys

from doublets.errors import printable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

# The exit statuses.
DONE = 0
NO = 1  # a true "no", such as no ladder
BAD_INPUT = 2


def prepare() -> None:
    """Make every word printable: UTF-8 into files and pipes, and escapes where a terminal lacks a letter."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")


def wants_color() -> bool:
    """Return whether standard output is a terminal that shows colour, and the user has not declined it."""
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    if sys.platform == "win32":
        try:
            from colorama import winterm
        except ImportError:
            return False
        # A console prints escape codes as text until it is asked to obey them, and an old one refuses.
        # colorama's stand-in for an old one would miss what `writelines` and `input` print.
        return bool(winterm.enable_vt_processing(sys.stdout.fileno()))
    return True


def is_closed_pipe(error: OSError) -> bool:
    """Return whether the output's reader has gone. Windows calls that an invalid argument."""
    import errno

    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return on_windows or isinstance(error, BrokenPipeError)


def tell(message: str) -> None:
    """Print a notice or an error on standard error."""
    text = "\n".join(printable(line) for line in message.split("\n"))
    print(f"doublets: {text}", file=sys.stderr)


def tell_all(messages: Iterable[str]) -> None:
    for message in messages:
        tell(message)


def tell_seed(used: str | None, given: str | None) -> None:
    """Name the seed of a deal, unless the user gave it or there was none."""
    if used and not given:
        tell(f"to deal the same again, give --seed {used}")


def print_lines(lines: Iterable[str]) -> None:
    sys.stdout.writelines(f"{line}\n" for line in lines)


def json_text(value: object) -> str:
    """Return JSON on one line, with letters as they are and control characters escaped."""
    import json

    text = json.dumps(value, ensure_ascii=False)
    return text if text.isprintable() else json.dumps(value)


def print_json(value: object) -> None:
    print(json_text(value))


def mark_csv(texts: Iterable[str]) -> None:
    """Write the byte order mark that Excel needs, if output goes to a new file and a text is not ASCII."""
    from doublets.text.spreadsheet import UTF8_MARK

    try:
        output = os.fstat(sys.stdout.fileno())
    except OSError:
        return
    is_new_file = stat.S_ISREG(output.st_mode) and output.st_size == 0
    if is_new_file and not all(text.isascii() for text in texts):
        sys.stdout.write(UTF8_MARK)


def print_csv(text: str) -> None:
    mark_csv([text])
    sys.stdout.write(text)
