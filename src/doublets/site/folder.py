"""The folder that a site is exported to. Only files that an earlier export wrote are ever replaced.

The whole site is first written to a scratch folder inside it, and then moved into place. If a move fails, the
earlier ones are undone, so the folder holds the old site or the new one. Its calendars come first and in one
step, so that even a killed export leaves them whole.
"""

import hashlib
import json
import os
import re
import shutil
import time
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path
from typing import Any

from doublets.errors import BadRequest, printable
from doublets.files import FilePath, locked, require_writable, scratch_name, write_new, writing_to
from doublets.notices import Notice
from doublets.site.edition import NOT_FOUND

MANIFEST = ".doublets-site.json"
CALENDARS = ".doublets-calendars.json"
FORMAT = 1
_ABANDONED_AFTER = 600  # seconds; a younger scratch folder may be that of an export still at work

# What a new repository, a static host or a file manager puts in a folder.
_HOUSEKEEPING = re.compile(
    r"\..*|_.*|CNAME|(README|LICEN[CS]E|COPYING)(\..*)?|Thumbs\.db|desktop\.ini|robots\.txt|404\.html",
    re.IGNORECASE,
)


def earlier_export(folder: FilePath) -> dict[str, bool | None]:
    """Return the files that an earlier export wrote, and whether each was edited, or None if it may be.

    Refuses an unfit folder.
    """
    path, name = Path(folder), printable(os.fspath(folder))
    with writing_to(folder):
        if path.exists() and not path.is_dir():
            raise BadRequest(f"{name} is a file; the site needs a folder")
        manifest: Any = None
        with suppress(FileNotFoundError, ValueError, RecursionError):
            manifest = json.loads((path / MANIFEST).read_bytes())
        match manifest:
            case {"format": 1, "files": list(names)}:
                present = (n for n in map(str, names) if _is_inside(path, n) and (path / n).is_file())
                return {each: _is_edited(path / each, manifest.get("digests")) for each in present}
        if (path / MANIFEST).exists():
            raise BadRequest(f"{name}/{MANIFEST} is damaged or from a later version; give a new folder")
        if (path / CALENDARS).exists():  # an export was killed while it had no manifest
            return {}
        others = sorted(entry.name for entry in path.glob("*") if _is_someones(entry))
    if others:
        raise BadRequest(
            f"{name} holds files that doublets did not write, such as {printable(others[0])}; "
            "give a new or empty folder"
        )
    return {}


def write_site(folder: FilePath, files: dict[str, bytes], calendars: bytes) -> list[Notice]:
    """Put a site and the file of its calendars in the folder, in place of any earlier export."""
    path = Path(folder)
    if earlier_export(folder).get(NOT_FOUND, os.path.lexists(path / NOT_FOUND)):  # the owner's own, or edited
        files = {name: content for name, content in files.items() if name != NOT_FOUND}
    digests = sorted(set(map(_digest, files.values())))
    manifest = json.dumps({"format": FORMAT, "files": sorted(files), "digests": digests}, indent=1)
    scratch = path / scratch_name()
    with writing_to(folder), ExitStack() as cleaning:
        if not path.exists():
            cleaning.callback(_remove_if_empty, path)
        cleaning.callback(shutil.rmtree, scratch, ignore_errors=True)
        for name, content in (files | {MANIFEST: manifest.encode(), CALENDARS: calendars}).items():
            (scratch / "new" / name).parent.mkdir(parents=True, exist_ok=True)
            write_new(scratch / "new" / name, content)
        with locked(path):
            for left in path.glob(".doublets-*.tmp"):
                with suppress(OSError):
                    if left != scratch and left.stat().st_mtime < time.time() - _ABANDONED_AFTER:
                        shutil.rmtree(left)
            return _move_in(path, scratch, list(files))


def _move_in(path: Path, scratch: Path, names: list[str]) -> list[Notice]:
    earlier = earlier_export(path)
    if NOT_FOUND not in names:
        earlier.pop(NOT_FOUND, None)
    for name in names:
        if name not in earlier and (os.path.lexists(path / name) or not _is_inside(path, name)):
            raise BadRequest(Notice("is_not_ours", path=str(path / name)))
    for name in earlier:
        require_writable(path / name)
    edited = [name for name, is_edited in earlier.items() if is_edited is not False]
    kept = next(aside for n in count(1) if not (aside := path / f".doublets-edited-{n}").exists())

    # The old manifest leaves last and the new one comes first, so even a killed export can be done again.
    leaving = [*earlier, *[MANIFEST] * (path / MANIFEST).exists()]
    moves = [(path / name, (kept if name in edited else scratch / "old") / name) for name in leaving]
    moves += [(scratch / "new" / name, path / name) for name in (MANIFEST, *names)]
    with ExitStack() as undoing:
        if (path / CALENDARS).exists():
            write_new(scratch / CALENDARS, (path / CALENDARS).read_bytes())
            undoing.callback((scratch / CALENDARS).replace, path / CALENDARS)
        else:
            undoing.callback((path / CALENDARS).unlink, missing_ok=True)
        (scratch / "new" / CALENDARS).replace(path / CALENDARS)
        for source, destination in moves:
            for parent in reversed([p for p in destination.parents if not p.exists()]):
                parent.mkdir()
                undoing.callback(_remove_if_empty, parent)
            undoing.callback(_move_back, source, destination)
            source.replace(destination)
        undoing.pop_all()
    for folder in sorted({parent for name in earlier for parent in Path(name).parents[:-1]}, reverse=True):
        _remove_if_empty(path / folder)  # such as that of the earlier build
    code = "edits_unknown" if None in earlier.values() else "edits_kept"
    return [Notice(code, count=len(edited), example=edited[0], folder=str(kept))] if edited else []


def _is_someones(entry: Path) -> bool:
    if _HOUSEKEEPING.fullmatch(entry.name):
        return False
    return not entry.is_dir() or any(not inner.is_dir() for inner in entry.rglob("*"))


def _move_back(source: Path, destination: Path) -> None:
    if not os.path.lexists(source):
        destination.replace(source)


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def _is_inside(path: Path, name: str) -> bool:
    return "\0" not in name and name.isascii() and path.resolve() in (path / name).resolve().parents


def _is_edited(file: Path, digests: object) -> bool | None:
    """The first release kept no digests, so any of its pages, styles and scripts may hold someone's work."""
    if isinstance(digests, list):
        return _digest(file.read_bytes()) not in digests
    return False if file.suffix == ".json" else None


def _digest(content: bytes) -> str:
    """Return a digest that a checkout with other line endings does not change."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:16]
