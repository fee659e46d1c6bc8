"""Bring the shipped daily calendar up to date with the bundled words. Run this after they have changed.

Each day keeps its date and its start, since players have played them; its par, count, difficulty and
ladder are worked out again.
"""

import argparse
import sys
from dataclasses import replace

from doublets.puzzles.calendars.daily import (
    DAILY_SEED,
    DAILY_STEPS,
    DEFAULT_TARGET,
    FIRST_DAY,
    SHIPPED_CALENDAR,
)
from doublets.puzzles.calendars.dates import dated
from doublets.puzzles.fair.generate import MAX_PUZZLES, generate_up_to
from doublets.puzzles.file import document_text, new_document, read_puzzle_file, with_puzzles
from doublets.puzzles.making import shortest_puzzle
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Request
from doublets.puzzles.vocabulary import Vocabulary
from doublets.wordlists.bundled import GAME_LIST, BundledLexicon
from doublets.wordlists.letters import lengths_like


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--append", action="store_true", help="add a day for each fair start that has none")
    options = parser.parse_args()
    pool = Pool(Vocabulary(BundledLexicon(GAME_LIST)))
    request = Request(lengths_like(DEFAULT_TARGET), DAILY_STEPS, target=DEFAULT_TARGET)
    earlier = read_puzzle_file(str(SHIPPED_CALENDAR)).puzzles
    days = [replace(shortest_puzzle(pool, old.start, old.end, old.moves), date=old.date) for old in earlier]
    if unfair := [" ".join(day.ladder) for day in days if not all(map(pool.is_puzzle_word, day.ladder))]:
        sys.exit("\n".join(["These days need a word that is no puzzle word. Change the labels.", *unfair]))
    corrected = sum(old != day for old, day in zip(earlier, days, strict=True))
    if options.append:
        used = {day.start for day in days}
        new = [p for p in generate_up_to(pool, request, MAX_PUZZLES, DAILY_SEED) if p.start not in used]
        days += dated(new, FIRST_DAY, skip=len(days))
    document = with_puzzles(new_document(pool, request, DAILY_SEED), days)
    SHIPPED_CALENDAR.write_bytes(document_text(document).encode())
    print(f"{corrected} days corrected, {len(days) - len(earlier)} added; the last is {days[-1].date}")


if __name__ == "__main__":
    main()
