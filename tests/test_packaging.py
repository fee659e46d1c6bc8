import shutil
import subprocess
import sys
import tarfile
import zipfile

import pytest


def test_the_wheel_runs_outside_the_checkout(installed, need):
    assert installed("lead", "gold") == "lead --> load --> goad --> gold\n"
    assert "Clue" in installed("hint", "cold", "warm", "--reveal", "clue")
    assert "Par is" in installed("play", "--daily")
    installed("sheet", "--out", "sheet.html")
    with zipfile.ZipFile(installed.wheel) as wheel:
        names = set(wheel.namelist())
    assert {"doublets/py.typed", "doublets/wordlists/data/licenses/SCOWL.txt"} <= names
    need(any(name.startswith("doublets/solver/graph/_native.abi3") for name in names), "a C compiler")
    assert "-cp311-abi3-" in installed.wheel.name


def test_an_unpacked_source_tarball_runs_with_nothing_installed(installed, tmp_path):
    (tarball,) = installed.wheel.parent.glob("*.tar.gz")
    with tarfile.open(tarball) as archive:
        archive.extraction_filter = getattr(tarfile, "data_filter", None)  # Debian 12's Python has none
        archive.extractall(tmp_path)
    (script,) = tmp_path.glob("*/doublets")
    assert script.stat().st_mode & 0o100
    assert subprocess.check_output([sys.executable, "-S", "-E", script, "cat", "dog"]).startswith(
        b"cat --> cot"
    )


@pytest.mark.slow
def test_it_installs_from_a_git_url_without_a_compiler(installed, need, tmp_path, monkeypatch):
    git = need(shutil.which("git"), "git")
    repository = shutil.copytree(installed.source, tmp_path / "repository")
    for step in (
        ["init", "-q"],
        ["add", "."],
        ["-c", "user.name=test", "-c", "user.email=", "commit", "-qm", "test"],
    ):
        subprocess.run([git, *step], cwd=repository, check=True)
    monkeypatch.setenv("CC", "false")
    pip = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--no-index",
        "--no-build-isolation",
        "--no-cache-dir",
    ]
    subprocess.run([*pip, "--target", "target", f"git+{repository.as_uri()}"], check=True)
    monkeypatch.setenv("PYTHONPATH", "target")
    module = [sys.executable, "-S", "-m", "doublets"]
    assert b"(Python engine)" in subprocess.check_output([*module, "--version"])
    assert subprocess.check_output([*module, "cat", "dog"]).startswith(b"cat --> cot")
