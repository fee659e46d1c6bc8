"""Bring the daily calendar of jumbled ladders up to date with the bundled clues and riddles.

Each day keeps its date and its seven words, since players have played them. It names each rung that
lacks a crossword clue to suit its day.
"""

import argparse
import datetime
import sys
from collections import Counter
from dataclasses import replace

from labelling import Label
from weeks import more_weeks

from doublets.puzzles.calendars.daily import DAILY_SEED, JUMBLED_CALENDAR, RELATED_CALENDAR
from doublets.puzzles.crossword import DAYS_APART, LEVELS, WEEKDAY_LEVELS, with_crossword_clues
from doublets.puzzles.file import document_text, new_document, read_puzzle_file, with_puzzles
from doublets.puzzles.jumbling import ANY_JUMBLED, LENGTHS, Jumbler
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle
from doublets.puzzles.related_pairs import collection, riddles
from doublets.puzzles.sources.jumbled import related_jumble
from doublets.puzzles.vocabulary import Vocabulary
from doublets.wordlists.bundled import GAME_LIST, BundledLexicon
from doublets.wordlists.crossword import bank_clues

FIRST_MONDAY = datetime.date(2026, 12, 28)
DAYS_FROM_RELATED = 60
MOST_LEEWAY = 4  # levels between a clue and its day, so that Tuesday has no hard one and Friday no easy one
LONG_EVERY = 3  # one new day in so many has words of five letters or more


def refreshed(jumbler: Jumbler, day: Puzzle) -> Puzzle:
    ends = day.start, day.end
    caption, theme = collection()[ends]
    puzzle = jumbler.as_jumbled(day.ladder, riddles().get(ends) or jumbler.riddle(ends, caption) or "")
    return replace(puzzle, caption=caption, theme=theme, date=day.date)


def new_puzzles(pool: Pool, days: list[Puzzle]) -> list[Puzzle]:
    """Return a puzzle for each pair that has no day and makes one, avoiding words that are often rungs."""
    unfit = Label("nojumble")
    uses = Counter(word for day in days for word in day.ladder[1:-1])
    pool = pool.with_rule(only=lambda word: word not in unfit).with_clues(pool.clues.for_crossword())
    jumbler = Jumbler(pool, uses)
    taken = {(day.start, day.end) for day in days}
    found = []
    for ends in (ends for ends in collection() if ends not in taken):
        if puzzle := related_jumble(jumbler, ends):
            found.append(puzzle)
            uses.update(puzzle.ladder[1:-1])
    return found


def with_share_of_long(puzzles: list[Puzzle]) -> list[Puzzle]:
    """Return as many whole weeks of the puzzles as leave the long ones their share."""
    short = [puzzle for puzzle in puzzles if len(puzzle.start) == LENGTHS.start]
    long = [puzzle for puzzle in puzzles if len(puzzle.start) > LENGTHS.start]
    days = min(len(long), len(short) // (LONG_EVERY - 1)) * LONG_EVERY // 7 * 7
    return long[: days // LONG_EVERY] + short[: days - days // LONG_EVERY]


def wanted_clues(days: list[Puzzle]) -> list[str]:
    """Return a line for each rung whose clue is plain or far from its weekday's grade.

    Monday and Saturday take only their own grade.
    """
    lines = []
    for day in days:
        level = WEEKDAY_LEVELS[(day.date or FIRST_MONDAY).weekday()]
        leeway = 0 if level in (LEVELS["easy"], LEVELS["hard"]) else MOST_LEEWAY
        suitable = [grade for grade in LEVELS if abs(LEVELS[grade] - level) <= leeway]
        for word, clue in zip(day.ladder[1:-1], day.clues[1:-1], strict=True):
            if bank_clues(word).get(clue or "") not in suitable:
                lines.append(f"{day.date}: {word} wants another clue, {' or '.join(suitable)}")
    return lines


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--append", action="store_true", help="add whole weeks of the pairs that have no day")
    options = parser.parse_args()
    pool = Pool(Vocabulary(BundledLexicon(GAME_LIST)))
    earlier = read_puzzle_file(str(JUMBLED_CALENDAR)).puzzles if JUMBLED_CALENDAR.exists() else []
    jumbler = Jumbler(pool)
    days = [refreshed(jumbler, day) for day in earlier]
    if faults := [f"{day.id}: {fault}" for day in days if (fault := jumbler.fault(day))]:
        sys.exit("\n".join(["These days no longer hold.", *faults]))
    if options.append:
        related = {
            day.id: day.date or FIRST_MONDAY for day in read_puzzle_file(str(RELATED_CALENDAR)).puzzles
        }

        def is_near_related(puzzle: Puzzle, day: datetime.date) -> bool:
            return abs((related[puzzle.id] - day).days) < DAYS_FROM_RELATED

        days += more_weeks(days, with_share_of_long(new_puzzles(pool, days)), FIRST_MONDAY, is_near_related)
    days, returns = with_crossword_clues(pool.clues, days, is_calendar=True)
    corrected = sum(old != day for old, day in zip(earlier, days, strict=False))
    document = with_puzzles(new_document(pool, ANY_JUMBLED, DAILY_SEED), days)
    JUMBLED_CALENDAR.write_bytes(document_text(document).encode())
    print(f"{corrected} days corrected, {len(days) - len(earlier)} added; the last is {days[-1].date}")
    for line in wanted_clues(days):
        print(line)
    if returns:
        sys.exit(f"{returns} clues return within {DAYS_APART} days: write more for the words above.")


if __name__ == "__main__":
    main()
