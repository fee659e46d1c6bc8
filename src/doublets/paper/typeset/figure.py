"""Figure: one puzzle as it is printed, with its heading, its ladder of boxes and its clues."""

from typing import NamedTuple

from doublets.paper.layout import View
from doublets.paper.typeset.page import Align, Frame, Page, Pen
from doublets.paper.typeset.type import BOLD, DISPLAY, ITALIC, POINT, TEXT, Type
from doublets.text.catalogue import catalogue
from doublets.wordlists.letters import direction_of

LEAST_TYPE = 7  # points; printers on demand refuse less
_LETTER = 0.56  # of its box
_RAIL_END = 0.16  # of a box: how far the rails stand out above and below
_BOX_STEP = 0.25
_LONGEST_WORD_EMS = 9
_NOTE_GAP = 1.2  # from one rung's notes to the next one's
_TALLEST_BOX = 1.8  # of its width, beside long notes; beyond that the rungs stand apart


class Rung(NamedTuple):
    """A word's boxes in the order of the page, the places of the shaded ones, and what stands beside them."""

    letters: tuple[str, ...]  # empty where there is one to fill in
    shaded: frozenset[int]
    task: str = ""
    clue: str = ""
    has_clue: bool = False  # or the place for one, which may be typed in


class Sizes(NamedTuple):
    """The width of a box, and in points the size of a clue and the least of any text."""

    box: float
    text: float
    least_text: float = LEAST_TYPE
    stretch: float = 1  # the height of a box, for each unit of its width

    def type(self, face: str, scale: float = 1) -> Type:
        return Type(face, max(self.least_text, self.text * scale))

    @property
    def least_box(self) -> float:
        """The smallest box that holds a letter of the least size, and that a pencil can fill."""
        return max(5, 1.6 * self.least_text * POINT)

    @property
    def em(self) -> float:
        """The size of a clue's type, as a length."""
        return self.text * POINT


class Figure(NamedTuple):
    """``label`` and ``aside`` share the first line. ``loose_clues`` belong to no rung in particular."""

    label: str
    aside: str
    captions: tuple[str, ...]
    rungs: tuple[Rung, ...]
    loose_clues: tuple[str, ...] = ()

    @property
    def across(self) -> int:
        return max(len(rung.letters) for rung in self.rungs)

    @property
    def has_notes(self) -> bool:
        return bool(self.loose_clues) or any(rung.task or rung.has_clue for rung in self.rungs)

    def heading_height(self, width: float, sizes: Sizes) -> float:
        return self.draw_heading(Page(), Frame(0, 0, width), sizes)

    def ladder_height(self, width: float, sizes: Sizes) -> float:
        """Return the least height of the ladder with its clues."""
        notes = self._notes_frame(Frame(0, 0, width), sizes).width
        climb = sum(self._row_heights(notes, sizes)) + 2 * _RAIL_END * sizes.box
        return max(climb, sum(_loose_height(clue, notes, sizes) for clue in self.loose_clues))

    def widest_box(self, width: float, sizes: Sizes, note_ems: float) -> float:
        """Return the largest box that leaves any notes a line of so many ems, and breaks no usual word."""
        if not self.has_notes:
            return width / self.across
        notes = " ".join([*self.loose_clues, *(f"{rung.task} {rung.clue}" for rung in self.rungs)])
        word = min(max(map(sizes.type(TEXT).width, notes.split()), default=0), _LONGEST_WORD_EMS * sizes.em)
        return (width - sizes.em - max(note_ems * sizes.em, word)) / self.across

    def draw_heading(self, page: Page, frame: Frame, sizes: Sizes) -> float:
        """Draw the label and the aside above a rule, and the captions below it. Return their height."""
        label, aside = sizes.type(DISPLAY, 1.5), sizes.type(TEXT, 0.9)
        depth = page.write(self.label, label, frame)
        if label.width(self.label) + sizes.em + aside.width(self.aside) <= frame.width:
            baselines = 0.8 * (label.line - aside.line)
            page.write(self.aside, aside, frame.below(baselines), Align.END)
        else:
            depth += page.write(self.aside, aside, frame.below(depth))
        page.rule(frame.x, frame.y + depth + 0.3, across=frame.width)
        depth += 1.5
        for caption in self.captions:
            depth += page.write(caption, sizes.type(ITALIC), frame.below(depth), role="caption")
        return depth + (0.7 if self.captions else 0.4) * sizes.em

    def draw_ladder(self, page: Page, frame: Frame, sizes: Sizes) -> None:
        """Draw the ladder from the top of a frame: with its notes beside it, or else in the middle."""
        box, notes = sizes.box, self._notes_frame(frame, sizes)
        width = self.across * box
        x = frame.x if self.has_notes else frame.x + (frame.width - width) / 2
        heights = self._row_heights(notes.width, sizes)
        if max(heights) * len(heights) + 2 * _RAIL_END * box <= frame.height:
            heights = [max(heights)] * len(heights)  # even rungs look better, where there is room
        top = frame.y + _RAIL_END * box
        for rung, height in zip(self.rungs, heights, strict=True):
            tall = height if height <= _TALLEST_BOX * box else box
            _draw_boxes(page, rung, Frame(x, top + (height - tall) / 2, width, tall), sizes)
            _draw_notes(page, rung, Frame(notes.x, top, notes.width, height), sizes)
            top += height
        rails = top + _RAIL_END * box - frame.y
        page.rule(x, frame.y, down=rails, pen=Pen.HEAVY)
        page.rule(x + width, frame.y, down=rails, pen=Pen.HEAVY)
        _draw_loose_clues(page, self.loose_clues, notes._replace(height=rails), sizes)

    def _notes_frame(self, frame: Frame, sizes: Sizes) -> Frame:
        return frame.beside(self.across * sizes.box + sizes.em)

    def _row_heights(self, notes_width: float, sizes: Sizes) -> list[float]:
        """Return the least height of each rung: that of a box, or of its notes."""
        box = sizes.box * sizes.stretch
        return [max(box, _notes_height(rung, notes_width, sizes) + _NOTE_GAP) for rung in self.rungs]


def rows_height(rows: list[list[Figure]], width: float, sizes: Sizes) -> float:
    """Return the least height of some rows of figures, each of this width, whose ladders start level."""
    return sum(
        max(each.heading_height(width, sizes) for each in row)
        + max(each.ladder_height(width, sizes) for each in row)
        for row in rows
    )


def with_largest_box(
    rows: list[list[Figure]], frame: Frame, most: Sizes, least: float, note_ems: float
) -> Sizes | None:
    """Return the sizes with the largest box that lets some rows fit, or None if that is under ``least``.

    ``frame`` has the width of one figure, and the height of all the rows.
    """
    widest = min(each.widest_box(frame.width, most, note_ems) for row in rows for each in row)
    room = frame.height - sum(max(each.heading_height(frame.width, most) for each in row) for row in rows)
    rungs = sum(max(len(each.rungs) for each in row) + 2 * _RAIL_END for row in rows)
    box = min(most.box, widest, room / rungs) // _BOX_STEP * _BOX_STEP
    while box >= least:  # a smaller box leaves the notes more width, so that they take fewer lines
        if rows_height(rows, frame.width, most._replace(box=box)) <= frame.height:
            return most._replace(box=box)
        box -= 2 * _BOX_STEP
    return None


def figure_of(ladder: View, label: str, aside: str) -> Figure:
    """Return the figure of a puzzle, from one of `ladder_views`."""
    rungs = []
    for rung in ladder["rungs"]:
        shaded = range(rung["across"]) if rung["is_end"] else ()
        boxes = Rung(tuple(rung["boxes"]), frozenset(shaded), rung.get("task", ""))
        rungs.append(
            in_page_order(boxes._replace(clue=rung["clue"], has_clue=True) if rung.get("has_clue") else boxes)
        )
    jumble = ladder.get("jumbled", {"clues": []})
    captions = tuple(filter(None, (ladder["caption"], ladder.get("own_rule"))))
    return Figure(label, aside, captions, tuple(rungs), tuple(each["clue"] for each in jumble["clues"]))


def in_page_order(rung: Rung) -> Rung:
    """Return a rung the other way round if its letters run against the text of the page."""
    word = "".join(rung.letters)
    if not word or direction_of(word) == catalogue()["direction"]:
        return rung
    last = len(rung.letters) - 1
    return rung._replace(letters=rung.letters[::-1], shaded=frozenset(last - at for at in rung.shaded))


def _draw_boxes(page: Page, rung: Rung, frame: Frame, sizes: Sizes) -> None:
    box = sizes.box
    letter = Type(BOLD, max(sizes.least_text, _LETTER * box / POINT))
    page.rule(frame.x, frame.y, across=frame.width)
    page.rule(frame.x, frame.bottom, across=frame.width)
    unused = frame.beside(len(rung.letters) * box)
    if unused.width > 0:  # beside a shorter word, blocked out as in a crossword
        page.shade(unused, dark=True)
    for at, text in enumerate(rung.letters):
        cell = Frame(frame.x + at * box, frame.y, box, frame.height)
        if at in rung.shaded:
            page.shade(cell)
        page.rule(cell.right, cell.y, down=cell.height)
        page.write(text, letter, cell.below((cell.height - letter.line) / 2), Align.CENTRE, role="word")


def _notes_height(rung: Rung, width: float, sizes: Sizes) -> float:
    return sizes.type(ITALIC, 0.9).height(rung.task, width) + sizes.type(TEXT).height(rung.clue, width)


def _draw_notes(page: Page, rung: Rung, frame: Frame, sizes: Sizes) -> None:
    """Draw a rung's task above its clue, in the middle of a frame and between two lines."""
    if not (rung.task or rung.has_clue):
        return
    task, clue = sizes.type(ITALIC, 0.9), sizes.type(TEXT)
    middle = frame.below(frame.height / 2)
    page.write(rung.task, task, middle.below(-clue.height(rung.clue, frame.width) / 2), role="note task")
    if rung.has_clue:
        page.write(rung.clue, clue, middle.below(task.height(rung.task, frame.width) / 2), role="note clue")
    page.rule(frame.x, frame.y, across=frame.width, pen=Pen.FAINT)
    page.rule(frame.x, frame.bottom, across=frame.width, pen=Pen.FAINT)


def _loose_height(clue: str, width: float, sizes: Sizes) -> float:
    """Return the height of a clue with the space in which its answer is written."""
    return sizes.type(TEXT).height(clue, width) + 3.5 + 0.8 * sizes.em


def _draw_loose_clues(page: Page, clues: tuple[str, ...], frame: Frame, sizes: Sizes) -> None:
    """Draw some clues spread over a frame's height, each above a line for its answer."""
    heights = [_loose_height(clue, frame.width, sizes) for clue in clues]
    spare = max(0, frame.height - sum(heights)) / max(1, len(clues))
    for clue, height in zip(clues, heights, strict=True):
        page.write(clue, sizes.type(TEXT), frame.below(spare / 4), role="clue")
        frame = frame.below(height + spare)
        page.rule(frame.x, frame.y - 1.2 - spare / 4, across=min(frame.width, 12 * sizes.em))
