import datetime
import hashlib
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from doublets import Setter
from doublets.play.ladder_game import LadderGame, Refused
from doublets.play.ladder_text import share_text
from doublets.puzzles.calendars.daily import FIRST_DAY, SHIPPED_CALENDAR
from doublets.puzzles.making import shortest_puzzle
from doublets.puzzles.pool import Pool
from doublets.puzzles.sources.fair import Fair
from doublets.puzzles.vocabulary import Vocabulary
from doublets.wordlists.bundled import BundledLexicon

WORDS = "bat cat cot cog dog"
WINNING = b"cat\ncot\ncog\ndog\n"
RECORD = Path("data/record.json")


@pytest.fixture(scope="module")
def pool():
    return Pool(Vocabulary(BundledLexicon("large")))


@pytest.fixture
def game(pool):
    return LadderGame(pool, shortest_puzzle(pool, "cold", "warm", frozenset({"change"})))


def test_the_shipped_calendar_is_fair_on_todays_words(pool):
    days = Fair(pool, {}).calendar().puzzles
    assert Setter().audit(SHIPPED_CALENDAR).changed == ()
    assert all(pool.is_puzzle_word(day.start) and 4 <= day.par <= 7 for day in days)
    assert [day.date for day in days] == [FIRST_DAY + datetime.timedelta(n) for n in range(len(days))]
    assert len({day.start for day in days}) == len(days)


def test_shipped_days_never_change(pool):
    starts = " ".join(day.start for day in Fair(pool, {}).calendar().puzzles[:587])
    assert hashlib.sha256(starts.encode()).hexdigest()[:16] == "8d2c3683c540809e"


def test_the_calendar_begins_again_after_its_last_day(pool):
    days = Fair(pool, {}).calendar().puzzles
    assert Setter().daily(days[-1].date).puzzle == days[-1]
    assert Setter().daily(days[-1].date + datetime.timedelta(1)).puzzle == days[0]


def test_states_are_immutable(game):
    moved = game.play("CORD")
    assert (game.words, moved.words, moved.undo()) == (("cold",), ("cold", "cord"), game)
    with pytest.raises(Refused, match="no move"):
        game.undo()


def test_hints_are_graded_and_counted_once(game):
    told = []
    for _ in range(6):
        game, _, hint = game.hint()
        told.append([key for key in ("position", "clue", "letter", "next") if getattr(hint, key)])
    assert told == [[], ["position"], ["clue"], ["position", "letter"], ["next"], ["next"]]
    assert (game.hints, game.play(hint.next).grade) == (5, 0)


def test_the_share_text_has_one_mark_a_move(game):
    for word in ("bold", "cold", "wold", "weld", "wold", "word", "ward", "warm"):
        game = game.play(word)
    assert share_text(game, "Doublets #1") == "Doublets #1 8/4\n🟨🟨🟩🔻🟩🟩🟩🟩"


def test_a_hint_tells_the_true_distance_and_advises_undo(run):
    told = run("play --daily --date 2026-12-25", stdin=b"trip\ntrap\nhint\nhint\n").out
    assert told.count("Undo to trip, and you can finish in 5 steps in all.") == 2
    assert "Change letter" not in told
    told = run("play --from cold --to warm", stdin=b"bold\n?\n?\n").out
    assert "Undo to cold, and you can finish in 4 steps in all." in told
    told = run("play --from wild --to tame", stdin=b"?\n").out
    assert "tame is 5 steps away in everyday words (on par); experts can do it in 4." in told


def test_a_command_that_is_a_legal_move_is_played(run):
    outcome = run("play --to hunt --steps 2", words="mint hint hunt", stdin=b"hint\nhunt\nn\n")
    assert "Solved in 2 steps, which is par" in outcome.out


def test_giving_up_shows_a_ladder_and_the_first_result_stands(run):
    assert "bat --> cat --> cot" in run("play --daily --to dog", words=WORDS, stdin=b"give up\n").out
    again = run("play --daily --to dog", stdin=WINNING).out
    assert "first result stands" in again
    assert "Streak: 0 days" in again
    assert " 🔁\n" in again
    assert "🔁" not in run("play --daily --to dog --date 2027-01-01", stdin=b"give up\n").out


def test_leaving_records_nothing(run):
    assert run("play", stdin=b"\xff\n").status == 0
    assert not RECORD.exists()


def first_release_record(name, today):
    """Write a record with a run of three days, a day given up, and a run of two that ended yesterday."""
    days = {str(today - datetime.timedelta(6 - n)): result for n, result in enumerate([0, 1, 0, None, 0, 2])}
    RECORD.parent.mkdir()
    RECORD.write_text(json.dumps({"format": 1, "played": 9, "won": 7, "daily": {name: days}, "mine": 1}))
    return days


def todays_answer(**options):
    return "\n".join([*Setter(**options).daily().puzzle.ladder[1:], ""]).encode()


def test_a_streak_from_the_first_release_goes_on(run, today):
    days = first_release_record("dog", today)
    assert "Streak: 3 days (best 3)" in run("play --daily --to dog", words=WORDS, stdin=WINNING).out
    record = json.loads(RECORD.read_text())
    assert (record["format"], record["played"], record["won"], record["daily"]["dog"]) == (1, 10, 8, days)
    assert record["mine"] == 1


def test_a_missed_day_ends_a_streak_and_another_days_puzzle_is_practice(run, today):
    first_release_record("dog", today)
    RECORD.write_text(RECORD.read_text().replace(str(today - datetime.timedelta(1)), "2020-01-01"))
    outcome = run("play --daily --to dog --date 2020-01-02", words=WORDS, stdin=WINNING)
    assert "Streak: 0 days (best 3)" in outcome.out


@pytest.mark.parametrize(
    "other", ["--list basic", "--block block", "--moves change,anagram", "--puzzles days"]
)
def test_another_calendar_leaves_the_real_streak_alone(run, today, other):
    first_release_record("poop", today)
    Path("block").write_text("jeer")
    run("generate --to poop --number 3 --out days")
    assert "Streak: 0 days (best 0)" in run(f"play --daily {other}", stdin=b"give up\n").out
    assert "Streak: 3 days" in run("play --daily", stdin=todays_answer()).out


def test_a_calendar_keeps_its_record_when_it_is_edited_or_extended(run):
    run("play --daily --to dog", words=WORDS, stdin=WINNING)
    assert "first result stands" in run("play --daily --to dog", words=f"{WORDS} zip", stdin=WINNING).out
    run("generate --number 1 --from-date 2020-01-01 --steps 2 --out days")
    assert "first result stands" not in run("play --puzzles days", stdin=b"give up\n").out
    days = run("generate --number 1 --extend days --json").json
    Path("days").write_text(json.dumps(days | {"puzzles": days["puzzles"][1:]}))
    assert "first result stands" in run("play --puzzles days", stdin=b"give up\n").out


def test_games_that_end_at_once_are_all_recorded():
    Path("wordlist.txt").write_text("\n".join(WORDS.split()))
    Path("moves").write_text("give up\ny\n" * 25)
    command = [sys.executable, "-m", "doublets", "play"]
    players = []
    for _ in range(4):
        with open("moves") as moves:
            players.append(subprocess.Popen(command, stdin=moves, stdout=subprocess.DEVNULL))
    assert [player.wait() for player in players] == [0] * 4
    assert json.loads(RECORD.read_text())["played"] == 100
    assert os.listdir("data") == ["record.json"]


@pytest.mark.parametrize(("reply", "games"), [("Y", 2), ("YES", 2), ("", 2), ("N", 1)])
def test_another_game(run, reply, games):
    assert run("play", words=WORDS, stdin=f"give up\n{reply}\n".encode()).out.count(": turn ") == games


def test_a_word_with_a_joiner_can_be_played(run):
    words = ["क्\u200dषमल", "क्\u200dषमन", "क्\u200dषतन"]
    moves = f"{words[1]}\n{words[2]}\n".encode()
    assert "Solved in 2" in run(f"play --steps 2 --to {words[2]}", words=" ".join(words), stdin=moves).out


def test_a_games_hint_may_lead_back_through_a_mild_word(pool):
    game = (
        LadderGame(pool, shortest_puzzle(pool, "ask", "ads", frozenset({"change"}))).play("ass").play("asp")
    )
    assert game.hint()[1].way.steps == 2


@pytest.mark.parametrize(
    "text", ["{", "[]", '{"format": 1, "played": 1, "won": 1, "daily": {"dog": {"x": 0}}}']
)
def test_a_damaged_record_is_set_aside(run, text):
    RECORD.parent.mkdir()
    for number in (1, 2):
        RECORD.write_text(text)
        assert "damaged" in run("play --daily --to dog", words=WORDS, stdin=WINNING).err
        assert RECORD.with_name(f"record.damaged-{number}.json").read_text() == text
    assert json.loads(RECORD.read_text())["won"] == 1


def test_a_record_from_a_later_version_is_left_alone(run):
    RECORD.parent.mkdir()
    RECORD.write_text('{"format": 2}')
    assert "later version" in run("play --daily --to dog", words=WORDS, stdin=WINNING).err
    assert RECORD.read_text() == '{"format": 2}'
