"""The view of some lessons: a ladder a page, climbed from the bottom. `sheet/lesson.js` is its twin."""

from doublets.paper.exercise import Exercise
from doublets.paper.fit import HEIGHTS, Measures
from doublets.paper.ladders import arrowed, caption_of, rung_view
from doublets.paper.layout import Sheet, View, heading_view, in_tenths
from doublets.solver.search.hint import BLANK, concealed
from doublets.text.catalogue import say
from doublets.words.letters import word_length

LESSON_MEASURES = Measures(box=19, notes=88, caption_line=7, caption_letter=2.6, roomy_box=15)
_BOX_IN_ROW, _TALLEST_ROW = 0.84, 40


def lesson_view(sheet: Sheet) -> View:
    sheet = sheet._replace(instructions=True)
    return {
        **heading_view(sheet.title, sheet.layout.measures, young=sheet.layout.young),
        "rules": say("sheet.rules_lesson"),
        "ladders": [_lesson(number, each, sheet) for number, each in enumerate(sheet.exercises, 1)],
    }


def _lesson(number: int, exercise: Exercise, sheet: Sheet) -> View:
    """A caption that has the last word is its clue. Any other stands above the ladder."""
    ladder, measures, caption = exercise.puzzle.ladder, sheet.layout.measures, caption_of(exercise, sheet)
    caption = caption[:1].upper() + caption[1:]
    blanked = concealed(ladder[-1], caption) or ""
    riddle, above = (blanked, "") if BLANK in blanked else ("", caption)
    lines = -(-len(caption) * measures.caption_letter // (measures.notes if riddle else measures.width))
    row = min((HEIGHTS[sheet.paper] - lines * measures.caption_line) / len(ladder), _TALLEST_ROW)
    box = min(
        measures.box, row * _BOX_IN_ROW, (measures.width - measures.notes) / max(map(word_length, ladder))
    )
    rungs = [
        rung_view(exercise, step, sheet, hides_end=True)
        | {"place": step + 1, "riddle": riddle * (step == ladder.steps)}
        for step in range(len(ladder))
    ]
    return {
        "name": say("sheet.lesson_name", number=number) if len(sheet.exercises) > 1 else "",
        "caption": above,
        "rungs": rungs[::-1],
        "row": in_tenths(row),
        "box": in_tenths(box),
        "snug": row < measures.roomy_box,
        "answer": arrowed(ladder, sheet),
        "moral": caption if riddle else "",
    }
