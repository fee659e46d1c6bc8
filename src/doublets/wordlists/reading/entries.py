"""What a form makes of a text: its entries as written, before any is judged to be a word, and the rest."""

from __future__ import annotations

from doublets.errors import printable

# Reasons for leaving text out that several forms share.
HEADINGS = "titles and headers"
COMMENTS = "comments"
EXAMPLES = 3  # that are kept for each reason
MAX_CLUE = 200  # characters
SHORT_LIST = 1000  # entries; in a shorter list each was typed on purpose


def as_clue(text: str) -> str:
    """Return a text as it is kept for a clue: short, printable and on one line."""
    return printable(" ".join(text[:MAX_CLUE].split()))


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


class Reading:
    """The entries of one list with their numbers and definitions, what was dropped, and what is in doubt.

    Each doubt has a *remedy*: the code of the advice on how to have the text read the other way.
    """

    def __init__(self, form: str = "one word a line") -> None:
        self.form = form
        self.entries: list[str] = []  # one item may hold many, a line each
        self.language: str | None = None  # set by a dictionary, in which capitals mean something
        self.counts: dict[str, float] = {}
        self.clues: dict[str, str] = {}
        self.left_out = LeftOut()
        self.maybe_words: list[tuple[str, str]] = []  # (remedy, text not taken for words)
        self.maybe_not_words: list[tuple[str, str]] = []  # (remedy, text taken for words)

    def add(self, entry: str, count: float | None = None, clue: str | None = None) -> None:
        """Add an entry. If it comes again, it keeps its largest count and its first clue."""
        entry = entry.strip().replace("\n", " ")
        self.entries.append(entry)
        if count is not None:
            self.counts[entry] = max(count, self.counts.get(entry, count))
        if clue and any(map(str.isalpha, clue)):
            self.clues.setdefault(entry, as_clue(clue))

    def drop(self, reason: str, text: str, remedy: str | None = None) -> None:
        """Leave some text out. With a remedy, it may have been meant as words."""
        self.left_out.add(reason, text)
        if remedy:
            self.maybe_words.append((remedy, text))
