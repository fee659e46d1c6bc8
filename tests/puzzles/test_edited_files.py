"""A calendar that was edited, or whose words were, gets one verdict from audit, play, sheet and site."""

import json
import re
from pathlib import Path

import pytest

WORDS = "cold cord card ward warm word worm bold bolt boot boat coat cost cast cart wart"
COMMANDS = ["audit", "play", "sheet --out sheet.html", "site --out site", "generate --number 1"]


def day(date, ladder):
    words = ladder.split()
    facts = {"par": len(words) - 1, "count": 1, "difficulty": "medium", "ladder": words}
    return {"date": date, "start": words[0], "end": words[-1], **facts}


FIRST, SECOND = day("2027-01-01", "cold cord card cart cast"), day("2027-01-02", "boot bolt bold cold cord")


@pytest.fixture
def use(run):
    """Return what each command makes of some days: its outcome, and the ladders that it uses."""

    def use(*days, options="", **settings):
        named = {
            "name": "wordlist.txt",
            "fingerprint": run("words --json", words=WORDS).json["list"]["fingerprint"],
        }
        Path("days.json").write_text(json.dumps({"format": 1, "list": named, **settings, "puzzles": days}))
        audit, *others = (
            run(f"{line} --puzzles days.json {options}") for line in ("audit --json", *COMMANDS[1:4])
        )
        ladders = {}
        if others[1].status == 0:
            keys = re.findall(r">(\w+ → [^<]*)<", Path("sheet.html").read_text("utf-8"))
            ladders["sheet"] = [key.lower().split(" → ") for key in keys]
        if others[2].status == 0:
            ladders["site"] = [
                p["ladder"] for p in json.loads(next(Path("site").rglob("puzzles-daily.json")).read_text())
            ]
            games = [
                run(f"play --puzzles days.json {options} --date 2027-01-0{n}", stdin=b"give up")
                for n in (1, 2)
            ]
            ladders["play"] = [
                re.search("shortest ladder: (.*)", game.out)[1].split(" --> ") for game in games
            ]
            assert [re.search(r"#(\d)", game.out)[1] for game in games] == ["1", "2"]
        return audit, others, ladders

    return use


AS_STORED = {use: [FIRST["ladder"], SECOND["ladder"]] for use in ("sheet", "site", "play")}


def test_words_in_capitals_are_the_same_words(use):
    audit, _, ladders = use(
        FIRST | {"start": "COLD", "end": "Cast "}, day("2027-01-02", "BOOT BOLT BOLD COLD CORD")
    )
    assert (audit.status, audit.err, ladders) == (0, "", AS_STORED)


@pytest.mark.parametrize(
    "ladder", ["cold cxrd card cart cast", "cold cord ward cart cast", "clod cord card cart cast"]
)
def test_a_mistyped_ladder_is_never_an_answer(use, ladder):
    audit, others, ladders = use(FIRST | {"ladder": ladder.split()}, SECOND)
    assert (audit.status, list(audit.json["changed"][0]["changes"]), ladders) == (1, ["ladder"], AS_STORED)
    assert all("cold-cast" in outcome.err for outcome in others)


def test_days_out_of_order_are_played_in_order(use):
    audit, others, ladders = use(SECOND, FIRST)
    assert (audit.status, ladders["site"], ladders["play"]) == (0, AS_STORED["site"], AS_STORED["play"])
    assert all("2027-01-01 stands after 2027-01-02" in outcome.err for outcome in (audit, *others))


def test_a_gap_is_told(use):
    assert "no puzzle for 2027-01-02" in use(FIRST, SECOND | {"date": "2072-01-02"})[0].err


def test_two_puzzles_on_one_date_make_no_calendar_but_still_a_sheet(use):
    audit, (play, sheet, site), ladders = use(FIRST, SECOND | {"date": "2027-01-01"})
    assert (audit.status, audit.json["changed"][0]["facts"]["date"]["fields"]) == (1, {"other": "cold-cast"})
    assert (play.status, site.status, ladders) == (2, 2, {"sheet": AS_STORED["sheet"]})
    assert all("two puzzles for 2027-01-01" in outcome.err for outcome in (play, sheet, site))


@pytest.mark.parametrize(
    ("option", "words", "unwanted"),
    [
        ("--puzzle-words", WORDS.replace("boot ", ""), "boot"),
        ("--block", "boot", "boot"),
        ("--block", "bolt", "bolt"),
    ],
)
def test_an_unfair_day_has_the_same_substitute_everywhere(use, option, words, unwanted):
    Path("some").write_text("\n".join(words.split()))
    audit, _, ladders = use(FIRST, SECOND, options=f"{option} some")
    assert [(puzzle["id"], list(puzzle["changes"])) for puzzle in audit.json["changed"]] == [
        ("boot-cord", ["fairness"])
    ]
    assert ladders["sheet"] == ladders["site"] == ladders["play"]
    assert (ladders["play"][0], unwanted in ladders["play"][1]) == (FIRST["ladder"], False)


def test_a_chosen_target_need_be_no_puzzle_word(run):
    run("generate --number 2 --out days.json")
    for target in ("poop", "hell"):
        assert run(f"generate --extend days.json --number 1 --to {target}").status == 0
    assert run("audit --puzzles days.json").status == 0

    run("generate --extend days.json --number 2 --to dead")
    as_first_released = json.loads(Path("days.json").read_text())
    del as_first_released["targets"], as_first_released["puzzles"][2:4]
    Path("days.json").write_text(json.dumps(as_first_released))
    assert run("audit --puzzles days.json").status == 0


def test_ends_are_not_judged_without_the_end_words_that_they_came_from(run):
    Path("class").write_text("zine\nwoad")
    assert run("generate --end-words class --number 1 --steps 2-9 --out days.json").status == 0
    outcome = run("audit --puzzles days.json")
    assert (outcome.status, "--end-words 'class'" in outcome.err) == (0, True)


@pytest.mark.parametrize("command", COMMANDS)
def test_a_file_from_an_own_list_never_falls_back_on_english(run, command):
    Path("deutsch").write_text("gift\nlift\nluft\nduft\nlust\nlast\nmast")
    run("generate --words deutsch --number 1 --out days.json")
    outcome = run(f"{command} {'--extend' if 'generate' in command else '--puzzles'} days.json")
    assert (outcome.status, "made from 'deutsch'; name today's list with --words" in outcome.err) == (2, True)


@pytest.mark.parametrize("command", [command for command in COMMANDS if "site" not in command])
def test_a_file_from_a_bundled_list_brings_its_list(run, command):
    run("generate --list basic --number 30 --seed 1 --from-date 2020-01-01 --out days.json")
    outcome = run(f"{command} {'--extend' if 'generate' in command else '--puzzles'} days.json")
    assert (outcome.status, "audit" in outcome.err, "other words" in outcome.err) == (0, False, False)


@pytest.mark.parametrize("odd", ["\ud800", "\u2028", "\x1b[2J"])
def test_odd_text_in_a_file_stays_text(run, use, odd):
    use(FIRST | {"difficulty": odd, "note": odd}, SECOND, seed=odd)
    Path("days.json").write_bytes(Path("days.json").read_bytes().replace(rb"\u2028", "\u2028".encode()))
    assert run("generate --extend days.json --number 1 --out days.csv").status == 0
    assert odd not in Path("days.csv").read_text("utf-8")
    assert run("generate --extend days.json --number 1").status == 0
    assert json.loads(Path("days.json").read_text("utf-8"))["puzzles"][0]["note"] == odd
