"""What can go wrong. Every message names the cause; one that advises an option is a `Notice`."""


class DoubletsError(Exception):
    """The base of every error that doublets raises on purpose."""


class WordListError(DoubletsError):
    """A word list is missing, unreadable, empty or past a limit."""


class BadRequest(DoubletsError, ValueError):
    """An argument, or a file other than a word list, makes no sense."""


class UnknownWord(DoubletsError):
    """``word`` is not in the list. ``suggestions`` are near spellings that are."""

    def __init__(self, message: str, word: str = "", suggestions: tuple[str, ...] = ()) -> None:
        super().__init__(message)
        self.word = word
        self.suggestions = suggestions


class NoLadder(DoubletsError):
    """Both words are known, and no ladder leads from ``start`` to ``end``."""

    def __init__(self, start: str, end: str) -> None:
        super().__init__(start, end)
        self.start = start
        self.end = end

    def __str__(self) -> str:
        return f"no ladder from {self.start} to {self.end}"


class IllegalLadder(DoubletsError):
    """The moves played so far break the rules, so no hint can go on from them."""


class NotEnoughPuzzles(DoubletsError):
    """The list holds only ``available`` puzzles of the kind asked for."""

    def __init__(self, message: str, available: int = 0, settings: dict[str, object] | None = None) -> None:
        super().__init__(message)
        self.available = available
        self._settings = settings or {}

    def to_dict(self) -> dict[str, object]:
        """Return a puzzle file with no puzzles, and ``available``."""
        return {**self._settings, "available": self.available, "puzzles": []}


def printable(text: str) -> str:
    r"""Return the text with control characters spelled out, so that a terminal cannot obey them.

    >>> printable("a\x1b[2Jb")
    'a\\x1b[2Jb'
    """
    if text.isprintable():
        return text
    joiners = "\u200c\u200d"  # invisible, but part of some words
    return "".join(c if c.isprintable() or c in joiners else ascii(c)[1:-1] for c in text)


def quoted(text: str) -> str:
    """Return a user's text for a message: in quotes, printable and short."""
    if len(text) > 40:
        text = text[:40] + "..."
    return f"'{printable(text)}'"


def as_choice(name: str, value: str, choices: tuple[str, ...]) -> str:
    """Return the value of an option, which must be one of its choices."""
    if value not in choices:
        raise BadRequest(f"{name} is one of {', '.join(choices)}, not {quoted(str(value))}")
    return value


def counted(number: int, noun: str, plural: str = "") -> str:
    """Return a number with its noun.

    >>> counted(1, "step"), counted(1200, "entry", "entries")
    ('1 step', '1,200 entries')
    """
    if number != 1:
        noun = plural or f"{noun}s"
    return f"{number:,} {noun}"
