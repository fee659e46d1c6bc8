"""The product has the counts and JSON keys that the manual states, and does at each limit what it says."""

import inspect
import json
import re
from itertools import islice, product
from pathlib import Path
from string import ascii_lowercase

import build_words
import enable
import pytest
import scowl
from labelling import Label

import doublets
from doublets import BadRequest, Setter, Solver, WordListError
from doublets.phonics.spellings import GROUPS
from doublets.phonics.stages import STAGES
from doublets.puzzles.calendars.daily import JUMBLED_CALENDAR, RELATED_CALENDAR, SHIPPED_CALENDAR
from doublets.text.catalogue import say
from doublets.words.bundled import LISTS, unfit_words
from doublets.words.reading.options import FORMS

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "src/doublets"
WORDS = "at it cat cot cog dot dog zip"


def text_of(page):
    return (ROOT / ("tools/README.md" if page == "tools" else f"docs/{page}.md")).read_text("utf-8")


def says(page, phrase):
    return phrase in " ".join(text_of(page).split())


def stated(page, phrase):
    """Return the number that a page has in place of the braces."""
    pattern = re.escape(phrase).replace(r"\{\}", r"(\d+(?:,\d{3})*)")
    (number,) = set(re.findall(pattern, " ".join(text_of(page).split())))
    return int(number.replace(",", ""))


def made_up(number, length=3, letters=ascii_lowercase):
    return ["".join(word) for word in islice(product(letters, repeat=length), number)]


def characters(number):
    """Return words of one letter, so that each is a step from all the others."""
    return [chr(ord("一") + at) for at in range(number)]


def codes(result):
    return [notice.code for notice in result.notices]


def table(page, heading):
    """Return the rows of the table whose heading row begins so, each as a list of cells."""
    lines = text_of(page).partition(f"\n| {heading} |")[2].partition("\n\n")[0].splitlines()[2:]
    assert lines, heading
    return [line[2:-2].split(" | ") for line in lines]


def names(*cells):
    return {name for cell in cells for name in re.findall(r"`(\w+)`", cell)}


def first_column(page, heading):
    return names(*(row[0] for row in table(page, heading)))


def test_the_json_keys_of_each_command(run):
    run("generate --number 1 --out p.json", words=WORDS)
    arguments = {
        "solve": "cat dog",
        "check": "cat cot",
        "hint": "cat dog",
        "neighbors": "--of cat",
        "table": "--to cat",
        "audit": "--puzzles p.json",
    }
    for command, keys in table("programmer", "command | keys"):
        command = command.strip("`")
        assert set(run(f"{command} {arguments.get(command, '')} --json").json) == names(keys) | {"list"}
    assert set(run("hint cat zip --json").json) == {*run("hint cat dog --json").json, "reason"}
    assert run("cat xyz --json")[:2] == (2, "")


def test_the_further_keys_of_solve(run):
    usual = set(run("cat dog --json", words=WORDS).json)
    lines = ["cat zip", "cat dog --all", "cat dog --via dot --define", "cat dog --cost alphabet"]
    further = {key for line in lines for key in run(f"{line} --json").json} - usual
    assert further == names(text_of("programmer").partition("- `solve` adds")[2].partition("\n- ")[0])


def test_the_keys_of_stats(run):
    whole, to_dog = run("stats --json", words=WORDS).json, run("stats --to dog --json").json
    assert {*whole, *to_dog} == first_column("programmer", "key | value") | {"list"}
    assert set(to_dog["to"]) == first_column("programmer", "key of `to`")


def test_the_keys_of_a_puzzle(run):
    (puzzle,) = run("generate --theme animals --number 1 --from-date 2027-01-01 --json").json["puzzles"]
    (leaping,) = Setter().generate(pairs=["tall stall steal"], leaps=True)
    (jumbled,) = Setter().generate(1, jumbled=True)
    assert {*puzzle, *leaping.to_dict(), *jumbled.to_dict()} == first_column("setter", "key of a puzzle")


def test_which_methods_take_which_keywords():
    methods = dict(inspect.getmembers(Solver, inspect.isfunction))
    for keyword, takers in table("programmer", "keyword"):
        assert names(takers) == {
            name
            for name, method in methods.items()
            if name[0] != "_" and keyword.strip("`") in inspect.signature(method).parameters
        }


def test_the_forms_spellings_and_shapes_of_pairs():
    assert first_column("word-lists", "`--form`") == set(FORMS) - {"auto"}
    groups = {say(f"page.group_{name}").lower(): " ".join(row) for name, row in GROUPS.items()}
    assert {name: row.strip("`") for name, row in table("teacher", "group")} == groups
    stages = {name.strip("`"): tuple(row.strip("`").split()) for name, row in table("teacher", "stage")}
    assert stages == {name: stage.newest for name, stage in STAGES.items()}
    for _, examples in table("setter", "shape"):
        for line in re.findall("`(.*?)`", examples):
            Path("pairs.txt").write_text(line, "utf-8")
            (puzzle,) = Setter().generate(pairs="pairs.txt")
            assert puzzle.id in ("cat-dog", "pig-sty")


def test_the_sizes_of_the_lists():
    sizes = {row[0].strip("`"): row[2:4] for row in table("bundled-data", "list")}
    assert sizes == {
        name: [f"{len(Solver(bundled=name).words(accepted=accepted)):,}" for accepted in (True, False)]
        for name in LISTS
    }


@pytest.mark.slow
def test_the_words_that_each_label_file_affects(need):
    need(scowl.FOLDER.exists(), "the Debian package scowl")
    witness = enable.read_enable(enable.FILE)
    before = scowl.read_places(scowl.FOLDER, witness=witness)
    after = build_words.relisted(before, witness)
    moved = [word for word in after if word not in before or before[word].rank != after[word].rank]
    huge, basic = Solver(bundled="huge"), Solver(bundled="basic")
    no_puzzle_word = Label("adult", "nopuzzle", "unsaid").__contains__
    counts = {
        "school": f"{len(unfit_words()):,}",
        "everyday": f"about {round(sum(after[word].rank == scowl.COMMON for word in moved), -2):,}",
        "basic": sum(after[word].rank == scowl.BASIC for word in moved),
        "rare": sum(after[word].rank == scowl.LARGE for word in moved),
        "nonwords": sum(map(Label("nonwords").__contains__, after)),
        "blocked": sum(map(Label("blocked").__contains__, after)),
        "mild": len(huge.words(accepted=True)) - len(huge.words()),
        "unsaid": f"about {round(sum(map(no_puzzle_word, basic.words())), -2):,}",
    }
    for name, count in counts.items():
        assert says("tools", f"`{name}.txt` | {count} |"), (name, count)


def test_the_ends_of_a_bundled_list_may_be_any_word_of_huge(run):
    only_huge = min(
        set(Solver(bundled="huge").words(3)) - set(Solver(bundled="large").words(3, accepted=True))
    )
    assert run(f"{only_huge} cat --list basic").status != 2
    assert (run("mixt mist").status, run("mixt mist --any-ends").status) == (2, 0)


def test_the_coverage_of_definitions():
    for name, *shares in table("bundled-data", "letters"):
        solver = Solver(bundled=name.strip("`"))
        for length, share in enumerate(shares, 1):
            words = solver.words(length)
            assert share == f"{100 * sum(bool(solver.define(word)) for word in words) // len(words)}%"


@pytest.mark.parametrize(
    ("page", "phrase", "file"),
    [
        ("tools", "| `grim.txt` | {:,} |", "words/grim.txt"),
        ("teacher", "the {:,} words that a child", "words/young.txt"),
        ("teacher", "{:,} American", "phonics/words-us.txt"),
        ("teacher", "{:,} British", "phonics/words-uk.txt"),
    ],
)
def test_the_sizes_of_the_small_lists(page, phrase, file):
    assert says(page, phrase.format(len((PACKAGE / "words/data" / file).read_bytes().splitlines())))


def test_the_calendars():
    daily, related = map(doublets.open_puzzles, (SHIPPED_CALENDAR, RELATED_CALENDAR))
    assert says("setter", f"begins on {daily[0].date}, has {len(daily)} days")
    assert says("setter", f"begins on Monday {related[0].date} and has {len(related)} days")
    jumbled = doublets.open_puzzles(JUMBLED_CALENDAR)
    assert says("setter", f"begins on Monday {jumbled[0].date} and has {len(jumbled)} days")
    assert says("setter", f"deals from {len(related)} pairs")
    assert says("setter", f"the {sum(day.theme == 'carroll' for day in related)} pairs of `carroll`")
    assert says("setter", ", ".join(sorted({day.theme for day in related})))
    assert {day.difficulty for day in related[6::7]} == {"medium"}


def test_the_longest_answer():
    most, solver = stated("programmer", "over {} characters"), Solver(WORDS.split())
    verdicts = [solver.check("cat cot".ljust(size, "."), start="cat", end="cot") for size in (most, most + 1)]
    assert [verdict.valid for verdict in verdicts] == [True, False]


def test_the_largest_island_that_is_counted():
    most = stated("programmer", "None above {}")
    for size, counted in ((most, most), (most + 1, None)):
        solver = Solver([*made_up(size, 9, "abcd"), "z" * 9])
        assert solver.why_not("a" * 9, "z" * 9).start_island == counted


def test_the_most_extreme_pairs_that_are_listed():
    stats = Solver(characters(150)).stats()
    assert stats.extreme_pair_count > len(stats.extreme_pairs) == stated("programmer", "first {} of them")


def test_the_largest_file():
    most = stated("word-lists", "A file may have {} MiB")
    with Path("sparse.txt").open("wb") as file:
        file.truncate(most * 2**20 + 1)
    with pytest.raises(WordListError, match=f"file size is {most} MiB"):
        Solver("sparse.txt")


@pytest.mark.parametrize(
    ("phrase", "text"),
    [
        ("a word {} letters", lambda size: "cat\n" + "a" * size),
        ("a depth of {}", lambda size: "[" * size + '"cat"' + "]" * size),
    ],
)
def test_the_limits_of_a_list(phrase, text):
    most = stated("word-lists", phrase)
    Path("at.txt").write_text(text(most), "utf-8")
    Path("past.txt").write_text(text(most + 1), "utf-8")
    assert "cat" in Solver("at.txt")
    with pytest.raises(WordListError, match=f"limit.* {most:,}"):
        Solver("past.txt")


def test_capitals_mean_a_name_only_in_a_long_list():
    long = stated("word-lists", "has {} entries or more")
    for size in (long - 1, long):
        Path("words.txt").write_text("\n".join([*made_up(size - 1), "Paris"]))
        assert ("paris" in Solver("words.txt").words()) == (size < long)


def test_a_slash_parts_two_words_only_in_a_short_list():
    long = stated("word-lists", "list of under {} lines")
    for size in (long - 1, long):
        Path("words.txt").write_text("\n".join([*made_up(size - 1), "gray/grey"]))
        assert ("grey" in Solver("words.txt")) == (size < long)


def test_the_most_puzzles_at_a_time():
    most = stated("setter", "at most {} puzzles")
    with pytest.raises(BadRequest, match=f"limit is {most:,} puzzles"):
        Setter(made_up(216, 3, "abcdef")).generate(most + 1, length=3, steps="1-3")


def test_the_most_puzzles_in_a_book():
    most = stated("setter", "`--number` may be up to {}")
    with pytest.raises(BadRequest, match=f"limit is {most:,} puzzles"):
        Setter(WORDS.split()).worksheet(most + 1, layout="book")


def test_the_points_of_each_difficulty():
    easy, medium = stated("setter", "Up to {} points is `easy`"), stated("setter", "up to {} `medium`")
    for points, grade in ((easy, "easy"), (easy + 1, "medium"), (medium, "medium"), (medium + 1, "hard")):
        steps = points - 1  # the other point is for having one ladder
        ladder = ["b" * step + "a" * (steps - step) for step in range(steps + 1)]
        (puzzle,) = Setter(dict.fromkeys(ladder, 1)).generate(1, length=steps, steps=steps)
        assert puzzle.difficulty == grade


def test_a_long_caption_is_cut():
    most, setter = stated("setter", "cut after {} characters"), Setter(WORDS.split())
    for size in (most, most + 1):
        caption = "Turn CAT into DOG ".ljust(size, "z")
        assert (caption in setter.worksheet(pairs=[caption]).html) == (size == most)


@pytest.mark.parametrize("past", [None, "letters", "steps", "characters"])
def test_a_sheet_takes_what_is_at_its_limits_and_no_more(past):
    most = {unit: stated("teacher", f"up to {{}} {unit}") for unit in ("letters", "steps", "characters")}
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
    number = stated("teacher", "sheet of up to {} dealt ladders")
    puzzles = Setter().worksheet(number, seed=1).puzzles
    words = [word for puzzle in puzzles for word in puzzle.ladder]
    assert (len(puzzles), len(set(words))) == (number, len(words))


def test_unused_class_words_are_named_unless_they_are_many():
    most, words = stated("teacher", "names up to {} that went unused"), made_up(64, 3, "bcdf")
    for unused in (most, most + 1):
        sheet = Setter(words, end_words=words[: unused + 2]).worksheet(1, length=3, seed=1)
        assert ("end_words_unused" in codes(sheet)) == (unused == most)


@pytest.mark.parametrize(
    ("phrase", "option", "other"),
    [("`--steps N` | up to {};", "steps", "--number 1"), ("up to {} chains", "number", "--steps 2")],
)
def test_the_longest_chain_and_the_most_chains(run, phrase, option, other):
    most, line = (
        stated("teacher", phrase),
        f"chain --spellings {','.join('satpinmdgockeurhb')} --seed 1 {other}",
    )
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
    assert round(sum(path.stat().st_size for path in files) / 1e6) == stated("host", "about {} MB before")
    worker = (usual_site / "sw.js").read_text("utf-8")
    assert [path for path in files if json.dumps(path.relative_to(usual_site).as_posix()) not in worker] == []


def test_the_most_puzzles_in_a_game(usual_site):
    games = [
        *usual_site.glob("*/data/puzzles-random*.json"),
        *usual_site.glob("*/data/puzzles-unlimited.json"),
    ]
    sizes = [len(json.loads(path.read_bytes())) for path in games]
    assert (len(sizes), max(sizes)) == (4, stated("host", "up to {} puzzles each"))


def test_the_largest_keyboard():
    most = stated("host", "past {} letters")
    for size, keys in ((most, most), (most + 1, 0)):
        words = [*made_up(8, 3, "ab"), *(letter * 3 for letter in characters(size - 2))]
        assert len(data_of(Setter(words).site(), "site")["keys"]) == keys
