"""The game of climbing a ladder, in words: what a typed line does, and what a player reads."""

from contextlib import suppress

from doublets.play.guide import CLOSER, FURTHER, LEVEL, Guidance
from doublets.play.ladder_game import LadderGame, Refused
from doublets.play.typed import Command, command_in, echo, word_in
from doublets.puzzles.making import expert_ladder
from doublets.puzzles.puzzle import Puzzle
from doublets.puzzles.text import goal_text
from doublets.solver.search.hint import Hint
from doublets.solver.verdicts import distance_line, hint_lines, lost_par_line, moves_in_words, standing
from doublets.text.catalogue import say
from doublets.wordlists.ladder import MATCHING, highlighted, ladder_line
from doublets.wordlists.letters import word_length
from doublets.wordlists.moves import CLASSIC, differences, move_between

_MARKS = {CLOSER: "🟩", LEVEL: "🟨", FURTHER: "🔻"}  # the last differs in shape, for those who see no red


def turn(game: LadderGame, typed: str) -> tuple[LadderGame | None, list[str]]:
    """Return the game after a typed line, or None to leave it, and the lines to show."""
    # HINT and UNDO are words too, so a legal move always wins; /hint and :hint never are one.
    if word := word_in(game.pool, typed):
        with suppress(Refused):
            game = game.play(word)
            return game, _clue_lines(game)
    match command_in(typed):
        case Command.QUIT:
            return None, []
        case Command.GIVE_UP:
            return game.give_up(), []
        case Command.HELP:
            how = [say("terminal.ladder_help"), say("terminal.slash_help")]
            return game, [*position_lines(game), *how, *_clue_lines(game)]
        case Command.HINT:
            game, guidance, hint = game.hint()
            return game, game_hint_lines(game, guidance, hint)
        case Command.UNDO if game.played:
            game = game.undo()
            return game, _clue_lines(game)
        case Command.UNDO:
            return game, [say("game.nothing_to_undo")]
    return game, [_refusal(game, word) if word else say("terminal.not_a_word")]


def _refusal(game: LadderGame, word: str) -> str:
    """Return why a word cannot be played next. `engine/moves.js` finds the same faults."""
    before, shown = game.words[-1], echo(game.pool, word)
    if move_between(before, word) in game.puzzle.moves:
        return say("game.no_word", word=shown)
    if word == before:
        fault = say("move.same")
    elif game.puzzle.moves != CLASSIC:
        fault = say("move.not_allowed")
    elif word_length(word) != word_length(before):
        fault = say("move.length", count=word_length(before))
    else:
        fault = say("move.several", count=len(differences(before, word)))
    return say("game.no_move", word=shown, fault=fault)


def opening_lines(game: LadderGame, title: str) -> list[str]:
    """Return the task, its par, its caption, the rule, and where a game that has begun stands."""
    puzzle = game.puzzle
    lines = [f"{say('terminal.task', title=title, start=puzzle.start, end=puzzle.end)} {_par_line(puzzle)}"]
    if puzzle.caption:
        lines.append(puzzle.caption)
    if puzzle.moves == CLASSIC:
        rule = say("terminal.classic_rule")
    else:
        rule = say("game.rule", moves=moves_in_words(puzzle.moves))
    lines.append(f"{rule} {say('terminal.ladder_help')}")
    if game.played:
        lines += position_lines(game)
    return [*lines, *_clue_lines(game)]


def _clue_lines(game: LadderGame) -> list[str]:
    clue = game.shown_clue()
    return [say("hint.clue", clue=clue)] if clue else []


def _par_line(puzzle: Puzzle) -> str:
    key = "terminal.par_is" if puzzle.goal == puzzle.par else "game.par_is"
    return say(key, count=puzzle.goal, goal=goal_text(puzzle))


def prompt(game: LadderGame, color: bool) -> str:
    word = game.words[-1]
    matching = [at for at, match in enumerate(game.matches(word)) if match]
    return f"{len(game.played):>2}  {highlighted(word, matching, MATCHING) if color else word} > "


def position_lines(game: LadderGame) -> list[str]:
    return [say("terminal.so_far", ladder=ladder_line(game.words), end=game.puzzle.end)]


def game_hint_lines(game: LadderGame, guidance: Guidance, hint: Hint | None) -> list[str]:
    """Return a hint. The first one after a move tells the distance, and whether to undo."""
    undo = [say("hint.undo", word=guidance.undo_to, count=guidance.undo_total)] if guidance.undo_to else []
    if hint is None:
        return undo or [say("hint.none")]
    if hint.reveal != "distance":
        return hint_lines(hint)[-1:]
    key = "hint.distance"
    if guidance.fewest and guidance.fewest < hint.remaining:  # other words would be quicker
        is_everyday = guidance.way and game.is_everyday(guidance.way)
        key = "hint.distance_everyday" if is_everyday else "hint.distance_rare"
    return [distance_line(hint, key, guidance.fewest), *undo]


def ending_lines(game: LadderGame, color: bool) -> list[str]:
    """Return the outcome, our answer, and the experts' if it is shorter."""
    puzzle = game.puzzle
    if game.won:
        lines = [_verdict(game), _labelled(say("terminal.your_ladder"), ladder_line(game.words, color=color))]
        if game.over_par > 0 and (step := game.lost_par_at()):
            lines.append(lost_par_line(game.words, step))
    else:
        lines = [f"{say('game.gave_up')} {_par_line(puzzle)}"]
    lines.append(_labelled(_answer_name(puzzle), ladder_line(puzzle.ladder, color=color)))
    if expert := expert_ladder(game.pool, puzzle):
        lines.append(_labelled(say("game.answer_expert"), ladder_line(expert, color=color)))
        for word in expert[1:-1]:
            if meaning := game.pool.clues.definition(word):
                lines.append(f"  {_labelled(word, meaning)}")
    elif puzzle.par < puzzle.goal:
        lines.append(say("game.expert_unshown"))
    return lines


def _labelled(label: str, text: str) -> str:
    return say("terminal.labelled", label=label, text=text)


def _answer_name(puzzle: Puzzle) -> str:
    if puzzle.goal == puzzle.par:
        return say("game.answer_shortest")
    return say("game.answer_everyday" if puzzle.everyday_par else "game.answer_ours")


def _verdict(game: LadderGame) -> str:
    """Return how a won game compares with its goal, and with the experts' par where that is lower."""
    puzzle = game.puzzle
    goal_is_par = puzzle.goal == puzzle.par
    fields = {"count": len(game.played), "goal": puzzle.goal, "standing": standing(game.over_par)}
    if game.over_par > 0:
        return say("terminal.over_par" if goal_is_par else "terminal.over_everyday_par", **fields)
    experts = say("terminal.experts", par=puzzle.par) if len(game.played) > puzzle.par else ""
    if game.over_par < 0:
        return f"{say('terminal.under_par', **fields)} {experts or say('game.no_better')}"
    on_par = say("terminal.on_par" if goal_is_par else "terminal.on_everyday_par", **fields)
    return f"{on_par} {experts}".rstrip()


def share_text(game: LadderGame, title: str, is_replay: bool = False) -> str:
    """Return the result with no word in it: the score, and a mark for each move."""
    heading = [title, f"{len(game.played) if game.won else 'X'}/{game.puzzle.goal}"]
    if game.won and game.over_par < 0:
        heading.append("⭐")
    if game.hints:
        heading.append(f"💡{game.hints}")
    if is_replay:
        heading.append("🔁")
    marks = "".join(_MARKS[mark] for mark in game.marks())
    return f"{' '.join(heading)}\n{marks}".rstrip()
