"""What a form's reader hands on: a file's entries as written, before any is judged to be a word."""

from __future__ import annotations

from doublets.errors import printable
from doublets.notices import Notice

TITLES = "titles and headers"  # a reason for leaving out that several forms share
EXAMPLES = 3
MAX_CLUE = 200


class LeftOut:
    """A tally of what did not become a word, by reason, with the first examples."""

    def __init__(self) -> None:
        self.counts: dict[str, int] = {}
        self.examples: dict[str, list[str]] = {}

    def add(self, reason: str, *texts: str) -> None:
        if texts:
            self.counts[reason] = self.counts.get(reason, 0) + len(texts)
            examples = self.examples.setdefault(reason, [])
            examples += [printable(text[:60]) for text in texts[: EXAMPLES - len(examples)]]


class Entries:
    """The entries of one list, with their numbers and definitions, and what the user should be told."""

    def __init__(self, name: str, path: str | None = None) -> None:
        self.name = name
        self.path = path
        self.form = "one word a line"
        self.encoding = "text"
        self.blocks: list[str] = []  # each holds one entry a line, so a clean file is never split whole
        self.only_signs: str | None = None  # if known, all that the entries may hold besides letters
        self.counts: dict[str, float] = {}
        self.clues: dict[str, str] = {}
        self.left_out = LeftOut()
        self.notices: list[Notice] = []

    def add(self, entry: str, count: float | None = None, clue: str | None = None) -> None:
        entry = entry.strip().replace("\n", " ")
        self.blocks.append(entry)
        if count is not None:
            self.counts[entry] = max(count, self.counts.get(entry, count))
        if clue and not clue.isspace():
            self.clues.setdefault(entry, printable(" ".join(clue[:MAX_CLUE].split())))

    def notice(self, code: str, **fields: object) -> None:
        self.notices.append(Notice(code, source=self.name, **fields))
