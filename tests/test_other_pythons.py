"""One checkout or wheel under several Pythons, which are found on PATH as python3.13, python3.14t..."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
import setuptools

ROOT = Path(__file__).parents[1]
BUILD = "import sys; from setuptools import build_meta; build_meta.build_wheel(sys.argv[1])"
# Up to 3.11 None is counted like any object, and Python aborts when its count runs out.
USE_THE_KERNELS = """
import sys, doublets
from doublets.solver.graph import kernels
before = sys.getrefcount(None)
for _ in range(1000):
    kernels.link("cat\\ncot\\n", 1, 0)
assert sys.getrefcount(None) > before - 500, "None is given away"
print(kernels.ENGINE, doublets.Solver(["cat", "cot", "cog", "dog"]).stats().diameter)
"""


def pythons(*versions):
    found = filter(None, (shutil.which(f"python{version}") for version in versions))
    return [path for path in found if subprocess.run([path, "-V"], capture_output=True).returncode == 0]


def newer(suffix=""):
    return pythons(*(f"3.{minor}{suffix}" for minor in range(12, 20)))


def output_of(python, *arguments, path):
    environment = os.environ | {"PYTHONPATH": str(path), "DOUBLETS_ENGINE": ""}
    return subprocess.check_output([python, "-S", *arguments], env=environment, text=True)


@pytest.mark.slow
def test_free_threaded_python_passes_over_the_extension(need):
    need(
        list(ROOT.glob("src/doublets/solver/graph/_native.abi3.*")), "the C extension, which needs a compiler"
    )
    for python in need(newer("t"), "a free-threaded Python on PATH, such as python3.14t"):
        assert output_of(python, ROOT / "doublets", "lead", "gold", path="").startswith("lead --> load")
        assert output_of(python, "-c", USE_THE_KERNELS, path=ROOT / "src") == "Python 3\n"


@pytest.mark.parametrize(("suffix", "engine"), [("", "C"), ("t", "Python")])
@pytest.mark.slow
def test_a_wheel_from_a_newer_python_runs_on_the_oldest(need, source_copy, tmp_path, suffix, engine):
    oldest = sys.executable if sys.version_info[:2] == (3, 11) else need(pythons("3.11"), "python3.11")[0]
    need(shutil.which("cc"), "a C compiler")
    for number, python in enumerate(
        need(newer(suffix), f"a newer Python on PATH, such as python3.14{suffix}")
    ):
        folder = tmp_path / str(number)
        with_setuptools = os.environ | {"PYTHONPATH": str(Path(setuptools.__file__).parents[1])}
        source = source_copy(folder / "source")
        subprocess.run([python, "-c", BUILD, folder], cwd=source, env=with_setuptools, check=True)
        (wheel,) = folder.glob("*.whl")
        assert ("-py3-none-any" if suffix else "-cp311-abi3-") in wheel.name
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall(folder / "installed")
        assert output_of(oldest, "-c", USE_THE_KERNELS, path=folder / "installed") == f"{engine} 3\n"
