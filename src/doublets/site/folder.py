"""The folder that a site is exported to. Only files that an earlier export wrote are ever replaced."""

import json
import os
from pathlib import Path

from doublets.errors import BadRequest
from doublets.files import write_atomically

MANIFEST = ".doublets-site.json"
FORMAT = 1


class SiteFolder:
    def __init__(self, path: Path) -> None:
        self._path = path
        if path.exists() and not path.is_dir():
            raise BadRequest(f"{path} is a file; --out needs a folder")
        self._earlier = self._read_manifest() if path.exists() and any(path.iterdir()) else set()

    def _read_manifest(self) -> set[str]:
        try:
            manifest = json.loads((self._path / MANIFEST).read_bytes())
        except (OSError, ValueError):
            manifest = None
        match manifest:
            case {"format": 1, "files": list(names)}:
                return {name for name in map(str, names) if self._is_inside(name)}
        raise BadRequest(f"{self._path} holds files that doublets did not write; give a new or empty folder")

    def _is_inside(self, name: str) -> bool:
        return self._path.resolve() in (self._path / name).resolve().parents

    def write(self, files: dict[str, bytes]) -> None:
        for name in files.keys() - self._earlier:
            if os.path.lexists(self._path / name) or not self._is_inside(name):
                raise BadRequest(f"{self._path / name} was not written by doublets; move it away first")
        self._path.mkdir(parents=True, exist_ok=True)
        self._write_manifest(self._earlier | files.keys())  # first, so that a broken-off export can be redone
        for name, content in files.items():
            (self._path / name).parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self._path / name, content)
        for name in self._earlier - files.keys():
            (self._path / name).unlink(missing_ok=True)
        self._write_manifest(set(files))

    def _write_manifest(self, names: set[str]) -> None:
        write_atomically(
            self._path / MANIFEST, json.dumps({"format": FORMAT, "files": sorted(names)}, indent=1)
        )
