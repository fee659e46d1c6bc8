"""Windows, simulated: each test stands in for the part of it that differs, as Microsoft documents it."""

import socket
import subprocess
import sys

import pytest
from colorama import win32, winterm

from doublets.site.server import LOOPBACK, SiteServer

INVALID_WRITES = """
import errno, io, sys
import doublets.cli.dispatch, doublets.cli.commands.words

class Pipe(io.FileIO):
    def write(self, data):
        try:
            return super().write(data)
        except BrokenPipeError:
            raise OSError(errno.EINVAL, "Invalid argument") from None

sys.stdout = io.TextIOWrapper(io.BufferedWriter(Pipe(1, "w", closefd=False)))
sys.stderr = io.TextIOWrapper(io.BufferedWriter(Pipe(2, "w", closefd=False)), line_buffering=True)
sys.platform = sys.argv.pop(1)
sys.exit(doublets.cli.main())
"""
PROCESSED, WRAP, VIRTUAL_TERMINAL = 1, 2, 4


def into_closed_pipe(platform, line, errors=subprocess.PIPE):
    command = [sys.executable, "-c", INVALID_WRITES, platform, *line.split()]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors, text=True) as process:
        process.stdout.close()
        return process.stderr and process.stderr.read(), process.wait()


@pytest.mark.parametrize("line", ["cold warm", "words --length 5"])
def test_a_closed_pipe_is_quiet(line):
    assert into_closed_pipe("win32", line) == ("", 141)


def test_a_closed_pipe_may_carry_the_notices_too():
    assert into_closed_pipe("win32", "cold qqqq", subprocess.STDOUT) == (None, 141)


def test_elsewhere_an_invalid_argument_is_an_error():
    said = "doublets: cannot write the output: Invalid argument\n"
    assert into_closed_pipe("linux", "cold warm") == (said, 2)


class Console:
    """The two calls of kernel32, as colorama wraps them. Each fails on NUL, or for a mode that is unknown."""

    def __init__(self, known_modes):
        self.known_modes, self.mode = known_modes, PROCESSED | WRAP

    def get_mode(self, handle):
        self.set_mode(handle, self.mode)
        return self.mode

    def set_mode(self, _, mode):
        if mode & ~self.known_modes:
            raise OSError
        self.mode = mode


def shown_on(console, run, monkeypatch, line):
    with monkeypatch.context() as windows:
        windows.delenv("NO_COLOR", raising=False)
        windows.delenv("TERM", raising=False)
        windows.setattr(sys.stdout, "isatty", lambda: True)
        windows.setattr(sys.stdout, "fileno", lambda: 1)
        windows.setattr(winterm, "get_osfhandle", int)
        windows.setattr(win32, "windll", console)
        windows.setattr(win32, "winapi_test", lambda: True)
        windows.setattr(win32, "GetConsoleMode", console.get_mode, raising=False)
        windows.setattr(win32, "SetConsoleMode", console.set_mode, raising=False)
        windows.setattr(win32, "ENABLE_VIRTUAL_TERMINAL_PROCESSING", VIRTUAL_TERMINAL, raising=False)
        windows.setattr(sys, "platform", "win32")
        return run(line).out


@pytest.mark.parametrize("line", ["lead gold", "lead gold --all"])
@pytest.mark.parametrize(
    ("known_modes", "colour"), [(31, True), (3, False), (0, False)], ids=["Windows 10", "legacy", "NUL"]
)
def test_colour_is_written_only_once_it_is_turned_on(run, monkeypatch, line, known_modes, colour):
    plain, console = run(line).out, Console(known_modes)
    shown = shown_on(console, run, monkeypatch, line)
    assert "\x1b[" in shown if colour else shown == plain
    assert console.mode == PROCESSED | WRAP | VIRTUAL_TERMINAL * colour


def test_without_colorama_there_is_no_colour(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "colorama", None)
    assert shown_on(Console(31), run, monkeypatch, "lead gold") == "lead --> load --> goad --> gold\n"


def test_a_busy_port_is_not_shared(monkeypatch):
    # What Windows calls SO_REUSEADDR lets a second server in, as SO_REUSEPORT does here.
    monkeypatch.setattr(socket, "SO_REUSEADDR", socket.SO_REUSEPORT)
    with socket.create_server((LOOPBACK, 0), reuse_port=True) as other:
        port = other.getsockname()[1]
        with SiteServer({}, port) as intruder:
            assert intruder.server_address[1] == port, "the simulation must allow sharing"
        with monkeypatch.context() as windows:
            windows.setattr(sys, "platform", "win32")
            with pytest.raises(OSError, match="in use"):
                SiteServer({}, port)
