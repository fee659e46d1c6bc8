"""Whatever a puzzle file holds, each command answers or refuses, and a refusal leaves the file alone."""

import io
import json
import random
from collections.abc import Iterator
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import Any
from unittest.mock import patch

from doublets.cli import main

WORDS = "bat bet bit bog bot but cat cog cot cut dig dog dot hat hit hog hot hut pat pet pig pit cart"
COMMANDS = (
    "audit --puzzles file.json",
    "audit --puzzles file.json --json",
    "generate --extend file.json --number 1",
    "generate --extend file.json --number 1 --format csv",
    "generate --length 3 --steps 3 --number 1 --out file.json",
    "sheet --puzzles file.json --out sheet.html --clues --instructions",
    "sheet --puzzles file.json --out sheet.html --layout book",
    "play --daily --date 2027-01-02 --puzzles file.json",
)
_DEALS = (
    "--length 3 --steps 3-4 --number 3 --from-date 2027-01-01",
    "--length 3-4 --steps 2-3 --number 2 --to dog --moves change,add,remove",
    "--pairs pairs.txt --from-date 2027-01-01",
)
_TEXTS = ("", "cat", "zzz", "\x1b[2J", "<script>", "=1+1", "\ud800", "anagram", "0001-01-01", "9999-12-31")
_ODD_VALUES: tuple[Any, ...] = (None, True, -1, 0, 1, 2.5, 10**30, [], {}, [[]], [1, 10**9], ["cat"], *_TEXTS)
_RARE_KEYS = ("targets", "any_ends", "related", "theme", "caption", "everyday_par", "date", "block", "top")


def _run(command: str) -> tuple[int, str]:
    Path("words.txt").write_text("\n".join(WORDS.split()))
    printed, typed = io.StringIO(), io.StringIO("hint\ngive up\n")
    with redirect_stdout(printed), redirect_stderr(printed), patch("sys.stdin", typed):
        status = main([*command.split(), "--words", "words.txt"])
    return status, printed.getvalue()


def seeds() -> list[bytes]:
    """The first byte of an input chooses the command."""
    Path("pairs.txt").write_text("cat,dog,Turn CAT into DOG\npig,hut\n")
    for number, deal in enumerate(_DEALS):
        _run(f"generate {deal} --out {number}.json")
    files = [Path(f"{number}.json").read_bytes() for number in range(len(_DEALS))]
    return [bytes([command]) + file for command in range(len(COMMANDS)) for file in files]


def _containers(value: Any) -> Iterator[Any]:
    if isinstance(value, dict | list):
        yield value
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _containers(inner)


def mutated(data: bytes, dice: random.Random) -> bytes:
    """Return the input with one value changed or gone. Changing bytes seldom leaves JSON."""
    try:
        whole = [json.loads(data[1:])]
        parts = list(_containers(whole))
    except (ValueError, RecursionError):
        return data
    part = dice.choice(parts)
    key: Any = dice.choice([*part, *_RARE_KEYS] if isinstance(part, dict) else range(len(part) or 1))
    new = [dice.choice(_ODD_VALUES)] if part is whole or dice.random() < 0.8 else []
    if isinstance(part, list):
        part[key : key + 1] = new
    elif new:
        part[key] = new[0]
    else:
        part.pop(key, None)
    return dice.randbytes(1) + json.dumps(whole[0]).encode()


def check(data: bytes) -> None:
    file, sheet = Path("file.json"), Path("sheet.html")
    file.write_bytes(data[1:])
    sheet.unlink(missing_ok=True)
    command = COMMANDS[sum(data[:1]) % len(COMMANDS)]
    status, printed = _run(command)
    assert "\x1b" not in printed, "the output would steer the terminal"
    assert not sheet.exists() or "<script>" not in sheet.read_text("utf-8"), "a text became markup"
    if status or not command.startswith("generate"):
        assert file.read_bytes() == data[1:], "the file has changed"
    else:
        assert _run(COMMANDS[0])[0] in (0, 1), "the file that was written cannot be read"
