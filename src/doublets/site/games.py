"""The site's puzzles. The browser deals none of its own, so every one has been checked here."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice

from doublets.errors import BadRequest, NoLadder, NotEnoughPuzzles
from doublets.notices import Notice
from doublets.puzzles.calendars.daily import Calendar
from doublets.puzzles.clues import Clues
from doublets.puzzles.dice import Dice
from doublets.puzzles.file import Json
from doublets.puzzles.inflections import looks_plural
from doublets.puzzles.jumbling import hint_clues
from doublets.puzzles.making import everyday_puzzle
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import DEFAULT_STEPS, Kind, Puzzle, ends_of
from doublets.puzzles.related_pairs import is_grind
from doublets.puzzles.repeats import Seen, pair
from doublets.puzzles.sources.fair import Fair
from doublets.puzzles.sources.jumbled import Jumbled
from doublets.puzzles.sources.related import Related
from doublets.puzzles.sources.source import Source
from doublets.site.calendars import Published
from doublets.wordlists.letters import lengths_like
from doublets.wordlists.moves import Moves

Games = dict[str, list[Puzzle]]  # by name

RANDOM_LENGTHS = (3, 4, 5)
_PUZZLES_A_GAME, _STARTS_TRIED = 300, 1000
_FEWEST_RELATED = 28  # different pairs, for a daily game of them to be worth offering
_SEED = "site"
_NEEDED_KEYS = (
    "id",
    "date",
    "start",
    "end",
    "caption",
    "theme",
    "par",
    "everyday_par",
    "moves",
    "ladder",
    "clues",
    "order",
    "riddle",
)


def daily_games(
    pool: Pool,
    target: str | None,
    moves: Moves,
    own: Calendar | None,
    earlier: Published,
    notices: list[Notice],
    clue_style: str | None,
) -> Games:
    """Return the days of each daily game that the list can make. Without a target, ours has any ends."""
    if earlier.is_damaged:
        notices.append(Notice("calendar_unread"))
    if own:
        daily = own.puzzles
    else:
        task = {"to": target, "moves": moves} if target else {"moves": moves}
        published = earlier.of("daily")
        if published and (earlier.is_own or not _is_same_game(published, target, moves)):
            notices.append(Notice("calendar_anew"))
            published = []
        daily = _days(Fair(pool, task), published, notices)
    related = _days(Related(pool, {}), earlier.of("related"), notices, _FEWEST_RELATED)
    jumbled = _days(
        Jumbled(pool, {}).with_clue_style(clue_style), earlier.of("jumbled"), notices, _FEWEST_RELATED
    )
    games = {"daily": daily, "related": related, "jumbled": jumbled}
    return {name: days for name, days in games.items() if days}


def _is_same_game(days: list[Puzzle], target: str | None, moves: Moves) -> bool:
    ends = {day.end for day in days}
    has_same_ends = ends == {target} if target else len(ends) > 1
    return has_same_ends and all(day.moves == moves for day in days)


def practice_games(
    pool: Pool, target: str, moves: Moves, dailies: Games, *, is_daily_to_target: bool
) -> Games:
    """Return the puzzles of the other games. None has a daily puzzle, and so none spoils one.

    A game for which the list has none is left out, except that the unlimited one can live on past days.
    """
    daily = to_target = dailies.get("daily", [])
    if not is_daily_to_target:
        to_target = _days(Fair(pool, {"to": target, "moves": moves}), [], notices=[])
    without_grim_ends = pool.with_rule(no_grim_ends=True)
    taken = Seen(pair, daily + dailies.get("related", []))

    def unspoiled(puzzles: Iterable[Puzzle]) -> list[Puzzle]:
        return list(islice((puzzle for puzzle in puzzles if puzzle.ladder not in taken), _PUZZLES_A_GAME))

    games = {}
    if to_target:
        starts = {puzzle.start for puzzle in to_target}
        distinct_days = filter(Seen(pair).admit, to_target)
        more = _more_to_target(without_grim_ends, target, moves, starts)
        games["unlimited"] = unspoiled(chain(distinct_days, more))
    for length in RANDOM_LENGTHS:
        dealer = Fair(without_grim_ends, {"length": range(length, length + 1), "moves": moves, "seed": _SEED})
        games[f"random{length}"] = unspoiled(dealer.up_to(_PUZZLES_A_GAME))
    return {name: puzzles for name, puzzles in games.items() if puzzles or name == "unlimited"}


def _days(source: Source, earlier: list[Puzzle], notices: list[Notice], fewest: int = 1) -> list[Puzzle]:
    """Return a calendar's puzzles, if at least ``fewest`` of them differ, and else none."""
    with suppress(NotEnoughPuzzles, BadRequest):  # a target may also be too short, or blocked
        calendar = source.calendar(earlier)
        if len({frozenset(ends_of(day)) for day in calendar.puzzles}) >= fewest:
            notices += calendar.notices
            return calendar.puzzles
    return []


def _more_to_target(pool: Pool, target: str, moves: Moves, used: set[str]) -> Iterator[Puzzle]:
    """Yield puzzles from other starts. A calendar takes most fair ones, so these have an everyday par."""
    starts = [word for word in pool.ends(lengths_like(target)) if word != target and word not in used]
    for start in sorted(Dice(_SEED).shuffled(starts), key=looks_plural)[:_STARTS_TRIED]:
        with suppress(NoLadder):
            if (puzzle := everyday_puzzle(pool, start, target, moves)).goal in DEFAULT_STEPS:
                yield puzzle


def browser_puzzle(puzzle: Puzzle, clues: Clues) -> Json:
    """Return the keys of a puzzle that the pages need."""
    entry = {
        key: value for key, value in puzzle.to_dict().items() if key in _NEEDED_KEYS and value is not None
    }
    if puzzle.theme and is_grind(puzzle.ladder):
        entry["is_grind"] = True
    if puzzle.kind is Kind.JUMBLED:
        entry["plain_clues"] = hint_clues(clues, puzzle)
    return entry
