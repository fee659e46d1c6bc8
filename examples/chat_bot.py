"""Word ladders over any chat that passes lines of text. Each player has a game of their own.

    python chat_bot.py games.db

It reads lines such as "ann: play", "bob: jumble" or "ann: hint". To use a real chat, call `answer` from its
handler of messages. Each game is saved as JSON after every line, so the bot may be restarted at any time.
"""

import json
import sqlite3
import sys
from contextlib import closing

import doublets

SETTER = doublets.Setter(school=True)
DEALS = {"play": {"steps": "3-5"}, "jumble": {"jumbled": True}}


def answer(games: sqlite3.Connection, player: str, text: str) -> str:
    """Return what to say to a player's line, and save their game."""
    game = saved_game(games, player)
    deal = DEALS.get(text.strip().lower())
    if game and not game.over:
        game, said = game.reply(text)
    elif deal:
        game = doublets.Game(SETTER.generate(1, **deal)[0], SETTER)
        said = game.opening()
    else:
        return "Type play for a ladder, or jumble for a jumbled one."
    with games:
        games.execute("REPLACE INTO games VALUES (?, ?)", (player, json.dumps(game.to_dict())))
    return said


def saved_game(games: sqlite3.Connection, player: str) -> doublets.Game | None:
    """Return a player's last game, unless they have none that can go on."""
    row = games.execute("SELECT game FROM games WHERE player = ?", (player,)).fetchone()
    try:
        return doublets.Game.from_dict(json.loads(row[0]), SETTER) if row else None
    except (json.JSONDecodeError, doublets.BadRequest) as error:
        print(f"cannot restore the game of {player!r}: {error}", file=sys.stderr)
        return None


def main(path: str = "games.db") -> None:
    with closing(sqlite3.connect(path)) as games:
        games.execute("CREATE TABLE IF NOT EXISTS games (player TEXT PRIMARY KEY, game TEXT)")
        for line in sys.stdin:
            player, _, text = line.rstrip("\n").partition(":")
            for said in filter(None, answer(games, player, text).splitlines()):
                print(f"@{player} {said}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
