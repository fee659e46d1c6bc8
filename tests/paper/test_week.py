"""A week of lessons through a class's words."""

import html
import random
import re
from itertools import pairwise
from pathlib import Path

import pytest
from patterns import MORE_PATTERNS, PATTERNS

from doublets import BadRequest, Setter, Solver
from doublets.puzzles.repeats import runs
from doublets.wordlists.bundled import ENGLISH, young_clues

SETTER, YOUNG = Setter(), young_clues()
WEEKS = {name: words.split() for name, words in (PATTERNS | MORE_PATTERNS).items()}


def is_for_the_age(word):
    """Whether a word is young, or a young one with a regular ending: worked out apart from the product."""
    bases = {word.removesuffix(end) for end in ("s", "es", "ed", "ing", "er", "est")} - {word}
    stems = {stem for base in bases for stem in (base, f"{base}e", re.sub(r"(.)\1$", r"\1", base))}
    stems |= {
        re.sub(old, new, base) for base in bases for old, new in (("i$", "y"), ("y$", "ie"), ("v$", "f"))
    }
    return word not in ENGLISH.labelled("unfit") and not YOUNG.keys().isdisjoint({word, *stems})


def week(words, seed=1, **options):
    return SETTER.worksheet(through=words, seed=seed, **{"layout": "lesson"} | options)


def texts(sheet, kind):
    found = re.findall(rf'<p class="{kind}"[^>]*>(.*?)</p>', sheet.html)
    return [html.unescape(text) for text in found]


def named(sheet, *codes):
    notices = [notice for notice in sheet.notices if notice.code in codes]
    return {word for notice in notices for word in notice.fields["words"]}


def class_lists():
    """Yield 40 lists: real weeks, and random words of any age."""
    yield from WEEKS.values()
    dice, basic = random.Random(36), Solver(bundled="basic").words("3-8")
    for _ in range(40 - len(WEEKS)):
        yield [*dice.sample(basic, 12), *dice.sample(sorted(YOUNG), 3)]


@pytest.mark.parametrize("part", range(4))
def test_no_added_word_is_beyond_the_age_and_every_class_word_has_a_clue(part):
    for seed, words in list(enumerate(class_lists()))[part::4]:
        sheet = week(words, seed, layout="infant" if seed % 5 == 4 else "lesson")
        used = [word for puzzle in sheet.puzzles for word in puzzle.ladder]
        assert [word for word in used if word not in words and not is_for_the_age(word)] == []
        clues = texts(sheet, "clue")
        assert len(clues) == len(used) - len(sheet.puzzles) * (2 if seed % 5 == 4 else 1)
        assert all(clues), words
        assert named(sheet, "class_words_unclued") == set() or seed >= len(WEEKS)
        left_out = named(sheet, *(f"class_words_{why}" for why in ("alone", "crowded", "spare")))
        assert left_out == set(words) - set(used)
        assert len(used) == len(set(used))


@pytest.mark.parametrize("words", ["called pulled pushed jumped", "city race ice", "longest coldest"])
@pytest.mark.parametrize("options", [{}, {"layout": "infant"}])
def test_no_hard_word_bridges_a_gap(words, options):
    used = {word for puzzle in week(words.split(), **options).puzzles for word in puzzle.ladder}
    assert used >= set(words.split()) - {"city"}
    assert all(map(is_for_the_age, used))


@pytest.mark.parametrize("options", [{"layout": "infant"}, {"layout": "lesson", "difficulty": "hard"}])
def test_fair_ladders_for_young_readers_have_young_words_and_clues(options):
    sheet = SETTER.worksheet(seed=1, **options)
    assert {word for puzzle in sheet.puzzles for word in puzzle.ladder} <= set(YOUNG)
    assert set(texts(sheet, "clue")) <= set(YOUNG.values())


@pytest.mark.parametrize("stage", ["short-vowels", "blends", "vowel-teams"])
def test_a_stage_implies_young_clues(stage):
    clues = texts(SETTER.worksheet(stage=stage, clues=True, seed=1, lang="en"), "clue")
    assert len(clues) >= 12
    assert set(clues) <= set(YOUNG.values())


def test_a_stage_with_too_few_young_words_still_gets_its_sheet():
    assert len(SETTER.worksheet(stage="phase-2", length=4, seed=1).puzzles) == 6


@pytest.mark.parametrize("name", ["ai", "oa", "doubling", "drop e", "-at"])
@pytest.mark.slow_but_first
def test_a_week_is_five_long_ladders_that_begin_on_other_words(name):
    for seed in range(2):
        ladders = [puzzle.ladder for puzzle in week(WEEKS[name], seed).puzzles]
        assert [7 <= ladder.steps <= 10 for ladder in ladders] == [True] * 5
        assert {ladder[0] for ladder in ladders}.isdisjoint(WEEKS[name])
        assert len({word for ladder in ladders for word in ladder} & set(WEEKS[name])) >= 0.8 * len(
            WEEKS[name]
        )


@pytest.mark.parametrize("name", ["doubling", "drop e", "y to i", "just add"])
def test_most_words_with_an_ending_come_from_their_stems(name):
    sheet = week(WEEKS[name])
    steps = [step for puzzle in sheet.puzzles for step in reversed(list(pairwise(puzzle.ladder)))]
    tasks = [task for (_, word), task in zip(steps, texts(sheet, "task"), strict=True) if word in WEEKS[name]]
    assert sum("add -" in task and not task.startswith("take") for task in tasks) > len(tasks) / 2


@pytest.mark.parametrize("layout", [None, "standard", "infant", "lesson", "book", "card"])
def test_a_week_of_endings_keeps_to_its_rules(layout):
    stems = {"running": "run", "hopped": "hop", "making": "make", "baked": "bake"}
    for seed in range(1, 4):
        puzzles = (
            week(list(stems), seed, layout=layout).puzzles
            if layout
            else SETTER.generate(through=list(stems), leaps=True, seed=seed)
        )
        before = {word: other for puzzle in puzzles for other, word in pairwise(puzzle.ladder)}
        assert sum(before.get(word) == stem for word, stem in stems.items()) >= 3
        assert before.keys().isdisjoint(["ruining", "raining", "cunning", "punning"])


LONG_O = ["boat", "coat", "road", "soap", "goat", "toad", "snow", "show", "grow", "slow", "blow", "low"]


@pytest.mark.parametrize("seed", range(3))
def test_end_words_make_a_week_of_long_ladders(seed):
    ladders = [each.ladder for each in Setter(end_words=LONG_O).worksheet(layout="lesson", seed=seed).puzzles]
    assert [7 <= ladder.steps <= 10 for ladder in ladders] == [True] * 5
    assert {ladder[at] for ladder in ladders for at in (0, -1)} <= set(LONG_O)
    rungs = [word for ladder in ladders for word in ladder[1:-1]]
    assert len(rungs) == len(set(rungs) - {"how", "now", "cow"})
    assert all(map(is_for_the_age, rungs))


@pytest.mark.parametrize("options", [{}, {"layout": "infant"}, {"layout": "lesson", "unique": True}])
def test_fair_ladders_for_end_words_are_no_near_copies(options):
    for seed in range(3):
        puzzles = Setter(end_words=LONG_O).worksheet(seed=seed, **options).puzzles
        found = [run for puzzle in puzzles for run in runs(puzzle.ladder)]
        assert len(found) == len(set(found)) > 0


def test_no_ladder_is_mostly_plurals():
    sheet = week(["edge", "girl", "window", "cat"])
    assert named(sheet, "class_words_crowded") == {"girl", "window"}
    for puzzle in sheet.puzzles:
        assert sum(f"{min(step)}s" == max(step) for step in pairwise(puzzle.ladder)) <= puzzle.goal / 3


def test_a_long_o_week_keeps_its_sound():
    words = ["show", "snow", "low", "grow", "crow", "slow", "blow", "row", "mow"]
    used = {word for seed in range(5) for puzzle in week(words, seed).puzzles for word in puzzle.ladder}
    assert used.isdisjoint(["how", "cow", "now", "wow", "owl", "brown", "crown", "town", "down"])


def test_a_family_keeps_clear_of_words_that_only_look_like_it():
    sheets = [week(["chat", "that", "hat", "cat"], seed) for seed in range(3)]
    sheets += [SETTER.worksheet(layout="lesson", practice="-at", seed=seed) for seed in range(3)]
    assert "what" not in {word for sheet in sheets for puzzle in sheet.puzzles for word in puzzle.ladder}


@pytest.mark.parametrize("name", ["kn", "ee", "soft c"])
@pytest.mark.slow_but_first
def test_only_a_word_that_can_have_a_ladder_is_left_for_another_sheet(name):
    sheet = week(WEEKS[name], number=2)
    spare = named(sheet, "class_words_spare")
    assert spare
    for word in spare:
        assert word in week([word]).puzzles[0].ladder


def test_days_and_months_are_words_with_a_capital():
    sheet = week(["Monday", "Sunday", "Friday", "June", "July", "August"])
    assert [notice.fields["words"] for notice in sheet.notices if "words" in notice.fields] == [["august"]]
    assert {"the first school day of the week", "month number six"} <= set(texts(sheet, "clue"))
    assert "Monday" in sheet.html.partition('class="key"')[2]


def test_march_and_may_are_months_only_beside_other_names():
    sheet = week(["March", "May", "June", "July"])
    assert {"the third month of the year", "month number five"} <= set(texts(sheet, "clue"))
    assert {"March", "May"} <= set(re.findall(r"\w+", sheet.html.partition('class="key"')[2]))
    assert not re.search("month|May", week(["may", "day", "play"]).html.partition("<body")[2])


@pytest.mark.parametrize("layout", ["standard", "lesson"])
def test_a_teachers_own_ladder_may_have_days_and_months(run, layout):
    Path("p.txt").write_text("Monday\nJune dune tune\ntune June dune done\n")
    assert "month number six" in texts(SETTER.worksheet(pairs="p.txt", layout=layout, clues=True), "clue")
    SETTER.generate(pairs="p.txt").save("p.json")
    assert "none changed" in run("audit --puzzles p.json").out


def test_a_class_word_that_has_no_clue_gets_its_letters():
    sheet = week(["train", "twain"])
    assert named(sheet, "class_words_unclued") == {"twain"}
    assert "one of your spelling words, with these letters: a i n t w" in texts(sheet, "clue")


def test_a_puzzle_file_has_endings_only_if_asked(run):
    words = WEEKS["doubling"]
    assert not any(puzzle.leaps for puzzle in SETTER.generate(through=words, seed=1))
    assert not any(puzzle.leaps for puzzle in week(words, moves="change,add,remove").puzzles)
    SETTER.generate(through=[*words, "monday", "sunday"], leaps=True, seed=1).save("p.json")
    assert "none changed" in run("audit --puzzles p.json").out
    stored = SETTER.worksheet(puzzles="p.json", layout="lesson")
    assert ("double the p and add -ing" in texts(stored, "task"), stored.notices) == (True, ())


def test_a_file_can_be_extended_with_days(run):
    SETTER.generate(through=["cat"], seed=1).save("p.json")
    assert "monday" in SETTER.extend("p.json", through=["monday", "sunday"], leaps=True, seed=1).text()
    assert "none changed" in run("audit --puzzles p.json").out


def test_the_limit_on_lessons(run):
    outcome = run("sheet --layout lesson --number 5000 --out s.html")
    assert (outcome.status, "the limit is 500 lessons" in outcome.err) == (2, True)
    pairs = [(f"{word}", "cat") for word in Solver().words(3)[:600]]
    with pytest.raises(BadRequest, match="500 lessons"):
        SETTER.worksheet(layout="lesson", pairs=pairs)
