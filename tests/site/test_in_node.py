"""Runs the tests in node/, which check the app's state and rules without a browser."""

import os
import subprocess
from pathlib import Path

import pytest

TEST_FILES = sorted(Path(__file__).with_name("node").glob("*.test.js"))


@pytest.mark.parametrize("path", TEST_FILES, ids=lambda path: path.name)
def test_in_node(node, usual_site, path):
    (app,) = usual_site.glob("app-*")
    environment = os.environ | {"DOUBLETS_APP": str(app)}
    run = subprocess.run([node, "--test", path], env=environment, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
