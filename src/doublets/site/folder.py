"""The folder that a site is exported to. Only files that an earlier export wrote are ever replaced.

The whole site is first written to a scratch folder inside it, and then moved into place. If a move fails, the
earlier ones are undone, so the folder holds the old site or the new one. Its calendars come first and in one
step, so that even a killed export leaves them whole.
"""

import os
import shutil
import time
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path

from doublets.errors import BadRequest
from doublets.files import FilePath, locked, require_writable, scratch_name, write_new, writing_to
from doublets.notices import Notice
from doublets.site.edition import FRONT, FRONT_TYPES, NOT_FOUND
from doublets.site.manifest import CALENDARS, MANIFEST, FileState, exported_files, is_inside, manifest_of

_ABANDONED_AFTER = 600  # seconds; a younger scratch folder may be that of an export still at work


def write_site(folder: FilePath, files: dict[str, bytes], calendars: bytes) -> list[Notice]:
    """Put a site and its calendars in the folder, in place of any earlier export.

    Return notices of the owner's files: edited ones that were moved aside, and scripts that stay.
    """
    path = Path(folder)
    kept = _owners_files(folder)
    notices = [Notice("own_file_kept", path=str(path / name)) for name in kept if name != NOT_FOUND]
    left_out = [*kept, FRONT_TYPES] if FRONT in kept else kept  # our types would not fit the owner's script
    files = {name: content for name, content in files.items() if name not in left_out}
    scratch = path / scratch_name()
    with writing_to(folder), ExitStack() as cleanup:
        if not path.exists():
            cleanup.callback(_remove_if_empty, path)
        cleanup.callback(shutil.rmtree, scratch, ignore_errors=True)
        for name, content in (files | {MANIFEST: manifest_of(files), CALENDARS: calendars}).items():
            (scratch / "new" / name).parent.mkdir(parents=True, exist_ok=True)
            write_new(scratch / "new" / name, content)
        with locked(path):
            _remove_abandoned_scratch(path, scratch)
            return notices + _replace_site(path, scratch, list(files), kept)


def _owners_files(folder: FilePath) -> list[str]:
    """Return the files that the owner has written or edited, of those that a site can do without."""
    earlier = exported_files(folder)
    return [
        name
        for name in (NOT_FOUND, FRONT, FRONT_TYPES)
        if os.path.lexists(Path(folder, name)) and earlier.get(name, FileState.EDITED) is FileState.EDITED
    ]


def _replace_site(path: Path, scratch: Path, names: list[str], kept: list[str]) -> list[Notice]:
    """Move the earlier export out, but for the ``kept`` files, and the named files in.

    Return a notice of any edited files.
    """
    earlier = {name: state for name, state in exported_files(path).items() if name not in kept}
    for name in names:
        if name not in earlier and (os.path.lexists(path / name) or not is_inside(path, name)):
            raise BadRequest(Notice("is_not_ours", path=str(path / name)))
    for name in earlier:
        require_writable(path / name)
    edited = [name for name, state in earlier.items() if state is not FileState.UNCHANGED]
    asides = (path / f".doublets-edited-{number}" for number in count(1))
    aside = next(folder for folder in asides if not folder.exists())

    # The old manifest leaves last and the new one comes first, so even a killed export can be done again.
    moves = [(path / name, (aside if name in edited else scratch / "old") / name) for name in earlier]
    if (path / MANIFEST).exists():
        moves.append((path / MANIFEST, scratch / "old" / MANIFEST))
    moves += [(scratch / "new" / name, path / name) for name in (MANIFEST, *names)]
    with ExitStack() as undo:
        _replace_calendars(path, scratch, undo)
        for source, destination in moves:
            _move(source, destination, undo)
        undo.pop_all()

    old_folders = {parent for name in earlier for parent in Path(name).parents[:-1]}
    for folder in sorted(old_folders, reverse=True):  # the innermost first
        _remove_if_empty(path / folder)
    if not edited:
        return []
    code = "edits_unknown" if FileState.UNKNOWN in earlier.values() else "edits_kept"
    return [Notice(code, count=len(edited), example=edited[0], folder=str(aside))]


def _replace_calendars(path: Path, scratch: Path, undo: ExitStack) -> None:
    """Put the new calendars in place in one step, and tell ``undo`` how to bring back the old ones."""
    if (path / CALENDARS).exists():
        write_new(scratch / CALENDARS, (path / CALENDARS).read_bytes())
        undo.callback((scratch / CALENDARS).replace, path / CALENDARS)
    else:
        undo.callback((path / CALENDARS).unlink, missing_ok=True)
    (scratch / "new" / CALENDARS).replace(path / CALENDARS)


def _move(source: Path, destination: Path, undo: ExitStack) -> None:
    """Move a file, making its folders as needed, and tell ``undo`` how to take all that back."""
    for parent in reversed(destination.parents):
        if not parent.exists():
            parent.mkdir()
            undo.callback(_remove_if_empty, parent)
    undo.callback(_move_back, source, destination)  # beforehand, since Ctrl-C may come right after the move
    source.replace(destination)


def _move_back(source: Path, destination: Path) -> None:
    if not os.path.lexists(source):
        destination.replace(source)


def _remove_abandoned_scratch(path: Path, own: Path) -> None:
    """Remove the scratch folders that killed exports have left."""
    for scratch in path.glob(".doublets-*.tmp"):
        with suppress(OSError):
            if scratch != own and scratch.stat().st_mtime < time.time() - _ABANDONED_AFTER:
                shutil.rmtree(scratch)


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()
