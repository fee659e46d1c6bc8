"""A player's results and streaks, in a versioned file in the user's data folder.

Format 1 has the numbers of games ``played`` and ``won``, and ``daily``: the `Days` of each calendar by its
name. The bundled calendars are named poop, related and jumbled, a puzzle file by its path, and any other by
its target, moves and lists' paths. An older record may name a calendar by its target alone. Those days count
for every calendar with that target, except that poop means only the bundled one.
"""

import datetime
import json
import os
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from doublets.errors import BadRequest
from doublets.files import numbered_copy, update_file, writing_to
from doublets.installing import how_to_install
from doublets.notices import Notice
from doublets.play.kinds import State
from doublets.puzzles.calendars.daily import Calendar

FORMAT = 1

Days = dict[str, int | None]  # date -> steps over par or misses, or None for a game given up


@dataclass(frozen=True)
class Record:
    played: int = 0
    won: int = 0
    daily: dict[str, Days] = field(default_factory=dict)  # by the calendar's name
    others: dict[object, object] = field(default_factory=dict)  # the file's keys that are not ours

    def days(self, calendar: Calendar) -> Days:
        """Return a calendar's results, with those that older records hold under its former name."""
        return self.daily.get(calendar.former_name or "", {}) | self.daily.get(calendar.name, {})

    def after(self, game: State, daily_of: tuple[Calendar, datetime.date] | None) -> "Record":
        """Return the record with a finished game. Only the first result of a calendar's day counts."""
        daily = self.daily
        if daily_of is not None:
            calendar, day = daily_of
            if str(day) in self.days(calendar):
                return self
            result = game.over_par if game.won else None
            daily = daily | {calendar.name: daily.get(calendar.name, {}) | {str(day): result}}
        return replace(self, played=self.played + 1, won=self.won + 1 if game.won else self.won, daily=daily)

    def streaks(self, calendar: Calendar, today: datetime.date) -> tuple[int, int]:
        """Return the current and the best run of days won. A run lasts until a day is lost or missed."""
        results = self.days(calendar)
        won = (day for day, result in results.items() if result is not None)
        runs: dict[int, int] = {}  # their lengths, by the last day
        for day in sorted(datetime.date.fromisoformat(day).toordinal() for day in won):
            runs[day] = runs.get(day - 1, 0) + 1
        latest = today.toordinal()
        if str(today) not in results:  # it may yet be played
            latest -= 1
        while latest in runs and latest + 1 in runs:  # a traveller's date may go back
            latest += 1
        return runs.get(latest, 0), max(runs.values(), default=0)


def record_game(
    game: State, daily_of: tuple[Calendar, datetime.date] | None, notices: list[Notice]
) -> tuple[Record, bool]:
    """Add a finished game to the stored record. Return the record, and whether the game counted."""
    path = _record_path()

    def with_game(stored: bytes | None) -> tuple[bytes | None, tuple[Record, bool]]:
        before = Record() if stored is None else _read(stored, path, notices)
        record = before.after(game, daily_of)
        if record is before:
            return None, (record, False)
        ours = {"format": FORMAT, "played": record.played, "won": record.won, "daily": record.daily}
        text = json.dumps(ours | record.others, indent=1) + "\n"
        return text.encode(), (record, True)

    with writing_to(path):
        path.parent.mkdir(parents=True, exist_ok=True)
    return update_file(path, with_game)


def _record_path() -> Path:
    if folder := os.environ.get("DOUBLETS_DATA"):
        return Path(folder, "record.json")
    try:
        import platformdirs  # a bare checkout lacks it, and can still play
    except ImportError as error:
        raise BadRequest(f"saved streaks need platformdirs: {how_to_install()}") from error
    return Path(platformdirs.user_data_dir("doublets", False), "record.json")


def _read(stored: bytes, path: Path, notices: list[Notice]) -> Record:
    """Return the stored record. A damaged one is copied aside; one from a later version raises BadRequest."""
    document = None
    with suppress(ValueError, RecursionError):
        document = json.loads(stored)
    match document:
        case {"format": int(version)} if version > FORMAT:
            raise BadRequest(f"{path} comes from a later version of doublets, and is left as it is")
        case {"format": 1, "played": int(played), "won": int(won), "daily": dict(daily), **others}:
            if all(map(_are_days, daily.values())):
                return Record(played, won, daily, others)
    notices.append(Notice("record_damaged", path=str(numbered_copy(path, stored, "damaged-"))))
    return Record()


def _are_days(days: object) -> bool:
    """Return whether a stored value has the form of `Days`."""
    try:
        return isinstance(days, dict) and all(
            datetime.date.fromisoformat(day) and isinstance(result, int | None)
            for day, result in days.items()
        )
    except ValueError:
        return False
