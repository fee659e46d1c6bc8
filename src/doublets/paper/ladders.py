"""The view of some ladders: their boxes, their rules and their answers. `sheet/ladders.js` is its twin."""

from doublets.notices import Notice
from doublets.paper.exercise import Exercise
from doublets.paper.fit import Block, fit
from doublets.paper.layout import Sheet, View, grid_view, heading_view
from doublets.puzzles.puzzle import Kind
from doublets.puzzles.text import goal_text
from doublets.text.catalogue import moves_in_words, say
from doublets.words.letters import direction_of, word_length, written_letters
from doublets.words.moves import (
    CHANGE,
    Moves,
    differences,
    first_difference,
    is_leap,
    letters_kept,
    move_between,
)

_ORDINALS = 10  # places that are named in words


def ladders_view(sheet: Sheet) -> View:
    measures, (rules, ladders) = sheet.layout.measures, rules_and_ladders(sheet)
    blocks = [block_of(exercise, sheet) for exercise in sheet.exercises]
    columns, box = fit(blocks, measures, sheet.paper, has_notes=sheet.has_notes)
    return {
        **heading_view(sheet.title, measures, young=sheet.layout.young),
        **grid_view(ladders, columns, box, measures),
        "rules": rules,
        "ladders": ladders,
    }


def rules_and_ladders(sheet: Sheet) -> tuple[str, list[View]]:
    """The general rule has the fewest moves. A puzzle with others says so itself."""
    moves = min((exercise.puzzle.moves for exercise in sheet.exercises), key=len)
    rules = [say("sheet.rules", moves=moves_in_words(moves))]
    rules += [say("sheet.rules_leaps")] * any(exercise.puzzle.leaps for exercise in sheet.exercises)
    rules += [say("sheet.rules_clues")] * sheet.clues
    rules += [say("sheet.rules_given")] * any(exercise.given for exercise in sheet.exercises)
    are_jumbled = [exercise.puzzle.kind is Kind.JUMBLED for exercise in sheet.exercises]
    rules = rules * (not all(are_jumbled)) + [say("sheet.rules_jumbled")] * any(are_jumbled)
    return " ".join(rules), [
        (_jumbled if each.puzzle.kind is Kind.JUMBLED else _ladder)(n, each, sheet, moves)
        for n, each in enumerate(sheet.exercises, 1)
    ]


def block_of(exercise: Exercise, sheet: Sheet) -> Block:
    ladder = exercise.puzzle.ladder
    return Block(max(map(word_length, ladder)), len(ladder), len(caption_of(exercise, sheet)))


def arrowed(ladder: tuple[str, ...], sheet: Sheet) -> str:
    arrow = " ← " if direction_of(ladder[0]) == "rtl" else " → "
    return arrow.join(map(sheet.shown, ladder))


def _ladder(number: int, exercise: Exercise, sheet: Sheet, usual: Moves) -> View:
    puzzle = exercise.puzzle
    others = [say("sheet.other", ladder=arrowed(other, sheet)) for other in exercise.others]
    return {
        "number": number,
        "ends": say("word.ends", start=sheet.shown(puzzle.start), end=sheet.shown(puzzle.end)),
        "steps": say("word.steps", count=puzzle.goal),
        "goal": goal_text(puzzle),
        "has_shortcut": puzzle.goal > puzzle.par,
        "caption": caption_of(exercise, sheet),
        "own_rule": ""
        if puzzle.moves == usual
        else say("sheet.own_rule", moves=moves_in_words(puzzle.moves)),
        "rungs": [rung_view(exercise, step, sheet) for step in range(len(puzzle.ladder))],
        "answer": arrowed(puzzle.ladder, sheet),
        "others": others + [say("sheet.unlisted", count=exercise.unlisted)] * bool(exercise.unlisted),
    }


def _jumbled(number: int, exercise: Exercise, sheet: Sheet, _usual: Moves) -> View:
    """The clues stand in a list of their own, since none belongs to the row beside it."""
    puzzle, across = exercise.puzzle, word_length(exercise.puzzle.start)
    clues = [
        {"clue": shortened(exercise.clues[at], sheet.layout.measures.clue_letters)} for at in puzzle.order
    ]
    return {
        "number": number,
        "ends": say("sheet.jumbled"),
        "steps": say("word.letters", count=across),
        "caption": caption_of(exercise, sheet),
        "rungs": [
            {"is_end": at not in puzzle.order, "across": across, "boxes": [""] * across}
            | {"jumble": at == 0 and {"clues": clues}}
            for at in range(len(puzzle.ladder))
        ],
        "answer": arrowed(puzzle.ladder, sheet),
    }


def rung_view(exercise: Exercise, step: int, sheet: Sheet, *, hides_end: bool = False) -> View:
    """A leap always says what to do."""
    ladder = exercise.puzzle.ladder
    is_end, letters = (
        step == 0 or (step == ladder.steps and not hides_end),
        list(enumerate(written_letters(ladder[step]))),
    )
    has_task = step > 0 and ((sheet.instructions and not is_end) or is_leap(*ladder[step - 1 : step + 1]))
    return {
        "is_end": is_end,
        "across": len(letters),
        "boxes": [sheet.shown(c) if is_end or (step, at) in exercise.given else "" for at, c in letters],
        "has_notes": has_task or (not is_end and sheet.clues),
        "task": task(ladder[step - 1], ladder[step]) if has_task else "",
        "has_clue": sheet.clues and not is_end,
        "clue": shortened(exercise.clues[step], sheet.layout.measures.clue_letters),
    }


def solved_rungs(ladder: tuple[str, ...], sheet: Sheet) -> list[View]:
    return [
        {
            "is_end": step in (0, len(ladder) - 1),
            "across": word_length(word),
            "boxes": [*map(sheet.shown, written_letters(word))],
        }
        for step, word in enumerate(ladder)
    ]


def task(before: str, word: str) -> str:
    """Return what to do to one word to make the next.

    >>> task("cat", "cot"), task("cold", "cord"), task("cat", "cart")
    ('change the middle letter', 'change the third letter', 'add a letter')
    """
    move, at, last = move_between(before, word), first_difference(before, word), word_length(word) - 1
    if move is None:
        return _leap_task(before, word)
    if move != CHANGE:
        return say(f"sheet.task_{move}")
    if at and last in (at, at * 2):
        return say("sheet.change_last" if at == last else "sheet.change_middle")
    return say(f"sheet.change_{at + 1}") if at < _ORDINALS else say("sheet.change_other", position=at + 1)


def _leap_task(before: str, word: str) -> str:
    """
    >>> _leap_task("stall", "steal"), _leap_task("rain", "strain"), _leap_task("train", "raid")
    ('change 2 letters', 'add 2 letters', 'take 2 letters away, then add 1')
    """
    kept, changed = letters_kept(before, word), len(differences(before, word))
    removed, added = word_length(before) - kept, word_length(word) - kept
    if removed == added and changed <= removed + added:
        return say("sheet.leap_change", count=changed)
    if removed and added:
        return say("sheet.leap_both", count=removed, added=added)
    return say("sheet.leap_add" if added else "sheet.leap_remove", count=removed + added)


def caption_of(exercise: Exercise, sheet: Sheet) -> str:
    """Return the caption with its ends in the sheet's letter case."""
    puzzle = exercise.puzzle
    caption = shortened(puzzle.riddle or puzzle.caption or "", sheet.layout.measures.caption_letters)
    for end in (puzzle.start, puzzle.end):
        caption = caption.replace(end.upper(), sheet.shown(end))
    return caption


def shortenings(sheet: Sheet) -> list[Notice]:
    measures, exercises = sheet.layout.measures, sheet.exercises
    long = [
        text
        for each in exercises
        if len(text := each.puzzle.riddle or each.puzzle.caption or "") > measures.caption_letters
    ]
    long += [
        clue for each in exercises for clue in each.clues if sheet.clues and len(clue) > measures.clue_letters
    ]
    return [Notice("texts_shortened", count=len(long), example=text) for text in long[:1]]


def shortened(text: str, letters: int) -> str:
    return text if len(text) <= letters else text[:letters].rsplit(" ", 1)[0] + "…"
