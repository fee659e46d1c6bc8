"""Writing a user's file so that a crash or a full disk never leaves half of it."""

import os
import secrets
import shutil
from pathlib import Path

from doublets.errors import BadRequest


def write_atomically(path: str | Path, content: str | bytes) -> None:
    """Replace the file in one step, keeping its permissions and any symbolic link to it."""
    data = content.encode() if isinstance(content, str) else content
    try:
        if os.path.exists(path) and not os.path.isfile(path):
            Path(path).write_bytes(data)  # a pipe or a device must not be replaced by a file
        else:
            _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        raise BadRequest(f"cannot write {path}: {error.strerror}") from error


def is_same_file(first: str | None, second: str | None) -> bool:
    try:
        return bool(first and second and os.path.samefile(first, second))
    except (OSError, ValueError):
        return False


def _replace(target: Path, data: bytes) -> None:
    draft = target.with_name(f".doublets-{secrets.token_hex(6)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
