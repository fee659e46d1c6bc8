"""The game of a jumbled ladder in words. `game/jumble.js` has the twin of `share_text`."""

from doublets.play.jumble_game import JumbleGame
from doublets.text.catalogue import say
from doublets.wordlists.ladder import ladder_line
from doublets.wordlists.letters import word_length, written_letters


def opening_lines(game: JumbleGame, title: str) -> list[str]:
    return ["", f"{title}: {say('jumble.rules')}", say("terminal.jumble_help")]


def board_lines(game: JumbleGame) -> list[str]:
    """Return the seven rows with what is known of their words, and what to do once the clues are answered."""
    lines = [""]
    for place, at in enumerate(game.board):
        letters = written_letters(game.puzzle.ladder[at])
        known = len(letters) if game.is_answered(at) else game.given[at]
        word = " ".join(letter if n < known else "_" for n, letter in enumerate(letters))
        if at in game.rows:
            lines.append(f"{place:>2}  {word}  {game.puzzle.clues[at]}")
        else:
            lines.append(f"    {word}")
        if at in game.explained and not game.is_answered(at):
            lines.append(f"    {' ' * len(word)}  {say('hint.clue', clue=game.plain_clue(at))}")
    if game.is_sorted:
        lines.append(say("jumble.riddle", riddle=game.puzzle.riddle))
    elif not game.open:
        lines.append(say("jumble.sort"))
    return lines


def verdict_line(game: JumbleGame, word: str) -> str:
    return say(f"jumble.answer_{game.verdict(word)}", word=word, letters=word_length(game.puzzle.start))


def closing_lines(game: JumbleGame, title: str, *, color: bool, is_replay: bool) -> list[str]:
    """Return the outcome, the answer and the result to share."""
    lines = ["", _outcome(game), ladder_line(game.puzzle.ladder, color=color)]
    if game.puzzle.caption:
        lines.append(game.puzzle.caption)
    return [*lines, "", share_text(game, title, is_replay=is_replay), ""]


def _outcome(game: JumbleGame) -> str:
    if not game.won:
        return say("game.gave_up")
    if game.misses:
        return say("jumble.won_with_misses", count=game.misses)
    return say("jumble.won_with_hints", count=game.hints) if game.hints else say("jumble.won")


def share_text(game: JumbleGame, title: str, *, is_replay: bool = False) -> str:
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
