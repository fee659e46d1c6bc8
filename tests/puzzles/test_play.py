import datetime
import hashlib
import json
from pathlib import Path

import pytest

from doublets.puzzles.audit import audit
from doublets.puzzles.daily import FIRST_DAY, puzzle_of_the_day, target_puzzles
from doublets.puzzles.game import Game, Refused
from doublets.puzzles.pool import Pool
from doublets.puzzles.record import Record, load_record
from doublets.wordlists.bundled import BundledLexicon

WORDS = "bat cat cot cog dog"
WINNING = b"cat\ncot\ncog\ndog\n"
RECORD = Path("data/record.json")


@pytest.fixture(scope="module")
def pool():
    return Pool(BundledLexicon("large"))


@pytest.fixture
def game(pool):
    return Game(pool.puzzle("cold", "warm", frozenset({"change"})))


def test_the_shipped_calendar_is_fair_on_todays_words(pool):
    days = target_puzzles(pool, "poop")
    assert audit(pool, days) == []
    assert all(pool.is_puzzle_word(day.start) and 4 <= day.par <= 7 for day in days)
    assert [day.date for day in days] == [FIRST_DAY + datetime.timedelta(n) for n in range(len(days))]
    assert len({day.start for day in days}) == len(days)


def test_shipped_days_never_change(pool):
    starts = " ".join(day.start for day in target_puzzles(pool, "poop")[:587])
    assert hashlib.sha256(starts.encode()).hexdigest()[:16] == "8d2c3683c540809e"


def test_the_calendar_begins_again_after_its_last_day(pool):
    days = target_puzzles(pool, "poop")
    assert puzzle_of_the_day(days, days[-1].date) == days[-1]
    assert puzzle_of_the_day(days, days[-1].date + datetime.timedelta(1)) == days[0]


def test_states_are_immutable(pool, game):
    moved = game.play(pool, "CORD")
    assert (game.words, moved.words, moved.undo()) == (("cold",), ("cold", "cord"), game)
    with pytest.raises(Refused, match="no move"):
        game.undo()


def test_hints_are_graded_and_counted_once(pool, game):
    told = []
    for _ in range(6):
        game, hint = game.hint(pool)
        told.append([key for key in ("position", "clue", "letter", "next") if getattr(hint, key)])
    assert told == [[], ["position"], ["clue"], ["position", "letter"], ["next"], ["next"]]
    assert (game.hints, game.play(pool, hint.next).grade) == (5, 0)


def test_the_share_text_has_no_word(pool, game):
    for word in ("cord", "card", "ward", "warm"):
        game = game.play(pool, word)
    assert game.share_text("Doublets #1") == "Doublets #1 4/4\n⬜⬜🟩⬜\n⬜🟩🟩⬜\n🟩🟩🟩⬜\n🟩🟩🟩🟩"


def test_a_command_that_is_a_legal_move_is_played(run):
    outcome = run("play --to hunt --steps 2", words="mint hint hunt", stdin=b"hint\nhunt\nn\n")
    assert "Solved in 2 steps, which is par" in outcome.out


def test_giving_up_shows_a_ladder_and_the_first_result_stands(run):
    assert "bat --> cat --> cot" in run("play --daily --to dog", words=WORDS, stdin=b"give up\n").out
    again = run("play --daily --to dog", stdin=WINNING).out
    assert "first result stands" in again
    assert "Streak: 0 days" in again


def test_leaving_records_nothing(run):
    assert run("play", stdin=b"\xff\n").status == 0
    assert not RECORD.exists()


def test_streaks_from_a_record_of_the_first_release():
    days = {
        "2027-02-26": 0,
        "2027-02-27": 1,
        "2027-02-28": 0,
        "2027-03-01": None,
        "2027-03-02": 0,
        "2027-03-03": 2,
    }
    Path("record.json").write_text(json.dumps({"format": 1, "played": 9, "won": 7, "daily": {"poop": days}}))
    record = load_record(Path("record.json"), [])
    assert record == Record(9, 7, {"poop": days})
    assert [record.streaks("poop", datetime.date(2027, 3, day)) for day in (3, 4, 5)] == [
        (2, 3),
        (2, 3),
        (0, 3),
    ]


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
