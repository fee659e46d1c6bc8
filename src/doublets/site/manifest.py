"""The manifest of an export: which files of a folder are ours, and which of those have been edited since."""

import hashlib
import json
import os
import re
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import Any

from doublets.errors import BadRequest, printable
from doublets.files import FilePath, writing_to

MANIFEST = ".doublets-site.json"
CALENDARS = ".doublets-calendars.json"
FORMAT = 1

# What a new repository, a static host or a file manager puts in a folder.
_HOUSEKEEPING = re.compile(
    r"\..*|_.*|CNAME|(README|LICEN[CS]E|COPYING)(\..*)?|Thumbs\.db|desktop\.ini|robots\.txt|404\.html",
    re.IGNORECASE,
)


class FileState(Enum):
    UNCHANGED = auto()
    EDITED = auto()
    UNKNOWN = auto()  # its manifest has no digests


def manifest_of(files: dict[str, bytes]) -> bytes:
    digests = sorted({_digest(content) for content in files.values()})
    return json.dumps({"format": FORMAT, "files": sorted(files), "digests": digests}, indent=1).encode()


def exported_files(folder: FilePath) -> dict[str, FileState]:
    """Return the files of the export in a folder, by name. There are none in a new or empty one.

    Raises BadRequest for a folder that holds something else, since no export may be written there.
    """
    path = Path(folder)
    shown = printable(os.fspath(folder))
    with writing_to(folder):
        if path.exists() and not path.is_dir():
            raise BadRequest(f"{shown} is a file; the site needs a folder")
        if (path / MANIFEST).exists():
            files = _listed_files(path)
            if files is None:
                raise BadRequest(f"{shown}/{MANIFEST} is damaged or from a later version; give a new folder")
            return files
        if (path / CALENDARS).exists():  # an export was killed while it had no manifest
            return {}
        others = sorted(entry.name for entry in path.glob("*") if _is_someones(entry))
    if others:
        raise BadRequest(
            f"{shown} holds files that doublets did not write, such as {printable(others[0])}; "
            "give a new or empty folder"
        )
    return {}


def is_inside(folder: Path, name: str) -> bool:
    """Return whether a file's name, perhaps from an edited manifest, leads to a place within a folder."""
    return "\0" not in name and name.isascii() and folder.resolve() in (folder / name).resolve().parents


def _listed_files(folder: Path) -> dict[str, FileState] | None:
    """Return the files of a folder's manifest that are still there, or None if it cannot be read."""
    manifest: Any = None
    with suppress(ValueError, RecursionError):
        manifest = json.loads((folder / MANIFEST).read_bytes())
    match manifest:
        case {"format": 1, "files": list(names)}:
            present = [
                name for name in map(str, names) if is_inside(folder, name) and (folder / name).is_file()
            ]
            return {name: _state_of(folder / name, manifest.get("digests")) for name in present}
    return None


def _state_of(file: Path, digests: object) -> FileState:
    """Return whether a file was edited. Without digests, any page, style or script may have been."""
    if not isinstance(digests, list):
        return FileState.UNCHANGED if file.suffix == ".json" else FileState.UNKNOWN
    return FileState.UNCHANGED if _digest(file.read_bytes()) in digests else FileState.EDITED


def _is_someones(entry: Path) -> bool:
    """Return whether an entry of a folder may be someone's work: not housekeeping, nor an empty folder."""
    if _HOUSEKEEPING.fullmatch(entry.name):
        return False
    return not entry.is_dir() or any(not inner.is_dir() for inner in entry.rglob("*"))


def _digest(content: bytes) -> str:
    """Return a digest that a checkout with other line endings does not change."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:16]
