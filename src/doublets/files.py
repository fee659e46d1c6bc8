"""Writing users' files. Nothing that may hold their work is replaced, and no file is ever left half-written.

A writer reads the file, works out the new content, and swaps it in only if the file is still as it was read.
Otherwise it begins again. So two programs at once, or an editor, lose none of each other's changes.
"""

import errno
import os
import secrets
import shutil
import sys
import time
from codecs import BOM_UTF8
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from doublets.errors import BadRequest, printable
from doublets.notices import Notice

FilePath = str | os.PathLike[str]
Objection = Callable[[bytes], str | None]  # given a file's content, the code of a reason to leave it
T = TypeVar("T")

_MAX_BYTES = 256 * 2**20
_MAX_TRIES = 200
_LOCK_TIMEOUT = 5.0  # seconds
_LOCK_PAUSE = 0.005
_CANNOT_SYNC = (errno.EINVAL, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP)


def write_output(
    path: FilePath, content: bytes, objection: Objection, inputs: Iterable[str] = (), *, keep: bool = False
) -> tuple[Notice, ...]:
    """Write a file, and return any notices. Raises BadRequest if it is one of the ``inputs``.

    A file that holds something else is replaced only if ``objection`` finds no reason against that. With
    ``keep``, its content then stays under a numbered name, and a notice says so.
    """
    if any(is_same_file(path, other) for other in inputs):
        raise BadRequest(Notice("is_input", path=os.fspath(path)))

    def replacement(old: bytes | None) -> tuple[bytes, tuple[Notice, ...]]:
        if not old or not old.strip() or old.removeprefix(BOM_UTF8) == content.removeprefix(BOM_UTF8):
            return content, ()
        if code := objection(old):
            raise BadRequest(Notice(code, path=os.fspath(path)))
        if not keep:
            return content, ()
        copy = numbered_copy(path, old)
        return content, (Notice("earlier_kept", path=os.fspath(path), copy=str(copy)),)

    return update_file(path, replacement)


def numbered_copy(path: FilePath, content: bytes, label: str = "") -> Path:
    """Write a file's content beside it under the first free name such as ``days.1.json``, and return that."""
    original = Path(path)
    number = 1
    while True:
        copy = original.with_name(f"{original.stem}.{label}{number}{original.suffix}")
        try:
            write_new(copy, content)
        except FileExistsError:
            number += 1
            continue
        _copy_permissions(original, copy)
        return copy


def _copy_permissions(source: Path, target: Path) -> None:
    with suppress(OSError):  # SMB shares and WSL's Windows drives may refuse a chmod
        shutil.copymode(source, target)


def update_file(path: FilePath, change: Callable[[bytes | None], tuple[bytes | None, T]]) -> T:
    """Replace a file in one step, keeping its permissions and any symbolic link to it.

    ``change`` is given the content, or None for no file, and returns the new content, or None to leave it,
    and the result to pass on. It is called again if another program wrote the file in the meantime.
    """
    with writing_to(path):
        if os.path.exists(path) and not os.path.isfile(path):  # a pipe or a device must not become a file
            content, result = change(None)
            Path(path).write_bytes(content or b"")
            return result
        target = Path(os.path.realpath(path))
        for _ in range(_MAX_TRIES):
            require_writable(path)
            old = _content(target)
            content, result = change(old)
            if content is None or _swap(target, old, content):
                return result
    raise BadRequest(f"cannot write {printable(os.fspath(path))}: another program keeps changing it")


def require_writable(path: FilePath) -> None:
    """Refuse a read-only file. Renaming would replace it all the same, and so could the superuser."""
    if os.path.isfile(path) and not (os.stat(path).st_mode & 0o222 and os.access(path, os.W_OK)):
        raise BadRequest(Notice("is_read_only", path=os.fspath(path)))


def is_same_file(first: FilePath, second: FilePath) -> bool:
    try:
        return os.path.samefile(first, second)
    except (OSError, ValueError):
        return False


@contextmanager
def writing_to(path: FilePath) -> Iterator[None]:
    """Turn the system's errors into one that names the path."""
    name = printable(os.fspath(path))
    if not name or "\0" in os.fspath(path):
        raise BadRequest(f"cannot write '{name}': that is no file name")
    try:
        yield
    except (OSError, UnicodeEncodeError) as error:
        raise BadRequest(f"cannot write {name}: {getattr(error, 'strerror', None) or error}") from error


def write_new(path: Path, content: bytes) -> None:
    """Create a file, whole or not at all, and see that it is on the disk where the file system can tell."""
    file = path.open("xb")
    try:
        with file:
            file.write(content)
            file.flush()
            _sync(file.fileno())
    except BaseException:
        path.unlink(missing_ok=True)
        raise


def _sync(descriptor: int) -> None:
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno not in _CANNOT_SYNC:  # any other error may mean that the content is lost
            raise


def scratch_name() -> str:
    """Return a new name for a temporary file or folder."""
    return f".doublets-{secrets.token_hex(6)}.tmp"


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other writers of ours from swapping files in a folder. It leaves no lock file, even in a crash.

    If the folder cannot be locked in time, the work goes on, guarded only by the comparison in `_swap`.
    """
    with ExitStack() as stack:
        if sys.platform != "win32":
            import fcntl

            with suppress(OSError):
                handle = os.open(folder, os.O_RDONLY)
                stack.callback(os.close, handle)
                deadline = time.monotonic() + _LOCK_TIMEOUT
                while time.monotonic() < deadline:
                    with suppress(BlockingIOError):
                        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
                        break
                    time.sleep(_LOCK_PAUSE)
        yield


def _content(target: Path) -> bytes | None:
    """Return a file's bytes, or None if there is no such file."""
    try:
        if target.stat().st_size > _MAX_BYTES:
            raise BadRequest(Notice("is_not_ours", path=str(target)))
        return target.read_bytes()
    except FileNotFoundError:
        return None


def _swap(target: Path, old: bytes | None, content: bytes) -> bool:
    """Put the content in place if the file still is ``old``, and return whether it was."""
    draft = target.with_name(scratch_name())
    try:
        write_new(draft, content)
        with locked(target.parent):
            if _content(target) != old:
                return False
            if old is not None:
                _copy_permissions(target, draft)
            draft.replace(target)
            return True
    finally:
        draft.unlink(missing_ok=True)
