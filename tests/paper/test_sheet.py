import html
import re
from pathlib import Path

import networkx as nx
import pytest
from checker import wildcard_neighbors
from pypdf import PdfReader

from doublets import Setter, Solver
from doublets.paper.exercise import exercise
from doublets.puzzles.fair.generate import generate
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Request
from doublets.puzzles.vocabulary import Vocabulary
from doublets.wordlists.bundled import BundledLexicon


def sheet(run, options="", *more, **keywords):
    outcome = run(f"sheet --out sheet.html {options}", *more, **keywords)
    assert outcome.status == 0, outcome.err
    return Path("sheet.html").read_text("utf-8")


def test_given_letters_leave_one_answer_and_the_key_accounts_for_all():
    pool = Pool(Vocabulary(BundledLexicon("large")))
    graph = nx.Graph(wildcard_neighbors(pool.accepted.lexicon.of_length(4)))
    for puzzle in generate(pool, Request(range(4, 5)), 25, "1"):
        ladders = list(map(tuple, nx.all_shortest_paths(graph, puzzle.start, puzzle.end)))
        given = exercise(pool, puzzle, "fill").given
        assert [x for x in ladders if all(x[step][at] == puzzle.ladder[step][at] for step, at in given)] == [
            puzzle.ladder
        ]
        assert len(given) < puzzle.par
        listed = exercise(pool, puzzle, "list")
        assert set(listed.others) < set(ladders)
        assert 1 + len(listed.others) + listed.unlisted == len(ladders)


def test_text_stays_text_and_nothing_is_fetched(run):
    Path("list.tsv").write_text(
        "maß\ta measure\nmaé\t<script>alert(1)</script> & co\nmoé\tthe end of it", "utf-8"
    )
    Path("pairs").write_text("maß moé", "utf-8")
    page = sheet(run, "--words list.tsv --pairs pairs --clues --title", "<img src=x>")
    assert not re.search(r"<script|<img|<link|url\((?!\"data:font)", page)
    assert 'contenteditable="true"><script>alert(1)</script> & co<' in html.unescape(page)
    assert "MAß → MAÉ → MOÉ" in page


def test_a_setters_whole_ladder_becomes_the_answer(run):
    Path("pairs").write_text("cat, bat, bag, bog, dog\nhead to tail\n")
    page = sheet(run, "--pairs pairs")
    assert "CAT → BAT → BAG → BOG → DOG" in page
    assert "HEAD to TAIL" in page


def test_a_puzzle_file_gives_its_own_ladders(run):
    puzzles = run("generate --number 3 --out p.json --json").json["puzzles"]
    page = sheet(run, "--puzzles p.json")
    assert all(" → ".join(puzzle["ladder"]).upper() in page for puzzle in puzzles)


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("cat qqq", 2, "line 2"),
        ("cat dog cot", 2, "at once"),
        ("aqua echo", 1, "no ladder"),
        ("comedy charge", 2, "fit"),
    ],
)
def test_a_bad_pair_writes_nothing(run, line, status, cause):
    Path("pairs").write_text(f"cat dog\n{line}")
    outcome = run("sheet --out sheet.html --pairs pairs --list common")
    assert (outcome.status, Path("sheet.html").exists()) == (status, False)
    assert cause in outcome.err


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_six_ladders_with_clues_fill_one_page_and_the_key_another(run, need, paper, size):
    outcome = run(f"sheet --out sheet.pdf --clues --seed 1 --paper {paper}")
    need("WeasyPrint" not in outcome.err, "WeasyPrint and Pango")
    ladders, key = PdfReader("sheet.pdf").pages
    assert (round(key.mediabox.width), round(key.mediabox.height)) == size
    assert "Answer key" in key.extract_text()
    assert "→" not in ladders.extract_text()


def test_a_class_list_without_fair_pairs_still_gives_a_sheet(run):
    words = ["rain", "snow", "wind", "cloud", "storm", "sun", "fog", "frost", "thunder", "weather"]
    Path("class.txt").write_text("\n".join(words))
    targets = re.findall(r"<h2>\d\. \w+ to (\w+)", sheet(run, "--end-words class.txt --seed 1"))
    assert len(set(targets)) == 6
    assert set(map(str.lower, targets)) <= set(words)


@pytest.mark.parametrize("length", [6, 7])
@pytest.mark.slow_but_first
def test_with_clues_every_rung_has_one(length):
    setter, solver = Setter(), Solver()
    for seed in range(5):
        sheet = setter.worksheet(length=length, clues=True, seed=seed)
        assert all(solver.clue(word) for puzzle in sheet.puzzles for word in puzzle.ladder[1:-1])
        assert sheet.notices == ()


def test_a_list_with_few_clues_is_dealt_from_those():
    Path("list").write_text("haus\nmaus: ein Tier\nmais: ein Korn\nmait\nxaut\nxaux\nxoux\nxoxx", "utf-8")
    for seed in range(8):
        (puzzle,) = Setter("list").worksheet(1, steps=3, clues=True, seed=seed).puzzles
        assert set(puzzle.ladder[1:-1]) == {"maus", "mais"}


def test_a_sheet_without_any_clue_does_not_mention_them():
    sheet = Setter(["haus", "maus", "mais", "mait"]).worksheet(1, clues=True)
    assert "clue" not in sheet.html.partition("<body>")[2]
    assert [notice.code for notice in sheet.notices] == ["no_clues"]


def test_clues_make_given_letters_needless():
    for options, is_filled in [
        ({}, True),
        ({"clues": True}, False),
        ({"clues": True, "others": "fill"}, True),
    ]:
        assert ("filled in" in Setter().worksheet(pairs=["cold warm"], **options).html) == is_filled


def test_instructions_say_what_to_do_on_each_rung(run):
    Path("pairs").write_text("cat bat bit bid bird bid lid\nscare stare store stork")
    tasks = re.findall(
        r'"task">([^<]*)', sheet(run, "--pairs pairs --instructions --moves change,add,remove")
    )
    assert tasks == [
        *(f"change the {place} letter" for place in ("first", "middle", "last")),
        "add a letter",
        "take a letter away",
        *(f"change the {place} letter" for place in ("second", "middle")),
    ]


def test_chains_print_as_boxes_and_a_script(run):
    line = "chain --spellings s,a,t,p,i,n,sh,ck --practice sh --number 2 --seed 1 --out chains.html --json"
    chains = run(line).json["chains"]
    boxes, script = Path("chains.html").read_text("utf-8").split('class="key"')
    sizes = [row.count('<span class="box"></span>') for row in boxes.split("<tr>")[1:]]
    assert sizes == [len(units) for chain in chains for units in chain["units"]]
    assert "Change {} to {}. Which sound".format(*chains[1]["words"]) in script
    assert run(line.replace("seed 1", "seed 2")).status == 0


@pytest.mark.parametrize(
    ("options", "refusal"),
    [
        ("--layout card --paper letter", "--paper does not go with --layout card"),
        ("--layout lesson --others list", "--others does not go with --layout lesson"),
        ("--layout lesson --jumbled", "do not go with --layout lesson"),
        ("--layout infant --author Me", "--layout book"),
        ("--paper 6x9", "--paper 6x9 goes with --layout book"),
    ],
)
def test_a_refusal_names_the_layout(run, options, refusal):
    outcome = run(f"sheet --out s.html {options}")
    assert (outcome.status, refusal in outcome.err) == (2, True)


@pytest.mark.parametrize("option", ["--others list", "--instructions"])
def test_an_option_that_jumbled_ladders_have_no_use_for_is_named(run, option):
    assert f"{option.split()[0]} has no effect" in run(f"sheet --out s.html --jumbled {option}").err
    assert "has no effect" not in run(f"sheet --out s.html {option}").err
