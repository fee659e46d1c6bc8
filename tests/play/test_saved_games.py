"""Saving a game, and restoring it only as it was."""

import copy
import json
import random
from pathlib import Path

import pytest

from doublets import BadRequest, Game, Setter

# Written by the first release with format 1. Never make them anew: they stand for what users have stored.
SAMPLES = json.loads(Path(__file__).with_name("saved-games-format-1.json").read_bytes())
PETS = ["cat", "cot", "cog", "dot", "dog"]
JUNK = [None, True, -1, 0, 1, 3, 7, 10**400, 1.5, "", "x", "cat", "\x1b[2J", "de", [], [1], ["cat"], [[]], {}]


def through_json(game, setter=None):
    return Game.from_dict(json.loads(json.dumps(game.to_dict())), setter)


def cat_to_dog(setter):
    return Game(setter.generate(pairs=["cat dog"])[0], setter).play("cot")


@pytest.mark.parametrize(
    ("kind", "share", "line", "said"),
    [
        ("shortest", "Quiz X/4 💡2\n🟩", "tipp", "Hinweis: Ask the postman"),
        ("walk", "Doublets X/8\n🟩", "undo", "pig, on the way to hat."),
        ("jumbled", "Doublets 1/7 ❌1 💡3\n🟩⬜⬜⬜⬜ ⬜⬜", "rush", "You have rush already."),
    ],
)
def test_a_game_of_format_1_goes_on(kind, share, line, said):
    game = Game.from_dict(SAMPLES[kind])
    assert (game.puzzle.kind, game.share(), game.reply(line)[1].split("\n")[0]) == (kind, share, said)


@pytest.mark.parametrize("kind", SAMPLES)
def test_a_game_that_is_saved_after_each_line_goes_as_one_that_is_not(kind):
    dice, puzzle, endings = random.Random(1), Game.from_dict(SAMPLES[kind]).puzzle, set()
    lines = [*puzzle.ladder * 2, "hint", "hint", "hint 3", "undo", "quiz", "bold", "bat", "mash", "21543"]
    for last in ["quit", "give up"] * 4:
        kept = stored = Game(puzzle, lang=dice.choice(["en", "fr-CA"]), title="Quiz")
        answer = dice.choice([(), ("undo",) * 9 + puzzle.ladder[1:]])
        for line in [*dice.choices(lines, k=dice.choice([5, 80])), *answer, last]:
            (kept, expected), (stored, said) = kept.reply(line), stored.reply(line)
            stored = through_json(stored)
            assert (said, stored.share(), stored.over) == (expected, kept.share(), kept.over)
        assert (stored.puzzle, stored.to_dict(), stored.opening()) == (puzzle, kept.to_dict(), kept.opening())
        endings.add(stored.won)
    assert endings == {True, False}


def places_in(value):
    """Yield each container within some JSON, with each of its keys."""
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places_in(value[key])


@pytest.mark.parametrize("kind", SAMPLES)
def test_a_mutated_game_is_refused_or_can_be_played_to_its_end(kind):
    dice, refused = random.Random(1), 0
    for _ in range(600):
        data = copy.deepcopy(SAMPLES[kind])
        for _ in range(dice.randint(1, 2)):
            container, key = dice.choice(list(places_in(data)))
            if dice.random() < 0.2:
                del container[key]
            else:
                container[key] = copy.deepcopy(dice.choice(JUNK))
        try:
            game = Game.from_dict(data)
        except BadRequest as error:
            assert str(error).isprintable()  # noqa: PT017
            refused += 1
            continue
        for line in ["help", "hint", "hint", "undo", "give up"]:
            game, said = game.reply(line)
            assert "\x1b" not in said + game.opening() + game.share()
        assert through_json(game).over
    assert 300 < refused < 600


@pytest.mark.parametrize(
    ("kind", "part", "changes", "cause"),
    [
        ("shortest", None, {"format": 2}, "later format"),
        ("shortest", None, {"format": True}, '"format" is missing or of the wrong type'),
        ("shortest", None, {"type": "other"}, "not a saved game"),
        ("shortest", None, {"lang": ""}, "language tag"),
        ("shortest", "progress", {"played": ["warm"]}, "step 1 is refused.*changes 4 letters"),
        ("shortest", "progress", {"played": ["cord", "cxrd"]}, "step 2 is refused.*'cxrd' is not in"),
        ("shortest", "progress", {"played": ["cord", "card", "ward", "warm", "worm"]}, "step 5.*over"),
        ("shortest", "progress", {"played": ["cord", "card", "ward", "warm"], "gave_up": True}, "it is won"),
        ("shortest", "progress", {"grade": 6}, '"grade"'),
        ("shortest", "progress", {"hints": 0}, '"hints"'),
        ("shortest", "puzzle", {"ladder": ["cold", "cxld"]}, '"clues"|does not lead'),
        ("shortest", "puzzle", {"moves": ["anagram"]}, '"id"'),
        ("shortest", "puzzle", {"par": {1}}, "not JSON"),
        ("walk", "puzzle", {"kind": "stroll"}, '"kind"'),
        ("jumbled", "progress", {"played": ["wasp"]}, "'wasp', which answers no open clue"),
        ("jumbled", "progress", {"missed": ["rest"]}, "cannot have been a miss"),
        ("jumbled", "progress", {"rows": [1, 1, 2, 3, 4]}, '"rows"'),
        ("jumbled", "progress", {"given": [0, 4, 0, 0, 0, 0, 0]}, '"given"'),
        ("jumbled", "progress", {"explained": [7]}, '"explained"'),
    ],
)
def test_a_damaged_game_is_refused_with_its_cause(kind, part, changes, cause):
    data = copy.deepcopy(SAMPLES[kind])
    (data[part] if part else data).update(changes)
    with pytest.raises(BadRequest, match=cause):
        Game.from_dict(data)


def test_other_json_is_no_saved_game():
    for data in (None, [], json.dumps(SAMPLES["walk"]), {}, Setter(PETS).generate(1, steps=3).to_dict()):
        with pytest.raises(BadRequest, match="saved game"):
            Game.from_dict(data)


@pytest.mark.parametrize(
    "options",
    [{"words": PETS}, {"block": ["dot"]}, {"level": "young"}, {"top": 20000}, {"puzzle_words": PETS}],
    ids=lambda options: next(iter(options)),
)
def test_a_game_on_a_setters_own_words_needs_them_again(options):
    game = cat_to_dog(Setter(**options))
    assert through_json(game, Setter(**options)).words == ("cat", "cot")
    for other in (None, Setter(), Setter([*PETS, "dig"])):
        with pytest.raises(BadRequest, match=r"was played .* Setter"):
            through_json(game, other)


def test_a_list_may_move_and_is_not_named():
    for name in ("secret.txt", "moved.txt"):
        Path(name).write_text("\n".join(PETS))
    game = cat_to_dog(Setter("secret.txt"))
    assert "secret" not in json.dumps(game.to_dict())
    assert through_json(game, Setter("moved.txt")).play("dot").play("dog").won


def test_a_game_on_a_bundled_list_stays_on_it():
    game = cat_to_dog(Setter(bundled="basic"))
    assert cat_to_dog(Setter()).reply("mot")[0].words[-1] == "mot"
    assert "not in the word list" in through_json(game).reply("mot")[1]
    with pytest.raises(BadRequest, match="other words"):
        through_json(game, Setter())


@pytest.mark.parametrize("given", [None, Setter()], ids=["alone", "with another setter"])
def test_a_schools_game_stays_one(given):
    school = Setter(school=True)
    (puzzle,) = school.generate(pairs=["moth mesh"])
    game = through_json(through_json(Game(puzzle, school), given))
    assert ("beer" in Game(puzzle).reply("beer")[1], "beer" in game.reply("beer")[1]) == (True, False)
    assert game.to_dict()["words"]["school"] is True


def test_the_words_that_a_setter_accepted_are_saved():
    (puzzle,) = Setter().generate(pairs=["cat cag dag dog"], accept="cag,dag")
    assert through_json(Game(puzzle, Setter()).play("cag")).play("dag").play("dog").won


def test_a_game_on_a_languages_list_speaks_it_and_needs_no_setter():
    setter = Setter(bundled="de")
    game = through_json(Game(setter.generate(pairs=["haus maut"])[0], setter))
    assert game.reply("maus")[1] == "haus --> maus, auf dem Weg zu maut."
