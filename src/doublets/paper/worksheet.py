"""A source's puzzles in a layout, and the file of them."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Any, TypedDict

from doublets.arguments import as_path
from doublets.errors import BadRequest
from doublets.files import FilePath, write_output
from doublets.notices import Notice
from doublets.options import Messages, Option, OptionValues, declared, given_names
from doublets.paper.book.contents import in_book_order
from doublets.paper.book.edition import BookOptions, edition_of
from doublets.paper.book.paging import MOST_PAGES
from doublets.paper.exercise import FILL, OTHERS, Exercise, exercise, guided_exercise
from doublets.paper.ladders import shortenings
from doublets.paper.layout import Edition, Sheet, imprint_view
from doublets.paper.layouts import LAYOUTS
from doublets.paper.pdf import pdf_of
from doublets.paper.printing import checked_title, document
from doublets.paper.seal import is_unedited_sheet
from doublets.puzzles.making import expert_ladder
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Kind, Puzzle
from doublets.puzzles.sources.source import Dealt, Needs, Source
from doublets.text.catalogue import say, speaking
from doublets.text.translations import chosen_catalogue
from doublets.words.letters import direction_of

PAPERS = tuple(dict.fromkeys(paper for layout in LAYOUTS.values() for paper in layout.papers))


def as_paper(name: str) -> str:
    """Return a paper's name as we spell it.

    >>> as_paper("A4"), as_paper("6 × 9")
    ('a4', '6x9')
    """
    return str(name).lower().replace(" ", "").replace("×", "x")


class SheetOptions(TypedDict, total=False):
    title: Annotated[str | None, Option("the heading", "TEXT", checked_title)]
    layout: Annotated[
        str | None,
        Option(
            "infant has large print; lesson one ladder a page; book is graded; card is cut to size",
            choices=LAYOUTS,
        ),
    ]
    paper: Annotated[
        str | None, Option("default: a4; 6x9 inches is for books", check=as_paper, choices=PAPERS)
    ]
    clues: Annotated[bool, Option("print a clue beside each rung")]
    instructions: Annotated[bool, Option("say on each rung what to do, such as which letter to change")]
    others: Annotated[
        str | None,
        Option(
            "where several ladders fit: fill in letters (the default without clues), or list them",
            choices=OTHERS,
        ),
    ]
    messages: Messages


@dataclass(frozen=True)
class Worksheet:
    """Some ``puzzles`` as pages to print, with the answers after them. ``html`` stands alone."""

    puzzles: tuple[Puzzle, ...]
    html: str = field(repr=False)
    notices: tuple[Notice, ...]
    _inputs: tuple[str, ...] = field(repr=False)
    _is_for_press: bool = field(default=False, repr=False)
    seed: str | None = None  # that deals the same puzzles again, if chance dealt them

    def to_dict(self) -> dict[str, Any]:
        return {"puzzles": [puzzle.to_dict() for puzzle in self.puzzles]}

    def save(self, path: FilePath) -> tuple[Notice, ...]:
        """Write an .html or a .pdf file, and return further notices. Only an unedited sheet is replaced."""
        name = as_path(path)
        if not name.lower().endswith((".html", ".htm", ".pdf")):
            raise BadRequest("a worksheet needs a name that ends in .html or .pdf")
        content, pages = pdf_of(self.html) if name.lower().endswith(".pdf") else (self.html.encode(), 0)
        if self._is_for_press and pages > MOST_PAGES:
            raise BadRequest(Notice("too_thick_for_press", limit=MOST_PAGES, pages=pages))
        write_output(
            name, content, lambda old: None if is_unedited_sheet(old) else "is_not_ours", self._inputs
        )
        return (
            Notice("page_count", count=pages) if pages else Notice("press_needs_pdf"),
        ) * self._is_for_press


def make_worksheet(source: Source, number: int | None, options: OptionValues) -> Worksheet:
    told, path = list[Notice](), options.get("messages")
    with speaking(chosen_catalogue(options.get("lang") or source.lang, path, told)):
        sheet = _worksheet(source, number, options)
    return replace(sheet, notices=(*told, *sheet.notices))


def _worksheet(source: Source, number: int | None, options: OptionValues) -> Worksheet:
    """Unless ``others`` says, a sheet gives letters where no clues tell the answer, and a book gives none."""
    layout = LAYOUTS[options.get("layout", "standard")]
    paper = options.get("paper", PAPERS[0])
    if paper not in layout.papers:
        raise BadRequest(Notice("book_paper", paper=paper))
    title = options.get("title", say("sheet.title"))
    others = options.get("others")
    needs = replace(layout.needs, clues=True) if options.get("clues") else layout.needs
    if others and needs.lesson:
        raise BadRequest(Notice("option_conflict", name="others", other="layout"))
    if not needs.graded and (
        stray := [name for name in given_names(options) if name in declared(BookOptions)]
    ):
        raise BadRequest(Notice("book_only", name=stray[0]))
    dealt = _with_rungs(source.for_print(number, needs))
    is_jumbled = any(puzzle.kind is Kind.JUMBLED for puzzle in dealt.puzzles)
    if is_jumbled and needs.lesson:
        raise BadRequest(Notice("option_conflict", name="jumbled", other="layout"))
    dealt = in_book_order(dealt) if needs.graded else dealt
    needs = replace(
        needs, clues=needs.clues or any(puzzle.kind is not Kind.SHORTEST for puzzle in dealt.puzzles)
    )
    exercises = _exercises(dealt, needs, others)
    found = [bool(clue) for item in exercises for clue in item.clues[1 : None if needs.lesson else -1]]
    lack = Notice("missing_clues", count=found.count(False)) if any(found) else Notice("no_clues")
    clues, instructions = needs.clues and any(found), bool(options.get("instructions"))
    shown = str if layout.young else dealt.pool.lexicon.spelling.capitals
    edition = edition_of(dealt, exercises * clues, options) if needs.graded else Edition()
    sheet = Sheet(layout, title, paper, clues, instructions, exercises, shown, edition)
    direction = direction_of(dealt.puzzles[0].start)
    imprint = imprint_view(dealt.pool.audience.language, direction, source.used_seed)
    html = document(layout.markup, layout.view(sheet) | imprint, paper, clues=clues)
    notices = [*dealt.notices, *[lack] * (needs.clues and not all(found)), *shortenings(sheet)]
    notices += [Notice("declare_model_text", texts=edition.model_texts)] * edition.press
    return Worksheet(
        tuple(dealt.puzzles),
        html,
        tuple(notices),
        source.input_paths(),
        edition.press,
        source.used_seed,
    )


def _exercises(dealt: Dealt, needs: Needs, others: str | None) -> list[Exercise]:
    pool, exercises = dealt.pool, []
    for puzzle in dealt.puzzles:
        if needs.lesson or puzzle.kind is Kind.WALK:
            exercises.append(
                guided_exercise(pool.with_clues(pool.clues.for_children()), puzzle, hides_end=needs.lesson)
            )
        elif needs.graded:
            exercises.append(replace(exercise(pool, puzzle, others), expert=_printable_expert(pool, puzzle)))
        else:
            is_told = needs.clues and all(exercise(pool, puzzle, None).clues[1:-1])
            exercises.append(exercise(pool, puzzle, others or (None if is_told else FILL)))
    return exercises


def _printable_expert(pool: Pool, puzzle: Puzzle) -> tuple[str, ...] | None:
    ladder = None if puzzle.kind is Kind.JUMBLED else expert_ladder(pool, puzzle)
    return None if ladder is None or not pool.audience.grim.isdisjoint(ladder[1:-1]) else ladder


def _with_rungs(dealt: Dealt) -> Dealt:
    """Return only the puzzles that leave something to fill in."""
    if not (bare := [puzzle.id for puzzle in dealt.puzzles if len(puzzle.ladder) < 3]):
        return dealt
    notice, puzzles = (
        Notice("nothing_to_fill", puzzles=bare),
        [each for each in dealt.puzzles if len(each.ladder) > 2],
    )
    if not puzzles:
        raise BadRequest(notice)
    return replace(dealt, puzzles=puzzles, notices=[*dealt.notices, notice])
