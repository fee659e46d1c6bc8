"""The parts of a view that show ladders: their boxes, rules and answers. `sheet/ladders.js` is the twin."""

from string import ascii_lowercase

from doublets.notices import Notice
from doublets.paper.ending_tasks import ending_task
from doublets.paper.exercise import Exercise
from doublets.paper.layout import Sheet, View
from doublets.paper.pictures import picture_of
from doublets.puzzles.puzzle import Kind
from doublets.solver.verdicts import moves_in_words
from doublets.text.catalogue import say
from doublets.wordlists.days_and_months import with_capital
from doublets.wordlists.letters import direction_of, word_length, written_letters
from doublets.wordlists.moves import (
    CHANGE,
    Moves,
    differences,
    first_difference,
    is_leap,
    letters_kept,
    move_between,
)

_ORDINALS = 10  # places that are named in words


def rules_text(sheet: Sheet) -> str:
    """Return the sentences that tell how to do a sheet's puzzles."""
    kinds = {exercise.puzzle.kind for exercise in sheet.exercises}
    rules = []
    if kinds != {Kind.JUMBLED}:
        rules.append(say("sheet.rules", moves=moves_in_words(usual_moves(sheet))))
        if any(exercise.puzzle.leaps for exercise in sheet.exercises):
            rules.append(say("sheet.rules_leaps"))
        if sheet.clues:
            rules.append(say("sheet.rules_clues"))
        if any(exercise.given for exercise in sheet.exercises):
            rules.append(say("sheet.rules_given"))
    if Kind.JUMBLED in kinds:
        rules.append(say("sheet.rules_jumbled"))
    return " ".join(rules)


def ladder_views(sheet: Sheet) -> list[View]:
    """Return a view of each exercise, with its number, ends, steps, caption, rungs and answer."""
    moves = usual_moves(sheet)
    views = []
    for number, exercise in enumerate(sheet.exercises, 1):
        view = {
            "number": number,
            "caption": caption_of(exercise, sheet),
            "answer": arrowed(exercise.puzzle.ladder, sheet),
            "bank_words": bank_words(exercise, sheet),
        }
        if exercise.puzzle.kind is Kind.JUMBLED:
            views.append(view | _jumbled_view(exercise, sheet))
        else:
            views.append(view | _climbed_view(exercise, sheet, moves))
    return views


def bank_words(exercise: Exercise, sheet: Sheet) -> list[str]:
    """Return the words that a pupil must write, if the sheet has a word bank."""
    if not sheet.options.get("word_bank"):
        return []
    ladder = exercise.puzzle.ladder
    steps = range(len(ladder)) if exercise.puzzle.kind is Kind.JUMBLED else exercise.hidden_steps
    return [sheet.shown(ladder[step]) for step in steps]


def arrowed(ladder: tuple[str, ...], sheet: Sheet) -> str:
    """Return a ladder on one line, in the sheet's letter case."""
    arrow = " ← " if direction_of(ladder[0]) == "rtl" else " → "
    return arrow.join(map(sheet.shown, ladder))


def usual_moves(sheet: Sheet) -> Moves:
    """Return the fewest moves of any puzzle, for the general rule. A puzzle with others says so itself."""
    return min((exercise.puzzle.moves for exercise in sheet.exercises), key=len)


def _climbed_view(exercise: Exercise, sheet: Sheet, general_moves: Moves) -> View:
    puzzle = exercise.puzzle
    others = [say("sheet.other", ladder=arrowed(other, sheet)) for other in exercise.others]
    if exercise.unlisted:
        others.append(say("sheet.unlisted", count=exercise.unlisted))
    own_rule = ""
    if puzzle.moves != general_moves:
        own_rule = say("sheet.own_rule", moves=moves_in_words(puzzle.moves))
    return {
        "ends": say("word.ends", start=sheet.shown(puzzle.start), end=sheet.shown(puzzle.end)),
        "steps": say("word.steps", count=puzzle.goal),
        "own_rule": own_rule,
        "rungs": [rung_view(exercise, step, sheet) for step in range(len(puzzle.ladder))],
        "others": others,
    }


def _jumbled_view(exercise: Exercise, sheet: Sheet) -> View:
    """Return empty rows. The clues stand in a list of their own, since none belongs to the row beside it."""
    puzzle = exercise.puzzle
    across = word_length(puzzle.start)
    rungs: list[View] = [
        {"is_end": step not in exercise.hidden_steps, "across": across, "boxes": [""] * across}
        for step in range(len(puzzle.ladder))
    ]
    clues = [
        {
            "label": label,
            "clue": shortened(exercise.clues[step], sheet.layout.measures.clue_letters),
            "word": sheet.shown(puzzle.ladder[step]),
        }
        for label, step in zip(ascii_lowercase, puzzle.order, strict=False)
    ]
    return {
        "ends": say("sheet.jumbled"),
        "steps": say("word.letters", count=across),
        "rungs": rungs,
        "jumbled": {"clues": clues},
    }


def rung_view(exercise: Exercise, step: int, sheet: Sheet) -> View:
    """Return one word's boxes, and what stands beside them. A leap always says what to do."""
    ladder = exercise.puzzle.ladder
    is_hidden = step in exercise.hidden_steps
    letters = written_letters(with_capital(ladder[step], sheet.pool.clues.names))
    boxes = [
        "" if is_hidden and (step, at) not in exercise.given else sheet.shown(letter)
        for at, letter in enumerate(letters)
    ]
    follows_leap = step > 0 and is_leap(ladder[step - 1], ladder[step])
    has_task = follows_leap or (is_hidden and sheet.instructions)
    has_clue = is_hidden and sheet.clues
    return {
        "is_end": not is_hidden,
        "across": len(letters),
        "boxes": boxes,
        "has_notes": has_task or has_clue,
        "task": _task_on(sheet, ladder[step - 1], ladder[step]) if has_task else "",
        "has_clue": has_clue,
        "picture": picture_of(ladder[step], sheet.pool) if sheet.layout.is_young and sheet.clues else "",
        "clue": shortened(exercise.clues[step], sheet.layout.measures.clue_letters),
    }


def _task_on(sheet: Sheet, before: str, word: str) -> str:
    """Return a step's instruction, which for an English ending is its spelling rule."""
    return (sheet.pool.lexicon.is_english() and ending_task(before, word)) or task(before, word)


def task(before: str, word: str) -> str:
    """Return what to do to one word to make the next.

    >>> task("cat", "cot"), task("cold", "cord"), task("cat", "cart")
    ('change the middle letter', 'change the third letter', 'add a letter')
    """
    move = move_between(before, word)
    if move is None:
        return _leap_task(before, word)
    if move != CHANGE:
        return say(f"sheet.task_{move}")
    at = first_difference(before, word)
    last = word_length(word) - 1
    if at > 0 and at == last:
        return say("sheet.change_last")
    if at > 0 and at * 2 == last:
        return say("sheet.change_middle")
    return say(f"sheet.change_{at + 1}") if at < _ORDINALS else say("sheet.change_other", position=at + 1)


def _leap_task(before: str, word: str) -> str:
    """Return what to do in a step of several letters.

    >>> _leap_task("stall", "steal"), _leap_task("rain", "strain"), _leap_task("train", "raid")
    ('change 2 letters', 'add 2 letters', 'take 2 letters away, then add 1')
    """
    kept = letters_kept(before, word)
    changed = len(differences(before, word))
    removed = word_length(before) - kept
    added = word_length(word) - kept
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


def shortened_notices(sheet: Sheet) -> list[Notice]:
    """Return a notice if any caption or printed clue had to be cut."""
    measures = sheet.layout.measures
    captions = [each.puzzle.riddle or each.puzzle.caption or "" for each in sheet.exercises]
    long = [caption for caption in captions if len(caption) > measures.caption_letters]
    if sheet.clues:
        long += [clue for each in sheet.exercises for clue in each.clues if len(clue) > measures.clue_letters]
    return [Notice("texts_shortened", count=len(long), example=long[0])] if long else []


def shortened(text: str, letters: int) -> str:
    """Return a text that is cut after a word, if it has more letters than this."""
    return text if len(text) <= letters else text[:letters].rsplit(" ", 1)[0] + "…"
