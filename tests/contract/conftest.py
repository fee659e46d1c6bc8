import json
import shutil
import subprocess
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def in_node(need):
    """Answer some questions with the web app's engine. Those about ladders need a site's data."""
    node = need(shutil.which("node"), "Node.js")

    def in_node(questions, data="."):
        command = [node, Path(__file__).with_name("replay.js"), data]
        return json.loads(subprocess.check_output(command, input=json.dumps(questions).encode()))

    return in_node
