import io
import json
import os
import sys
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from doublets.cli import main

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    """Keep every test away from a real wordlist.txt and a real record of games."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DOUBLETS_DATA", str(tmp_path / "data"))


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Run the command in this process. `words` becomes ./wordlist.txt."""

    def run(line, *more, words=None, stdin=b""):
        if words is not None:
            (tmp_path / "wordlist.txt").write_text("\n".join(words.split()) + "\n", "utf-8")
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin), encoding="utf-8"))
        try:
            status = main([*line.split(), *map(str, more)])
        except SystemExit as stop:
            status = stop.code
        return Outcome(status, *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def need():
    """Skip a test whose tool is missing, and say so. In CI a missing tool is a failure."""

    def need(found, what):
        if not found:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")
        return found

    return need
