"""Jumbled ladders: the calendar, the dealer, own pairs, files, paper and the terminal."""

import json
import re
import subprocess
import sys
from collections import Counter
from itertools import combinations, pairwise
from pathlib import Path
from zlib import crc32

import pytest

import doublets
from doublets import BadRequest, NotEnoughPuzzles, Setter, Solver
from doublets.puzzles.calendars.daily import JUMBLED_CALENDAR, RELATED_CALENDAR
from doublets.puzzles.pool import pool_of
from doublets.puzzles.related_pairs import collection, grinds, riddles
from doublets.puzzles.sources import chosen_source
from doublets.wordlists.bundled import ENGLISH, BundledLexicon

DAYS, RELATED = map(doublets.open_puzzles, (JUMBLED_CALENDAR, RELATED_CALENDAR))
EVERYDAY = BundledLexicon("large").puzzle_words()
DEFINITIONS = """hase: ein Tier mit langen Ohren
hose: Kleidung für die Beine
rose: eine Blume
rost: was altes Eisen braun macht
rest: was übrig bleibt
fest: eine Feier
fett: gar nicht mager
"""


def differing(a, b):
    return sum(x != y for x, y in zip(a, b, strict=True))


def holds(text, words):
    return [word for word in words if re.search(rf"\b{word}(s|es|d|ed|ing)?\b", text.lower())]


def assert_is_jumbled(puzzle):
    words = list(puzzle.ladder)
    assert (len(set(words)), len(words[0]) in (4, 5, 6)) == (7, True)
    assert [(a, b) for a, b in combinations(words, 2) if differing(a, b) == 1] == list(pairwise(words))
    assert sorted(puzzle.order) == [1, 2, 3, 4, 5]
    assert sum(abs(a - b) == 1 for a, b in pairwise(puzzle.order)) < 2
    assert (puzzle.clues[0], puzzle.clues[6]) == (None, None)
    assert all([*puzzle.clues[1:6], puzzle.riddle])
    assert holds(" ".join([*puzzle.clues[1:6], puzzle.riddle]), words) == []


def test_every_day_is_a_jumbled_ladder_of_everyday_words():
    assert len(DAYS) >= 365
    for day in DAYS:
        assert_is_jumbled(day)
        assert all(word in EVERYDAY and word not in ENGLISH.labelled("grim") for word in day.ladder[1:-1])
        assert sum(word.endswith("s") and not word.endswith("ss") for word in day.ladder[1:-1]) <= 2
    assert len({day.id for day in DAYS}) == len(DAYS)


def test_the_days_keep_their_words():
    """Only append: players have played these."""
    for days, checksum in [(455, 1213889381), (581, 1539344106)]:
        assert crc32(" ".join(f"{day.date} {day.ladder[:]}" for day in DAYS[:days]).encode()) == checksum


def test_a_third_of_the_later_days_have_five_letters():
    later = DAYS[455:]
    assert sum(len(day.start) > 4 for day in later) / len(later) == pytest.approx(1 / 3, abs=0.02)


def test_monday_is_easy_saturday_hard_and_a_pair_far_from_its_related_day():
    grades = [{day.difficulty for day in DAYS if day.date.weekday() == weekday} for weekday in (0, 5)]
    assert grades == [{"easy"}, {"hard"}]
    related = {day.id: day.date for day in RELATED}
    assert min(abs(day.date - related[day.id]).days for day in DAYS) >= 60


@pytest.mark.slow
def test_the_calendar_is_up_to_date(tmp_path):
    script = f"""
import sys, pathlib, shutil
sys.path.insert(0, {str(Path(__file__).parents[2] / "tools")!r})
import extend_jumbled as tool
tool.JUMBLED_CALENDAR = pathlib.Path(shutil.copy(tool.JUMBLED_CALENDAR, "copy.json"))
tool.main()"""
    subprocess.run([sys.executable, "-B", "-c", script], check=True, capture_output=True, cwd=tmp_path)
    assert (tmp_path / "copy.json").read_bytes() == JUMBLED_CALENDAR.read_bytes()


def test_no_riddle_has_its_ends_and_no_caption_a_rung():
    assert riddles().keys() <= collection().keys()
    assert [pair for pair, riddle in riddles().items() if holds(riddle, pair)] == []
    assert [day.id for day in RELATED if holds(day.caption, day.ladder[1:-1])] == []


def test_two_words_for_means_synonyms_and_a_compound_says_together():
    phrases = {pair for pair, entry in collection().items() if entry.theme == "phrases"}
    synonyms = {pair for pair, riddle in riddles().items() if "two words" in riddle.lower()}
    assert all(riddles()[pair].startswith("Two words for ") for pair in synonyms)
    assert ("rage", "fury") in synonyms
    assert synonyms.isdisjoint(phrases)
    assert all(riddles()[pair].startswith("Together, ") for pair in [("fish", "tank"), ("pork", "chop")])


def test_weak_pairs_come_last_and_three_are_not_carrolls():
    dealt = Setter().generate(theme="clothes", number=12, seed=1)
    assert grinds().isdisjoint((each.start, each.end) for each in dealt)
    assert any(pair in grinds() for pair, entry in collection().items() if entry.theme == "clothes")
    moved = [("rest", "sofa"), ("loaf", "oven"), ("hand", "foot")]
    assert [collection()[pair].theme for pair in moved] == ["home", "food", "body"]


@pytest.mark.parametrize(
    "options", [{}, {"length": 5, "number": 3}, {"theme": "food", "difficulty": "easy", "number": 4}]
)
def test_a_deal(options):
    puzzles = doublets.generate(jumbled=True, seed=1, **options)
    assert list(puzzles) == list(doublets.generate(jumbled=True, seed=1, **options))
    assert len(puzzles) == options.get("number", 10)
    for puzzle in puzzles:
        assert_is_jumbled(puzzle)
        assert puzzle.par == Solver(bundled="large").solve(puzzle.start, puzzle.end).steps


def test_no_two_words_are_forms_of_one():
    words = {
        "sing": "",
        "sang": "past tense of sing: x",
        "sane": "a",
        "same": "b",
        "tame": "c",
        "time": "d",
        "lime": "e",
    }
    Path("w.txt").write_text("".join(f"{word}: {text or 'f'} thing\n" for word, text in words.items()))
    with pytest.raises(NotEnoughPuzzles):
        Setter("w.txt").generate(jumbled=True, pairs=["sing lime"])
    Path("w.txt").write_text(Path("w.txt").read_text().replace("past tense of sing: ", ""))
    assert len(Setter("w.txt").generate(jumbled=True, pairs=["sing lime"])) == 1


def test_an_own_list_needs_definitions_and_pairs(run):
    Path("bare.txt").write_text("\n".join(re.findall("(?m)^\\w+", DEFINITIONS)))
    Path("defined.txt").write_text(DEFINITIONS)
    Path("pairs.txt").write_text("Der HASE wird FETT\nhose rost\n")
    for line in ("--words defined.txt", "--words bare.txt --pairs pairs.txt"):
        outcome = run(f"generate --jumbled {line}")
        assert (outcome.status, "need definitions" in outcome.err, "--pairs" in outcome.err) == (
            1,
            True,
            True,
        )
    made = Setter("defined.txt").generate(jumbled=True, pairs="pairs.txt")
    assert_is_jumbled(made[0])
    assert (len(made), made[0].riddle, made[0].clues[1]) == (1, "Der ___ wird ___", "Kleidung für die Beine")
    assert "hose-rost is left out" in made.notices[0]


def test_a_written_ladder_is_kept_if_it_has_one_order():
    made = Setter().generate(
        jumbled=True, pairs=["cold gold golf wolf woof wool cool", "bold cold gold golf wolf woof wool"]
    )
    assert [list(each.ladder)[1] for each in made] == ["gold"]
    assert "sorted in just one way" in made.notices[0]


def test_a_file_keeps_edited_clues_is_extended_and_gives_way_where_a_word_is_blocked(run):
    run("generate --jumbled --number 2 --seed 1 --from-date 2027-02-10 --out j.json")
    document = json.loads(Path("j.json").read_text())
    document["puzzles"][0]["clues"][1] = "my <own> clue"
    Path("j.json").write_text(json.dumps(document))
    longer = Setter().extend("j.json", 1)
    assert_is_jumbled(longer[2])
    assert Setter().audit("j.json").changed == ()
    assert "my &lt;own&gt; clue" in Setter().worksheet(puzzles="j.json").html
    other = Setter(block=[longer[0].ladder[2]]).daily(puzzles="j.json").puzzle
    assert_is_jumbled(other)
    assert other.id != longer[0].id
    document["puzzles"][1]["order"] = [1, 1, 2, 3, 4]
    Path("j.json").write_text(json.dumps(document))
    with pytest.raises(BadRequest, match=r'puzzle 2: "order" needs each number'):
        doublets.open_puzzles("j.json")


def test_a_school_keeps_most_days_and_sees_no_unfit_word():
    setter = Setter(school=True)
    calendar = chosen_source(pool_of(setter), {"jumbled": True}).calendar()
    days = [calendar.on(day.date).puzzle for day in DAYS]
    assert sum(day.ladder == usual.ladder for day, usual in zip(days, DAYS, strict=True)) > 0.8 * len(DAYS)
    texts = " ".join(f"{day.ladder[:]} {day.clues} {day.riddle} {day.caption}" for day in days)
    assert ENGLISH.labelled("unfit").isdisjoint(re.findall("[a-z]+", texts.lower()))


@pytest.mark.parametrize("layout", ["standard", "infant"])
@pytest.mark.slow_but_first
def test_on_paper_the_clues_are_out_of_order_beside_an_empty_ladder(layout):
    sheet = Setter().worksheet(3, jumbled=True, layout=layout, seed=1)
    puzzles, _ = sheet.html.split('<section class="key"')
    clues = [
        text.replace("&quot;", '"').replace("&#x27;", "'")
        for text in re.findall('class="clue".*?>(.*?)<', puzzles)
    ]
    assert clues == [each.clues[at] for each in sheet.puzzles for at in each.order]
    assert Counter(re.findall('class="box">(.*?)<', puzzles)) == {
        "": sum(7 * len(p.start) for p in sheet.puzzles)
    }
    assert not any(each.caption in puzzles or each.start.upper() in puzzles for each in sheet.puzzles)


def test_options_that_cannot_apply_are_refused(run):
    for line in (
        "generate --steps 4",
        "generate --to poop",
        "generate --moves add",
        "sheet --out s.html --layout lesson",
    ):
        assert run(f"{line} --jumbled").status == 2


def test_a_day_in_the_terminal(run):
    day = Setter().daily(jumbled=True).puzzle
    upside_down = "".join(str(day.order.index(at) + 1) for at in (5, 4, 3, 2, 1))
    typed = [day.start, "hint 2", "zzzz", "quiz", *day.ladder[1:-1], upside_down, day.start, day.end]
    out = run("play --daily --jumbled", stdin="\n".join(typed).encode()).out
    assert all(
        text in out
        for text in ("keep it in mind", "not in the word list", "quiz is not the answer", day.riddle)
    )
    assert "Doublets jumble #45 7/7 ❌1 💡1\n🟩🟨🟩🟩🟩 🟩🟩" in out
    assert "Streak: 1 day" in out
    assert out.rindex(" ".join(day.ladder[1])) < out.rindex(" ".join(day.ladder[5])), "the board turned over"
    assert "Streak: 0 days" in run("play --daily --related", stdin=b"give up").out


def test_after_a_game_the_terminal_shows_the_experts_ladder(run):
    out = run("play --from poor --to rich", stdin=b"give up").out
    assert re.search(r"experts' ladder: poor( --> \w+){6}\n(  \w+: .+\n){5}", out)
    assert "experts' ladder" not in run("play --from cold --to warm", stdin=b"give up").out
