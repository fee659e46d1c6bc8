"""`Game`, as a chat bot uses it."""

import json
import random
import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest

import doublets
from doublets import BadRequest, Game, IllegalLadder, Ladder, Setter, Solver
from doublets.play.typed import command_in
from doublets.text.catalogue import TRANSLATED, bundled_catalogue, say, speaking

SETTER = Setter()
(COLD,) = SETTER.generate(pairs=["cold cord card ward warm"])
JUMBLE = SETTER.daily("2026-12-29", jumbled=True).puzzle  # wasp wash rash rush rust rest nest
WALK = SETTER.generate(through=["cat", "hat", "hen", "pen", "pig"], seed=1, clues=True)[0]
EACH_KIND = pytest.mark.parametrize("puzzle", [COLD, WALK, JUMBLE], ids=lambda puzzle: puzzle.kind)
NASTY = [
    "",
    " \t\n",
    "/",
    "\0",
    "\x1b[2Jcord",
    "\ud800",
    "@everyone",
    "<b>bold</b>",
    "{word}",
    "https://example.org/",
    "a\u202eb c",
    "x" * 1_000_000,
    "é" * 100_000,
    "9" * 100_000,
    "a" + "\u0301\u0316" * 2000,
    "/" + "\u0301\u0316" * 2000,
    "hint 0",
    "hint 9",
    "hint ²",
    "11111",
    "undo",
]


def after(game, *lines):
    """Return the game after some lines, and the reply to the last."""
    for line in lines:
        game, said = game.reply(line)
    return game, said


def test_a_chat_about_a_ladder():
    game = Game(COLD, title="Quiz")
    assert game.opening().startswith("Quiz: turn cold into warm. Par is 4 steps")
    for line, expected in [
        ("undo", "There is no move to undo."),
        ("cold", "Not a move: cold is the same word again."),
        ("colder", "Not a move: colder does not have 4 letters."),
        ("cxld", "Not a word: cxld is not in the word list."),
        ("cord card", "Not a word: type one word, in letters only."),
        (" BOLD ", "cold --> bold, on the way to warm."),
        ("/Undo", "cold, on the way to warm."),
        ("?", "From cold, warm is 4 steps away on this list (on par)."),
        ("hint", "Change letter 3."),
    ]:
        game, said = game.reply(line)
        assert (said, game.over) == (expected, False)
    game, said = after(game, *COLD.ladder[1:])
    assert (game.won, game.over, game.share()) == (True, True, "Quiz 4/4 💡2\n🟩🟩🟩🟩")
    assert said.startswith("Solved in 4 steps")
    assert said.endswith(game.share())


def test_a_chat_about_a_jumbled_ladder():
    game = Game(JUMBLE)
    assert all(clue in game.opening() for clue in JUMBLE.clues[1:-1])
    game, said = after(game, "quiz", "quiz")
    assert said == "quiz is not the answer."
    game, said = after(game, *JUMBLE.ladder[1:-1])
    assert said.endswith("Now sort the rows into a ladder, either way up.")
    game, said = game.reply(" ".join(str(JUMBLE.order.index(at) + 1) for at in range(1, 6)))
    assert JUMBLE.riddle in said
    game, said = after(game, "nest", "wasp")
    assert (game.won, game.share()) == (True, "Doublets 7/7 ❌1\n🟩🟩🟩🟩🟩 🟩🟩")
    assert said.startswith("Solved, with 1 miss!")


@pytest.mark.parametrize("line", ["1 {}", "1. {}", "3) {}", "{} 2"])
def test_an_answer_may_come_with_the_number_of_a_row(line):
    word = JUMBLE.ladder[1]
    assert Game(JUMBLE).reply(line.format(word))[0].words == (word,)


def test_only_a_line_of_numbers_sorts_the_rows():
    def rows(line):
        return Game(JUMBLE).reply(line)[0].to_dict()["progress"]["rows"]

    assert rows("call me at 5:43 on the 21st") == list(JUMBLE.order)
    assert rows("5, 4, 3, 2, 1") == list(JUMBLE.order[::-1])


def test_a_program_answers_a_jumbled_ladder():
    game = Game(JUMBLE).play("RUSH")
    assert game.words == ("rush",)
    for move in (lambda: game.play("quiz"), lambda: game.play("wasp"), game.undo):
        with pytest.raises(IllegalLadder):
            move()
    with pytest.raises(BadRequest, match="is jumbled"):
        game.hint()


def test_a_walk_shows_each_clue_and_its_hints_keep_to_the_route():
    assert (WALK.kind, WALK.par < WALK.goal) == ("walk", True)
    game = Game(WALK)
    said = game.opening()
    for word, clue in zip(WALK.ladder[1:-1], WALK.clues[1:-1], strict=True):
        assert (said.endswith(f"Clue: {clue}"), game.hint().next) == (True, word)
        assert not any("Clue" in after(game, *"?" * asked)[1] for asked in range(1, 6))
        game, said = game.reply(word)
    assert game.play(WALK.end).share().endswith("\n" + "🟩" * WALK.goal)


def test_a_player_may_leave_a_walks_route():
    aside = next(word for word in Solver().neighbors(WALK.start) if word not in WALK.ladder)
    game, said = Game(WALK).reply(aside)
    assert "Clue" not in said
    while not game.won:
        game = game.play(game.hint().next) if game.hint() else game.undo()
    assert game.words[-1] == WALK.end


@EACH_KIND
def test_any_line_gets_a_short_harmless_reply(puzzle):
    for line in NASTY:
        game, said = Game(puzzle).reply(line)
        assert 0 < len(said) < 600
        assert all(map(str.isprintable, said.split("\n")))
        assert not re.search("[@<{]|https", said)
        assert (game.words, game.over) == (Game(puzzle).words, False)


@EACH_KIND
def test_a_refused_rude_or_blocked_word_is_not_repeated(puzzle):
    game = Game(puzzle, Setter(block=["quiz"]))
    assert [word for word in ("shit", "quiz", "jazz") if word in game.reply(word)[1]] == ["jazz"]


@EACH_KIND
@pytest.mark.parametrize(("line", "tells_answer"), [("give up", True), ("quit", False)])
def test_nothing_changes_a_game_that_is_over(puzzle, line, tells_answer):
    game, said = after(Game(puzzle), puzzle.ladder[1], line)
    assert (game.over, game.won, str(puzzle.ladder) in said) == (True, False, tells_answer)
    for later in ("undo", "hint", puzzle.ladder[2], "12345"):
        assert game.reply(later) == (game, "The game is over.")
    assert game.hint() is None
    for move in (game.undo, lambda: game.play(puzzle.ladder[2])):
        with pytest.raises(IllegalLadder, match="over"):
            move()


@EACH_KIND
def test_a_share_has_no_word_at_any_time(puzzle):
    dice, game = random.Random(1), Game(puzzle)
    for line in [*dice.choices([*puzzle.ladder, "hint", "undo", "quiz"], k=25), "give up"]:
        game, _ = game.reply(line)
        assert re.findall(r"[^\W\dX]+", game.share()) == ["Doublets"]


def test_a_hint_prints_as_a_sentence_in_the_games_language():
    assert str(Game(COLD).hint()).splitlines()[1] == "Next word: cord"
    assert str(Game(COLD, lang="de").hint("position")).endswith("Ändere den 3. Buchstaben.")
    assert str(Solver(["кот", "кит"]).hint(["кот"], "кит", reveal="clue")).endswith('try reveal="position".')
    assert Game(COLD, lang="de").hint().to_dict() == Game(COLD).hint().to_dict()


def test_hints_use_the_clues_that_a_setter_edited(run):
    document = SETTER.generate(pairs=["cold cord card ward warm"], clues=True).to_dict()
    document["puzzles"][0]["clues"][1] = "Ask Mr Ohm"
    Path("days.json").write_text(json.dumps(document))
    assert "Clue: Ask Mr Ohm" in run("play --puzzles days.json", stdin=b"?\n?\n?\n").out
    assert Game(doublets.open_puzzles("days.json")[0]).hint("clue").clue == "Ask Mr Ohm"


def test_a_setters_clue_for_an_end_of_a_jumble_is_its_first_hint():
    game = Game(replace(JUMBLE, clues=("Ask Mr Sting", *JUMBLE.clues[1:]), order=(1, 2, 3, 4, 5)))
    assert "Clue: Ask Mr Sting" in after(game, *JUMBLE.ladder[1:-1], "hint")[1]


def test_a_blocked_word_shows_in_no_clue():
    puzzle = replace(COLD, clues=(None, "a picnic rope", None, None, None))
    setter = Setter(block=["picnic", "laundry"])
    assert "picnic" not in after(Game(puzzle, setter), *"???")[1]
    board = after(Game(replace(JUMBLE, order=(1, 2, 3, 4, 5)), setter), *JUMBLE.ladder[1:-1])[1]
    assert ("Top and bottom" in board, re.search("picnic|laundry|None", board)) == (True, None)


def test_the_rungs_that_a_setter_accepted_can_be_played():
    (puzzle,) = SETTER.generate(pairs=["cat cag dag dog"], accept="cag,dag")
    assert after(Game(puzzle, SETTER), *puzzle.ladder[1:])[0].won
    assert after(Game(puzzle), *puzzle.ladder[1:])[0].won


@pytest.mark.parametrize("setter", [None, SETTER])
def test_a_puzzle_of_other_words_needs_its_own_setter(setter):
    (puzzle,) = Setter(["кот", "кит", "кид"]).generate(pairs=["кот кид"])
    with pytest.raises(BadRequest, match=r"'кит' is not in .* give the Setter"):
        Game(puzzle, setter)


def test_a_german_puzzle_is_played_in_german_without_its_setter():
    setter = Setter(bundled="de")
    setter.generate(pairs=["hand bank"]).save("days.json")
    for puzzle in (setter.generate(pairs=["hand bank"])[0], doublets.open_puzzles("days.json")[0]):
        game = Game.from_dict(Game(puzzle).to_dict())
        assert (game.play("fand").words, "Buchstaben" in game.opening()) == (("hand", "fand"), True)
    assert Game(setter.daily().puzzle).to_dict()["words"]["list"] == "de"


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Game(COLD, Solver()), "a Setter is needed, not Solver"),
        (lambda: Game(COLD, "de"), "a Setter is needed, not str"),
        (lambda: Game.from_dict(Game(COLD).to_dict(), Solver()), "a Setter is needed, not Solver"),
        (lambda: Game("cold warm"), "needs a Puzzle"),
        (lambda: Game(COLD, lang="Deutsch!"), "language tag"),
        (lambda: Game(COLD, title=None), "title is a string"),
        (lambda: Game(COLD).reply(b"cord"), "not bytes"),
        (lambda: Game(COLD, Setter(block=["card"])), "'card' is a blocked word"),
        (lambda: Game(replace(COLD, start="bold")), "does not lead from its start"),
        (lambda: Game(replace(COLD, par=2, ladder=Ladder(["cold", "card", "warm"]))), "changes 2 letters"),
        (lambda: Game(replace(JUMBLE, clues=())), "seven different words"),
        (lambda: Game(SETTER.generate(pairs=["tall stall steal"], leaps=True)[0]), "suits a worksheet"),
    ],
)
def test_what_cannot_be_played_is_refused_with_its_cause(call, cause):
    with pytest.raises(BadRequest, match=cause):
        call()


@pytest.mark.parametrize("lang", ["en", *TRANSLATED])
def test_each_command_that_the_help_names_works(lang):
    with speaking(bundled_catalogue(lang)):
        named = say("terminal.ladder_help").rpartition(":")[2].replace("(?)", "").strip(".").split(",")
        assert [command_in(word).name for word in named] == ["HINT", "UNDO", "GIVE_UP", "QUIT"]
        slashed = re.findall(r"/\w+", say("terminal.slash_help"))
        assert [command_in(word).name for word in slashed] == ["HINT", "UNDO", "QUIT"]
        hint, _, give_up, leave = (word.strip() for word in named)
        assert say("terminal.jumble_help").endswith(f"{hint} (?), {hint} 2, {give_up}, {leave}.")
    assert "💡3" in after(Game(JUMBLE, lang=lang), hint.upper(), f"/{hint} 2", "hint", "give up")[1]


@pytest.mark.parametrize("lang", TRANSLATED)
def test_the_terminal_has_no_english_left(run, lang):
    def words_shown(lang):
        typed = "\nundo\n?!\nкот\nк\nсок\nкут\n?\n?\n?\n?\nрот\nundo\nкит\nкис\nрис\n".encode()
        shown = run(f"play --lang {lang} --from кот --to рис", words="кот кит кис рис рот", stdin=typed).out
        shown += run(f"play --lang {lang}", "--steps", 3, stdin=b"give up\ny\nquit\n").out
        shown += "".join(
            run(f"play --lang {lang} --daily --to рис --date 2027-02-10", stdin=b"give up").out for _ in "12"
        )
        return set(re.findall("[A-Za-z]{4,}", shown))

    assert words_shown(lang) & words_shown("en") == {"Doublets"}


def test_another_game_is_asked_for_in_the_language(run):
    assert run("play --lang de", stdin=b"aufgeben\nja\naufgeben\nnein\n").out.count("Noch eins?") == 2


def test_a_streak_goes_on_in_another_language(run):
    run("play --daily", stdin=b"give up")
    assert "schon gespielt" in run("play --daily --lang de", stdin=b"aufgeben").out
    assert list(json.loads(Path("data/record.json").read_text())["daily"]) == ["poop"]


def test_a_game_speaks_the_language_of_its_puzzle_file(run):
    run("generate --number 1 --lang fr --out days.json")
    assert "Vous avez quitté" in run("play --puzzles days.json", stdin=b"quitter").out
    assert "You left" in run("play --puzzles days.json --lang en", stdin=b"quit").out


def test_the_language_tells_which_words_are_rude(run):
    words, typed = "pure hure kure huze kuze", b"?\n" * 5
    assert "word: hure" in run("play --from pure --to huze --lang sv", words=words, stdin=typed).out
    assert "hure" not in run("play --from pure --to huze --lang de", stdin=typed).out


def test_games_in_several_languages_share_threads():
    def chat(lang):
        game = Game(COLD, lang=lang)
        return [game.opening(), *(game.reply(line)[1] for line in ("?", "x", "help", "give up"))]

    languages = ["en", *TRANSLATED]
    alone = list(map(chat, languages))
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(chat, languages * 10)) == alone * 10
    assert len({tuple(texts) for texts in alone}) == 4
