"""The options that choose puzzles, and the `Request` that they make of a list."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, TypedDict

from doublets.arguments import Names, Span, as_span
from doublets.files import FilePath
from doublets.options import Lang, Option, OptionValues, lower_case
from doublets.puzzles.clues import STYLES
from doublets.puzzles.jumbling import ANY_JUMBLED
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import DIFFICULTIES, Puzzle, Request
from doublets.puzzles.related_pairs import ANY_RELATED, THEMES
from doublets.puzzles.sources.skipping import as_skip_list
from doublets.solver.search.question import known_end, word_list
from doublets.wordlists.letters import lengths_like
from doublets.wordlists.moves import MOVE_NAMES, parse_moves

MovesOption = Annotated[
    Names | None, Option(f"any of {', '.join(MOVE_NAMES)} (default: change)", "M,M", parse_moves)
]
ClueStyle = Annotated[
    str | None,
    Option(
        "plain for children, or crossword (the default for the jumbled game, books and cards)",
        check=lower_case,
        choices=STYLES,
    ),
]
Seed = Annotated[
    str | int | None, Option("the same seed gives the same result (default: a random one)", "S", str)
]


class GameOptions(TypedDict, total=False):
    """The options of every command that deals: generate, sheet and play."""

    length: Annotated[Span | None, Option("letters in the ends (default: 4; related: 3-6)", "N|A-B", as_span)]
    steps: Annotated[
        Span | None,
        Option("steps of the answer (default: 3-7; on a sheet 3-5; related: 3-10)", "N|A-B", as_span),
    ]
    to: Annotated[str | None, Option("one target for every puzzle", "WORD")]
    unique: Annotated[bool, Option("only puzzles with exactly one shortest ladder")]
    difficulty: Annotated[
        str | None, Option("only puzzles of this grade (a rule of thumb)", choices=DIFFICULTIES)
    ]
    moves: MovesOption
    seed: Seed
    related: Annotated[bool, Option("ends that belong together, with a caption")]
    theme: Annotated[str | None, Option("related ends about one theme", "T", lower_case, THEMES)]
    jumbled: Annotated[bool, Option("seven words to sort, with clues out of order and related ends")]
    any_ends: Annotated[bool, Option("let a ladder of yours begin or end outside the list")]


class PuzzleOptions(GameOptions, total=False):
    """The options of generate and sheet."""

    # In the library also such as [("head", "tail"), "Drive PIG into STY"].
    pairs: Annotated[
        FilePath | Iterable[Names] | None,
        Option(
            "your own puzzles: two words, a whole ladder, or a caption with two words in capitals", "FILE"
        ),
    ]
    leaps: Annotated[
        bool,
        Option("a step of your own ladders may change several letters, and one through your words an ending"),
    ]
    through: Annotated[
        FilePath | Iterable[str] | None,
        Option("ladders of easy words that walk through these, such as this week's spelling words", "FILE"),
    ]
    accept: Annotated[
        Names, Option("words that your game takes and the list lacks", "W,W", word_list, repeats=True)
    ]
    skip: Annotated[
        FilePath | Iterable[FilePath | Puzzle | Iterable[Puzzle]] | None,
        Option(
            "use no pair or clue of these puzzles or tasks; you may give several",
            "FILE",
            as_skip_list,
            repeats=True,
        ),
    ]
    clue_style: ClueStyle
    lang: Lang


def request_of(options: OptionValues, pool: Pool, base: Request | None = None) -> Request:
    """Return what is asked for. What is left open is taken from ``base``, or is the default."""
    request = base or Request(pool.usual_lengths())
    if options.get("jumbled") and not request.jumbled:
        request = ANY_JUMBLED
    if options.get("related") or "theme" in options:
        request = replace(request if request.related else ANY_RELATED, theme=options.get("theme"))
    if "to" in options:
        target = known_end(pool.offered, options["to"])
        request = replace(request, target=target, lengths=lengths_like(target))
    return replace(
        request,
        lengths=options.get("length", request.lengths),
        steps=options.get("steps", request.steps),
        moves=options.get("moves", request.moves),
        difficulty=options.get("difficulty", request.difficulty),
        unique=options.get("unique") or request.unique,
    )
