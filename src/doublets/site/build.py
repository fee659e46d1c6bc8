"""All the files of a site, in memory."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from doublets.paper.fonts import PRINT_FILES
from doublets.paper.layouts import page_layouts
from doublets.paper.scale import ROOMS
from doublets.puzzles.calendars.daily import DEFAULT_TARGET, FIRST_DAY
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle, shown_puzzle
from doublets.puzzles.repeats import Seen, pair
from doublets.site.api import API_SOURCES, api_script
from doublets.site.calendars import DAILY_GAMES
from doublets.site.edition import API_SCRIPT, APP, NOT_FOUND, as_edition
from doublets.site.examples import example_pairs, has_fit_examples, specimen_of
from doublets.site.games import browser_puzzle
from doublets.site.keyboard import site_keyboard
from doublets.site.pages import PAGES, pages
from doublets.site.previews import PICTURE_SIZE, page_address, preview_files
from doublets.site.rings import USUAL_PAIR, rings_of
from doublets.site.scripts import (
    STATIC,
    as_json,
    english_module,
    labels_module,
    messages_module,
    patterns_module,
)
from doublets.site.sheet_data import phonics_choices, ready_ladders, sheet_files
from doublets.site.words import (
    CLUES_A_VOLUME,
    DEFINITIONS_A_VOLUME,
    OWN_LIST,
    WordFiles,
    list_size,
    separate_lists,
    site_lists,
    volumes,
    word_files,
)
from doublets.solver.analysis.figures import HUBS, measure
from doublets.solver.graph.index import WordIndex
from doublets.solver.graph.neighbors import WordGraph
from doublets.solver.search.table import hardest_starts, table_to
from doublets.text.catalogue import UNKNOWN_LANGUAGE
from doublets.wordlists.bundled import ENABLE, LICENSES
from doublets.wordlists.credits import UKACD, has_ukacd, language_notice
from doublets.wordlists.frequencies import language_named
from doublets.wordlists.letters import direction_of, word_length
from doublets.wordlists.moves import CLASSIC, MOVE_NAMES

_DAILIES_SHOWN = ("related", "jumbled", "daily")  # in this order


@dataclass(frozen=True)
class Plan:
    """What a site is made of."""

    title: str
    solver: WordIndex  # the solver's default list
    pool: Pool
    target: str
    games: dict[str, list[Puzzle]]
    has_own_calendar: bool
    url: str | None  # of its folder

    @property
    def language(self) -> str:
        """That of the words, whatever the pages speak."""
        return self.pool.audience.language or UNKNOWN_LANGUAGE


def site_files(plan: Plan) -> dict[str, bytes]:
    """Return the content of each file by its path."""
    sheet_data = sheet_files(plan.pool)
    has_young = bool(sheet_data["young"])
    words = word_files(plan.solver.lexicon, plan.pool)
    data = _data(plan, words, has_young=has_young) | sheet_data
    # Files in the root keep their addresses. Those of the app go into a folder that is named for the build.
    root = _pages(plan, words, has_young=has_young)
    app = {f"data/{name}.json": as_json(value) for name, value in data.items()}
    for path in sorted(STATIC.rglob("*.*")):
        if path.parent == STATIC:
            root[path.name] = path.read_bytes()
        elif path.suffix != ".ts" and path.parent != API_SOURCES:
            app[path.relative_to(STATIC).as_posix()] = path.read_bytes()
    app |= {"js/messages.js": messages_module(), "js/engine/list/labels.js": labels_module()}
    app["js/sheet/grammar/patterns.js"] = patterns_module()
    app["js/engine/english.js"] = english_module(plan.pool)
    app[API_SCRIPT] = api_script(plan.solver.lexicon, plan.pool)
    app |= {f"print/{path.name}": path.read_bytes() for path in PRINT_FILES.iterdir()}
    # A user's English list borrows bundled clues and familiarity, so the notices always go along.
    root |= {f"licenses/{path.name}": path.read_bytes() for path in Path(LICENSES).iterdir()}
    if language_data := plan.pool.lexicon.language_data():
        root["licenses/words.txt"] = language_notice(language_data).encode()
    if plan.url:
        root |= preview_files(plan.url, [page for page in PAGES if page != NOT_FOUND])
    return as_edition(root, app, plan.title)


def _data(plan: Plan, words: WordFiles, *, has_young: bool) -> dict[str, object]:
    """Return the data files of the solver and the games, by name."""
    lexicon, accepted, games = plan.solver.lexicon, plan.pool.accepted.lexicon, plan.games
    lists = site_lists(lexicon)
    largest = [*lists.values()][-1]
    described = sorted(word for word in plan.pool.clues.described() if word in largest)
    # The rungs of one answer mostly begin alike, and those of a worksheet mostly have one length.
    meanings = {
        "clue": volumes(sorted(described, key=word_length), plan.pool.clues.clue, CLUES_A_VOLUME),
        "definition": volumes(described, plan.pool.clues.definition, DEFINITIONS_A_VOLUME),
    }
    game_lengths = {word_length(word) for puzzles in games.values() for p in puzzles for word in p.ladder}
    keyboard = site_keyboard(plan.pool, game_lengths, plan.target)
    sheet_length = min(max(plan.pool.usual_lengths().start, 3), 6)
    settings = {
        "title": plan.title,
        "language": plan.language,
        "direction": direction_of(plan.target),
        "lists": list(lists),
        "solverList": OWN_LIST if OWN_LIST in lists else lexicon.name,
        "gameList": OWN_LIST if OWN_LIST in lists else accepted.name,
        "lengths": list(words["words"]),
        "rareLengths": list(words["rare"]),
        "enableLengths": list(words.get(ENABLE, ())),
        "guideWords": {kind: [next(iter(part)) for part in parts] for kind, parts in meanings.items()},
        "foldAccents": lexicon.spelling.fold_accents,
        "turkish": lexicon.spelling.turkish,
        "keepLetters": lexicon.spelling.keep_letters,
        "irregular": lexicon.spelling.irregular,
        "target": plan.target,
        "games": list(games),
        "ownCalendar": plan.has_own_calendar,  # for the next export, if its calendars are lost
        "firstDays": {name: str(games[name][0].date or FIRST_DAY) for name in DAILY_GAMES if name in games},
        "sheetLength": sheet_length,
        "hasYoung": has_young,
        "keys": keyboard.rows,
        "moreKeys": keyboard.more,
    }
    files: dict[str, object] = {"site": settings}
    files["ready"] = ready_ladders(plan.pool, games.get(f"random{sheet_length}", ()))
    for kind, by_length in words.items():
        files |= {f"{kind}-{length}": groups for length, groups in by_length.items()}
    for kind, parts in meanings.items():
        files |= {f"{kind}s-{number}": texts for number, texts in enumerate(parts)}
    for name, puzzles in games.items():
        files[f"puzzles-{name}"] = [
            browser_puzzle(shown_puzzle(plan.pool.audience, each), plan.pool.clues) for each in puzzles
        ]
    return files


def _pages(plan: Plan, words: WordFiles, *, has_young: bool) -> dict[str, bytes]:
    """Return the HTML of each page, by its name."""
    lexicon, games = plan.solver.lexicon, plan.games
    graph = WordGraph(plan.solver, CLASSIC, [plan.target])
    bundled = lexicon.is_bundled
    days = Seen(pair, games.get("daily", ()))
    undated = (puzzle for name, puzzles in games.items() if name not in DAILY_GAMES for puzzle in puzzles)
    specimen = specimen_of(plan.pool, undated)
    examples = [ends for ends in example_pairs(plan.pool, lexicon, games) if ends not in days]
    to_draw = [
        ends for ends in (USUAL_PAIR, *specimen.pairs(lexicon.spelling), *examples) if ends not in days
    ]
    context = {
        "app": APP,
        "title": plan.title,
        "url": plan.url,
        "page_address": page_address,
        "preview_size": PICTURE_SIZE,
        "language": plan.language,
        "direction": direction_of(plan.target),
        "target": plan.target,
        "blocks_poop": plan.pool.audience.hides(DEFAULT_TARGET),
        "shown_text": plan.pool.audience.shown_text,
        "may_show": partial(has_fit_examples, plan.pool),
        "specimen": specimen,
        "rings": rings_of(plan.solver, plan.pool.audience, to_draw),
        "bundled": bundled,
        "has_language_data": plan.pool.lexicon.language_data() is not None,
        "ukacd": UKACD if has_ukacd(lexicon.nested_lists()[-1]) else "",
        "wordfreq": language_named(str(lexicon.settings.get("frequencies", ""))),
        "solver_list": lexicon.name,
        "game_list": plan.pool.lexicon.name,
        "list_sizes": {
            name: list_size(words, at, "words", "rare") for at, name in enumerate(site_lists(lexicon))
        },
        "separate_sizes": {name: list_size(words, 0, name) for name in separate_lists(lexicon, plan.pool)},
        "examples": examples,
        "games": list(games),
        "dailies": [name for name in _DAILIES_SHOWN if name in games],
        "moves": MOVE_NAMES,
        "themes": sorted({puzzle.theme for puzzle in games.get("related", ()) if puzzle.theme}),
        "layouts": list(page_layouts()),
        "papers": list(ROOMS),
        "has_young": has_young,
        "has_lessons": has_young and "related" in games,
        "phonics": phonics_choices(plan.pool.audience) if lexicon.is_english() else None,
        "figures": {n: measure(some, CLASSIC) for n in lexicon.lengths() if (some := lexicon.ordered([n]))},
        "most_hubs": HUBS,
        "hardest": hardest_starts(table_to(graph, plan.target), plan.target),
    }
    return pages(context, lexicon.spelling)
