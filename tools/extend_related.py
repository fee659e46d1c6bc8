"""Bring a daily calendar of related pairs up to date with the bundled words and pairs.

Each day keeps its date and its ends, since players have played them; the rest is worked out again.
"""

import argparse
import sys
from dataclasses import replace

from weeks import FIRST_MONDAY, more_weeks

from doublets.puzzles.calendars.daily import DAILY_SEED, RELATED_CALENDAR, calendar_path
from doublets.puzzles.file import document_text, new_document, read_puzzle_file, with_puzzles
from doublets.puzzles.pool import Pool
from doublets.puzzles.related_pairs import ANY_RELATED, pairs_for, related_puzzle
from doublets.puzzles.vocabulary import Vocabulary
from doublets.wordlists.bundled import GAME_LIST, LANGUAGES, BundledLexicon


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--list", choices=(GAME_LIST, *LANGUAGES), default=GAME_LIST)
    parser.add_argument("--append", action="store_true", help="add whole weeks of the pairs that have no day")
    options = parser.parse_args()
    lexicon = BundledLexicon(options.list)
    pool = Pool(Vocabulary(lexicon))
    path = calendar_path(RELATED_CALENDAR, lexicon.data())
    puzzles = {pair: puzzle for pair in pairs_for(pool) if (puzzle := related_puzzle(pool, pair))}
    earlier = read_puzzle_file(str(path)).puzzles if path.exists() else []
    if lost := [day.id for day in earlier if (day.start, day.end) not in puzzles]:
        sys.exit("\n".join(["These days have left the collection, or have no everyday ladder.", *lost]))
    days = [replace(puzzles.pop((old.start, old.end)), date=old.date) for old in earlier]
    corrected = sum(old != day for old, day in zip(earlier, days, strict=True))
    if options.append:
        days += more_weeks(days, list(puzzles.values()), FIRST_MONDAY)
    document = with_puzzles(new_document(pool, ANY_RELATED, DAILY_SEED), days)
    path.write_bytes(document_text(document).encode())
    print(f"{corrected} days corrected, {len(days) - len(earlier)} added; the last is {days[-1].date}")


if __name__ == "__main__":
    main()
