"""All the files of a site, in memory."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from doublets.analysis.figures import measure
from doublets.analysis.hardest import hardest_starts
from doublets.graph.index import WordIndex
from doublets.graph.neighbors import WordGraph
from doublets.letters import word_length
from doublets.moves import CLASSIC, Moves
from doublets.puzzles.daily import FIRST_DAY
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle
from doublets.render.html import checked_title, templates
from doublets.search.table import Table, table_to
from doublets.site.games import browser_puzzle, game_puzzles
from doublets.site.words import OWN_LIST, clues_of, keyboard_letters, site_lists, word_groups
from doublets.wordlists.bundled import DATA

PAGES = ("index.html", "target.html", "play.html", "stats.html", "about.html")

_HERE = Path(__file__).parent
_CLASSICS = (
    ("head", "tail"),
    ("cold", "warm"),
    ("lead", "gold"),
    ("black", "white"),
    ("ape", "man"),
    ("dog", "color"),
)


@dataclass(frozen=True)
class Site:
    title: str
    language: str
    solver: WordIndex  # the solver's default list
    pool: Pool
    target: str
    moves: Moves  # of the games
    calendar: list[Puzzle] | None


def site_files(site: Site, tell: Callable[[str], None]) -> dict[str, bytes]:
    """Return the content of each file by its path."""
    title = checked_title(site.title)
    games = game_puzzles(site.pool, site.target, site.moves, site.calendar)
    if "daily" not in games:
        tell(
            f"no fair puzzle ends in {site.target}, so the site has no daily game; --to picks another target"
        )
    table = table_to(WordGraph(site.solver, CLASSIC, [site.target]), site.target)
    files = {f"data/{name}.json": _json(value) for name, value in _data(site, title, games, table).items()}
    files |= _pages(site, title, games, table)
    static = _HERE / "static"
    files |= {path.relative_to(static).as_posix(): path.read_bytes() for path in static.rglob("*.*")}
    # A user's English list borrows bundled clues and familiarity, so the notices always go along.
    files |= {f"licenses/{path.name}": path.read_bytes() for path in Path(DATA, "licenses").iterdir()}
    return files


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def _data(site: Site, title: str, games: dict[str, list[Puzzle]], table: Table) -> dict[str, object]:
    lexicon, accepted = site.solver.lexicon, site.pool.accepted.lexicon
    lists = site_lists(lexicon)
    largest = [*lists.values()][-1]
    words = {n: word_groups([*lists.values()], site.pool, n) for n in largest.lengths()}
    clues = {n: found for n in words if (found := clues_of(largest, n))}
    game_lengths = {word_length(word) for puzzles in games.values() for p in puzzles for word in p.ladder}
    settings = {
        "title": title,
        "language": site.language,
        "lists": list(lists),
        "solverList": OWN_LIST if OWN_LIST in lists else lexicon.name,
        "gameList": OWN_LIST if OWN_LIST in lists else accepted.name,
        "lengths": list(words),
        "clueLengths": list(clues),
        "foldAccents": lexicon.spelling.fold_accents,
        "turkish": lexicon.spelling.turkish,
        "target": site.target,
        "games": list(games),
        "firstDay": FIRST_DAY.isoformat(),
        "keys": keyboard_letters(accepted, game_lengths),
    }
    return {
        "site": settings,
        "target": {word: following for word, (_, following) in table.items()},
        **{f"words-{n}": groups for n, groups in words.items()},
        **{f"clues-{n}": found for n, found in clues.items()},
        **{f"puzzles-{name}": list(map(browser_puzzle, puzzles)) for name, puzzles in games.items()},
    }


def _pages(site: Site, title: str, games: dict[str, list[Puzzle]], table: Table) -> dict[str, bytes]:
    lexicon = site.solver.lexicon
    bundled = lexicon.is_bundled
    dealt = [(puzzles[0].start, puzzles[0].end) for name, puzzles in games.items() if name != "unlimited"]
    context = {
        "title": title,
        "language": site.language,
        "target": site.target,
        "bundled": bundled,
        "solver_list": lexicon.name,
        "game_list": site.pool.accepted.lexicon.name,
        "list_sizes": {name: len(words.ordered()) for name, words in site_lists(lexicon).items()},
        "examples": _CLASSICS if bundled else dealt,
        "games": list(games),
        "figures": {n: measure(words, CLASSIC) for n in lexicon.lengths() if (words := lexicon.ordered([n]))},
        "hardest": hardest_starts(table, site.target),
    }
    environment = templates(_HERE / "templates", lexicon.spelling)
    return {page: environment.get_template(page).render(context, page=page).encode() for page in PAGES}
