"""The example of a chat bot, with the package as a user installs it."""

import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

EXAMPLE = Path(__file__).parents[2] / "examples/chat_bot.py"


def test_players_go_on_after_a_restart(installed):
    def chat(*lines):
        environment = os.environ | {"PYTHONPATH": str(installed.folder), "PYTHONUTF8": "1"}
        command = [sys.executable, EXAMPLE, "games.db"]
        typed = "\n".join(lines)
        return subprocess.run(
            command, input=typed, env=environment, capture_output=True, encoding="utf-8", check=True
        )

    opening = chat("ann: hello", "ann: play", "bob: jumble", "cy: play", "").stdout
    assert opening.startswith("@ann Type play for a ladder")
    assert "@bob Doublets: Answer the five clues" in opening
    with closing(sqlite3.connect("games.db")) as games, games:
        saved = {player: json.loads(game) for player, game in games.execute("SELECT * FROM games")}
        games.execute("UPDATE games SET game = '{}' WHERE player = 'cy'")

    moves = [f"ann: {word}" for word in saved["ann"]["puzzle"]["ladder"][1:]]
    later = chat(moves[0], "bob: /hint", *moves[1:], "bob: give up", "cy: /hint")
    assert "@ann Solved in" in later.stdout
    assert "@bob Doublets 0/7 💡1" in later.stdout
    assert later.stdout.endswith("@cy Type play for a ladder, or jumble for a jumbled one.\n")
    assert "not a saved game" in later.stderr
