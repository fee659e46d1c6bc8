import io
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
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


class Installed(NamedTuple):
    source: Path
    wheel: Path
    folder: Path

    def __call__(self, *arguments):
        """Run the wheel's own command. Its folder comes before any editable install on the path."""
        command = [sys.executable, self.folder / "bin/doublets", *arguments]
        environment = os.environ | {"PYTHONPATH": str(self.folder)}
        return subprocess.run(
            command, env=environment, input="", capture_output=True, text=True, check=True
        ).stdout


@pytest.fixture(scope="session")
def source_copy():
    """Copy the checkout to a folder, without anything that was built or installed."""
    litter = shutil.ignore_patterns(
        ".*", "node_modules", "build", "dist", "*.egg-info", "*.so", "__pycache__"
    )
    return lambda folder: shutil.copytree(Path(__file__).parents[1], folder, ignore=litter)


@pytest.fixture(scope="session")
def installed(tmp_path_factory, source_copy):
    """The package as a user gets it: a source tarball, built into a wheel, installed outside the checkout."""
    scratch = tmp_path_factory.mktemp("package")
    source = source_copy(scratch / "source")
    subprocess.run([sys.executable, "-m", "build", "--no-isolation", "--outdir", scratch, source], check=True)
    (wheel,) = scratch.glob("*.whl")
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-index"]
    subprocess.run([*pip, "--target", scratch / "installed", wheel], check=True)
    return Installed(source, wheel, scratch / "installed")
