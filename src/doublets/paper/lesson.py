"""The lesson: one long ladder of easy words to a page, climbed from the bottom."""

from dataclasses import replace
from math import ceil

from doublets.errors import BadRequest
from doublets.notices import Notice
from doublets.paper.exercise import Exercise, guided_exercise
from doublets.paper.filling import fill_sheet
from doublets.paper.fit import HEIGHTS, Measures
from doublets.paper.ladders import arrowed, caption_of, rung_view
from doublets.paper.layout import Layout, Sheet, View, heading_view, in_tenths
from doublets.paper.lesson_pairs import lesson_walks
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Kind, Puzzle
from doublets.puzzles.sources.dealer import Dealer
from doublets.solver.search.hint import BLANK, concealed
from doublets.text.catalogue import say
from doublets.wordlists.letters import word_length

_BOX_IN_ROW = 0.84  # of its height
_TALLEST_ROW = 40  # millimetres


class Lesson(Layout):
    """Every rung has a clue and an instruction. `sheet/lesson.js` has the twin of its view."""

    template = "lesson"
    number = 5
    options = ("paper",)
    measures = Measures(box=19, notes=88, caption_line=7, caption_letter=2.6, roomy_box=15)
    has_clues = True
    is_young = True
    is_in_browser = True
    preferences = replace(Layout.preferences, long_ladders=True)

    def choose(self, dealer: Dealer, number: int | None, *, clues: bool) -> list[Puzzle]:
        """Return walks between related pairs, or fair ladders where the options ask for those."""
        number = number or self.number
        return lesson_walks(dealer, number) or fill_sheet(dealer, number, clues=clues)

    def exercise_for(self, pool: Pool, puzzle: Puzzle, *, clues: bool, others: str | None) -> Exercise:
        if puzzle.kind is Kind.JUMBLED:
            raise BadRequest(Notice("jumbled_in_lesson", puzzle=puzzle.id))
        return guided_exercise(pool, puzzle, hides_end=True)

    def view(self, sheet: Sheet) -> View:
        sheet = sheet._replace(instructions=True)
        return {
            **heading_view(sheet.title, self.measures, young=self.is_young),
            "rules": say("sheet.rules_lesson"),
            "ladders": [self._page(number, each, sheet) for number, each in enumerate(sheet.exercises, 1)],
        }

    def _page(self, number: int, exercise: Exercise, sheet: Sheet) -> View:
        """Return one lesson. A caption that has the last word is its clue; any other stands on top."""
        ladder, measures = exercise.puzzle.ladder, self.measures
        caption = caption_of(exercise, sheet)
        caption = caption[:1].upper() + caption[1:]
        blanked = concealed(ladder[-1], caption) or ""
        is_riddle = BLANK in blanked

        caption_width = measures.notes if is_riddle else measures.width
        caption_height = measures.caption_line * ceil(len(caption) * measures.caption_letter / caption_width)
        row = min((HEIGHTS[sheet.paper] - caption_height) / len(ladder), _TALLEST_ROW)
        widest_box = (measures.width - measures.notes) / max(map(word_length, ladder))
        box = min(measures.box, row * _BOX_IN_ROW, widest_box)

        rungs = [rung_view(exercise, step, sheet) | {"place": step + 1} for step in range(len(ladder))]
        if is_riddle:
            rungs[-1]["riddle"] = blanked
        return {
            "name": say("sheet.lesson_name", number=number) if len(sheet.exercises) > 1 else "",
            "caption": "" if is_riddle else caption,
            "rungs": rungs[::-1],
            "row": in_tenths(row),
            "box": in_tenths(box),
            "snug": row < measures.roomy_box,
            "answer": arrowed(ladder, sheet),
            "moral": caption if is_riddle else "",
        }
