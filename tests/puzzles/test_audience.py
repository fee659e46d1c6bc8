"""One audience decides which words are shown, wherever a word is shown."""

import pickle
import re
from pathlib import Path

import pytest
from showing import RUDE, exported, shown_on, words_in

from doublets import BadRequest, Setter, Solver, generate, open_puzzles
from doublets.wordlists.bundled import ENGLISH

UNFIT = ENGLISH.labelled("unfit")


def test_a_schools_site_shows_no_unfit_word_and_its_figures_are_its_solvers():
    site = Setter(school=True, block=["zebra", "cord"]).site()
    examples = {"meth", "pooed", "panty", "tush", "snog", "toke", "barf", "fecal", "tampon", "spermicides"}
    assert examples < UNFIT
    about_words = words_in(site.files["about.html"].decode())  # such as "slurs", in saying what is left out
    assert shown_on(site) & (UNFIT - about_words | {"zebra"}) == set()
    data = exported(site)
    assert (data["site"]["lists"], data["site"]["enableLengths"]) == (["basic", "common", "large"], [])
    assert "poop is blocked, so the target is" in " ".join(site.notices)
    assert data["site"]["games"] == [
        "daily",
        "related",
        "jumbled",
        "unlimited",
        "random3",
        "random4",
        "random5",
    ]
    assert not any(b"Poople" in text for name, text in site.files.items() if name.endswith(".html"))
    assert [group["mild"] for group in data["words-4"] if "poop" in group["words"]] == [True]
    assert "pot" in shown_on(site), "a word whose everyday sense is innocent"
    groups = (group for name in data if name.startswith("words-") for group in data[name])
    solver = Solver([word for group in groups if "mild" not in group for word in group["words"].split()])
    longest = re.findall(r"Longest ladders</dt><dd>(\d+) (.*?)</dd>", site.files["stats.html"].decode())
    assert len(longest) > 10
    for steps, links in longest:
        for start, end in re.findall(r"from=(\w+)&amp;to=(\w+)", links):
            assert solver.solve(start, end).steps == int(steps)


@pytest.mark.parametrize("setter", [{"school": True}, {}])
@pytest.mark.slow_but_first
def test_a_schools_own_english_list_is_filtered_too(setter):
    words = [*Solver(bundled="large").words("3-4", accepted=True)[::2], *RUDE.split(), "fuck", "poop"]
    site = Setter(words, **setter).site(school=not setter)
    assert shown_on(site) & set(words) & UNFIT == set()
    assert b"fuck" not in b"".join(site.files.values())
    assert [notice.code for notice in site.notices] == ["target_blocked"]


def test_every_command_takes_school(run):
    Path("pairs").write_text("ship suit\nmoth mesh")
    dealt = run("generate --school --pairs pairs --json", words=RUDE)
    assert [(p["par"], len(p["ladder"]) - 1) for p in dealt.json["puzzles"]] == [(3, 3), (2, 3)]
    assert run("sheet --school --pairs pairs --others list --clues --out s.html").status == 0
    game = run("play --school --from moth --to mesh", stdin=b"?\n" * 5 + b"give up\n")
    sheet = Path("s.html").read_text("utf-8").partition("<body>")[2]
    assert words_in(dealt.out + sheet + game.out) & UNFIT == set()
    assert "Not a word" in run("play --school --from ship --to suit", stdin=b"shit\n").out
    assert "--school blocks 'meth'" in run("generate --school --to meth").err
    assert "'meth' is a blocked word" in run("play --school --from meth --to mess").err


def test_a_schools_daily_game_has_a_target_of_its_own(run):
    outcome = run("play --daily --school")
    assert (outcome.status, "poop" in outcome.out) == (0, False)
    assert "poop is blocked, so the target is" in outcome.err


def test_a_school_is_told_when_there_are_no_labels_for_its_list(run):
    outcome = run("generate --school --number 1 --steps 2", words="haus maus laus laut haut gift")
    assert outcome.status == 0
    assert "For wordlist.txt, name the words that pupils must not see in a file for --block" in outcome.err


def test_clues_and_captions_with_an_unfit_word_are_left_out():
    Path("list").write_text("cat: a pet\ncot: a bed to kill for\ncog: a wheel\ndog: a pet")
    sheet = Setter("list", school=True).worksheet(pairs=["cat dog: Damn it all"], clues=True)
    assert ("a wheel" in sheet.html, "kill" in sheet.html, "Damn" in sheet.html) == (True, False, False)
    assert [notice.code for notice in sheet.notices] == ["captions_hidden", "missing_clues"]
    related = generate(200, related=True, school=True, seed=1)
    assert words_in(related.text()) & UNFIT == set()


def test_a_class_is_told_of_its_hidden_words():
    (notice,) = Setter(end_words=["rain", "kill", "snow"], school=True).notices
    assert (notice.code, notice.fields["example"]) == ("end_words_hidden", "kill")


def test_a_schools_file_stays_one():
    Setter(RUDE.split(), school=True).generate(pairs=["ship suit"]).save("days.json")
    plain = Setter(RUDE.split())
    assert plain.audit("days.json").changed == ()
    assert words_in(plain.extend("days.json", pairs=["moth mesh"]).text()) & UNFIT == set()


def test_a_file_from_elsewhere_is_made_fit():
    days = Setter().generate(3, to="poop", seed=1)
    assert "POOP" not in Setter(school=True).worksheet(puzzles=days).html
    days = Setter().generate(pairs=["pool poop loop"])
    assert "POOP" not in Setter(school=True).worksheet(puzzles=days).html


@pytest.mark.parametrize("options", [{"clues": True}, {"others": "list"}, {"layout": "book", "number": 30}])
@pytest.mark.slow_but_first
def test_a_bundled_sheet_has_no_grim_rung(options):
    setter = Setter()
    sheets = [setter.worksheet(seed=seed, **options) for seed in range(1, 4)]
    sheets.append(setter.worksheet(pairs=["pool loop", "dear deed"], **options))
    answers = [answer for sheet in sheets for answer in re.findall(r">([^<]*→[^<]*)", sheet.html)]
    assert words_in(" ".join(answers)) & ENGLISH.labelled("grim") == set()


def test_accepted_words_may_be_rungs_and_stay_with_their_file(run):
    Path("pairs").write_text("dome rome rope ripe")
    assert run("generate --pairs pairs").status == 2
    assert run("generate --pairs pairs --accept Rome --out p.json").status == 0
    assert open_puzzles("p.json")[0].ladder == ("dome", "rome", "rope", "ripe")
    assert run("audit --puzzles p.json")[::2] == (0, "")
    for source in ("--puzzles p.json", "--pairs pairs --accept rome"):
        assert run(f"sheet {source} --out s.html").status == 0
        assert "DOME → ROME" in Path("s.html").read_text("utf-8")
    with pytest.raises(BadRequest, match="r2d2"):
        generate(accept=["r2d2"])


def test_solve_and_hint_take_school(run):
    assert run("ship suit", words=RUDE).out == "ship --> shit --> suit\n"
    for line in ("solve ship suit", "solve ship suit --all", "hint ship suit --reveal word"):
        outcome = run(f"{line} --school")
        assert (outcome.status, words_in(outcome.out + outcome.err) & UNFIT) == (0, set())
    solver = pickle.loads(pickle.dumps(Solver(RUDE.split(), school=True)))
    assert solver.solve("ship", "suit") == ("ship", "skip", "skit", "suit")


def test_a_tasks_answer_is_fit_for_its_school(run):
    Path("pairs").write_text("rant rave")
    task = run("generate --pairs pairs --school --format tasks").json
    assert task["answer"].startswith("rant, ")
    assert words_in(task["answer"]) & UNFIT == set()


def test_a_blocked_word_is_in_no_clue():
    def clue_of_tail(**lists):
        return Setter(**lists).generate(pairs=["toil tail mail"], clues=True)[0].clues[1]

    assert (clue_of_tail(), clue_of_tail(block=["dog"])) == ("what a dog wags", None)


PLANTED = "cord"  # on the shortest ways from COLD to WARM, in clues, and on days of all the calendars
OUTPUTS = [
    "generate --number 300 --clues --json",
    "generate --related --number 300 --clues --format csv",
    "generate --jumbled --number 400",
    "generate --pairs pairs --clues --json",
    "generate --pairs pairs --format tasks",
    "generate --through class --json",
    "sheet --pairs pairs --others list --clues --out s.html",
    "sheet --pairs pairs --layout book --out s.html",
    "sheet --pairs pairs --layout card --out s.html",
    "sheet --puzzles earlier.json --layout lesson --out s.html",
    "sheet --through class --out s.html",
    "sheet --puzzles earlier.json --out s.html",
    "play --from cold --to card",
    "play --puzzles earlier.json --date 2027-01-01",
]


@pytest.mark.parametrize("line", OUTPUTS)
def test_no_output_shows_a_planted_word(run, line):
    def shown(more):
        seed = "--seed 1" if "--number" in line or "--through" in line else ""
        outcome = run(f"{line} {seed} {more}", stdin=b"?\n" * 5 + b"give up\n")
        assert outcome.status == 0, outcome.err
        sheet = Path("s.html").read_text("utf-8") if "s.html" in line else ""
        typeset = re.findall(
            "....", "".join(re.findall(r'centre word"[^>]*>(\w)<', sheet))
        )  # four boxes a word
        return words_in(
            " ".join([*typeset, outcome.out]) + re.sub(r'</span><span class="box[^>]*>', "", sheet)
        )

    Path("pairs").write_text("cold card\ncold warm")
    Path("class").write_text("cold\ncard")
    Path("block").write_text(PLANTED)
    Setter().generate(pairs=["cold card"], from_date="2027-01-01").save("earlier.json")
    assert PLANTED in shown("")
    assert PLANTED not in shown("--block block")
