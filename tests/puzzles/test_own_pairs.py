import csv
import io
import json
from pathlib import Path

import pytest

import doublets
from doublets import BadRequest, Setter
from doublets.puzzles.pairs import read_pairs, rules_for
from doublets.puzzles.related_pairs import collection
from doublets.wordlists.bundled import BundledLexicon


def dealt(run, text, options=""):
    Path("pairs").write_text(text, "utf-8")
    outcome = run(f"generate --pairs pairs --json {options}")
    assert outcome.status == 0, outcome.err
    return outcome.json["puzzles"]


@pytest.mark.parametrize(
    ("line", "caption"),
    [
        ("Drive PIG into STY", "Drive PIG into STY"),
        ("3. Drive the PIG into its STY... gently!  # mine", "Drive the PIG into its STY... gently!"),
        ("- Quick, Henry: a PIG's loose, so find a STY", "Quick, Henry: a PIG's loose, so find a STY"),
        ('"Home, PIG, to your STY"', "Home, PIG, to your STY"),
        ("Drive pig into sty", "Drive pig into sty"),
        ("pig sty Into the STY, PIG", "Into the STY, PIG"),
        ("pig,sty,Home at last", "Home at last"),
        ("pig, sty, Well, well", "Well, well"),
        ('"pig","sty","Well, ""well"""', 'Well, "well"'),
        ("pig\tsty\tInto the STY, PIG\t3", "Into the STY, PIG"),
        ("pig;sty;Farm;;", "Farm"),
        ("pig sty: the way home", "the way home"),
        ("pig - sty - <b>the</b> way home", "<b>the</b> way home"),
        ("Caption,End,Start\nThe way home,sty,pig", "The way home"),
        ("pig,sty,\x1b[2J the way home", "\\x1b[2J the way home"),
        ('"pig","sty","The way\nhome"\n"cat","dog","Pets"', "The way home"),
        ("Get from PIG to STY", "Get from PIG to STY"),
        ("pig,sty,Go from farm to fair", "Go from farm to fair"),
        ("pig sty Home at last", "Home at last"),
        ("pig,sty,Stay", "Stay"),
        ("pig to sty: Come in", "Come in"),
        ("pig -> sty: Come in", "Come in"),
        ("1,pig,sty,Home at last", "Home at last"),
        ('pig\tsty\t"Home," said the PIG', '"Home," said the PIG'),
        ("pig pit sit sat say sty,Home at last", "Home at last"),
        ("pig, pit, sit, sat, say, sty, Home, at last", "Home, at last"),
        ("Drive PIG into STY: pig wig wag way say sty", "Drive PIG into STY"),
        ("pig,sty,pig wig wag way say sty", None),
        ("pig sty", None),
        ("PIG to STY", None),
        ("From PIG to STY", None),
        ("Week five: PIG to STY", None),
        ("pig,sty,MY OWN farm", "MY OWN farm"),
        ("pig,sty,5", None),
        ("PIG pit sit sat say STY", None),
    ],
)
@pytest.mark.parametrize("other", ["", "\ncat dog\ncold warm", "\nMake COLD turn WARM\nA CAT is no DOG"])
def test_captions_as_people_write_them(run, line, caption, other):
    puzzle = dealt(run, line + other * ("\n" not in line))[0]
    assert (puzzle["id"], puzzle["caption"]) == ("pig-sty", caption)


@pytest.mark.parametrize(
    "heading",
    [
        "Word Ladders, Week 5",
        "Word ladders - set one",
        "WORD LADDERS - Week 5",
        "WORD LADDERS for Year 4",
        "PART TWO: harder ones",
        "Extra challenge - try these",
        "Mrs Lee, Room 12, Spring term",
    ],
)
def test_a_heading_is_no_captioned_pair(run, heading):
    assert [puzzle["id"] for puzzle in dealt(run, f"{heading}\n\ncold warm\ncat dog")] == [
        "cold-warm",
        "cat-dog",
    ]


@pytest.mark.parametrize(
    "line",
    [
        "head, hell, tall, tail",
        "cold,card,warm",
        "cat,cob,cub,dog",
        "HEAD hell tall TAIL",
    ],
)
def test_a_ladder_with_a_slip_is_no_captioned_pair(run, line):
    Path("pairs").write_text(line)
    assert "letters at once" in run("generate --pairs pairs").err


def test_every_bundled_caption_can_be_read_as_a_column():
    for (start, end), (caption, _) in collection().items():
        row = io.StringIO()
        csv.writer(row).writerow([start, end, caption])
        for line in (row.getvalue(), f"{start}\t{end}\t{caption}"):
            Path("pairs").write_text(line)
            assert read_pairs("pairs", None, rules_for(BundledLexicon("large"))).lines[0][:2] == (
                [start, end],
                caption,
            )


def test_a_puzzle_with_other_moves_says_so():
    for layout in ("standard", "book"):
        html = Setter().worksheet(pairs=["one two", "dog color"], layout=layout).html
        assert "At each step, change one letter to" in html
        assert html.count("Here you may change one letter, add one letter or take one letter away.") == 1


def test_pairs_are_graded_dated_and_hold(run):
    wild, cat = dealt(run, "wild tame\ncat dog", "--from-date 2027-01-01 --out days")
    assert (wild["par"], wild["everyday_par"], len(wild["ladder"]), wild["difficulty"]) == (4, 5, 6, "medium")
    assert (cat["par"], cat["everyday_par"], cat["difficulty"], cat["date"]) == (3, 3, "easy", "2027-01-02")
    assert run("audit --puzzles days").status == 0
    assert "experts can do it in 4" in run("play --puzzles days --date 2027-01-01").out


def test_the_library_takes_pairs_and_captions():
    puzzles = doublets.generate(pairs=["Drive PIG into STY", ("cat", "dog", "Pets, both"), ("cold", "warm")])
    assert [puzzle.caption for puzzle in puzzles] == ["Drive PIG into STY", "Pets, both", None]
    rows = [
        ("Cold", "Warm", "From HOT to ICE"),
        ("cat", "dog", None),
        {"start": "pig", "end": "sty", "caption": "Oh"},
    ]
    assert [(puzzle.id, puzzle.caption) for puzzle in doublets.generate(pairs=rows)] == [
        ("cold-warm", "From HOT to ICE"),
        ("cat-dog", None),
        ("pig-sty", "Oh"),
    ]
    with pytest.raises(BadRequest, match="does not go with"):
        doublets.generate(pairs=["cat dog"], related=True)


def test_an_answer_that_is_not_everyday_is_kept_without_an_everyday_par(run):
    text = "cat bat bag bog dog\nbait baht"
    Path("pairs").write_text(text + "\nmilk oleo")
    assert "line 3: the shortest answer needs" in run("generate --pairs pairs").err
    own, _, rare = dealt(run, text + "\nmilk oleo", "--out p")
    assert (own["ladder"], own["everyday_par"], rare["everyday_par"]) == (text.split()[:5], None, None)
    assert run("audit --puzzles p").status == 0
    assert Setter().worksheet(puzzles="p").puzzles[0].ladder.steps == 4
    (mended,) = Setter(block=["bag"]).worksheet(1, puzzles="p").puzzles
    assert (mended.id, mended.everyday_par) == ("cat-dog", 3)


def test_ends_outside_the_list_stay_allowed(run):
    dealt(run, "Bring MAX a BED", "--any-ends --out p")
    dealt(run, "Bring ZEV a BED", "--any-ends --out q")
    assert run("audit --puzzles q").status == 0
    assert "--any-ends" in run("generate --pairs pairs").err


def test_extending_with_pairs_leaves_out_those_that_came_before(run):
    dealt(run, "cat dog", "--from-date 2027-01-01 --out days")
    Path("pairs").write_text("dog cat\ncold warm\ncold warm")
    told = run("generate --extend days --pairs pairs").err
    assert "left out 2 pairs that came before, such as pairs, line 1" in told
    assert "added 1 puzzle to days, up to 2027-01-02" in told
    assert "added 0 puzzles" in run("generate --extend days --pairs pairs").err
    assert "holds your own pairs" in run("generate --extend days").err
    assert run("generate --extend days --related --number 1 --json").json["puzzles"][2]["theme"]


@pytest.mark.parametrize("out", ["p.json", "p.csv"])
def test_a_caption_of_yours_is_never_lost(run, out):
    assert run(f"generate --related --out {out}").status == 0
    dealt(run, "cat,dog,=1+1 pets", f"--out {out}")
    dealt(run, "cat,dog,=1+1 pets\ncold warm", f"--out {out}")
    before = Path(out).read_text()
    copy = out.replace("p.", "p.3.")
    assert f"is kept as {copy}" in run(f"generate --out {out}").err
    assert Path(copy).read_text() == before


def test_a_caption_stays_text_in_a_spreadsheet_and_on_a_page(run):
    dealt(run, "cat,dog,=1+1 <i>pets</i>", "--out p.csv")
    assert next(csv.DictReader(Path("p.csv").read_text().splitlines()))["caption"] == "'=1+1 <i>pets</i>"
    for layout in ("standard", "book"):
        assert " =1+1 &lt;i&gt;pets" in Setter().worksheet(pairs="p.csv", layout=layout).html.replace(
            ">", " "
        )


def test_keys_that_a_user_had_added_still_open(run):
    document = run("generate --number 1 --json").json
    document["puzzles"][0] |= {"caption": {"de": "x"}, "theme": "mine", "everyday_par": "?"}
    Path("p").write_text(json.dumps(document))
    assert run("audit --puzzles p").status == 0
    assert run("generate --extend p --json").json["puzzles"][0] == document["puzzles"][0]


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("--from cold", 2, "both"),
        ("--from cold --to cold", 2, "same word"),
        ("--from cold --to wrm", 2, "not in"),
        ("--from aqua --to echo", 1, "no ladder"),
        ("--from cold --to warm --daily", 2, "daily"),
        ("--from cold --to warm --steps 4", 2, "--steps"),
    ],
)
def test_a_pair_that_cannot_be_played(run, line, status, cause):
    outcome = run(f"play {line}")
    assert outcome.status == status
    assert cause in outcome.err


def test_playing_a_pair(run):
    told = run("play --from COLD --to warm", stdin=b"cord\ncard\nward\nwarm\n").out
    assert "Solved in 4 steps, which is par" in told
    assert "Another" not in told
