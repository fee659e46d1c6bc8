"""A saved game: one JSON object with a format version.

Format 1 has its ``type``, the ``title`` and ``lang``, the ``puzzle`` as in a puzzle file, the ``progress`` of
its kind, whether the player has ``left``, and which ``words`` it is played on. It names no file.
"""

import json
from types import NoneType
from typing import NamedTuple

from doublets.arguments import as_tag
from doublets.errors import BadRequest, WordListError
from doublets.notices import Notice
from doublets.play.kinds import KINDS, State
from doublets.play.progress import list_of, value_of
from doublets.play.starting import bundled_pool, first_state, pool_with
from doublets.puzzles import file as puzzle_file
from doublets.puzzles.file import Json
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle
from doublets.puzzles.vocabulary import SETTINGS
from doublets.wordlists.bundled import LISTS

TYPE = "doublets-game"
FORMAT = 1


class Sitting(NamedTuple):
    """All that a `Game` holds."""

    state: State
    title: str
    lang: str
    left: bool = False


def saved(sitting: Sitting) -> Json:
    """Return a game as plain JSON."""
    state, vocabulary = sitting.state, sitting.state.pool.vocabulary
    return {
        "type": TYPE,
        "format": FORMAT,
        "title": sitting.title,
        "lang": sitting.lang,
        "words": _list_of(state.pool)
        | {
            "options": _options_of(state.pool),
            "school": vocabulary.school,
            "accept": sorted(vocabulary.accept),
        },
        "puzzle": state.puzzle.to_dict(),
        "progress": KINDS[state.puzzle.kind].save(state),
        "left": sitting.left,
    }


def restored(data: object, pool: Pool | None) -> Sitting:
    """Return a saved game, on the words of ``pool`` or on those that it names. Raises BadRequest."""
    if not isinstance(data, dict):
        raise BadRequest(f"a saved game is the dict that Game.to_dict returns, not {type(data).__name__}")
    if data.get("type") != TYPE:
        raise BadRequest(f'this is not a saved game: its "type" is not "{TYPE}"')
    version = data.get("format")
    if type(version) is int and version > FORMAT:
        raise BadRequest(Notice("game_from_later_version", format=FORMAT))
    try:
        if value_of(data, "format", int) != FORMAT:
            raise ValueError(f'"format" is not {FORMAT}')
        return _sitting(data, pool)
    except _OtherWords as error:
        raise BadRequest(error.args[0]) from None
    except (ValueError, WordListError) as error:
        raise BadRequest(Notice("game_damaged", cause=str(error))) from error


class _OtherWords(Exception):
    """A saved game may be sound, but was played on other words than those at hand."""


def _sitting(data: Json, given: Pool | None) -> Sitting:
    title, lang = value_of(data, "title", str), as_tag(value_of(data, "lang", str))
    pool = _pool_for(value_of(data, "words", dict), given)
    puzzle = _puzzle(value_of(data, "puzzle", dict), pool)
    first = first_state(pool, puzzle, lang)
    state = KINDS[puzzle.kind].restore(first, value_of(data, "progress", dict))
    return Sitting(state, title, lang, value_of(data, "left", bool))


def _puzzle(entry: Json, pool: Pool) -> Puzzle:
    try:
        text = json.dumps({"format": puzzle_file.FORMAT, "list": {}, "puzzles": [entry]})
    except (TypeError, RecursionError) as error:
        raise ValueError('"puzzle" is not JSON') from error
    (puzzle,) = puzzle_file.parse_puzzle_file(text, '"puzzle"', pool.lexicon.spelling).puzzles
    # The reader of files makes do without a kind or moves, and would give us another game.
    if (entry.get("id"), entry.get("kind")) != (puzzle.id, puzzle.kind):
        raise ValueError('the "id" or the "kind" of its puzzle does not fit')
    return puzzle


def _list_of(pool: Pool) -> Json:
    """Return what tells a list from others.

    A bundled one goes by its name alone, so that a game outlives a release which adds a word.
    """
    lexicon = pool.lexicon
    is_as_bundled = not (lexicon.is_own() or lexicon.settings or lexicon.spelling.fold_accents)
    return {
        "list": None if lexicon.is_own() else lexicon.name,
        "fingerprint": None if is_as_bundled else lexicon.fingerprint,
    }


def _options_of(pool: Pool) -> list[str]:
    """Return the names of the options on words that only a setter can give back."""
    return [name for name in SETTINGS if name in pool.vocabulary.settings()]


def _pool_for(words: Json, given: Pool | None) -> Pool:
    """Return the words to go on with. A school's game stays one, whatever the setter says."""
    name, fingerprint = value_of(words, "list", str, NoneType), value_of(words, "fingerprint", str, NoneType)
    options = list_of(words, "options", str)
    if not set(options) <= set(SETTINGS):
        raise ValueError('"options" has an unknown name')
    if given is None and (name not in LISTS or fingerprint is not None):
        raise _OtherWords(Notice("game_needs_setter"))
    pool = given or bundled_pool(name)
    if lacking := [option for option in options if option not in _options_of(pool)]:
        raise _OtherWords(Notice("game_needs_option", name=lacking[0]))
    if _list_of(pool) != {"list": name, "fingerprint": fingerprint}:
        raise _OtherWords(Notice("game_on_other_words", list=pool.lexicon.title))
    return pool_with(
        pool, school=value_of(words, "school", bool), accept=tuple(list_of(words, "accept", str))
    )
