"""What a player has done, as JSON. Restoring checks it against the rules, and raises ValueError."""

from dataclasses import replace
from typing import Any

from doublets.errors import quoted
from doublets.play.jumble_game import JumbleGame
from doublets.play.ladder_game import HINT_GRADES, LadderGame, Refused
from doublets.play.typed import word_in
from doublets.puzzles.file import Json
from doublets.wordlists.letters import word_length

_MOST_HINTS = 10**9


def of_ladder(game: LadderGame) -> Json:
    return {"played": list(game.played), "hints": game.hints, "grade": game.grade, "gave_up": game.gave_up}


def restored_ladder(game: LadderGame, saved: Json) -> LadderGame:
    """Return the first state of a game with the saved moves played again."""
    for step, word in enumerate(_words(game, saved, "played"), 1):
        try:
            game = game.play(word)
        except Refused as refusal:
            raise ValueError(f"step {step} is refused. {refusal}") from refusal
    grade = _number(saved, "grade", 0, len(HINT_GRADES))
    hints = _number(saved, "hints", min(grade, 1), _MOST_HINTS)
    return replace(game, hints=hints, grade=grade, gave_up=_gave_up(game, saved))


def of_jumble(game: JumbleGame) -> Json:
    return {
        "played": list(game.played),
        "missed": sorted(game.missed),
        "rows": list(game.rows),
        "given": list(game.given),
        "explained": sorted(game.explained),
        "hints": game.hints,
        "gave_up": game.gave_up,
    }


def restored_jumble(game: JumbleGame, saved: Json) -> JumbleGame:
    """Return the first state of a game with the saved order, answers, misses and hints."""
    ladder = game.puzzle.ladder
    rows = list_of(saved, "rows", int)
    if sorted(rows) != sorted(game.rows):
        raise ValueError(f'"rows" needs each number from 1 to {len(game.rows)} once')
    game = game.arranged(rows)
    missed = _words(game, saved, "missed")
    for word in missed:
        if game.verdict(word) not in ("wrong", "fits"):  # one that fits now may not have when it was tried
            raise ValueError(f'"missed" has {quoted(word)}, which cannot have been a miss')
    for word in _words(game, saved, "played"):
        if game.verdict(word) != "right":
            raise ValueError(f'"played" has {quoted(word)}, which answers no open clue')
        game = game.answered(word)

    given, explained = list_of(saved, "given", int), list_of(saved, "explained", int)
    # A word whose last letter is given counts as answered.
    most = [word_length(word) - (word not in game.played) for word in ladder]
    if len(given) != len(ladder) or not all(0 <= given[at] <= most[at] for at in range(len(ladder))):
        raise ValueError('"given" needs, for each word, the number of letters that hints have shown')
    if not set(explained) <= set(range(len(ladder))):
        raise ValueError('"explained" has a number that is no place in the ladder')
    return replace(
        game,
        missed=frozenset(missed),
        given=tuple(given),
        explained=frozenset(explained),
        hints=_number(saved, "hints", sum(given) + len(explained), _MOST_HINTS),
        gave_up=_gave_up(game, saved),
    )


def value_of(saved: Json, key: str, *kinds: type) -> Any:
    """Return the value of a key, which must be of one of some types."""
    if key not in saved or type(saved[key]) not in kinds:
        raise ValueError(f'"{key}" is missing or of the wrong type')
    return saved[key]


def list_of(saved: Json, key: str, kind: type) -> list[Any]:
    """Return the list under a key, whose items must all be of one type."""
    items: list[Any] = value_of(saved, key, list)
    if any(type(item) is not kind for item in items):
        raise ValueError(f'"{key}" has an item of the wrong type')
    return items


def _words(game: LadderGame | JumbleGame, saved: Json, key: str) -> list[str]:
    words = list_of(saved, key, str)
    for word in words:
        if word_in(game.pool, word) != word:
            raise ValueError(f'"{key}" has {quoted(word)}, which is not a word')
    return words


def _number(saved: Json, key: str, least: int, most: int) -> int:
    number: int = value_of(saved, key, int)
    if not least <= number <= most:
        raise ValueError(f'"{key}" is not from {least} to {most:,}')
    return number


def _gave_up(game: LadderGame | JumbleGame, saved: Json) -> bool:
    gave_up: bool = value_of(saved, "gave_up", bool)
    if gave_up and game.won:
        raise ValueError('it is won, and yet has "gave_up"')
    return gave_up
