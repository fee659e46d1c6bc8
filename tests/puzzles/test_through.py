"""Ladders through a class's words."""

import json
import random
import re
from itertools import pairwise
from pathlib import Path

import pytest
from checker import is_step
from patterns import PATTERNS

import doublets
from doublets import BadRequest, NotEnoughPuzzles, Setter, Solver, generate
from doublets.wordlists.bundled import ENGLISH, young_clues, young_forms

SETTER, BASIC = Setter(), Solver(bundled="basic")
MOVES = ["change", "add", "remove"]


def words_on(puzzles):
    return [word for puzzle in puzzles for word in puzzle.ladder]


def named(puzzles):
    notices = [notice for notice in puzzles.notices if notice.code != "class_words_unclued"]
    return {word: notice.code for notice in notices for word in notice.fields.get("words", ())}


def assert_sound(puzzles, words, steps=range(3, 11), moves=MOVES):
    used = words_on(puzzles)
    assert len(used) == len(set(used))
    assert sorted([*set(words).intersection(used), *named(puzzles)]) == sorted(words)
    for puzzle in puzzles:
        assert puzzle.goal in steps
        assert all(is_step(*step, moves) for step in pairwise(puzzle.ladder))
        assert set(puzzle.ladder) & set(words)
    others = set(used) - set(words)
    assert all(word in young_clues() or BASIC.clue(word) for word in others)
    assert others.isdisjoint(ENGLISH.labelled("grim") | ENGLISH.labelled("unfit"))


@pytest.mark.parametrize("pattern", PATTERNS)
def test_every_word_with_a_neighbour_is_used_and_about_a_third_of_all_are_the_classs(pattern):
    words = PATTERNS[pattern].split()
    for seed in range(3):
        puzzles = SETTER.generate(through=words, seed=seed)
        assert_sound(puzzles, words)
        for word in named(puzzles):  # its own plural leads nowhere
            fit = {
                other for other in BASIC.neighbors(word, moves=MOVES) if len(other) < 8 and BASIC.clue(other)
            } - ENGLISH.labelled("unfit")
            assert fit <= {f"{word}s"}, word
        assert len(set(words).intersection(words_on(puzzles))) / len(words_on(puzzles)) > 0.3


def test_a_family_of_words_makes_one_ladder():
    words = [
        "night",
        "fight",
        "flight",
        "fright",
        "bright",
        "right",
        "light",
        "might",
        "sight",
        "sigh",
        "high",
    ]
    (puzzle,) = SETTER.generate(through=words, seed=1)
    assert sorted(puzzle.ladder) == sorted(words)


def test_a_hard_word_bridges_only_where_no_other_would():
    words = ["action", "fiction", "section"]
    assert set(words) <= set(words_on(SETTER.generate(through=words, seed=1)))


def test_random_lists_steps_and_moves():
    dice = random.Random(1)
    for size in [3, 10, 30, 200] * 3:
        words = dice.sample(BASIC.words("3-5"), size)
        steps, moves = (
            dice.choice([(3, 10), (2, 2), (6, 8)]),
            dice.choice([MOVES, ["change"], ["change", "add"]]),
        )
        puzzles = SETTER.generate(through=words, steps=steps, moves=moves, seed=1)
        assert_sound(puzzles, words, range(steps[0], steps[1] + 1), moves)


@pytest.mark.parametrize(
    ("number", "made", "code"), [(1, 1, "class_words_spare"), (5, 5, None), (40, None, "fewer_class_ladders")]
)
def test_a_number_of_ladders(number, made, code):
    puzzles = SETTER.generate(number, through=(words := PATTERNS["tch"].split()), seed=1)
    assert_sound(puzzles, words)
    assert len(puzzles) == (made or len(puzzles)) <= 15
    assert code in [notice.code for notice in puzzles.notices] if code else not named(puzzles)


def test_school_level_and_block():
    words = PATTERNS["igh"].split()
    puzzles = generate(through=words, school=True, block=["light", "eight"], seed=1)
    assert {word for word, code in named(puzzles).items() if code == "class_words_hidden"} == {
        "fight",
        "light",
    }
    assert "eight" not in words_on(puzzles)
    words = PATTERNS["kn"].split()
    young = generate(through=words, level="young", seed=1)
    assert {"gnat", "knit"} <= set(words_on(young)) <= {*words, *young_clues(), *young_forms()}
    html = Setter(level="young").worksheet(through=["gnat"], layout="lesson").html
    assert 'contenteditable="true"></p>' not in html


def test_a_seed_gives_the_same_ladders_whatever_the_order_of_the_list(run):
    outputs = set()
    for order in (sorted, reversed):
        Path("class.txt").write_text("\n".join(order(PATTERNS["ai"].split())))
        outputs.add(run("generate --through class.txt --seed 5 --json").out)
    assert [json.loads(output)["seed"] for output in outputs] == ["5"]


def test_a_file_of_them_passes_audit_and_can_be_extended(run):
    Path("class.txt").write_text(PATTERNS["tch"])
    assert run("generate --through class.txt --number 1 --out week.json").status == 0
    assert run("generate --through class.txt --extend week.json").status == 0
    used = [
        word for puzzle in json.loads(Path("week.json").read_text())["puzzles"] for word in puzzle["ladder"]
    ]
    assert len(used) == len(set(used)) > 15
    assert "none changed" in run("audit --puzzles week.json").out
    assert run("generate --through class.txt --out class.txt").status == 2


@pytest.mark.parametrize(
    ("text", "more", "status", "told"),
    [
        ("", "", 2, "class.txt has no words"),
        ("afraid\nwnid\n", "", 1, "no ladder passes through a word of class.txt"),
        ("afraid\nwnid\n", "", 1, "lacks them: wnid; --accept"),
        ("cat\n", "--length 4", 2, "--length does not go with --through"),
        ("cat\n", "--end-words class.txt", 2, "--end-words does not go with --through"),
        ("cat\n", "--steps 25", 2, "is 24 steps"),
        ("\n".join(BASIC.words(4)), "", 2, "the limit is 1,000 words"),
    ],
    ids=range(7),
)
def test_a_hopeless_request_names_its_cause(run, text, more, status, told):
    Path("class.txt").write_text(text)
    outcome = run(f"generate --through class.txt {more}")
    assert (outcome.status, told in outcome.err) == (status, True), outcome.err


def test_a_sheet_of_them_has_clues_and_the_teachers_own_first():
    clues = {
        "catch": "we do it in our game",
        "patch": "a bit of our garden",
        "match": "a game on a Saturday",
        "hatch": "what our eggs do",
    }
    Path("class.txt").write_text("".join(f"{word}: {clue}\n" for word, clue in clues.items()))
    html = SETTER.worksheet(through="class.txt").html
    assert sum(clue in html for clue in clues.values()) == 2


def test_an_own_list_without_clues():
    words = ["hand", "band", "bund", "hund", "mund", "wand"]
    (puzzle,) = Setter(words).generate(through=["hand", "mund"], seed=1)
    assert {"hand", "mund"} < set(puzzle.ladder)
    with pytest.raises(NotEnoughPuzzles):
        Setter(words[:2]).generate(through=["hand"])
    with pytest.raises(BadRequest):
        SETTER.generate(through=["cat"], related=True)


def test_a_british_spelling_does_not_lead_to_the_american_one():
    puzzles = Setter().generate(through=["colour", "mum", "grey", "favour"], seed=1)
    assert {word for puzzle in puzzles for word in puzzle.ladder}.isdisjoint(
        {"color", "mom", "gray", "favor"}
    )


def test_a_word_with_an_apostrophe_is_named():
    assert "can't, don't" in " ".join(Setter().generate(through=["can't", "don't", "rain", "train"]).notices)


@pytest.mark.parametrize("clues", ["", "--clues"])
@pytest.mark.parametrize("source", ["--through class --seed 1", "--pairs pairs"])
def test_a_teachers_clues_pass_through_a_puzzle_file(run, source, clues):
    Path("class").write_text(
        "".join(f"{word}: our {word[0] * 3}\n" for word in ("rain", "pain", "main", "gain"))
    )
    Path("pairs").write_text("rain pain (our ppp) main (our mmm) gain (our ggg)")
    assert run(f"generate {source} {clues} --out p.json").status == 0
    assert run("sheet --puzzles p.json --layout lesson --out s.html").status == 0
    hidden = [word for puzzle in doublets.open_puzzles("p.json") for word in puzzle.ladder[1:]]
    wanted = {f"our {word[0] * 3}" for word in hidden if word in ("rain", "pain", "main", "gain")}
    assert len(wanted) >= 3
    assert set(re.findall(r"our (?:rrr|ppp|mmm|ggg)", Path("s.html").read_text("utf-8"))) == wanted


@pytest.mark.parametrize("is_kind_stated", [True, False])
def test_a_walk_prints_from_its_file_as_it_does_at_once(is_kind_stated):
    def without_seed(sheet):
        return re.sub(r'<meta name="generator".*|<p class="imprint">.*\n', "", sheet.html)

    setter, options = Setter(), {"through": PATTERNS["tch"].split(), "seed": 1}
    options["moves"] = MOVES  # so that neither has steps of endings
    document = setter.generate(**options).to_dict()
    for entry in document["puzzles"]:
        assert (entry["kind"] if is_kind_stated else entry.pop("kind")) == "walk"
    Path("p.json").write_text(json.dumps(document))
    stored = setter.worksheet(puzzles="p.json")
    assert 'class="clue"' in stored.html
    assert without_seed(stored) == without_seed(setter.worksheet(**options))
