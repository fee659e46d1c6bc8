"""The counts, limits and JSON keys in the manual are those of the product."""

import inspect
import re
from importlib import import_module
from pathlib import Path

import build_words
import enable
import pytest
import scowl
from labelling import Label

import doublets
from doublets import BadRequest, Setter, Solver
from doublets.phonics.spellings import GROUPS
from doublets.puzzles.daily import RELATED_CALENDAR, SHIPPED_CALENDAR
from doublets.wordlists.bundled import LISTS
from doublets.wordlists.options import FORMS

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "src/doublets"
WORDS = "at it cat cot cog dot dog zip"


def text_of(page):
    return (ROOT / "docs" / f"{page}.md").read_text("utf-8")


def says(page, phrase):
    return phrase in " ".join(text_of(page).split())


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
    for command, keys in table("commands", "command | keys"):
        command = command.strip("`")
        assert set(run(f"{command} {arguments.get(command, '')} --json").json) == names(keys) | {"list"}
    assert set(run("hint cat zip --json").json) == {*run("hint cat dog --json").json, "reason"}
    assert run("cat xyz --json")[:2] == (2, "")


def test_the_further_keys_of_solve(run):
    usual = set(run("cat dog --json", words=WORDS).json)
    lines = ["cat zip", "cat dog --all", "cat dog --via dot --define", "cat dog --cost alphabet"]
    further = {key for line in lines for key in run(f"{line} --json").json} - usual
    assert further == first_column("commands", "key | when")


def test_the_keys_of_stats(run):
    whole, to_dog = run("stats --json", words=WORDS).json, run("stats --to dog --json").json
    assert {*whole, *to_dog} == first_column("commands", "key | value") | {"list"}
    assert set(to_dog["to"]) == first_column("commands", "key of `to`")


def test_the_keys_of_a_puzzle(run):
    (puzzle,) = run("generate --theme animals --number 1 --from-date 2027-01-01 --json").json["puzzles"]
    assert set(puzzle) == first_column("puzzles", "key of a puzzle")


def test_which_methods_take_which_keywords():
    methods = dict(inspect.getmembers(Solver, inspect.isfunction))
    for keyword, takers in table("library", "keyword"):
        assert names(takers) == {
            name
            for name, method in methods.items()
            if name[0] != "_" and keyword.strip("`") in inspect.signature(method).parameters
        }


def test_the_forms_spellings_and_shapes_of_pairs():
    assert first_column("word-lists", "`--form`") == set(FORMS) - {"auto"}
    assert dict(table("chains", "group")) == {name.lower(): " ".join(row) for name, row in GROUPS.items()}
    for _, examples in table("word-lists", "shape"):
        for line in re.findall("`(.*?)`", examples):
            Path("pairs.txt").write_text(line, "utf-8")
            (puzzle,) = Setter().generate(pairs="pairs.txt")
            assert puzzle.id in ("cat-dog", "pig-sty")


@pytest.mark.slow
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
    counts = {
        "everyday": f"about {round(sum(after[word].rank == scowl.COMMON for word in moved), -2):,}",
        "basic": sum(after[word].rank == scowl.BASIC for word in moved),
        "rare": sum(after[word].rank == scowl.LARGE for word in moved),
        "nonwords": sum(map(Label("nonwords").__contains__, after)),
        "blocked": sum(map(Label("blocked").__contains__, after)),
        "mild": len(huge.words(accepted=True)) - len(huge.words()),
        "unsaid": f"about {round(sum(map(Label('nopuzzle', 'unsaid').__contains__, basic.words())), -2):,}",
    }
    for name, count in counts.items():
        assert says("bundled-data", f"`{name}.txt` | {count} |"), (name, count)


def test_the_ends_of_a_bundled_list_may_be_any_word_of_huge(run):
    only_huge = min(
        set(Solver(bundled="huge").words(3)) - set(Solver(bundled="large").words(3, accepted=True))
    )
    assert run(f"{only_huge} cat --list basic").status != 2
    assert (run("mixt mist").status, run("mixt mist --any-ends").status) == (2, 0)


@pytest.mark.slow
def test_the_coverage_of_definitions():
    for name, *shares in table("definitions", "letters"):
        solver = Solver(bundled=name.strip("`"))
        for length, share in enumerate(shares, 1):
            words = solver.words(length)
            assert share == f"{100 * sum(bool(solver.define(word)) for word in words) // len(words)}%"


@pytest.mark.parametrize(
    ("page", "phrase", "file"),
    [
        ("bundled-data", "| `grim.txt` | {:,} |", "words/grim.txt"),
        ("worksheets", "the {:,} words that a child", "words/young.txt"),
        ("chains", "has {:,} words of one syllable", "phonics/words.txt"),
    ],
)
def test_the_sizes_of_the_small_lists(page, phrase, file):
    assert says(page, phrase.format(len((PACKAGE / "wordlists/data" / file).read_bytes().splitlines())))


def test_the_calendars():
    daily, related = map(doublets.open_puzzles, (SHIPPED_CALENDAR, RELATED_CALENDAR))
    assert says("puzzles", f"begins on {daily[0].date}, has {len(daily)} days")
    assert says("related", f"begins on Monday {related[0].date} and has {len(related)} days")
    assert says("related", f"deals from {len(related)} pairs")
    assert says("related", f"the {sum(day.theme == 'carroll' for day in related)} pairs of `carroll`")
    assert says("related", ", ".join(sorted({day.theme for day in related})))
    assert {day.difficulty for day in related[6::7]} == {"medium"}


@pytest.mark.slow
def test_the_size_of_the_site():
    assert says("web", f"about {sum(map(len, Setter().site().files.values())) / 1e6:.0f} MB before")


@pytest.mark.parametrize(
    ("page", "phrase", "constant", "unit"),
    [
        ("commands", "counted up to {} words", "search.explain.MAX_ISLAND", 1),
        ("commands", "up to {} million edges", "graph.adjacency.MAX_LINKS", 2_000_000),
        ("commands", "the first {} of them", "analysis.figures.MAX_EXTREME_PAIRS", 1),
        ("library", "over {} characters", "search.check.MAX_ANSWER", 1),
        ("word-lists", "unpacked size | {} MiB", "wordlists.source.MAX_BYTES", 2**20),
        ("word-lists", "up to {} KiB", "wordlists.reader._CHEAP", 2**10),
        ("word-lists", "has {} entries or more", "wordlists.reading.SHORT_LIST", 1),
        ("puzzles", "at most {} puzzles", "puzzles.generate.MAX_PUZZLES", 1),
        ("puzzles", "Up to {} points is `easy`", "puzzles.puzzle._MOST_EASY_POINTS", 1),
        ("puzzles", "up to {} `medium`", "puzzles.puzzle._MOST_MEDIUM_POINTS", 1),
        ("related", "cut after {} characters", "render.exercises._CAPTION_LETTERS", 1),
        ("worksheets", "up to {} steps", "puzzles.worksheet.MAX_STEPS", 1),
        ("worksheets", "up to {} letters", "puzzles.worksheet.MAX_LENGTH", 1),
        ("worksheets", "a title up to {} characters", "render.html.MAX_TITLE", 1),
        ("worksheets", "a sheet of up to {} ladders", "puzzles.classroom._MOST_UNALIKE", 1),
        ("worksheets", "more than {}.", "api.worksheets._MOST_NAMED", 1),
        ("chains", "`--steps N` | up to {};", "phonics.lesson.MAX_STEPS", 1),
        ("chains", "up to {} chains", "phonics.lesson.MAX_CHAINS", 1),
        ("chains", "after {} attempts", "phonics.walks._WALKS_IN_ALL", 1),
        ("web", "on port {0:d} if", "cli.commands.serve._USUAL_PORT", 1),
        ("web", "up to {} fair puzzles each", "site.games._PUZZLES_A_GAME", 1),
        ("web", "at least {} of them", "site.games._FEWEST_RELATED", 1),
        ("web", "past {} letters", "site.words._MAX_KEYS", 1),
        ("web", "the first {} MB", "site.edition._MOST_PREFETCHED", 10**6),
    ],
)
def test_a_limit_is_the_codes(page, phrase, constant, unit):
    module, _, name = constant.rpartition(".")
    value = getattr(import_module(f"doublets.{module}"), name) // unit
    assert says(page, phrase.replace("{}", "{:,}").format(value))


@pytest.mark.parametrize(
    ("page", "phrase", "script", "code"),
    [
        ("worksheets", "up to 300 start words", "static/js/engine/setter.js", "STARTS_TRIED = 300;"),
        ("worksheets", "up to 200 pasted words", "static/js/sheet/sources.js", "= [24, 24, 20, 200];"),
        ("web", "up to 20 MB", "static/js/engine/list/decode.js", "MAX_BYTES = 20 * 2 ** 20;"),
        ("web", "the first 1,000 words", "static/js/engine/engine.js", "WORDS_IN_SAMPLE = 1000;"),
        ("web", "up to 400 other days", "static/js/game/slot.js", "MOST_EARLIER = 400;"),
        ("web", "within 3 seconds", "service-worker.js", "PATIENCE = 3000;"),
        ("web", "for 10 seconds", "static/js/site.js", "PATIENCE = 10_000;"),
    ],
)
def test_a_limit_is_the_scripts(page, phrase, script, code):
    assert says(page, phrase)
    assert code in (PACKAGE / "site" / script).read_text("utf-8")


@pytest.mark.parametrize(("letters", "steps", "title"), [(21, 1, ""), (20, 25, ""), (3, 1, "x" * 121)])
def test_a_sheet_refuses_what_is_past_its_limits(letters, steps, title):
    ladder = ["a" * letters]
    for step in range(steps):
        word, at = ladder[-1], step % letters
        ladder.append(word[:at] + chr(ord(word[at]) + 1) + word[at + 1 :])
    with pytest.raises(BadRequest, match=r"24 steps|120 characters"):
        Setter(ladder).worksheet(pairs=[" ".join(ladder)], title=title)
