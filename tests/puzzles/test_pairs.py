"""Every cell of a file of pairs is used, or is named in a notice."""

import csv
import datetime
import io
import json
import random
import re
from pathlib import Path

import pytest

import doublets
from doublets import BadRequest, Setter
from doublets.puzzles.pairs import read_pairs, rules_for
from doublets.puzzles.sources import pairs as source
from doublets.wordlists.bundled import BundledLexicon

RULES = rules_for(BundledLexicon("large"))


def read(text):
    Path("pairs").write_text(text, "utf-8")
    return read_pairs("pairs", None, RULES)


def brief(text):
    """Return each pair as one text: its ladder or ends, then any caption and day."""
    pairs = read(text)
    parts = ((" ".join(p.answer or p.words).lower(), p.caption, pairs.days.get(p.date)) for p in pairs.lines)
    return [" | ".join(map(str, filter(None, each))) for each in parts], [n.code for n in pairs.notices]


def generated(text, **options):
    Path("pairs").write_text(text, "utf-8")
    return doublets.generate(pairs="pairs", **options)


@pytest.mark.parametrize(
    ("text", "pairs"),
    [
        ("Start,End,,Start,End\ncold,warm,,head,tail\n,,,pig,sty", ["cold warm", "head tail", "pig sty"]),
        (
            "Start,End,Caption,Start,End,Caption\ncold,warm,In,pig,sty,Out",
            ["cold warm | In", "pig sty | Out"],
        ),
        ("Start,End\ncold,warm\n\nStart,End\npig,sty", ["cold warm", "pig sty"]),
        ("first,last,The winner and the loser", ["first last | The winner and the loser"]),
        ("1. first,last\n2. pig,sty", ["first last", "pig sty"]),
        ("first -> last\npig -> sty", ["first last", "pig sty"]),
        ("Easy,Hard,Tough going\npig,sty,Home", ["easy hard | Tough going", "pig sty | Home"]),
        ("Start,End,Captions\ncold,warm,Come in", ["cold warm | Come in"]),
        ("Start word,End word,Caption (optional)\ncold,warm,Come in", ["cold warm | Come in"]),
        ("start,end,caption\ncold,warm,Come in, sit down", ["cold warm | Come in, sit down"]),
        ("start,caption,end\ncold,Come in, sit down,warm", ["cold warm | Come in, sit down"]),
        ("Start,End\ncold,warm,Come in", ["cold warm | Come in"]),
        ("cold warm: Come in\npig sty: go home", ["cold warm | Come in", "pig sty | go home"]),
        ("#,Start,End\n#1,cold,warm\n2,pig,sty", ["cold warm", "pig sty"]),
        ("| Start | End |\n|---|---|\n| cold | warm |", ["cold warm"]),
        ("COLD: WARM\nPIG➜STY", ["cold warm", "pig sty"]),
        ("date,start,end\n2027-12-25,cold,warm", ["cold warm | 2027-12-25"]),
        (
            "2027-12-25 cold warm\npig,sty,Home,2027-12-26",
            ["cold warm | 2027-12-25", "pig sty | Home | 2027-12-26"],
        ),
        ("Date,From,To\n12/25/27,cold,warm\n1/2/28,a,i", ["cold warm | 2027-12-25", "a i | 2028-01-02"]),
        ("Date;From;To\n01.02.2028;cold;warm", ["cold warm | 2028-02-01"]),
        (
            'Date,From,To\n"March 2nd, 2027",a,i\n2027-03-03 00:00:00,i,o',
            ["a i | 2027-03-02", "i o | 2027-03-03"],
        ),
        (
            "Start,Rung 1,Rung 2,Rung 3,End\ncat,bat,bag,bog,dog\npig,,,,sty",
            ["cat bat bag bog dog", "pig sty"],
        ),
        ("Start,1,2,End\ncat,cot,dot,dog", ["cat cot dot dog"]),
        ("Word 1,Word 2,Word 3,Word 4\ncat,cot,dot,dog\npig,sty,,", ["cat cot dot dog", "pig sty"]),
        ('Start,End,Answer\ncat,dog,cat > cot > dot > dog\ncat,dog,"cot, dot"', ["cat cot dot dog"] * 2),
        ("cat,dog,cat cot dot dog", ["cat cot dot dog"]),
    ],
)
def test_a_file_of_which_every_cell_is_used(text, pairs):
    assert brief(text) == (pairs, [])


@pytest.mark.parametrize(
    "text",
    [
        "cold\twarm\tpig\tsty\nwet\tdry\thead\ttail",
        "cold,warm,,pig,sty\nwet,dry,,head,tail",
        "cold warm, pig sty, wet dry\nhead tail",
        "1. cold warm   2. pig sty\n3. wet dry   4. head tail",
        "cold to warm; pig to sty\nwet-dry / head-tail",
    ],
)
def test_several_pairs_on_a_row(text):
    assert brief(text) == (["cold warm", "pig sty", "wet dry", "head tail"], [])


@pytest.mark.parametrize("first", ["Easy,Hard", "Easy\tHard", "EASY - HARD", "Easy,Hard\n"])
def test_a_first_pair_in_capitals_is_a_pair(first):
    assert brief(f"{first}\ncold,warm\npig,sty")[0] == ["easy hard", "cold warm", "pig sty"]


@pytest.mark.parametrize(
    ("text", "pair", "named"),
    [
        ("start,end,hint,caption\ncold,warm,Try cord,Come in", "cold warm | Come in", "column 'hint'"),
        ("Start,End,Difficulty\ncold,warm,hard", "cold warm", "column 'Difficulty'"),
        ("Start,End,Caption\ncold,warm,\n,,Stray note", "cold warm", "Stray note"),
        ("start,end,caption\ncold,warm,NaN", "cold warm", "'NaN' (line 2)"),
        ("Date,Start,End\n01/02/2028,cold,warm", "cold warm", "'01/02/2028'; write dates as YYYY-MM-DD"),
        ("Date,Start,End\n2027-02-30,cold,warm", "cold warm", "'2027-02-30'"),
        ("cold,warm,Come in,easy", "cold warm | Come in", "'easy' (line 1)"),
        ("cold warm (for Amy)", "cold warm", "for Amy"),
        ("Start;End;Date;Note\ncold;warm;;\n;;;Ask Amy", "cold warm", "Ask Amy"),
        ("Start,End,Date\ncold,warm,\n,,2027-01-01", "cold warm", "2027-01-01"),
        ("Week five: cold warm", "cold warm", "'Week five' (line 1)"),
        ("Week 1: first, last", "first last", "'Week 1' (line 1)"),
        ("Week 5 ladders\n\ncold warm", "cold warm", "line 1, 'Week 5 ladders'"),
        ("first,last\ncold,warm", "cold warm", "line 1, 'first,last', for a heading"),
    ],
)
def test_what_is_not_used_is_named(text, pair, named):
    (notice,) = read(text).notices
    assert (brief(text)[0], named in notice) == ([pair], True)


def random_table(dice, words):
    """Return rows of cells that are all different, and their header."""

    def word():
        return words.pop()

    kinds = {
        "Start": word,
        "End": word,
        "Caption": lambda: f"{word().title()} the {word()}" + dice.choice(["", f", {word()}", "!"]),
        "Hint": lambda: f"try {word()}",
        "Date": lambda: f"{dice.randint(2027, 2999)}-0{dice.randint(1, 9)}-1{dice.randint(0, 9)}",
        "When": lambda: f"{dice.randint(1, 28)}/{dice.randint(1, 12)}/{dice.randint(2027, 2999)}",
        "Rung 1": word,
        "Answer": lambda: f"{word()} {word()}",
        "Pupil": lambda: word().title(),
        "": word,
    }
    names = ["Start", "End", *dice.choices(list(kinds), k=dice.randint(0, 4))]
    if dice.random() < 0.3:
        dice.shuffle(names)
    rows = [[kinds[name]() * (dice.random() < 0.9) for name in names] for _ in range(dice.randint(1, 4))]
    return rows, names


def test_every_cell_is_used_or_named():
    dice, everyday, files = random.Random(1), doublets.Solver(bundled="basic").words(4), 0
    everyday = [word for word in everyday if word not in ("from", "into")]
    for _ in range(400):
        rows, header = random_table(dice, dice.sample(everyday, 100))
        text, delimiter = io.StringIO(), dice.choice(",;\t|")
        rows_written = [header] * (dice.random() < 0.6) + rows
        if dice.random() < 0.7:
            csv.writer(text, delimiter=delimiter).writerows(rows_written)
        else:
            text.write("\n".join(f"{delimiter} ".join(row) for row in rows_written))
        try:
            pairs = read(text.getvalue())
        except BadRequest:
            continue
        files += 1
        used = [(p.words, p.answer, p.caption, p.date in pairs.days and p.date) for p in pairs.lines]
        told = [
            notice.fields
            for notice in pairs.notices
            if notice.code.endswith(("no_pair", "left_out", "no_shape"))
        ]
        known = set(re.findall(r"\w+", f"{used} {pairs.clues} {told}".replace("\\t", " ").lower()))
        for cell in (cell for row in rows for cell in row):
            assert set(re.findall(r"\w+", cell.lower())) <= known, (cell, text.getvalue())
    assert files > 350


def test_our_own_csv_reads_back_whole(run):
    text = "cat bat bag bog dog,=Pets, both\ntop stop step stem seem see set\ncold warm\ncat act art"
    first = generated(text, from_date="2027-01-01")
    first.save("p.csv")
    again = doublets.generate(pairs="p.csv")
    assert (list(again), again.notices) == (list(first), ())
    doublets.generate(1, related=True).save("related.csv")
    assert "column 'theme'" in run("generate --pairs related.csv").err


def test_our_own_csv_keeps_moves_that_its_ladder_does_not_show():
    generated("cat cot dot", moves="change,anagram").save("p.csv")
    assert doublets.generate(pairs="p.csv")[0].id == "cat-dot.change.anagram"


def test_a_faulty_answer_beside_a_pair_is_named_and_the_pair_is_kept():
    puzzles = generated("start,end,ladder\ncat,dog,cat cot cog dig")
    (notice,) = puzzles.notices
    assert (puzzles[0].goal, notice.code, "line 2" in notice) == (3, "answer_left_out", True)


def test_two_pairs_for_one_day_are_named():
    assert [n.code for n in generated("2027-01-01,cat,dog\n2027-01-01,cold,warm").notices] == [
        "day_taken_twice"
    ]


@pytest.mark.parametrize(
    ("ladder", "moves"),
    [
        ("top > stop > step > stem > seem > see > set", ["change", "add", "remove"]),
        ("cat act art", ["change", "anagram"]),
        ("cat cart card", ["change", "add", "remove"]),
        ("cat cot dot", ["change"]),
    ],
)
def test_a_whole_ladder_brings_its_moves(run, ladder, moves):
    generated(ladder).save("p.json")
    (puzzle,) = json.loads(Path("p.json").read_text())["puzzles"]
    assert (puzzle["ladder"], puzzle["moves"]) == (re.findall(r"\w+", ladder), moves)
    assert run("audit --puzzles p.json").status == 0


def test_moves_that_are_given_bind_a_whole_ladder():
    with pytest.raises(BadRequest, match="adds a letter"):
        generated("top stop step stem seem see set", moves="change")


@pytest.mark.parametrize("nothing", [float("nan"), None, ""])
def test_an_empty_cell_of_a_data_frame_is_no_caption(nothing):
    rows = [("cat", "dog", nothing), {"start": "pig", "end": "sty", "caption": nothing, "date": nothing}]
    puzzles = doublets.generate(pairs=rows)
    assert ([puzzle.caption for puzzle in puzzles], puzzles.notices) == ([None, None], ())


def test_the_keys_of_a_row_are_a_header():
    day, ladder = datetime.date(2027, 1, 1), ["cat", "cot", "dot", "dog"]
    puzzles = doublets.generate(
        pairs=[{"Start": "cat", "End": "dog", "date": day, "ladder": ladder, "by": "Amy"}]
    )
    assert (puzzles[0].date, list(puzzles[0].ladder)) == (day, ladder)
    assert [notice.fields["column"] for notice in puzzles.notices] == ["by"]
    with pytest.raises(BadRequest, match="pair 1: a line needs a start"):
        doublets.generate(pairs=[{"start": "", "end": "", "caption": "Oh"}])


@pytest.mark.parametrize("command", ["audit --puzzles", "play --puzzles", "generate --extend"])
def test_our_csv_is_no_puzzle_file_and_the_error_says_what_to_do(run, command):
    generated("cat dog").save("p.csv")
    outcome = run(f"{command} p.csv")
    assert (outcome.status, "spreadsheet" in outcome.err, "--pairs" in outcome.err) == (2, True, True)


def test_too_large_a_book_is_refused_before_any_pair_is_solved(monkeypatch):
    monkeypatch.setattr(source, "own_puzzle", None)
    with pytest.raises(BadRequest, match="1,000 puzzles in a book"):
        Setter().worksheet(pairs=[(word, "cold") for word in doublets.words(5)[:3000]], layout="book")


def test_a_pair_counts_once_towards_the_size_of_a_book(monkeypatch):
    monkeypatch.setattr("doublets.paper.book.layout.MAX_BOOK", 2)
    book = Setter().worksheet(pairs=["cat dog", "DOG CAT", "cat dog", "cold warm"], layout="book")
    assert (len(book.puzzles), book.notices[0].code, book.notices[0].fields["count"]) == (
        2,
        "puzzles_repeated",
        2,
    )


def test_dates_of_ones_own_stand_or_are_named(run):
    generated("2027-01-01,cat,dog").save("p.json")
    Path("pairs").write_text("2027-12-25,cold,warm")
    assert run("generate --extend p.json --pairs pairs --json").json["puzzles"][1]["date"] == "2027-12-25"
    assert "in place of the date given" in run("generate --pairs pairs --from-date 2028-01-01").err
