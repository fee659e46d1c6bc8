import datetime
import fcntl
import gc
import io
import json
import os
import random
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple

import pytest
import time_machine
from hypothesis import HealthCheck, settings

from doublets.cli import main
from doublets.puzzles import dice

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")

TODAY = datetime.date(2027, 2, 10)  # as on the sites of hosting.py


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Mark as slow each case of a `slow_but_first` test after its first."""
    seen = set()
    for item in items:
        if item.get_closest_marker("slow_but_first"):
            if item.function in seen:
                item.add_marker(pytest.mark.slow)
            seen.add(item.function)


def pytest_collection_finish():
    """Spare the collector its walks over the libraries and the word lists, which hold no garbage."""
    gc.freeze()
    gc.set_threshold(100_000)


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


@pytest.fixture(autouse=True)
def today():
    """Every test begins at noon on the same day. A process that it starts still has the real date."""
    with time_machine.travel(datetime.datetime.combine(TODAY, datetime.time(12)).timestamp()):
        yield TODAY


@pytest.fixture(autouse=True)
def same_luck(monkeypatch):
    """Deals without a seed differ from each other, but not from one run of a test to the next."""
    seeds = random.Random(1)
    monkeypatch.setattr(dice, "random", SimpleNamespace(Random=random.Random, SystemRandom=lambda: seeds))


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
def built_once(tmp_path_factory, worker_id):
    """Return a folder that `build` has filled. The workers of a run share it, so leave its files alone."""
    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent

    def built_once(name, build):
        folder, done = shared / name, shared / f"{name}.done"
        with (shared / f"{name}.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not done.exists():
                shutil.rmtree(folder, ignore_errors=True)  # what a failed build left
                folder.mkdir()
                build(folder)
                done.touch()
        return folder

    return built_once


@pytest.fixture(scope="session")
def installed(built_once, source_copy):
    """The package as a user gets it: a source tarball, built into a wheel, installed outside the checkout."""

    def build(folder):
        source, python = source_copy(folder / "source"), [sys.executable, "-m"]
        subprocess.run([*python, "build", "--no-isolation", "--outdir", folder, source], check=True)
        pip = [*python, "pip", "install", "--no-deps", "--no-index"]
        subprocess.run([*pip, "--target", folder / "installed", *folder.glob("*.whl")], check=True)

    folder = built_once("package", build)
    (wheel,) = folder.glob("*.whl")
    return Installed(folder / "source", wheel, folder / "installed")


@pytest.fixture(scope="session")
def usual_site(built_once, installed):
    """The folder of the default site, as the installed wheel exports it."""

    def build(folder):
        (folder / "package.json").write_text('{"type": "module"}')  # or Node takes its scripts for CommonJS
        installed("site", "--out", folder / "site")

    return built_once("usual-site", build) / "site"
