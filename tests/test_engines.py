"""The plugin that chooses the tests for the second engine."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

SAMPLE = """
import os, pytest
from doublets import Solver
from doublets.solver.graph.adjacency import build_adjacency

LINKED = build_adjacency(["cat", "cot"], {"change"})

@pytest.fixture(scope="module")
def figures(): return Solver(bundled="basic").stats(length=2)

def test_call(): Solver(["cat", "cot"])
def test_kept_graph(): LINKED.ladder("cat", "cot")
def test_process(): os.system("true")
@pytest.mark.parametrize("user", [1, 2, 3])
def test_fixture(figures, user): pass
def test_no_kernel(): Solver().define("cat")
"""


@pytest.mark.slow
def test_just_the_tests_that_reach_a_kernel_are_listed():
    Path("test_sample.py").write_text(SAMPLE)
    command = [sys.executable, "-m", "pytest", "-n", "1", "-p", "engines", "--kernel-tests=listed"]
    subprocess.run(command, env=os.environ | {"PYTHONPATH": str(Path(__file__).parent)}, check=True)
    listed = [line.partition("::test_")[2] for line in Path("listed").read_text().splitlines()]
    assert listed == ["call", "fixture[1]", "fixture[2]", "fixture[3]", "kept_graph", "process"]
