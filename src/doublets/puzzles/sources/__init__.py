"""Where puzzles come from. `generate`, `sheet`, `play` and `site` all ask a `Source`."""

from dataclasses import replace

from doublets.errors import BadRequest
from doublets.notices import Notice
from doublets.options import OptionValues, given_names, refuse_others
from doublets.puzzles.opening import Opened
from doublets.puzzles.pool import Pool
from doublets.puzzles.sources.deal_options import request_of
from doublets.puzzles.sources.dealer import Dealer
from doublets.puzzles.sources.fair import Fair
from doublets.puzzles.sources.jumbled import Jumbled
from doublets.puzzles.sources.pairs import OwnPairs
from doublets.puzzles.sources.related import Related
from doublets.puzzles.sources.skipping import read_skipped
from doublets.puzzles.sources.source import Source
from doublets.puzzles.sources.stored import Stored, dealer_for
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


def chosen_source(pool: Pool, options: OptionValues) -> Source:
    """Return the source that some checked options ask for. Refuses any that it cannot honour."""
    options = dict(options)
    pool = pool.with_options(accept=options.pop("accept", ()), lang=options.pop("lang", None))
    skipped = read_skipped(options.pop("skip", ()), pool.vocabulary)
    style = options.pop("clue_style", None)
    refuse_hidden_target(pool, options.get("to"))

    names = given_names(options)
    for name in names:
        _require_its_source(name, names)
    chosen = next((name for name in SOURCES if name in names), "")
    source = SOURCES.get(chosen, Fair)
    refuse_others(options, (chosen, *source.OPTIONS), "option_conflict", other=chosen)
    return source(pool, options, skipped).with_clue_style(style)


def _require_its_source(name: str, given: list[str]) -> None:
    """Raise BadRequest if an option, such as leaps, means nothing without a source that was not asked for."""
    if name in SOURCES or name in Fair.OPTIONS:
        return
    takers = [option for option, source in SOURCES.items() if name in source.OPTIONS]
    if takers and set(takers).isdisjoint(given):
        raise BadRequest(Notice("option_needs", name=name, other=takers[0]))


def continuing(source: Source, opened: Opened) -> Source:
    """Return the source of more puzzles for a file. What a dealer was not told, the file's settings say."""
    file, pool, options = opened.file, opened.pool, source.options
    source = source.with_clue_style(source.clue_style or file.clue_style)
    source.skipped = replace(source.skipped, spent=source.skipped.spent | file.spent_clues)
    if not isinstance(source, Dealer):
        return source.with_pool(pool)
    if file.request is None and not given_names(options) and any(puzzle.chosen for puzzle in file.puzzles):
        raise BadRequest(Notice("extend_with_what", source=file.name))
    seed = options.get("seed") or str(file.document.get("seed", ""))
    dealer = dealer_for(request_of(options, pool, file.request), pool, seed, source.skipped)
    return dealer.with_clue_style(source.clue_style)


def refuse_hidden_target(pool: Pool, target: object) -> None:
    """Raise BadRequest if a school may not see the target that was asked for."""
    if pool.audience.is_school and isinstance(target, str):
        word = pool.lexicon.spelling.word(target)
        if pool.audience.hides(word):
            raise BadRequest(Notice("target_not_for_school", target=target))
