"""Bring a shipped daily calendar up to date with the bundled words. Run this after they have changed.

Each day keeps its date and its ends, since players have played them; its par, count, difficulty and
ladder are worked out again.
"""

import argparse
import sys
from dataclasses import replace
from itertools import islice

from weeks import FIRST_MONDAY, RANKS, more_weeks

from doublets.puzzles.calendars.daily import (
    DAILY_SEED,
    DAILY_STEPS,
    DEFAULT_TARGET,
    FIRST_DAY,
    SHIPPED_CALENDAR,
    calendar_path,
)
from doublets.puzzles.calendars.dates import dated
from doublets.puzzles.fair.generate import MAX_PUZZLES, generate_up_to
from doublets.puzzles.file import document_text, new_document, read_puzzle_file, with_puzzles
from doublets.puzzles.making import shortest_puzzle
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle, Request, ends_of
from doublets.puzzles.repeats import Seen, runs
from doublets.puzzles.vocabulary import Vocabulary
from doublets.wordlists.bundled import GAME_LIST, LANGUAGES, BundledLexicon
from doublets.wordlists.letters import lengths_like

TO_TARGET = Request(lengths_like(DEFAULT_TARGET), DAILY_STEPS, target=DEFAULT_TARGET)
ANY_ENDS = Request(range(4, 6), range(4, 7))
WEEKS = 78  # that one run adds to a calendar with any ends
_CHOICES = 20  # puzzles to choose from, for each day


def days_to_target(pool: Pool, days: list[Puzzle]) -> list[Puzzle]:
    """Return a day for each fair start that has none."""
    used = {day.start for day in days}
    new = [
        each for each in generate_up_to(pool, TO_TARGET, MAX_PUZZLES, DAILY_SEED) if each.start not in used
    ]
    return dated(new, FIRST_DAY, skip=len(days))


def weeks_with_any_ends(pool: Pool, days: list[Puzzle]) -> list[Puzzle]:
    """Return further weeks. No answer is mostly inflected forms, or mostly that of another day."""
    number = WEEKS * len(RANKS)
    dealt = generate_up_to(pool, ANY_ENDS, number * _CHOICES, DAILY_SEED, list(map(ends_of, days)))
    plain = (each for each in dealt if 2 * sum(map(pool.is_inflected, each.ladder)) <= each.par)
    return more_weeks(days, list(islice(filter(Seen(runs, days).admit, plain), number)), FIRST_MONDAY)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--list", choices=(GAME_LIST, *LANGUAGES), default=GAME_LIST)
    parser.add_argument("--append", action="store_true", help="add days")
    options = parser.parse_args()
    lexicon = BundledLexicon(options.list)
    pool = Pool(Vocabulary(lexicon))
    request, more_days = (
        (TO_TARGET, days_to_target) if lexicon.is_english() else (ANY_ENDS, weeks_with_any_ends)
    )
    path = calendar_path(SHIPPED_CALENDAR, lexicon.data())
    earlier = read_puzzle_file(str(path)).puzzles if path.exists() else []
    days = [replace(shortest_puzzle(pool, old.start, old.end, old.moves), date=old.date) for old in earlier]
    if unfair := [" ".join(day.ladder) for day in days if not all(map(pool.is_puzzle_word, day.ladder))]:
        sys.exit("\n".join(["These days need a word that is no puzzle word. Change the labels.", *unfair]))
    corrected = sum(old != day for old, day in zip(earlier, days, strict=True))
    if options.append:
        days += more_days(pool, days)
    document = with_puzzles(new_document(pool, request, DAILY_SEED), days)
    path.write_bytes(document_text(document).encode())
    print(f"{corrected} days corrected, {len(days) - len(earlier)} added; the last is {days[-1].date}")


if __name__ == "__main__":
    main()
