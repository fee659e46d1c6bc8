"""A seed, some options and an own list give the same puzzles in every release. Never change a digest."""

import hashlib
import json
import re
from pathlib import Path

import pytest

ENABLE = Path(__file__).parents[2] / "tools/sources/enable1.txt"
SHORT = [word for word in ENABLE.read_text("utf-8").split() if 3 <= len(word) <= 4]
LISTS = {
    "english": "\n".join(SHORT),
    # Written backward the words are no English, and so borrow nothing from the bundled data.
    "defined": "\n".join(f"{word[::-1]}: clue {at}" for at, word in enumerate(SHORT[::2]) if at % 9),
    "class": "rain\nsnow\nwind\nfog\nsun\nhail\nmist",
}
PINS = json.loads(Path(__file__).with_name("seeds.json").read_text("utf-8"))


def dealt(run, line):
    """Return a puzzle file, or the answer key of a sheet."""
    for name, text in LISTS.items():
        Path(name).write_text(text, "utf-8")
    outcome = run(f"{line} --seed 7 " + ("--json" if line.startswith("generate") else "--out sheet.html"))
    assert outcome.status == 0, outcome.err
    if line.startswith("generate"):
        return outcome.out
    answers = re.findall(r"<li><p>(.*?)</p>", Path("sheet.html").read_text("utf-8"))
    assert answers
    return "\n".join(answers)


@pytest.mark.parametrize("line", PINS)
def test_a_seed_deals_what_it_always_has(run, line):
    assert hashlib.sha256(dealt(run, line).encode()).hexdigest()[:16] == PINS[line]
