"""The calendars that a site has published, so that the next export can keep them.

They are in one versioned file, which an export writes before it moves anything. Where that file is missing,
as in an export of an earlier release, or damaged, they are read from the data that the pages load.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from doublets.errors import BadRequest, printable
from doublets.files import FilePath
from doublets.puzzles.calendars.daily import SHIPPED_CALENDAR
from doublets.puzzles.file import FORMAT as PUZZLE_FORMAT
from doublets.puzzles.file import parse_puzzle_file, read_puzzle_file
from doublets.puzzles.puzzle import Puzzle
from doublets.site.manifest import CALENDARS, exported_files
from doublets.wordlists.letters import Spelling

DAILY_GAMES = ("daily", "related", "jumbled")
FORMAT = 1
_DAMAGE = (OSError, ValueError, TypeError, LookupError, AttributeError, RecursionError)


@dataclass(frozen=True)
class Published:
    """The ``days`` of each daily game of a site. There are none if there was no export."""

    target: str | None = None
    days: dict[str, list[Puzzle]] = field(default_factory=dict)
    is_own: bool = False  # whether the daily puzzles came from a puzzle file
    is_damaged: bool = False  # whether any calendar was lost

    def of(self, game: str) -> list[Puzzle]:
        return self.days.get(game, [])

    def file_content(self) -> bytes:
        """Return the file of the calendars, with a day a line."""
        settings = json.dumps({"format": FORMAT, "target": self.target, "own": self.is_own})
        games = (
            f'"{game}": [\n' + ",\n".join(json.dumps(day.to_dict()) for day in days) + "\n]"
            for game, days in self.days.items()
        )
        return (settings.removesuffix("}") + ', "days": {\n' + ",\n".join(games) + "\n}}\n").encode()


def published_in(folder: FilePath, spelling: Spelling) -> Published:
    """Return the calendars of the export in a folder. Refuses a folder that no export may be written to."""
    names = exported_files(folder)
    path = Path(folder, CALENDARS)
    document = None
    with suppress(*_DAMAGE):
        document = json.loads(path.read_bytes())
    match document:
        case {"format": int(version)} if version > FORMAT:
            raise BadRequest(f"{printable(str(path))} is from a later version of doublets")
        case {"format": 1, "target": str(target), "own": bool(is_own), "days": dict(games)}:
            with suppress(*_DAMAGE):
                days = {game: _puzzles(entries, spelling) for game, entries in games.items()}
                return Published(spelling.word(target), days, is_own)
    if not names and not path.exists():
        return Published()
    return _from_page_data([Path(folder, name) for name in names], spelling)


def _from_page_data(files: list[Path], spelling: Spelling) -> Published:
    """Return the calendars among an export's files. One that is damaged does not cost the others."""
    days = {}
    for game in DAILY_GAMES:
        for entries in _read(files, f"puzzles-{game}.json"):
            with suppress(*_DAMAGE):
                days[game] = _puzzles(entries, spelling)
    daily = days.get("daily", [])
    # Where the site's settings are lost too, its days tell what they can.
    target = daily[0].end if len({day.end for day in daily}) == 1 else None
    is_own = _is_from_a_file(daily)
    is_damaged = True
    for site in _read(files, "site.json"):
        with suppress(*_DAMAGE):
            target = spelling.word(site["target"])
            is_own = site.get("ownCalendar", is_own)
            is_damaged = any(game in site["games"] and game not in days for game in DAILY_GAMES)
    return Published(target, days, is_own, is_damaged)


def _read(files: list[Path], name: str) -> Iterator[Any]:
    """Yield the JSON of the data file of that name, unless it is missing or damaged."""
    for path in files:
        if path.match(f"data/{name}"):
            with suppress(*_DAMAGE):
                yield json.loads(path.read_bytes())


def _puzzles(entries: list[dict[str, Any]], spelling: Spelling) -> list[Puzzle]:
    """Return the puzzles of one game's entries. Raises ValueError if they are damaged."""
    if not entries:
        raise ValueError("a game has puzzles")
    complete = [{"count": 0, "difficulty": ""} | entry for entry in entries]  # the pages need neither
    document = {"format": PUZZLE_FORMAT, "list": {}, "puzzles": complete}
    return parse_puzzle_file(json.dumps(document), "", spelling).puzzles


def _is_from_a_file(daily: list[Puzzle]) -> bool:
    """Return whether some days are a setter's. Of ours only the bundled ones have dates; others, one end."""
    shipped = [(day.date, day.id) for day in read_puzzle_file(str(SHIPPED_CALENDAR)).puzzles]
    if any(day.date for day in daily):
        return [(day.date, day.id) for day in daily] != shipped[: len(daily)]
    return len({day.end for day in daily}) > 1
