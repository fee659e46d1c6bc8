"""Append to the shipped daily calendar every fair start for its target that it lacks.

Days already there never change: players have played them. Run this after the bundled words have changed.
"""

from doublets.letters import lengths_like
from doublets.puzzles.calendar import dated
from doublets.puzzles.daily import DAILY_SEED, DAILY_STEPS, DEFAULT_TARGET, FIRST_DAY, SHIPPED_CALENDAR
from doublets.puzzles.file import document_text, new_document, read_puzzle_file, with_puzzles
from doublets.puzzles.generate import MAX_PUZZLES, generate_up_to
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Request
from doublets.wordlists.bundled import GAME_LIST, BundledLexicon


def main() -> None:
    pool = Pool(BundledLexicon(GAME_LIST))
    request = Request(lengths_like(DEFAULT_TARGET), DAILY_STEPS, target=DEFAULT_TARGET)
    earlier = read_puzzle_file(str(SHIPPED_CALENDAR)).puzzles
    used = {puzzle.start for puzzle in earlier}
    new = [p for p in generate_up_to(pool, request, MAX_PUZZLES, DAILY_SEED) if p.start not in used]
    days = earlier + dated(new, FIRST_DAY, skip=len(earlier))
    document = with_puzzles(new_document(pool, request, DAILY_SEED), days)
    SHIPPED_CALENDAR.write_bytes(document_text(document).encode())
    print(f"{len(new)} days added; the calendar runs to {days[-1].date}")


if __name__ == "__main__":
    main()
