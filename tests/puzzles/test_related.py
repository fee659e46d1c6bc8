"""The bundled pairs, their calendar, and dealing from them."""

import datetime
import hashlib
import json
import re
from collections import Counter
from pathlib import Path
from statistics import mean

import networkx as nx
import pytest
from checker import wildcard_neighbors

import doublets
from doublets import BadRequest, NotEnoughPuzzles, Setter, Solver
from doublets.puzzles.calendars.daily import RELATED_CALENDAR
from doublets.puzzles.pool import Pool
from doublets.puzzles.related_pairs import THEMES, collection, related_puzzle
from doublets.puzzles.vocabulary import Vocabulary
from doublets.wordlists.bundled import ENGLISH, BundledLexicon

LENGTHS = range(3, 7)


@pytest.fixture(scope="module")
def setter():
    return Setter()


@pytest.fixture(scope="module")
def days():
    return doublets.open_puzzles(RELATED_CALENDAR)


def test_both_pars_of_every_pair_agree_with_networkx(days):
    pool, accepted = (
        Pool(Vocabulary(BundledLexicon("large"))),
        Solver(bundled="large").words(LENGTHS, accepted=True),
    )
    everyday = BundledLexicon().puzzle_words().ordered(LENGTHS)
    on_all, on_everyday = (nx.Graph(wildcard_neighbors(words)) for words in (accepted, everyday))
    puzzles = {(start, end): related_puzzle(pool, (start, end)) for start, end in collection()}
    for (start, end), puzzle in puzzles.items():
        assert puzzle.par == nx.shortest_path_length(on_all, start, end) >= 3
        assert puzzle.everyday_par == nx.shortest_path_length(on_everyday, start, end) <= 10
        assert (puzzle.ladder[0], puzzle.ladder[-1], puzzle.ladder.steps) == (start, end, puzzle.everyday_par)
        assert nx.is_path(on_everyday, puzzle.ladder)
        assert ENGLISH.labelled("grim").isdisjoint(puzzle.ladder)
    for day in days:
        assert day.to_dict() == puzzles[day.start, day.end].to_dict() | {"date": str(day.date)}


def test_every_caption_names_just_its_ends_and_they_vary():
    lines = [
        line
        for path in RELATED_CALENDAR.parents[1].glob("related/*.txt")
        for line in path.read_text().splitlines()
    ]
    assert len({frozenset(pair) for pair in collection()}) == len(lines) >= 730
    shapes = Counter()
    for pair, (caption, _) in collection().items():
        assert set(re.findall(r"\b[A-Z]{2,}\b", caption)) == set(map(str.upper, pair))
        assert len(caption) <= 60
        assert caption.isascii()
        shapes[re.sub(r"\b[A-Z]{2,}\b", "_", caption)] += 1
    assert max(shapes.values()) <= 2


def test_the_week_runs_from_easy_on_monday_to_hard_on_saturday(days):
    first = datetime.date(2026, 12, 21)
    assert [day.date for day in days] == [first + datetime.timedelta(n) for n in range(len(days))]
    assert (first.weekday(), len(days) % 7, len({day.id for day in days})) == (0, 0, len(days))
    steps = [mean(day.everyday_par for day in days[weekday::7]) for weekday in range(6)]
    assert steps == sorted(set(steps))
    assert {day.difficulty for day in days[0::7]} == {"easy"}
    assert {day.difficulty for day in days[5::7]} == {"hard"}


def test_shipped_days_never_change(days):
    ids = " ".join(day.id for day in days[:1057])
    assert hashlib.sha256(ids.encode()).hexdigest()[:16] == "bb871a447d5ab029"


def test_other_words_keep_the_days_that_they_can_make(days):
    setter = Setter(block=[days[0].start])
    assert Setter().daily(days[0].date, related=True).puzzle == days[0]
    assert setter.daily(days[0].date, related=True).puzzle.start != days[0].start
    with pytest.raises(NotEnoughPuzzles, match="English"):
        Setter(["haus", "maus"]).daily(related=True)
    with pytest.raises(BadRequest, match="does not go with"):
        Setter().daily(related=True, to="poop")


@pytest.mark.parametrize("theme", THEMES)
def test_every_theme_fills_a_sheet(setter, theme):
    puzzles = setter.worksheet(theme=theme, seed=1).puzzles
    assert [puzzle.theme for puzzle in puzzles] == [theme] * 6


def test_the_options_narrow_the_pairs(run):
    Path("block").write_text("cold\nball\nfish")
    line = "generate --related --length 4 --steps 5-6 --difficulty medium --block block --number 40 --json"
    for puzzle in run(line).json["puzzles"]:
        assert (len(puzzle["start"]), puzzle["difficulty"]) == (4, "medium")
        assert puzzle["par"] <= puzzle["everyday_par"] == len(puzzle["ladder"]) - 1 in (5, 6)
        assert {"cold", "ball", "fish"}.isdisjoint(puzzle["ladder"])
    assert {(p.count, p.par - p.everyday_par) for p in doublets.generate(related=True, unique=True)} == {
        (1, 0)
    }
    assert {puzzle.end for puzzle in doublets.generate(2, related=True, to="warm")} == {"warm"}


def test_too_few_pairs_are_counted(run):
    outcome = run("generate --theme carroll --number 50 --json")
    assert (outcome.status, outcome.json["available"]) == (1, 18)
    assert "18 related pairs" in outcome.err
    assert "animals" in run("generate --theme dinosaurs").err


def test_an_extension_goes_on_with_the_theme_and_repeats_no_pair(run):
    run("generate --theme carroll --number 12 --from-date 2027-01-01 --out days")
    puzzles = run("generate --extend days --number 6 --json").json["puzzles"]
    assert len({puzzle["id"] for puzzle in puzzles if puzzle["theme"] == "carroll"}) == 18
    assert "0 unused related pairs" in run("generate --extend days --number 1").err
    assert run("audit --puzzles days").out == "18 puzzles checked, none changed.\n"


def test_audit_names_a_changed_everyday_par_and_a_sheet_uses_todays(run):
    (puzzle,) = run("generate --theme carroll --to tail --number 1 --out p --json").json["puzzles"]
    Path("block").write_text("\n".join(word for word in Solver().neighbors("tail") if word != "toil"))
    (finding,) = run("audit --puzzles p --block block --json").json["changed"]
    assert list(finding["changes"]) == ["everyday_par"]
    (today,) = Setter(block="block").worksheet(puzzles="p").puzzles
    assert (today.caption, today.ladder[-2]) == (puzzle["caption"], "toil")
    assert today.everyday_par > puzzle["everyday_par"]


@pytest.mark.parametrize(
    ("edit", "change"),
    [({"everyday_par": 9}, "everyday_par"), ({"par": 2}, "par"), ({"ladder": ["head", "tail"]}, "ladder")],
)
def test_audit_finds_an_edit(run, edit, change):
    document = run("generate --theme carroll --to tail --number 1 --json").json
    document["puzzles"][0] |= edit
    Path("p").write_text(json.dumps(document))
    assert [list(found.changes) for found in Setter().audit("p").changed] == [[change]]


def test_a_lost_pair_gives_way_to_one_of_its_theme(run):
    first, _ = run("generate --theme food --number 2 --out p --json").json["puzzles"]
    sheet = Setter(block=[first["start"]]).worksheet(puzzles="p")
    assert sheet.puzzles[0].id != first["id"]
    assert sheet.puzzles[0].theme == "food"


def test_beating_the_everyday_par_is_celebrated(run):
    told = run("play --theme animals --to tame", stdin=b"wile\ntile\ntime\ntame\nn\n").out
    assert "Par is 5 steps in everyday words; experts can do it in 4." in told
    assert "With patience and treats, WILD grows TAME" in told
    assert "you beat the everyday par of 5! No expert can do better." in told
    assert "4/5 ⭐\n🟩🟩🟩🟩" in told


def test_the_related_daily_has_its_own_streak(run):
    moves = "\n".join([*Setter().daily(related=True).puzzle.ladder[1:], ""]).encode()
    told = run("play --daily --related", stdin=moves).out
    assert "which is par" in told
    assert "Streak: 1 day" in told
    assert "Streak: 0 days" in run("play --daily", stdin=b"give up\n").out
