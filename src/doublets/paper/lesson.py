"""The lesson: one long ladder of easy words to a page, climbed from the bottom."""

from dataclasses import replace

from doublets.errors import BadRequest
from doublets.notices import Notice
from doublets.paper.exercise import Exercise, guided_exercise
from doublets.paper.filling import fill_sheet
from doublets.paper.ladders import arrowed, bank_words, caption_of, rung_view
from doublets.paper.layout import Layout, Sheet, View, heading_view
from doublets.paper.lesson_pairs import lesson_walks
from doublets.paper.scale import YOUNG
from doublets.paper.sizing import height_of, largest_size, room_below, sized_view, stretched
from doublets.puzzles.clues import PLAIN
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Kind, Puzzle
from doublets.puzzles.sources.dealer import Dealer
from doublets.puzzles.sources.source import Dealt, Source
from doublets.solver.search.hint import BLANK, concealed
from doublets.text.catalogue import say

_PROMPT, _WRITING_LINE = 12, 14  # millimetres high
_FEWEST_LINES = 2
MAX_LESSONS = 500


class Lesson(Layout):
    """Every rung has a clue and an instruction. `sheet/lesson.js` has the twin of its view."""

    template = "lesson"
    number = 5
    options = ("paper", "word_bank")
    scale = YOUNG._replace(margin=15, box=18, row_in_boxes=4, notes=62, clue=17, clue_in_row=0.8)
    has_clues = True
    clue_style = PLAIN
    is_young = True
    is_in_browser = True
    preferences = replace(Layout.preferences, lessons=True)

    def deal(self, source: Source, number: int | None, *, clues: bool) -> Dealt:
        if source.most_pairs(number) > MAX_LESSONS:
            raise BadRequest(Notice("too_many_lessons", limit=MAX_LESSONS))
        return super().deal(source, number, clues=clues)

    def choose(self, dealer: Dealer, number: int | None, *, clues: bool) -> list[Puzzle]:
        """Return walks, perhaps too few, or fair ladders where the options ask for those."""
        number = number or self.number
        return lesson_walks(dealer, number) or fill_sheet(dealer, number, clues=clues)

    def exercise_for(self, pool: Pool, puzzle: Puzzle, *, clues: bool, others: str | None) -> Exercise:
        if puzzle.kind is Kind.JUMBLED:
            raise BadRequest(Notice("jumbled_in_lesson", puzzle=puzzle.id))
        return guided_exercise(pool, puzzle, hides_end=True)

    def view(self, sheet: Sheet) -> View:
        sheet = sheet._replace(instructions=True)
        heading = heading_view(sheet.title, young=self.is_young)
        heading["rules"] = say("sheet.rules_lesson")
        lessons = [self._lesson(number, each, sheet) for number, each in enumerate(sheet.exercises, 1)]
        return heading | {"ladders": [each | self._page(each, heading, sheet.paper) for each in lessons]}

    def _lesson(self, number: int, exercise: Exercise, sheet: Sheet) -> View:
        """Return one lesson. A caption that has the last word is its clue; any other stands on top."""
        ladder = exercise.puzzle.ladder
        caption = caption_of(exercise, sheet)
        caption = caption[:1].upper() + caption[1:]
        blanked = concealed(ladder[-1], caption) or ""
        is_riddle = BLANK in blanked
        rungs = [rung_view(exercise, step, sheet) | {"place": step + 1} for step in range(len(ladder))]
        if is_riddle:
            rungs[-1]["riddle"] = blanked
        return {
            "name": say("sheet.lesson_name", number=number) if len(sheet.exercises) > 1 else "",
            "caption": "" if is_riddle else caption,
            "rungs": rungs[::-1],
            "bank_words": bank_words(exercise, sheet),
            "answer": arrowed(ladder, sheet),
            "moral": caption if is_riddle else "",
        }

    def _page(self, lesson: View, heading: View, paper: str) -> View:
        """Return the sizes that fill a lesson's page. Below a short ladder there are lines to write on."""
        rows = [[lesson]]
        room = room_below(heading, rows, self.scale, paper)
        size = largest_size(rows, self.scale, 1, room)
        lines = int((room - height_of(rows, size, self.scale) - _PROMPT) // _WRITING_LINE)
        has_lines = lines >= _FEWEST_LINES
        if has_lines:
            room -= _PROMPT + lines * _WRITING_LINE
        return sized_view(stretched(size, rows, self.scale, room), rows) | {
            "writing": {"lines": [True] * lines} if has_lines else None,
        }
