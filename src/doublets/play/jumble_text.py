"""The game of a jumbled ladder in words. `game/jumble.js` has the twin of `share_text`."""

from doublets.play.jumble_game import JumbleGame
from doublets.solver.ladder_text import ladder_line
from doublets.text.catalogue import say
from doublets.words.letters import word_length, written_letters


def opening_lines(game: JumbleGame, title: str) -> list[str]:
    return ["", f"{title}: {say('jumble.rules')}", say("terminal.jumble_help")]


def board_lines(game: JumbleGame) -> list[str]:
    ladder, lines = game.puzzle.ladder, [""]
    for place, at in enumerate(game.board):
        letters = written_letters(ladder[at])
        shown = len(letters) if game.has(at) else game.given[at]
        word = " ".join([*letters[:shown], *"_" * (len(letters) - shown)])
        is_rung = at in game.rows
        lines.append(
            f"{place if is_rung else '':>2}  {word}  {game.puzzle.clues[at] if is_rung else ''}".rstrip()
        )
    if game.is_sorted:
        return [*lines, say("jumble.riddle", riddle=game.puzzle.riddle)]
    return lines if game.open else [*lines, say("jumble.sort")]


def verdict_line(game: JumbleGame, word: str) -> str:
    return say(f"jumble.answer_{game.verdict(word)}", word=word, letters=word_length(game.puzzle.start))


def closing_lines(game: JumbleGame, title: str, *, color: bool, is_replay: bool) -> list[str]:
    key = "jumble.won_with_misses" if game.misses else "jumble.won_with_hints" if game.hints else "jumble.won"
    puzzle = game.puzzle
    return [
        "",
        say(key, count=game.misses or game.hints) if game.won else say("game.gave_up"),
        ladder_line(puzzle.ladder, color=color),
        *filter(None, [puzzle.caption]),
        "",
        share_text(game, title, is_replay=is_replay),
        "",
    ]


def share_text(game: JumbleGame, title: str, *, is_replay: bool = False) -> str:
    """Return a mark for each clue as first shown, and for the two ends. It tells nothing of the order."""
    groups = (game.puzzle.order, (0, game.puzzle.ladder.steps))
    marks = (
        "".join("⬜" if not game.has(at) else "🟨" if game.given[at] else "🟩" for at in each)
        for each in groups
    )
    extras = (
        f" ❌{game.misses}" * (game.misses > 0) + f" 💡{game.hints}" * (game.hints > 0) + " 🔁" * is_replay
    )
    return f"{title} {len(game.played)}/{len(game.puzzle.ladder)}{extras}\n{' '.join(marks)}"
