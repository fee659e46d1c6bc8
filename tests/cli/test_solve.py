import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from doublets.cli.commands import COMMANDS

SMALL = "cat cot cog dot dog bat bag bog"


@pytest.mark.parametrize(
    ("line", "words", "ladder"),
    [
        ("COLD Warm", None, "cold cord card ward warm"),
        ("cat dog", "cat bat bag bog dog", "cat bat bag bog dog"),
        ("cat dog --list common", "cat bat bag bog dog", "cat cot cog dog"),
        ("cat cat", "cat cot", "cat"),
        ("hot dot", "hot dot", "hot dot"),
        ("cap zip", "cap zap zip", "cap zap zip"),
        ("hot dog", "hot dog cog pot dot", "hot dot dog"),
        ("table cable", "table cable", "table cable"),
        ("--any-ends table cable", "zip", "table cable"),
        ("solve valve", "solve salve valve", "solve salve valve"),
        ("check chick --prefer familiar", "check chick", "check chick"),
        ("solve hot dot", "hot dot", "hot dot"),
        ("four five", "four foul foil fail fall fill file five", "four foul foil fail fall fill file five"),
        ("hit cog --any-ends", "hot dot dog lot log cog", "hit hot dot dog cog"),
        ("hog --any-ends cog", "zip", "hog cog"),
        ("cart at", "cart cat at", "cart cat at"),
        ("cat act --moves change,add,remove", "cat at act", "cat at act"),
        ("cat art --moves change,anagram", "cat act art", "cat act art"),
        ("cold card", "cold Cord CARD", "cold cord card"),
        ("cat dog --avoid cog", SMALL, "cat cot dot dog"),
        ("cat dog --via dot", SMALL, "cat cot dot dog"),
    ],
)
def test_ladders(run, line, words, ladder):
    assert run(line, words=words) == (0, " --> ".join(ladder.split()) + "\n", "")


@pytest.mark.parametrize(
    ("line", "words", "status", "told"),
    [
        ("aqua cold", None, 1, "aqua has no neighbour"),
        ("hint aqua cold", None, 1, "aqua has no neighbour"),
        ("head tail", "head heal teal tell tail", 1, "tail has no neighbour"),
        ("stand brain", "stand bland brand braid brain", 1, "no ladder"),
        ("cat pin", "cat cot pin pig", 1, "different islands"),
        ("cat act", "cat at act", 1, "--moves change,add,remove"),
        ("cat cats --moves change", None, 1, "differ in length"),
        ("cat dog --avoid cot", "cat cot cog dot dog", 1, "avoided"),
        ("chaso order", None, 2, "Did you mean chaos"),
        ("hit cog", "hot dot dog cog", 2, "'hit' is not in wordlist.txt (the bundled list 'basic' has it"),
        ("cat dog --words nowhere.txt", None, 2, "nowhere.txt"),
        ("cat dog --words .", None, 2, "directory"),
        ("cat dog", "", 2, "wordlist.txt has no words"),
        ("cat", None, 2, "a start word and an end word"),
        ("", None, 2, "examples"),
        ("cat cot dog", None, 2, "doublets check"),
        ("cat dog --limit 2", None, 2, "--all"),
        ("cat dog --moves hop", None, 2, "'hop' is not a move"),
        ("cat dog --words a --list huge", None, 2, "not both"),
        ("c\x1b[2Jt dog", None, 2, "c\\x1b[2jt"),
        ("\udcff dog", None, 2, "not a word"),
    ],
)
def test_refusals_name_the_cause(run, line, words, status, told):
    outcome = run(line, words=words)
    assert (outcome.status, outcome.out) == (status, "")
    assert told in outcome.err


@pytest.mark.parametrize("separator", [",", "->", "-->", " "])
def test_separator(run, separator):
    assert run("lead gold --sep", separator).out == separator.join(["lead", "load", "goad", "gold"]) + "\n"


def test_all_count_and_json(run):
    assert (
        run("cat dog --all", words=SMALL).out == "cat --> cot --> cog --> dog\ncat --> cot --> dot --> dog\n"
    )
    assert run("cat dog --count").out == "2\n"
    answer = run("cat dog --all --limit 1 --json").json
    assert (answer["steps"], answer["count"], answer["ladders"]) == (3, 2, [answer["ladder"]])
    assert answer["list"]["name"] == "wordlist.txt"


def test_json_when_the_answer_is_no(run):
    outcome = run("cat zip --all --json", words="cat cot zip")
    assert outcome.status == 1
    assert [outcome.json[key] for key in ("steps", "ladder", "count", "ladders")] == [None, None, 0, []]
    assert outcome.json["why"]["start_island"] == 2


@pytest.mark.parametrize("more", ["", "--all", "--json", "--format dot"])
def test_a_repeated_word_is_never_printed_in_silence(run, more):
    assert "visits cat more than once" in run(f"cat cot --via bat {more}", words=SMALL).err


def test_pairs_are_answered_in_order_past_a_bad_line(run):
    Path("pairs.csv").write_bytes(
        "start,end\r\ncat,cog\r\n\r\ncat\r\ncat,zip\r\ncat,qqq\r\nDOG -> dot".encode("utf-16")
    )
    outcome = run("solve --pairs pairs.csv", words=f"{SMALL} zip")
    assert outcome[:2] == (2, "cat --> cot --> cog\nno ladder from cat to zip\ndog --> dot\n")
    assert [line.split(":")[1] for line in outcome.err.splitlines()] == [
        " pairs.csv, line 4",
        " pairs.csv, line 6",
    ]
    answers = map(json.loads, run("solve --pairs pairs.csv --json").out.splitlines())
    assert [(answer["steps"], "error" in answer) for answer in answers] == [
        *((2, False), (None, True), (None, False), (None, True), (1, False))
    ]


@pytest.mark.parametrize(
    "arguments",
    [
        ["cat", "cot", "dot", "dog"],
        ["cat --> cot --> dot --> dog"],
        ["CAT,COT,DOT,DOG"],
        ["cat-cot-dot-dog"],
        ["cat", "-->", "cot", "→", "dot,", "dog"],
    ],
)
def test_check_takes_a_pasted_ladder(run, arguments):
    assert run("check", *arguments, words=SMALL) == (0, "Legal: 3 steps, which is par on this list.\n", "")


def test_check_verdicts(run):
    assert "step 1, cat to bat" in run("check", stdin=b"cat\nbat\nbag\nbog\ndog", words=SMALL).out
    outcome = run("check cat cot dog --json")
    assert (outcome.status, outcome.json["par"], outcome.json["problems"][0]["step"]) == (1, 3, 2)


def test_hint(run):
    answer = run("hint cat bat dog --reveal word --json", words=SMALL).json
    assert [answer[key] for key in ("played", "remaining", "over_par", "next")] == [1, 3, 1, "bag"]
    assert "bag" not in run("hint cat bat dog --json").out
    assert run("hint cat bat dog --reveal letter").out.endswith("Change letter 3 to g.\n")
    stuck = run("hint cat cot dog --avoid cog,dot,bat --json")
    assert (stuck.status, stuck.json["remaining"]) == (1, None)


def test_neighbors_table_and_words(run):
    assert run("neighbors --of cot", words="cat cot cog dot dog at").out == "cat\ncog\ndot\n"
    assert (
        run("table --to dog --format csv").out
        == "word,steps,next\ndog,0,\ncog,1,dog\ndot,1,dog\ncot,2,cog\ncat,3,cot\n"
    )
    assert run("table --to dog --json").json["words"][-1] == {"word": "cat", "steps": 3, "next": "cot"}
    assert run("words --length 2").out == "at\n"
    assert run("--json words").json["words"] == ["at", "cat", "cog", "cot", "dog", "dot"]


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_leads_with_examples(run, command):
    outcome = run(f"{command} --help")
    assert outcome.status == 0
    assert "examples:\n  doublets " in outcome.out[:200]


PIECES = [
    *("check", "hint", "stats", "words", "table", "graph", "neighbors", "generate", "audit", "sheet", "play"),
    *(
        "cat",
        "dog",
        "at",
        "",
        "-",
        "--",
        "0",
        "3",
        "2-9",
        "é",
        "9" * 30,
        "x.html",
        "wordlist.txt",
        "add",
        "\0",
    ),
    *("--to", "--of", "--via", "--avoid", "--length", "--steps", "--all", "--json", "--moves", "--any-ends"),
    *("--column", "--encoding", "--out", "--puzzles", "--extend", "--pairs", "--words", "--daily", "--sep"),
]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=6))
def test_no_arguments_give_a_traceback(run, arguments):
    assert run("", *arguments, words=f"{SMALL} at").status in (0, 1, 2)
