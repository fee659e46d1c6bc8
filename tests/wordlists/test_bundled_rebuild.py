"""The scripts rebuild the bundled data byte for byte."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "src" / "doublets" / "wordlists" / "data"


def build(kind: str, *arguments: str | Path) -> subprocess.CompletedProcess[str]:
    script = ROOT / "tools" / f"build_{kind}.py"
    return subprocess.run([sys.executable, "-B", script, *arguments], capture_output=True, text=True)


@pytest.mark.parametrize(
    ("kind", "package", "source"),
    [
        ("words", "scowl", "/usr/share/dict/scowl/english-words.10"),
        ("clues", "wordnet-base", "/usr/share/wordnet/data.noun"),
        ("definitions", "wordnet-base", "/usr/share/wordnet/data.noun"),
    ],
)
@pytest.mark.slow
def test_rebuild_is_byte_for_byte(kind: str, package: str, source: str, tmp_path: Path) -> None:
    if not Path(source).exists():
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"the Debian package {package} is not installed")
    result = build(kind, "--out", tmp_path)
    assert result.returncode == 0, result.stderr
    names = sorted(path.name for path in (DATA / kind).iterdir())
    assert sorted(path.name for path in tmp_path.iterdir()) == names
    assert [
        name for name in names if (tmp_path / name).read_bytes() != (DATA / kind / name).read_bytes()
    ] == []


@pytest.mark.parametrize(
    ("kind", "option", "package"),
    [
        ("words", "--scowl", "scowl"),
        ("clues", "--wordnet", "wordnet-base"),
        ("definitions", "--wordnet", "wordnet-base"),
    ],
)
def test_a_missing_source_names_its_package(kind: str, option: str, package: str, tmp_path: Path) -> None:
    result = build(kind, option, tmp_path / "missing", "--out", tmp_path / "out")
    assert result.returncode == 1
    assert f"Install the Debian package {package}" in result.stderr
    assert not (tmp_path / "out").exists()
