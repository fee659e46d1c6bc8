import json
import shutil
import subprocess
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def usual_app(usual_site):
    """The folder with the usual site's js/ and data/."""
    (folder,) = usual_site.glob("app-*")
    return folder


@pytest.fixture(scope="session")
def in_node(need, usual_app):
    """Answer some questions with the web app's engine, on the usual site."""
    command = [need(shutil.which("node"), "Node.js"), Path(__file__).with_name("replay.js"), usual_app]
    return lambda questions: json.loads(
        subprocess.check_output(command, input=json.dumps(questions).encode())
    )
