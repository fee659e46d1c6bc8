"""Append to the shipped daily calendar every fair start for its target that it lacks.

Days already there never change: players have played them. Run this after the bundled words have changed.
"""

from doublets.files import write_atomically
from doublets.letters import lengths_like
from doublets.puzzles.calendar import dated
from doublets.puzzles.daily import DAILY_SEED, DAILY_STEPS, DEFAULT_TARGET, FIRST_DAY, SHIPPED_CALENDAR
from doublets.puzzles.file import document_text, new_document, read_puzzle_file
from doublets.puzzles.generate import MAX_PUZZLES, generate_up_to
from doublets.puzzles.pool import GAME_LIST, Pool
from doublets.puzzles.puzzle import Request
from doublets.wordlists.bundled import BundledLexicon


def main() -> None:
    lexicon = BundledLexicon(GAME_LIST)
    request = Request(lengths_like(DEFAULT_TARGET), DAILY_STEPS, target=DEFAULT_TARGET)
    earlier = read_puzzle_file(str(SHIPPED_CALENDAR)).puzzles if SHIPPED_CALENDAR.exists() else []
    used = {puzzle.start for puzzle in earlier}
    new = [p for p in generate_up_to(Pool(lexicon), request, MAX_PUZZLES, DAILY_SEED) if p.start not in used]
    days = earlier + dated(new, FIRST_DAY, skip=len(earlier))
    write_atomically(
        SHIPPED_CALENDAR, document_text(new_document(lexicon.identity(), request, DAILY_SEED, days))
    )
    print(f"{len(new)} days added; the calendar runs to {days[-1].date}")


if __name__ == "__main__":
    main()
