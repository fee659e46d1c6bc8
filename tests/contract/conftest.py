import json
import shutil
import subprocess
from pathlib import Path

import pytest

from doublets import Setter


@pytest.fixture(scope="session")
def in_node(need):
    """Answer some questions with the web app's engine. Those about ladders need a site's data."""
    node = need(shutil.which("node"), "Node.js")

    def in_node(questions, data="."):
        command = [node, Path(__file__).with_name("replay.js"), data]
        return json.loads(subprocess.check_output(command, input=json.dumps(questions).encode()))

    return in_node


@pytest.fixture(scope="session")
def on_page(in_node, tmp_path_factory):
    """Answer some questions on the data of the usual site."""
    data = tmp_path_factory.mktemp("data")
    for path, content in Setter().site().files.items():
        if "data" in Path(path).parts:
            (data / Path(path).name).write_bytes(content)
    return lambda questions: in_node(questions, data)
