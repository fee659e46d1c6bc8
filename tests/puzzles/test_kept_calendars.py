"""A day keeps its puzzle: in a later export, under a block list, and beside a gap."""

import json
from datetime import date, timedelta
from pathlib import Path

import pytest

from doublets import Setter, Solver, open_puzzles
from doublets.api.games import Host
from doublets.puzzles.daily import SHIPPED_CALENDAR
from doublets.sources.mending import days_replaced

WORDS = [word[::-1] for word in Solver(bundled="basic").words(3)[::2]]  # no English, so a site is small
SETTER = Setter(WORDS)
TARGET = max(WORDS, key=lambda word: len(Solver(WORDS).neighbors(word)) if word < "e" else 0)


def days(game="daily"):
    (path,) = Path("site").rglob(f"puzzles-{game}.json")
    return json.loads(path.read_bytes())


def ids(game="daily"):
    return [day["id"] for day in days(game)]


def export(setter=SETTER, **options):
    site = setter.site(**options)
    return {notice.code: notice.fields for notice in (*site.notices, *site.save("site"))}


def changed(before, after):
    return [old for old, new in zip(before, after, strict=True) if old != new]


def test_an_edited_list_changes_only_the_days_that_no_longer_hold(run):
    export()
    before = days()
    gone = [day["start"] for day in before[:5]]
    rest = [word for word in WORDS if word not in gone]
    outcome = run("site --out site", words=" ".join(rest))
    solver = Solver(rest)
    lost = [day["id"] for day in before if day["start"] in gone or not solver.count(day["start"], day["end"])]
    assert changed([day["id"] for day in before], ids()) == lost
    assert f"{len(lost)} of the {len(before)} days of the daily calendar" in outcome.err
    assert all(
        solver.check(day["ladder"]).steps == solver.check(day["ladder"]).par == day["par"] for day in days()
    )
    mended = ids()
    assert "days_replaced" not in export()
    assert ids() == mended, "a substitute stays, though the word is back"


def test_the_library_keeps_a_calendar_as_the_command_does():
    export(to=TARGET)
    before = ids()
    blocking = Setter(WORDS, block=[days()[3]["start"]])
    notices = export(blocking, to=TARGET)
    assert before[3] in changed(before, ids())
    assert notices["days_replaced"]["count"] == len(changed(before, ids())) < len(before) / 4
    site = blocking.site(to=TARGET, over="site")
    assert site.files == {name: Path("site", name).read_bytes() for name in site.files}


@pytest.mark.parametrize("change", ["to", "moves", "puzzles"])
def test_another_target_or_file_starts_anew_and_says_so(change):
    stored = SETTER.generate(5, to=TARGET, from_date="2027-01-01", seed=1)
    other = {"to": stored[0].start, "moves": "change,anagram", "puzzles": stored}[change]
    export(to=TARGET)
    first = ids()
    assert export(**{"to": TARGET} | {change: other}).keys() & {"calendar_anew", "days_replaced"}
    assert ids()[:5] != first[:5]
    assert "calendar_anew" in export(to=TARGET)
    assert ids() == first


def test_an_own_calendar_keeps_its_substitutes_and_may_grow():
    stored = SETTER.generate(12, from_date="2027-01-01", seed=1)
    stored.save("days.json")
    export(Setter(WORDS, block=[stored[8].start]), puzzles="days.json")
    before = ids()
    SETTER.extend("days.json", 2)
    notices = export(Setter(WORDS, block=[stored[8].start, stored[2].start]), puzzles="days.json")
    assert stored[2].id in changed(before, ids()[:12])
    assert (ids()[8], len(ids())) == (before[8], 14)
    assert notices["days_replaced"]["count"] == len(changed(before, ids()[:12]))


def test_the_first_releases_export_keeps_its_days_and_its_pages():
    puzzles = [puzzle.to_dict() for puzzle in SETTER.generate(9, to=TARGET, seed=5)]
    files = {
        "data/site.json": json.dumps({"target": TARGET, "games": ["daily"], "firstDay": "2026-12-24"}),
        "data/puzzles-daily.json": json.dumps(
            [{key: each[key] for key in ("id", "start", "end", "par", "moves", "ladder")} for each in puzzles]
        ),
        "index.html": "with my logo",
    }
    Path("site/data").mkdir(parents=True)
    for name, text in (files | {".doublets-site.json": json.dumps({"format": 1, "files": [*files]})}).items():
        Path("site", name).write_text(text)
    notices = export(to=TARGET)
    assert (ids(), list(notices)) == ([puzzle["id"] for puzzle in puzzles], ["edits_unknown"])
    assert Path(notices["edits_unknown"]["folder"], "index.html").read_text() == "with my logo"


@pytest.mark.parametrize("damage", ["", "[1]", "[ ]", '[{"start": "cat"}]'])
def test_a_calendar_that_cannot_be_read_is_told(damage):
    export(to=TARGET)
    next(Path("site").rglob("puzzles-daily.json")).write_text(damage)
    assert list(export(to=TARGET)) == ["calendar_unread", "edits_kept"]


def test_a_block_list_mends_the_bundled_calendar():
    bundled = open_puzzles(SHIPPED_CALENDAR)

    def mended(*block):
        calendar = Host(block=block).daily_game(None, None).calendar
        assert [day.date for day in calendar.puzzles] == [day.date for day in bundled]
        assert not any(set(day.ladder) & set(block) for day in calendar.puzzles)
        return [day.id for day in calendar.puzzles], [notice.fields["count"] for notice in calendar.notices]

    assert mended("zebra") == ([day.id for day in bundled], [])
    one, (count,) = mended(bundled[9].start)
    assert len(changed([day.id for day in bundled], one)) == count < 9
    assert len(set(one)) == len(one)
    assert mended(bundled[9].start, bundled[2].start)[0][9] == one[9]


@pytest.mark.parametrize("kind", [{}, {"to": TARGET}])
def test_a_gap_borrows_no_other_days_puzzle(kind):
    document = SETTER.generate(10, from_date="2027-01-01", seed=1, **kind).to_dict()
    del document["puzzles"][3:5]
    Path("days.json").write_text(json.dumps(document))
    played = [
        SETTER.daily(date(2027, 1, 1) + timedelta(day), puzzles="days.json").puzzle for day in range(10)
    ]
    assert len({puzzle.id for puzzle in played}) == 10
    assert [puzzle.id for puzzle in played[:3] + played[5:]] == [each["id"] for each in document["puzzles"]]
    assert ({puzzle.end for puzzle in played} == {TARGET}) == bool(kind)
    export(puzzles="days.json")
    assert ids() == [puzzle.id for puzzle in played]


def test_a_jumbled_day_with_the_same_ends_and_other_rungs_counts_as_replaced():
    day = Setter().daily("2026-12-31", jumbled=True).puzzle
    other = Setter(block=[day.ladder[3]]).daily("2026-12-31", jumbled=True).puzzle
    assert (other.id == day.id, other.ladder == day.ladder) == (True, False)
    assert [notice.fields["count"] for notice in days_replaced("jumbled", [day], [other])] == [1]
