"""A player's results and streaks, in a versioned file in the user's data folder."""

import datetime
import json
import os
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path

from doublets.errors import BadRequest
from doublets.files import write_atomically
from doublets.puzzles.game import Game

FORMAT = 1


@dataclass(frozen=True)
class Record:
    played: int = 0
    won: int = 0
    # calendar -> date -> steps over par, or None for a game given up
    daily: dict[str, dict[str, int | None]] = field(default_factory=dict)

    def has_played(self, calendar: str, day: datetime.date) -> bool:
        return day.isoformat() in self.daily.get(calendar, {})

    def after(self, game: Game, daily_of: tuple[str, datetime.date] | None) -> "Record":
        """Return the record with a finished game. Only the first result of a calendar's day counts."""
        daily = self.daily
        if daily_of is not None:
            calendar, day = daily_of
            if self.has_played(calendar, day):
                return self
            result = game.over_par if game.won else None
            daily = {**daily, calendar: {**daily.get(calendar, {}), day.isoformat(): result}}
        return replace(self, played=self.played + 1, won=self.won + game.won, daily=daily)

    def streaks(self, calendar: str, today: datetime.date) -> tuple[int, int]:
        """Return the current and the best run of days won. A run lasts until a day is lost or missed."""
        results = self.daily.get(calendar, {})
        runs: dict[int, int] = {}
        for day in sorted(
            datetime.date.fromisoformat(day).toordinal() for day in results if results[day] is not None
        ):
            runs[day] = runs.get(day - 1, 0) + 1
        latest = today.toordinal() - (not self.has_played(calendar, today))
        return runs.get(latest, 0), max(runs.values(), default=0)


def record_path() -> Path:
    import platformdirs

    return Path(
        os.environ.get("DOUBLETS_DATA") or platformdirs.user_data_dir("doublets", False), "record.json"
    )


def load_record(path: Path, notices: list[str]) -> Record:
    """Return the stored record. A damaged file is set aside; one from a later version raises BadRequest."""
    try:
        return _parse(json.loads(path.read_bytes()), path)
    except FileNotFoundError:
        return Record()
    except BadRequest:
        raise
    except OSError as error:
        raise BadRequest(f"cannot read {path}: {error.strerror}") from error
    except (ValueError, RecursionError):
        aside = next(p for n in count(1) if not (p := path.with_name(f"record.damaged-{n}.json")).exists())
        try:
            path.rename(aside)
        except OSError as error:
            raise BadRequest(f"{path} is damaged and cannot be set aside: {error.strerror}") from error
        notices.append(f"the record of your games was damaged; it is kept as {aside}, and a new one begins")
        return Record()


def _parse(stored: object, path: Path) -> Record:
    match stored:
        case {"format": int(version)} if version > FORMAT:
            raise BadRequest(f"{path} comes from a later version of doublets, and is left as it is")
        case {"format": 1, "played": int(played), "won": int(won), "daily": dict(daily)}:
            for results in daily.values():
                if not isinstance(results, dict) or not all(
                    isinstance(r, int | None) for r in results.values()
                ):
                    raise ValueError(results)
                for day in results:
                    datetime.date.fromisoformat(day)
            return Record(played, won, daily)
    raise ValueError(stored)


def save_record(path: Path, record: Record) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadRequest(f"cannot create {path.parent}: {error.strerror}") from error
    stored = {"format": FORMAT, "played": record.played, "won": record.won, "daily": record.daily}
    write_atomically(path, json.dumps(stored, indent=1) + "\n")
