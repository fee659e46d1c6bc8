"""Crossword clues: where they are the default, how they suit a day or a section, and that none returns."""

import html
import json
import re
from collections import Counter, defaultdict
from itertools import combinations
from pathlib import Path

import pytest
from showing import exported, words_in

import doublets
from doublets import BadRequest, Setter
from doublets.play.jumble_game import JumbleGame
from doublets.puzzles.calendars.daily import JUMBLED_CALENDAR
from doublets.puzzles.pool import pool_of
from doublets.puzzles.sources import chosen_source
from doublets.puzzles.variety import varied
from doublets.wordlists.bundled import ENGLISH
from doublets.wordlists.crossword import bank_clues

DAYS = doublets.open_puzzles(JUMBLED_CALENDAR)
SETTER = Setter()
LADDER = "cold cord card ward warm"


def rungs(puzzles):
    return [rung for each in puzzles for rung in zip(each.ladder[1:-1], each.clues[1:-1], strict=True)]


def grades(puzzles):
    return Counter(bank_clues(word).get(clue, "other") for word, clue in rungs(puzzles))


def share(grade, puzzles):
    return grades(puzzles)[grade] / grades(puzzles).total()


def printed(sheet):
    """Return the styles of the bundled clues that a sheet has for its rungs."""
    text = html.unescape(sheet.html).replace("’", "'")
    words = [word for puzzle in sheet.puzzles for word in puzzle.ladder[1:-1]]
    found = {"crossword" for word in words for clue in bank_clues(word) if f">{clue}<" in text}
    return found | {"plain" for word in words if f">{ENGLISH.clue(word)}<" in text}


def nearest_return(days):
    """Return the fewest days between two uses of a clue, in a calendar that begins again."""
    places = defaultdict(list)
    for at, day in enumerate(days):
        for clue in day.clues[1:-1]:
            places[clue].append(at)
    gaps = [b - a for each in places.values() for a, b in combinations(each, 2)]
    return min((min(gap, len(days) - gap) for gap in gaps), default=len(days))


def calendar(setter, **options):
    return chosen_source(pool_of(setter), {"jumbled": True, **options}).calendar().puzzles


def test_the_calendar_has_easy_mondays_hard_saturdays_and_no_clue_twice_in_180_days():
    assert share("other", DAYS) < 0.02
    assert share("easy", DAYS[0::7]) > 0.95
    assert share("hard", DAYS[5::7]) > 0.95
    assert share("medium", DAYS[2::7]) > 0.8
    assert nearest_return(DAYS) > 180


def test_a_calendar_of_your_own_goes_by_weekday_and_its_extension_repeats_nothing():
    SETTER.generate(21, jumbled=True, from_date="2027-03-01", seed=1).save("days.json")
    days = SETTER.extend("days.json", 21)
    assert share("easy", days[0::7]) > 0.7 > 0.2 > share("easy", days[5::7])
    assert len({clue for _, clue in rungs(days)}) == 5 * 42


@pytest.mark.parametrize(
    ("options", "style"),
    [
        ({"layout": "book"}, "crossword"),
        ({"layout": "card"}, "crossword"),
        ({}, "plain"),
        ({"layout": "book", "clue_style": "plain"}, "plain"),
        ({"clue_style": "crossword"}, "crossword"),
    ],
)
def test_the_style_of_each_layout(options, style):
    assert printed(SETTER.worksheet(pairs=[LADDER], clues=True, **options)) == {style}


@pytest.mark.parametrize("lists", [{"school": True}, {"level": "young"}])
@pytest.mark.slow
def test_a_book_for_children_keeps_plain_clues_unless_asked(lists):
    setter = Setter(**lists)
    assert "crossword" not in printed(setter.worksheet(3, layout="book", clues=True, seed=1))
    assert "crossword" in printed(setter.worksheet(3, layout="book", clue_style="crossword", seed=1))


def test_generate_has_crossword_clues_for_jumbled_ladders_or_when_asked(run):
    def other_share(line):
        assert run(f"generate {line} --number 3 --seed 1 --out p.json").status == 0
        return share("other", doublets.open_puzzles("p.json"))

    assert other_share("--clues") == other_share("--jumbled --clue-style plain") == 1
    assert other_share("--jumbled --school") == 1
    assert other_share("--jumbled") == other_share("--clue-style crossword") == 0
    assert share("other", SETTER.extend("p.json", 3)) == 0
    with pytest.raises(BadRequest, match="plain, crossword"):
        SETTER.generate(clue_style="cryptic")


@pytest.mark.parametrize("options", [{}, {"related": True}, {"jumbled": True}])
@pytest.mark.slow_but_first
def test_a_book_has_no_clue_twice_and_its_sections_grow_harder(options):
    book = SETTER.worksheet(100, layout="book", clues=True, seed=1, **options)
    clues = [clue for _, clue in rungs(book.puzzles)]
    assert (len(set(clues)), book.notices) == (len(clues), ())
    assert share("other", book.puzzles) < 0.1
    for grade in ("easy", "hard"):
        assert share(grade, [each for each in book.puzzles if each.difficulty == grade]) > 0.6


@pytest.mark.parametrize("first", ["first.json", "clued.json", "clued.csv"])
@pytest.mark.slow_but_first
def test_a_second_volume_has_no_clue_of_the_first(first):
    def clues_of_book(**options):
        return {clue for _, clue in rungs(SETTER.worksheet(layout="book", clues=True, **options).puzzles)}

    puzzles = SETTER.generate(30, seed=1, clue_style=None if first == "first.json" else "crossword")
    puzzles.save(first)
    used = clues_of_book(puzzles=puzzles)
    SETTER.generate(30, seed=2, skip=first).save("second.json")
    assert used.isdisjoint(clues_of_book(puzzles="second.json"))
    assert used.isdisjoint(clues_of_book(number=30, seed=2, skip=first))
    assert not used.isdisjoint(clues_of_book(number=30, seed=2))


@pytest.mark.slow_but_first
@pytest.mark.parametrize("length", [3, 4])
def test_a_second_volume_that_names_no_style_is_dealt_from_words_with_clues_left(length):
    first = SETTER.generate(100, seed=1, length=length)
    second = SETTER.generate(100, seed=2, length=length, skip=first)
    earlier, later = (
        [clue for _, clue in rungs(SETTER.worksheet(puzzles=volume, layout="book", clues=True).puzzles)]
        for volume in (first, second)
    )
    assert len(set(later) - set(earlier)) == len(later)


def test_a_spent_plain_clue_is_nothing_to_fall_back_on():
    pool = pool_of(SETTER)
    short = SETTER.generate(pairs=["care bare bark", "cold cord card"])
    spent = frozenset([*bank_clues("bare"), ENGLISH.clue("bare"), *bank_clues("cord")])
    by_pair = {(each.start, each.end): each for each in short}
    chosen = varied(pool.with_clues(pool.clues.for_crossword(spent)), list(by_pair), by_pair.get, 1)
    assert [each.start for each in chosen] == ["cold"]


@pytest.mark.parametrize("layout", ["book", "card"])
def test_a_plain_clue_among_crossword_clues_has_a_capital_and_a_setters_stays_as_written(layout):
    pairs = [
        f"{start} bare bark" for start in ("care", "dare", "fare", "hare", "mare", "rare", "pare", "ware")
    ]
    options = {"pairs": ["cold cord (my string) card", *pairs], "layout": layout, "number": 9, "clues": True}
    plain = ENGLISH.clue("bare").split()[0]
    mixed = SETTER.worksheet(**options).html
    assert (f">{plain.title()} " in mixed, f">{plain} " in mixed, ">my string<" in mixed) == (
        True,
        False,
        True,
    )
    assert f">{plain} " in SETTER.worksheet(**options, clue_style="plain").html


def test_a_word_that_runs_out_of_clues_takes_its_plain_one_and_then_a_notice():
    starts, ends = ["care", "dare", "fare", "hare", "mare"], ["bark", "barn", "bake", "base", "bore"]
    pairs = [f"{start} bare {end}" for start in starts for end in ends]
    book = SETTER.worksheet(pairs=pairs, layout="book", clues=True)
    assert ENGLISH.clue("bare") in {clue for _, clue in rungs(book.puzzles)}
    assert "clues_repeated" in [notice.code for notice in book.notices]


def test_a_word_outside_the_bank_keeps_its_plain_clue():
    [puzzle] = SETTER.generate(pairs=["tables cables cabled"], clue_style="crossword")
    assert (bank_clues("cables"), puzzle.clues[1]) == ({}, ENGLISH.clue("cables"))


def test_a_walk_has_crossword_clues_only_when_asked():
    words = ["cold", "card", "band"]
    assert "crossword" not in printed(SETTER.worksheet(through=words, layout="card", seed=1))
    assert share("other", SETTER.generate(through=words, clue_style="crossword", seed=1)) == 0


def test_a_list_of_another_language_is_told_that_it_has_none():
    puzzles = Setter(["haus", "maus", "mais"]).generate(pairs=["haus mais"], clue_style="crossword")
    assert "no_crossword_clues" in [notice.code for notice in puzzles.notices]


def test_a_setters_own_and_edited_clues_win():
    Path("words").write_text("cold\ncord\ncard: my listed clue\nward\nwarm\nthe\nand\n")
    own = Setter("words").generate(
        pairs=["cold cord (my cord clue here) card ward warm"], clue_style="crossword"
    )
    assert own[0].clues[1:3] == ("my ___ clue here", "my listed clue")
    assert own[0].clues[3] in bank_clues("ward")

    document = SETTER.generate(pairs=[LADDER], clues=True).to_dict()
    document["puzzles"][0]["clues"][1] = "edited"
    Path("p.json").write_text(json.dumps(document))
    as_stored = SETTER.worksheet(puzzles="p.json", layout="card", clues=True)
    assert (printed(as_stored), as_stored.notices[-1].code) == ({"plain"}, "plain_clues_kept")
    restyled = SETTER.worksheet(puzzles="p.json", layout="card", clue_style="crossword")
    assert (printed(restyled), restyled.puzzles[0].clues[1]) == ({"crossword"}, "edited")


def test_a_files_crossword_clues_give_way_for_children_and_where_a_word_is_blocked():
    [stored] = puzzles = SETTER.generate(1, jumbled=True, from_date="2027-02-10", seed=1)
    assert printed(SETTER.worksheet(puzzles=puzzles)) == {"crossword"}
    assert printed(SETTER.worksheet(puzzles=puzzles, layout="infant")) == {"plain"}
    assert share("other", [Setter(school=True).daily(puzzles=puzzles).puzzle]) == 1
    elsewhere = f"{stored.ladder[:]} {stored.riddle} {ENGLISH.clue(stored.ladder[1])}"
    word = max(sorted(words_in(stored.clues[1]) - words_in(elsewhere)), key=len)
    day = Setter(block=[word]).daily(puzzles=puzzles).puzzle
    assert (day.ladder, all(day.clues[1:-1])) == (stored.ladder, True)
    assert word not in words_in(str(day.clues))


def test_a_blocked_word_costs_a_day_only_its_clue():
    texts = words_in(" ".join(f"{day.ladder[:]} {day.riddle}" for day in DAYS))
    texts |= words_in(" ".join(clue for word, clue in rungs(DAYS) if clue not in bank_clues(word)))
    told = Counter(word for _, clue in rungs(DAYS) for word in sorted(words_in(clue) - texts))
    word = next(word for word, _ in told.most_common() if len(word) > 4)
    days = calendar(Setter(block=[word]))
    assert [day.ladder for day in days] == [day.ladder for day in DAYS]
    assert word not in words_in(str(rungs(days)))
    assert share("other", days) < 0.02


def test_a_school_has_plain_days_unless_it_asks_and_then_no_unfit_word():
    school = Setter(school=True)
    assert share("other", calendar(school)) == 1
    asked = calendar(school, clue_style="crossword")
    assert share("other", asked) < 0.1
    assert ENGLISH.labelled("unfit").isdisjoint(words_in(str(rungs(asked))))


@pytest.mark.slow
def test_a_site_exported_again_in_another_style_keeps_its_days():
    SETTER.site(clue_style="plain").save("site")
    for style, expected in [
        ("plain", [None] * 5),
        (None, [ENGLISH.clue(w) for w in DAYS[0].ladder[1:-1]]),
    ]:
        days = exported(SETTER.site(over="site", clue_style=style))["puzzles-jumbled"]
        assert [day["ladder"] for day in days] == [list(day.ladder) for day in DAYS]
        assert days[0]["plain_clues"][1:-1] == expected


def test_the_first_hint_on_a_row_is_its_plain_clue_and_the_second_a_letter(run):
    day = SETTER.daily(jumbled=True).puzzle
    word = day.ladder[day.order[1]]
    boards = run("play --daily --jumbled", stdin=b"hint 2\nhint 2\n").out.split("\n> ")
    assert [f"Clue: {ENGLISH.clue(word)}" in board for board in boards[:3]] == [False, True, True]
    assert [bool(re.search(f" 2  {word[0]} _", board)) for board in boards[:3]] == [False, False, True]


def test_a_row_that_shows_its_plain_clue_gets_a_letter_at_once():
    [puzzle] = SETTER.generate(1, jumbled=True, clue_style="plain", seed=1)
    assert JumbleGame.of(pool_of(SETTER), puzzle).hinted(1).given[1] == 1


def test_a_game_that_is_no_day_has_crossword_clues(run):
    rows = re.findall(r"(?m)^ \d  [_ ]+  (.+)", run("play --jumbled --seed 1", stdin=b"quit\n").out)
    bank = "".join(
        path.read_text() for path in JUMBLED_CALENDAR.parents[2].glob("wordlists/data/crossword/*")
    )
    assert [f"\t{row}\n" in bank for row in rows] == [True] * 5
