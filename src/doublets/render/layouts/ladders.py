"""The view of some ladders: their boxes, their rules and their answers. `sheet/ladders.js` is its twin."""

from doublets.letters import word_length, written_letters
from doublets.moves import CHANGE, Moves, first_difference, move_between, move_names
from doublets.puzzles.worksheet import Exercise
from doublets.render.catalogue import one_of, say
from doublets.render.layouts.fit import Block, fit
from doublets.render.layouts.sheet import Sheet, View, grid_view, heading_view
from doublets.render.puzzles import goal_text

_ORDINALS = 10  # places that are named in words


def ladders_view(sheet: Sheet) -> View:
    measures, (rules, ladders) = sheet.layout.measures, rules_and_ladders(sheet)
    blocks = [block_of(exercise, sheet) for exercise in sheet.exercises]
    columns, box = fit(blocks, measures, sheet.paper, has_notes=sheet.clues or sheet.instructions)
    return {
        **heading_view(sheet.title, measures, young=sheet.layout.young),
        **grid_view(ladders, columns, box, measures),
        "rules": rules,
        "ladders": ladders,
    }


def rules_and_ladders(sheet: Sheet) -> tuple[str, list[View]]:
    """The general rule has the fewest moves. A puzzle with others says so itself."""
    moves = min((exercise.puzzle.moves for exercise in sheet.exercises), key=len)
    rules = [say("sheet.rules", moves=_in_words(moves))]
    rules += [say("sheet.rules_clues")] * sheet.clues
    rules += [say("sheet.rules_given")] * any(exercise.given for exercise in sheet.exercises)
    return " ".join(rules), [_ladder(n, each, sheet, moves) for n, each in enumerate(sheet.exercises, 1)]


def block_of(exercise: Exercise, sheet: Sheet) -> Block:
    ladder = exercise.puzzle.ladder
    return Block(max(map(word_length, ladder)), len(ladder), len(_caption(exercise, sheet)))


def arrowed(ladder: tuple[str, ...], sheet: Sheet) -> str:
    return " → ".join(map(sheet.shown, ladder))


def _ladder(number: int, exercise: Exercise, sheet: Sheet, usual: Moves) -> View:
    puzzle, caption = exercise.puzzle, _caption(exercise, sheet)
    for end in (puzzle.start, puzzle.end):
        caption = caption.replace(end.upper(), sheet.shown(end))
    others = [say("sheet.other", ladder=arrowed(other, sheet)) for other in exercise.others]
    return {
        "number": number,
        "ends": say("word.ends", start=sheet.shown(puzzle.start), end=sheet.shown(puzzle.end)),
        "steps": say("word.steps", count=puzzle.goal),
        "goal": goal_text(puzzle),
        "has_shortcut": puzzle.goal > puzzle.par,
        "caption": caption,
        "own_rule": "" if puzzle.moves == usual else say("sheet.own_rule", moves=_in_words(puzzle.moves)),
        "rungs": [_rung(exercise, step, sheet) for step in range(len(puzzle.ladder))],
        "answer": arrowed(puzzle.ladder, sheet),
        "others": others + [say("sheet.unlisted", count=exercise.unlisted)] * bool(exercise.unlisted),
    }


def _rung(exercise: Exercise, step: int, sheet: Sheet) -> View:
    ladder = exercise.puzzle.ladder
    is_end, letters = step in (0, ladder.steps), list(enumerate(written_letters(ladder[step])))
    return {
        "is_end": is_end,
        "across": len(letters),
        "boxes": [sheet.shown(c) if is_end or (step, at) in exercise.given else "" for at, c in letters],
        "has_notes": not is_end and (sheet.clues or sheet.instructions),
        "task": task(ladder[step - 1], ladder[step]) if sheet.instructions and not is_end else "",
        "has_clue": sheet.clues,
        "clue": _shortened(exercise.clues[step], sheet.layout.measures.clue_letters),
    }


def task(before: str, word: str) -> str:
    """Return what to do to one word to make the next.

    >>> task("cat", "cot"), task("cold", "cord"), task("cat", "cart")
    ('change the middle letter', 'change the third letter', 'add a letter')
    """
    move, at, last = move_between(before, word), first_difference(before, word), word_length(word) - 1
    if move != CHANGE:
        return say(f"sheet.task_{move}")
    if at and last in (at, at * 2):
        return say("sheet.change_last" if at == last else "sheet.change_middle")
    return say(f"sheet.change_{at + 1}") if at < _ORDINALS else say("sheet.change_other", position=at + 1)


def _in_words(moves: Moves) -> str:
    return one_of([say(f"sheet.move_{move}") for move in move_names(moves)])


def _caption(exercise: Exercise, sheet: Sheet) -> str:
    return _shortened(exercise.puzzle.caption or "", sheet.layout.measures.caption_letters)


def _shortened(text: str, letters: int) -> str:
    return text if len(text) <= letters else text[:letters].rsplit(" ", 1)[0] + "…"
