"""The calendars of the export that a new one replaces, whichever release wrote it."""

import json
from dataclasses import dataclass, field
from pathlib import Path

from doublets.errors import BadRequest
from doublets.files import FilePath
from doublets.letters import Spelling
from doublets.puzzles.daily import SHIPPED_CALENDAR
from doublets.puzzles.file import FORMAT, parse_puzzle_file, read_puzzle_file
from doublets.puzzles.puzzle import Puzzle
from doublets.site.folder import earlier_export


@dataclass(frozen=True)
class Earlier:
    """With no arguments, the lack of an export."""

    target: str | None = None
    daily: list[Puzzle] = field(default_factory=list)
    related: list[Puzzle] = field(default_factory=list)
    jumbled: list[Puzzle] = field(default_factory=list)
    is_own: bool = False  # whether the daily puzzles came from a puzzle file
    is_damaged: bool = False


def earlier_site(folder: FilePath, spelling: Spelling) -> Earlier:
    """Refuses a folder that no export may be written to."""
    names = earlier_export(folder)
    try:
        (settings,) = (Path(folder, name) for name in names if name.endswith("data/site.json"))
        site = json.loads(settings.read_bytes())
        daily, related, jumbled = (
            _puzzles(settings.with_name(f"puzzles-{game}.json"), spelling) if game in site["games"] else []
            for game in ("daily", "related", "jumbled")
        )
        is_own = site["ownCalendar"] if "ownCalendar" in site else _is_from_a_file(daily)
        return Earlier(spelling.word(site["target"]), daily, related, jumbled, is_own)
    except (OSError, ValueError, TypeError, LookupError, RecursionError, BadRequest):
        return Earlier(is_damaged=bool(names))


def _puzzles(path: Path, spelling: Spelling) -> list[Puzzle]:
    entries = [{"count": 0, "difficulty": ""} | entry for entry in json.loads(path.read_bytes())]
    if not entries:
        raise ValueError("a game has puzzles")
    document = {"format": FORMAT, "list": {}, "puzzles": entries}
    return parse_puzzle_file(json.dumps(document), path.name, spelling).puzzles


def _is_from_a_file(daily: list[Puzzle]) -> bool:
    """Older exports do not say. Of ours only the bundled calendar has dates, and any other has one end."""
    shipped = [(day.date, day.id) for day in read_puzzle_file(str(SHIPPED_CALENDAR)).puzzles]
    if any(day.date for day in daily):
        return [(day.date, day.id) for day in daily] != shipped[: len(daily)]
    return len({day.end for day in daily}) > 1
