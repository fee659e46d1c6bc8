"""A source's puzzles in a layout, and the file of them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Annotated, Any, TypedDict

from doublets.arguments import as_path
from doublets.errors import BadRequest, NotEnoughPuzzles
from doublets.files import FilePath, write_output
from doublets.notices import Notice
from doublets.options import Messages, Option, OptionValues, given_names
from doublets.paper.exercise import OTHERS, Exercise, with_capital_clues
from doublets.paper.ladders import shortened_notices
from doublets.paper.layout import Layout, Sheet, imprint_view
from doublets.paper.layouts import LAYOUTS
from doublets.paper.pdf import pdf_of
from doublets.paper.printing import checked_title, document
from doublets.paper.seal import is_unedited_sheet
from doublets.puzzles.clues import CROSSWORD, styles_in
from doublets.puzzles.puzzle import Kind, Puzzle
from doublets.puzzles.sources.british_texts import in_readers_english
from doublets.puzzles.sources.dealer import Dealer
from doublets.puzzles.sources.source import Dealt, Source
from doublets.puzzles.sources.styling import Styling
from doublets.text.catalogue import say, speaking
from doublets.text.translations import chosen_catalogue
from doublets.wordlists.days_and_months import with_capital
from doublets.wordlists.letters import direction_of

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
            "infant has large print; lesson one ladder a page; book is graded; card fills a slot",
            choices=LAYOUTS,
        ),
    ]
    paper: Annotated[
        str | None, Option("default: a4; 6x9 and 8x10 inches are for books", check=as_paper, choices=PAPERS)
    ]
    clues: Annotated[bool, Option("print a clue beside each rung")]
    instructions: Annotated[bool, Option("say on each rung what to do, such as which letter to change")]
    word_bank: Annotated[bool, Option("list the missing words at the top of each page")]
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
    seed: str | None = None  # that deals the same puzzles again, if chance dealt them
    _check_pages: Callable[[int | None], list[Notice]] | None = field(default=None, repr=False, compare=False)
    _page_count: int | None = field(default=None, repr=False)  # if the layout has fixed its pages

    def to_dict(self) -> dict[str, Any]:
        return {"puzzles": [puzzle.to_dict() for puzzle in self.puzzles]}

    def save(
        self, path: FilePath, *, progress: Callable[[int, int], None] | None = None
    ) -> tuple[Notice, ...]:
        """Write an .html or a .pdf file, and return further notices. Only an unedited sheet is replaced.

        For the PDF of a book or of cards, ``progress`` is called with the pages laid out and their total.
        """

        def on_page(number: int) -> None:
            if progress and self._page_count:
                progress(number, self._page_count)

        name = as_path(path)
        if name.lower().endswith(".pdf"):
            content, pages = pdf_of(self.html, on_page)
        elif name.lower().endswith((".html", ".htm")):
            content, pages = self.html.encode(), None
        else:
            raise BadRequest("a worksheet needs a name that ends in .html or .pdf")
        notices = self._check_pages(pages) if self._check_pages else []
        write_output(name, content, _why_not_replace, self._inputs)
        return tuple(notices)


def make_worksheet(source: Source, number: int | None, options: OptionValues) -> Worksheet:
    """Return a source's puzzles in the layout that some checked options ask for."""
    layout = _chosen_layout(options)
    notices = list(source.skipped.notices)
    with speaking(chosen_catalogue(options.get("lang") or source.lang, options.get("messages"), notices)):
        wants_clues = layout.has_clues or options.get("clues", False) or "clue_style" in options
        styling = Styling(source, layout.clue_style)
        dealt = _dealt_for(layout, styling, number, clues=wants_clues)
        wants_clues = wants_clues or _needs_clues(dealt)

        def sheet_of(puzzles: list[Puzzle]) -> tuple[Sheet, list[Notice]]:
            some = replace(dealt, puzzles=puzzles)
            if wants_clues:
                some = styling.clued(some, is_calendar=layout.is_calendar)
            sheet = _sheet(layout, in_readers_english(some), options, source.used_seed, clues=wants_clues)
            return sheet, [*some.notices, *(_missing_clues(sheet.exercises) if wants_clues else [])]

        from_dealer = (number or layout.number) if isinstance(source, Dealer) else None
        sheet, further = layout.fitted(sheet_of, dealt.puzzles, from_dealer)
        notices += [*further, *dealt.pool.vocabulary.language_notices()]
        direction = direction_of(dealt.puzzles[0].start)
        view = layout.view(sheet) | imprint_view(dealt.pool.audience.language, direction, source.used_seed)
        html = document(layout.template, view, sheet.paper, clues=sheet.clues)
    notices += [*_idle_options(sheet), *shortened_notices(sheet), *layout.notices(sheet)]
    check_pages = partial(layout.check_pages, options)
    puzzles = tuple(exercise.puzzle for exercise in sheet.exercises)
    return Worksheet(
        puzzles,
        html,
        tuple(notices),
        source.input_paths(),
        source.used_seed,
        check_pages,
        view.get("page_count"),
    )


def _chosen_layout(options: OptionValues) -> Layout:
    """Return the layout that is asked for. Refuses an option or a paper that only other layouts honour."""
    name = options.get("layout", "standard")
    layout = LAYOUTS[name]
    for option in given_names(options):
        takers = [other for other in LAYOUTS if option in LAYOUTS[other].options]
        if takers and name not in takers:
            if len(takers) == 1:
                raise BadRequest(Notice("book_only", name=option, layout=takers[0]))
            raise BadRequest(Notice("option_conflict", name=option, other=f"layout={name}"))
    paper = options.get("paper", layout.papers[0])
    if paper not in layout.papers:
        taker = next(other for other in LAYOUTS if paper in LAYOUTS[other].papers)
        raise BadRequest(Notice("book_paper", paper=paper, layout=taker))
    return layout.with_options(options)


def _dealt_for(layout: Layout, styling: Styling, number: int | None, *, clues: bool) -> Dealt:
    """Return a source's puzzles in the order of their printing, on words that suit any clues."""
    source = styling.styled_source() if clues or styling.source.is_jumbled else styling.source
    dealt = _with_rungs(layout.deal(source, number, clues=clues))
    if clues or _needs_clues(dealt):
        dealt = replace(dealt, pool=styling.pool(dealt.pool))
    return layout.arrange(dealt)


def _sheet(layout: Layout, dealt: Dealt, options: OptionValues, seed: str | None, *, clues: bool) -> Sheet:
    exercises = [
        layout.exercise_for(dealt.pool, puzzle, clues=clues, others=options.get("others"))
        for puzzle in dealt.puzzles
    ]
    if CROSSWORD in styles_in(dealt.puzzles):
        exercises = [with_capital_clues(dealt.pool.clues, each) for each in exercises]
    as_written = partial(with_capital, names=dealt.pool.clues.names)
    return Sheet(
        layout,
        title=options.get("title", say("sheet.title")),
        paper=options.get("paper", layout.papers[0]),
        clues=clues and any(any(each.clues) for each in exercises),
        instructions=options.get("instructions", False),
        exercises=exercises,
        shown=as_written if layout.has_small_letters(dealt.pool) else dealt.pool.lexicon.spelling.capitals,
        pool=dealt.pool,
        options=options,
        seed=seed,
    )


def _needs_clues(dealt: Dealt) -> bool:
    return any(puzzle.kind is not Kind.SHORTEST for puzzle in dealt.puzzles)


def _with_rungs(dealt: Dealt) -> Dealt:
    """Return only the puzzles that leave something to fill in. Raises an error if none does."""
    if not dealt.puzzles:
        raise NotEnoughPuzzles(Notice("no_such_puzzle"))
    bare = [puzzle.id for puzzle in dealt.puzzles if puzzle.ladder.steps < 2]
    if not bare:
        return dealt
    notice = Notice("nothing_to_fill", puzzles=bare)
    puzzles = [puzzle for puzzle in dealt.puzzles if puzzle.ladder.steps >= 2]
    if not puzzles:
        raise BadRequest(notice)
    return replace(dealt, puzzles=puzzles, notices=[*dealt.notices, notice])


def _missing_clues(exercises: Sequence[Exercise]) -> list[Notice]:
    """Return a notice if any hidden word has no clue."""
    if not any(any(each.clues) for each in exercises):
        return [Notice("no_clues")]
    missing = sum(each.missing_clues for each in exercises)
    return [Notice("missing_clues", count=missing)] if missing else []


def _idle_options(sheet: Sheet) -> list[Notice]:
    """Return a notice for each given option that no puzzle on the sheet is of the kind for."""
    kinds = {exercise.puzzle.kind for exercise in sheet.exercises}
    idle = []
    if "others" in sheet.options and Kind.SHORTEST not in kinds:
        idle.append("others")
    if sheet.instructions and kinds == {Kind.JUMBLED}:
        idle.append("instructions")
    return [Notice("option_idle", name=name) for name in idle]


def _why_not_replace(content: bytes) -> str | None:
    return None if is_unedited_sheet(content) else "is_not_ours"
