"""Reading a line that a player typed, which may be anything at all."""

from enum import Enum

from doublets.errors import WordListError
from doublets.puzzles.pool import Pool
from doublets.text.catalogue import bundled_catalogue, say, speaking
from doublets.wordlists.letters import is_word, tidy

_LONGEST_COMMAND = 100  # characters
_LONGEST_ECHO = 40


class Command(Enum):
    """Each has the key of the message that lists its words."""

    HINT = "terminal.command_hint"
    UNDO = "terminal.command_undo"
    GIVE_UP = "terminal.command_give_up"
    QUIT = "terminal.command_quit"
    HELP = "terminal.command_help"


def command_in(typed: str) -> Command | None:
    """Return the command that a line names, perhaps after a slash or a colon. An empty one asks for help."""
    name = typed.strip().lstrip("/:")
    if not name:
        return Command.HELP
    return next((command for command in Command if is_among(name, command.value)), None)


def is_among(typed: str, key: str) -> bool:
    """Return whether a line is one of the words that a message lists, in the language in use or English."""
    with speaking(bundled_catalogue("en")):
        english = say(key)
    words = f"{say(key)}, {english}".split(", ")
    return len(typed) <= _LONGEST_COMMAND and " ".join(tidy(typed).lower().split()) in words


def word_in(pool: Pool, typed: str) -> str | None:
    """Return a line as the list would spell it, if it is one word of letters."""
    try:
        word = pool.lexicon.spelling.word(typed)
    except WordListError:  # too many combining marks, which no word has
        return None
    return word if is_word(word) else None


def echo(pool: Pool, word: str) -> str:
    """Return a refused word as a reply may repeat it. Others may be reading, so a rude one is left out."""
    if not pool.audience.offers(word):
        return "…"
    return word if len(word) <= _LONGEST_ECHO else f"{word[:_LONGEST_ECHO]}…"
