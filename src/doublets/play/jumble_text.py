"""The game of a jumbled ladder in words. `game/jumble.js` has the twin of `share_text`."""

import re

from doublets.play.jumble_game import JumbleGame
from doublets.play.typed import Command, command_in, echo, word_in
from doublets.text.catalogue import say
from doublets.wordlists.ladder import ladder_line
from doublets.wordlists.letters import word_length, written_letters

_HIDDEN = "?"  # in place of a clue that has a blocked word


def turn(game: JumbleGame, typed: str) -> tuple[JumbleGame | None, list[str]]:
    """Return the game after a typed line, or None to leave it, and the lines to show."""
    order = [int(digit) for digit in re.findall("[0-9]", typed)]
    if sorted(order) == sorted(game.rows) and not any(map(str.isalpha, typed)):
        return _with_board(game.arranged([game.rows[row - 1] for row in order]))
    text, row = _without_row(typed)
    word = word_in(game.pool, text)
    if word and game.verdict(word) == "right":  # HINT, HELP and QUIT may be answers too
        return _with_board(game.answered(word))
    match command_in(text):
        case Command.QUIT:
            return None, []
        case Command.GIVE_UP:
            return game.give_up(), []
        case Command.HINT:
            return _with_board(game.hinted(game.rows[row - 1] if row in game.rows else None))
        case Command.HELP:
            return game, [say("terminal.jumble_help"), *board_lines(game)]
        case None if word:
            fields = {"word": echo(game.pool, word), "letters": word_length(game.puzzle.start)}
            return game.answered(word), [say(f"jumble.answer_{game.verdict(word)}", **fields)]
    return game, [say("terminal.jumble_help")]


def _without_row(typed: str) -> tuple[str, int]:
    """Return a line without the number of a row, which may come first or last, and that number or 0.

    >>> _without_row("1. cull"), _without_row("hint 2"), _without_row("cull")
    (('cull', 1), ('hint', 2), ('cull', 0))
    """
    typed = typed.strip()
    if first := re.match(r"([0-9])[.):\s]*(?=[^\W\d])", typed):
        return typed[first.end() :], int(first[1])
    if re.fullmatch(r"\D+[0-9]", typed):
        return typed[:-1].strip(), int(typed[-1])
    return typed, 0


def _with_board(game: JumbleGame) -> tuple[JumbleGame, list[str]]:
    return game, [] if game.over else board_lines(game)


def opening_lines(game: JumbleGame, title: str) -> list[str]:
    heading = say("terminal.labelled", label=title, text=say("jumble.rules"))
    return [heading, say("terminal.jumble_help"), *board_lines(game)]


def board_lines(game: JumbleGame) -> list[str]:
    """Return the seven rows with what is known of their words, and what to do once the clues are answered."""
    lines = [""]
    for place, at in enumerate(game.board):
        letters = written_letters(game.puzzle.ladder[at])
        known = len(letters) if game.is_answered(at) else game.given[at]
        word = " ".join(letter if n < known else "_" for n, letter in enumerate(letters))
        if at in game.rows:
            lines.append(f"{place:>2}  {word}  {game.puzzle.clues[at] or _HIDDEN}")
        else:
            lines.append(f"    {word}")
        if at in game.explained and not game.is_answered(at):
            lines.append(f"    {' ' * len(word)}  {say('hint.clue', clue=game.plain_clue(at) or _HIDDEN)}")
    if game.is_sorted:
        lines.append(say("jumble.riddle", riddle=game.puzzle.riddle or _HIDDEN))
    elif not game.open:
        lines.append(say("jumble.sort"))
    return lines


def ending_lines(game: JumbleGame, color: bool) -> list[str]:
    """Return the outcome and the answer."""
    lines = [_outcome(game), ladder_line(game.puzzle.ladder, color=color)]
    return [*lines, game.puzzle.caption] if game.puzzle.caption else lines


def _outcome(game: JumbleGame) -> str:
    if not game.won:
        return say("game.gave_up")
    if game.misses:
        return say("jumble.won_with_misses", count=game.misses)
    return say("jumble.won_with_hints", count=game.hints) if game.hints else say("jumble.won")


def share_text(game: JumbleGame, title: str, is_replay: bool = False) -> str:
    """Return the score, and a mark for each clue as first shown and for the ends. It tells no order."""

    def mark(at: int) -> str:
        if not game.is_answered(at):
            return "⬜"
        return "🟨" if game.given[at] or at in game.explained else "🟩"

    heading = [title, f"{len(game.played)}/{len(game.puzzle.ladder)}"]
    if game.misses:
        heading.append(f"❌{game.misses}")
    if game.hints:
        heading.append(f"💡{game.hints}")
    if is_replay:
        heading.append("🔁")
    rungs = "".join(map(mark, game.puzzle.order))
    return f"{' '.join(heading)}\n{rungs} {mark(0)}{mark(game.puzzle.ladder.steps)}"
