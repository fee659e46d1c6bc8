"""Where puzzles come from. `generate`, `sheet`, `play` and `site` all ask a `Source`."""

from doublets.errors import BadRequest
from doublets.notices import Notice
from doublets.puzzles.opening import Opened
from doublets.puzzles.pool import Pool
from doublets.puzzles.sources.deal_options import Asked, given, refuse, request_of, seed_of
from doublets.puzzles.sources.dealer import Dealer
from doublets.puzzles.sources.fair import Fair
from doublets.puzzles.sources.jumbled import Jumbled, dealer_of
from doublets.puzzles.sources.pairs import OwnPairs
from doublets.puzzles.sources.related import Related
from doublets.puzzles.sources.skipping import NOTHING_SKIPPED, Skipped
from doublets.puzzles.sources.source import Source
from doublets.puzzles.sources.stored import Stored
from doublets.puzzles.sources.through import Through

# By the option that asks for it; the first that is given counts. With none, the puzzles are `Fair`.
SOURCES: dict[str, type[Source]] = {
    "puzzles": Stored,
    "pairs": OwnPairs,
    "through": Through,
    "jumbled": Jumbled,
    "related": Related,
    "theme": Related,
}


def chosen_source(pool: Pool, options: Asked, skipped: Skipped = NOTHING_SKIPPED) -> Source:
    """Return the source that the options ask for, and refuse any that it cannot honour."""
    names = given(options)
    for owner, other in SOURCES.items():
        for name in other.TAKES:
            if name in names and owner not in names and name not in (*Dealer.TAKES, *SOURCES):
                raise BadRequest(Notice("option_needs", name=name, other=owner))
    chosen = next((name for name in SOURCES if name in names), "")
    source = SOURCES.get(chosen, Fair)
    refuse(options, "option_conflict", but=(chosen, *source.TAKES), other=chosen)
    return source(pool, options, skipped)


def continuing(source: Source, opened: Opened) -> Source:
    """Return the source of more puzzles for a file. What a dealer was not told, the file's settings say."""
    file, pool, options = opened.file, opened.pool, source.options
    if not isinstance(source, Dealer):
        return source.on(pool)
    if file.request is None and not given(options) and any(puzzle.chosen for puzzle in file.puzzles):
        raise BadRequest(Notice("extend_with_what", source=file.name))
    seed = seed_of(options.get("seed"), str(file.document.get("seed", "")))
    return dealer_of(pool, request_of(options, pool, file.request), seed, source.skipped)
