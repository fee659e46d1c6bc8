"""At each limit that the manual states, the product does what it says."""

import json
from itertools import islice, product
from pathlib import Path
from string import ascii_lowercase

import pytest

from doublets import BadRequest, Setter, Solver, WordListError

WORDS = "at it cat cot cog dot dog zip"


def made_up(number, length=3, letters=ascii_lowercase):
    return ["".join(word) for word in islice(product(letters, repeat=length), number)]


def characters(number):
    """Return words of one letter, so that each is a step from all the others."""
    return [chr(ord("一") + at) for at in range(number)]


def codes(result):
    return [notice.code for notice in result.notices]


def test_the_ends_of_a_bundled_list_may_be_any_word_of_huge(run):
    only_huge = min(
        set(Solver(bundled="huge").words(3)) - set(Solver(bundled="large").words(3, accepted=True))
    )
    assert run(f"{only_huge} cat --list basic").status != 2
    assert (run("mixt mist").status, run("mixt mist --any-ends").status) == (2, 0)


def test_the_longest_answer():
    most, solver = 100_000, Solver(WORDS.split())
    verdicts = [solver.check("cat cot".ljust(size, "."), start="cat", end="cot") for size in (most, most + 1)]
    assert [verdict.valid for verdict in verdicts] == [True, False]


def test_the_largest_island_that_is_counted():
    most = 100_000
    for size, counted in ((most, most), (most + 1, None)):
        solver = Solver([*made_up(size, 9, "abcd"), "z" * 9])
        assert solver.why_not("a" * 9, "z" * 9).start_island == counted


def test_the_most_extreme_pairs_that_are_listed():
    stats = Solver(characters(150)).stats()
    assert stats.extreme_pair_count > len(stats.extreme_pairs) == 10_000


def test_the_largest_file():
    most = 256
    with Path("sparse.txt").open("wb") as file:
        file.truncate(most * 2**20 + 1)
    with pytest.raises(WordListError, match=f"file size is {most} MiB"):
        Solver("sparse.txt")


@pytest.mark.parametrize(
    ("most", "text"),
    [
        (1000, lambda size: "cat\n" + "a" * size),
        (64, lambda size: "[" * size + '"cat"' + "]" * size),
    ],
)
def test_the_limits_of_a_list(most, text):
    Path("at.txt").write_text(text(most), "utf-8")
    Path("past.txt").write_text(text(most + 1), "utf-8")
    assert "cat" in Solver("at.txt")
    with pytest.raises(WordListError, match=f"limit.* {most:,}"):
        Solver("past.txt")


def test_capitals_mean_a_name_only_in_a_long_list():
    long = 1000
    for size in (long - 1, long):
        Path("words.txt").write_text("\n".join([*made_up(size - 1), "Paris"]))
        assert ("paris" in Solver("words.txt").words()) == (size < long)


def test_a_slash_parts_two_words_only_in_a_short_list():
    long = 1000
    for size in (long - 1, long):
        Path("words.txt").write_text("\n".join([*made_up(size - 1), "gray/grey"]))
        assert ("grey" in Solver("words.txt")) == (size < long)


def test_the_most_puzzles_at_a_time():
    most = 20_000
    with pytest.raises(BadRequest, match=f"limit is {most:,} puzzles"):
        Setter(made_up(216, 3, "abcdef")).generate(most + 1, length=3, steps="1-3")


def test_the_most_puzzles_in_a_book():
    most = 1000
    with pytest.raises(BadRequest, match=f"limit is {most:,} puzzles"):
        Setter(WORDS.split()).worksheet(most + 1, layout="book")


def test_the_points_of_each_difficulty():
    easy, medium = 5, 8
    for points, grade in ((easy, "easy"), (easy + 1, "medium"), (medium, "medium"), (medium + 1, "hard")):
        steps = points - 1  # the other point is for having one ladder
        ladder = ["b" * step + "a" * (steps - step) for step in range(steps + 1)]
        (puzzle,) = Setter(dict.fromkeys(ladder, 1)).generate(1, length=steps, steps=steps)
        assert puzzle.difficulty == grade


def test_a_long_caption_is_cut():
    most, setter = 160, Setter(WORDS.split())
    for size in (most, most + 1):
        caption = "Turn CAT into DOG ".ljust(size, "z")
        assert (caption in setter.worksheet(pairs=[caption]).html) == (size == most)


@pytest.mark.parametrize("past", [None, "letters", "steps", "characters"])
def test_a_sheet_takes_what_is_at_its_limits_and_no_more(past):
    most = {"letters": 20, "steps": 24, "characters": 120}
    letters, steps, title = (limit + (unit == past) for unit, limit in most.items())
    ladder = ["a" * letters]
    for step in range(steps):
        word, at = ladder[-1], step % letters
        ladder.append(word[:at] + chr(ord(word[at]) + 1) + word[at + 1 :])
    setter, options = Setter(ladder), {"pairs": [" ".join(ladder)], "title": "x" * title}
    if past:
        with pytest.raises(BadRequest, match=f"{most[past]} {past}"):
            setter.worksheet(**options)
    else:
        assert list(setter.worksheet(**options).puzzles[0].ladder) == ladder


def test_a_full_sheet_has_no_word_twice():
    number = 20
    puzzles = Setter().worksheet(number, seed=1).puzzles
    words = [word for puzzle in puzzles for word in puzzle.ladder]
    assert (len(puzzles), len(set(words))) == (number, len(words))


def test_unused_class_words_are_named_unless_they_are_many():
    most, words = 30, made_up(64, 3, "bcdf")
    for unused in (most, most + 1):
        sheet = Setter(words, end_words=words[: unused + 2]).worksheet(1, length=3, seed=1)
        assert ("end_words_unused" in codes(sheet)) == (unused == most)


@pytest.mark.parametrize(
    ("most", "option", "other"),
    [(30, "steps", "--number 1"), (100, "number", "--steps 2")],
)
def test_the_longest_chain_and_the_most_chains(run, most, option, other):
    line = f"chain --spellings {','.join('satpinmdgockeurhb')} --seed 1 {other}"
    assert [run(f"{line} --{option} {size}").status for size in (most, most + 1)] == [0, 2]


def data_of(site, name):
    (content,) = (content for path, content in site.files.items() if path.endswith(f"/data/{name}.json"))
    return json.loads(content)


def test_the_default_site_has_its_size_and_is_all_fetched_for_use_offline(usual_site):
    files = [
        path
        for path in usual_site.rglob("[!.]*")
        if path.is_file() and path.name not in ("sw.js", "404.html")
    ]
    assert round(sum(path.stat().st_size for path in files) / 1e6) == 9
    worker = (usual_site / "sw.js").read_text("utf-8")
    left = {path.name for path in files if json.dumps(path.relative_to(usual_site).as_posix()) not in worker}
    assert left == {"doublets.js", "doublets.d.ts", "doublets-edition.json", "api.js"}  # no page loads these


def test_the_most_puzzles_in_a_game(usual_site):
    games = [
        *usual_site.glob("*/data/puzzles-random*.json"),
        *usual_site.glob("*/data/puzzles-unlimited.json"),
    ]
    sizes = [len(json.loads(path.read_bytes())) for path in games]
    assert (len(sizes), max(sizes)) == (4, 300)


def test_the_largest_keyboard():
    most = 60
    for size, keys in ((most, most), (most + 1, 0)):
        words = [*made_up(8, 3, "ab"), *(letter * 3 for letter in characters(size - 2))]
        assert sum(map(len, data_of(Setter(words).site(), "site")["keys"])) == keys
