"""A day keeps its puzzle: in a later export, under a block list, and beside a gap."""

import itertools
import json
import os
import random
from datetime import date, timedelta
from pathlib import Path

import pytest

from doublets import BadRequest, Setter, Solver, open_puzzles
from doublets.puzzles.calendars.daily import SHIPPED_CALENDAR
from doublets.puzzles.calendars.mending import days_replaced
from doublets.puzzles.pool import pool_of
from doublets.puzzles.sources import chosen_source

WORDS = [word[::-1] for word in Solver(bundled="basic").words(3)[::2]]  # no English, so a site is small
SETTER = Setter(WORDS)
TARGET = max(WORDS, key=lambda word: len(Solver(WORDS).neighbors(word)) if word < "e" else 0)


def calendar_of(setter, **options):
    return chosen_source(pool_of(setter), options).calendar()


def days(game="daily"):
    (path,) = Path("site").glob(f"app-*/data/puzzles-{game}.json")
    return json.loads(path.read_bytes())


def ids(game="daily"):
    return [day["id"] for day in days(game)]


def export(setter=SETTER, **options):
    site = setter.site(**options)
    return {notice.code: notice.fields for notice in (*site.notices, *site.save("site"))}


def changed(before, after):
    return [old for old, new in zip(before, after, strict=True) if old != new]


def fewest_days_apart(ids):
    """Return how soon a puzzle returns, in a calendar that begins again after its last day."""
    last, fewest = {}, len(ids)
    for day, each in enumerate(ids * 2):
        fewest = min(fewest, day - last.get(each, -len(ids)))
        last[each] = day
    return fewest


@pytest.mark.parametrize("seed", range(3))
def test_two_words_fewer_change_few_days_even_without_the_last_export(seed):
    def two_years(words):
        return [day.id for day in calendar_of(Setter(words), to="cold").puzzles]

    words = Solver(bundled="basic").words(4)
    gone = random.Random(seed).sample(words, 2)
    before, after = two_years(words), two_years([word for word in words if word not in gone])
    assert len(before) >= 730
    assert len(changed(before, after)) <= 0.05 * len(before)
    assert fewest_days_apart(after) > 60


def test_a_trial_on_a_tiny_list_does_not_fix_the_calendar():
    words = Solver(bundled="basic").words(4)
    export(Setter(["cold", "cord", "card", "ward", "warm", "farm"]), to="cold")
    assert len(set(ids())) == 3
    export(Setter(words), to="cold")
    to_come = ids()[(date.today() - date(2026, 12, 24)).days + 2 :]
    assert len(set(to_come)) > 400


@pytest.mark.parametrize("moves_made", [0, 1, 2, 30, 150, 200])
@pytest.mark.slow_but_first
def test_a_killed_export_loses_no_day(moves_made):
    export(Setter([*WORDS[20:], TARGET]), to=TARGET)
    export(to=TARGET)
    before, site = ids(), SETTER.site(to=TARGET, title="New")
    if (child := os.fork()) == 0:
        moves, replace = itertools.count(), Path.replace
        Path.replace = lambda *paths: os._exit(9) if next(moves) == moves_made else replace(*paths)
        try:
            site.save("site")
        finally:
            os._exit(0)
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 9
    export(to=TARGET)
    assert ids() == before
    assert before != [day["id"] for day in json.loads(daily_file_of(site))], "an empty folder gets others"


def daily_file_of(site):
    return next(content for name, content in site.files.items() if name.endswith("/puzzles-daily.json"))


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
@pytest.mark.slow_but_first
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
    today = (date.today() - date(2026, 12, 24)).days
    assert ids()[: today + 2] == [puzzles[day % 9]["id"] for day in range(today + 2)]
    assert Path(notices["edits_unknown"]["folder"], "index.html").read_text() == "with my logo"


@pytest.mark.parametrize("damage", ["", "[1]", "[ ]", '[{"start": "cat"}]'])
@pytest.mark.parametrize(
    "file", ["app-*/data/puzzles-daily.json", "app-*/data/site.json", ".doublets-calendars.json"]
)
@pytest.mark.slow_but_first
def test_one_damaged_file_loses_no_day(file, damage):
    export(Setter([*WORDS[20:], TARGET]), to=TARGET)
    export(to=TARGET)
    before = ids()
    next(Path("site").glob(file)).write_text(damage)
    assert "calendar_unread" not in export(to=TARGET)
    assert ids() == before


@pytest.mark.slow
def test_an_export_without_the_file_of_calendars_keeps_its_days():
    export(Setter([*WORDS[20:], TARGET]), to=TARGET)
    export(to=TARGET)
    before = ids()
    Path("site/.doublets-calendars.json").unlink()
    assert (export(to=TARGET), ids()) == ({}, before)


def test_a_calendar_that_is_lost_is_told():
    export(to=TARGET)
    Path("site/.doublets-calendars.json").write_text("")
    next(Path("site").rglob("puzzles-daily.json")).write_text("")
    assert list(export(to=TARGET)) == ["calendar_unread", "edits_kept"]


def test_calendars_of_a_later_version_are_left_alone():
    export(to=TARGET)
    Path("site/.doublets-calendars.json").write_text('{"format": 2}')
    with pytest.raises(BadRequest, match="later version"):
        export(to=TARGET)


def test_the_days_before_an_own_calendar_give_none_of_it_away():
    stored = SETTER.generate(10, from_date="2027-03-01", seed=1)
    earlier = [SETTER.daily(f"2027-02-{day}", puzzles=stored).puzzle.id for day in range(10, 29)]
    assert {puzzle.id for puzzle in stored}.isdisjoint(earlier)


def test_a_jumbled_day_has_the_par_of_its_own_list():
    words = Solver(bundled="basic").words(4)
    calendar = calendar_of(Setter(words), jumbled=True)
    solver = Solver(words)
    assert [day.par for day in calendar.puzzles] == [
        solver.solve(day.start, day.end).steps for day in calendar.puzzles
    ]


def test_a_block_list_mends_the_bundled_calendar():
    bundled = open_puzzles(SHIPPED_CALENDAR)

    def mended(*block):
        calendar = calendar_of(Setter(block=block))
        assert [day.date for day in calendar.puzzles] == [day.date for day in bundled]
        assert not any(set(day.ladder) & set(block) for day in calendar.puzzles)
        return [day.id for day in calendar.puzzles], [notice.fields["count"] for notice in calendar.notices]

    assert mended("zebra") == ([day.id for day in bundled], [])
    one, (count,) = mended(bundled[9].start)
    assert len(changed([day.id for day in bundled], one)) == count < 9
    assert fewest_days_apart(one) > 60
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
