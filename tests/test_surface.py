"""The public names, and that the library gives what the command gives."""

import dataclasses
import inspect
import json
import math
import pickle
import re
import typing
from pathlib import Path

import networkx as nx
import pytest

import doublets
from doublets import BadRequest, DoubletsError, NotEnoughPuzzles, Setter, Solver

WORDS = "cat cot cog dot dog bat bag bog big dig pig pit pat"


def public(thing):
    fields = [field.name for field in dataclasses.fields(thing)] if dataclasses.is_dataclass(thing) else []
    return " ".join(sorted(name for name in {*vars(thing), *fields} if not name.startswith("_")))


def test_the_public_names():
    """Programs rely on these. Add one on purpose; never remove one."""
    assert " ".join(doublets.__all__) == (
        "Audit BadRequest Chain Check Daily DoubletsError Explanation Game Hint IllegalLadder Ladder "
        "NoLadder NotEnoughPuzzles Notice Puzzle "
        "Puzzles Setter Site Solver Stats UnknownWord WordListError Worksheet "
        "chains generate open_puzzles solve words"
    )
    assert [getattr(doublets, name).__name__ for name in doublets.__all__] == doublets.__all__
    assert not hasattr(doublets, "Question")


@pytest.mark.parametrize(
    ("name", "members"),
    [
        (
            "Solver",
            "check clue count define edges fingerprint hint ladders neighbors notices report solve stats "
            "table to_dict why_not words",
        ),
        ("Setter", "audit daily extend generate notices site worksheet"),
        ("Game", "from_dict hint opening over play puzzle reply share to_dict undo won words"),
        ("Chain", "notices to_dict units words"),
        ("Ladder", "repeats steps to_dict"),
        ("Check", "lost_par_at par problems score steps to_dict valid words"),
        ("Hint", "clue end letter move next over_par played position remaining reveal to_dict word"),
        ("Explanation", "advice code end end_island fields ladder reason start start_island to_dict way_out"),
        (
            "Puzzle",
            "caption chosen clues count date difficulty end everyday_par goal id kind ladder leaps moves "
            "order par riddle start theme to_dict",
        ),
        ("Puzzles", "notices save seed text to_dict"),
        ("Audit", "changed checked notices to_dict"),
        ("Daily", "date notices number puzzle to_dict"),
        ("Worksheet", "html notices puzzles save seed to_dict"),
        ("Site", "files notices save target to_dict"),
    ],
)
def test_the_public_members(name, members):
    assert public(getattr(doublets, name)) == members


PUZZLES = (
    "length steps to unique difficulty moves seed related theme pairs any_ends accept through leaps jumbled"
)
PUZZLES += " lang skip clues clue_style"
LISTS = (
    "bundled frequencies top level school encoding names form column header fold_accents turkish keep_letters"
)
WORD_FILES = "puzzle_words end_words block"
SHEETS = (
    "title layout paper instructions others stage spellings accent author subtitle press large_print size"
)
SHEETS += " practice word_bank"


@pytest.mark.parametrize(
    ("function", "keywords"),
    [
        (Setter, f"{LISTS} {WORD_FILES}"),
        (Setter.generate, f"{PUZZLES} from_date every"),
        (Setter.extend, f"{PUZZLES} from_date every"),
        (Setter.worksheet, f"{PUZZLES} {SHEETS} messages"),
        (Setter.site, "to moves title clue_style url lang messages"),
        (doublets.generate, f"words {LISTS} {WORD_FILES} {PUZZLES} from_date every"),
        (doublets.chains, "steps number seed moves practice blends stage accent chains encoding"),
    ],
)
def test_help_lists_the_public_keywords(function, keywords):
    listed = re.findall(r"(?m)^    (\w+): \w", inspect.getdoc(function).partition("Keywords:")[2])
    assert sorted(listed) == sorted(keywords.split())


def test_a_solver_takes_the_keywords_of_a_list():
    assert set(inspect.signature(Solver).parameters) == {"words", *LISTS.split()}


def test_any_puzzles_may_be_skipped():
    setter = Setter(WORDS.split())
    puzzles = setter.generate(4, seed=1)
    for skip in (puzzles[:2], [puzzles[:1], puzzles[1]], iter(puzzles[:2])):
        left = setter.generate(pairs=[each.ladder for each in puzzles], skip=skip)
        assert [each.id for each in left] == [each.id for each in puzzles[2:]]


def test_annotations_can_be_read_at_run_time():
    for method in ("solve", "check", "hint", "why_not", "stats"):
        assert typing.get_type_hints(getattr(Solver, method))["return"]


@pytest.mark.parametrize(
    ("line", "ask"),
    [
        ("cold warm", lambda solver: solver.solve("cold", "warm")),
        ("check cat cxt dog", lambda solver: solver.check("cat cxt dog")),
        ("hint cold cord warm --reveal letter", lambda s: s.hint("cold cord", "warm", reveal="letter")),
        ("hint cold cord cord --reveal word", lambda s: s.hint("cold cord", "cord", reveal="word")),
        ("stats --length 2-3", lambda solver: solver.stats((2, 3))),
        ("stats --to dog --no-distances", lambda solver: solver.stats(to="dog", distances=False)),
    ],
)
def test_to_dict_is_the_results_part_of_the_commands_json(run, line, ask):
    whole, part = run(f"{line} --json").json, ask(Solver()).to_dict()
    assert whole.pop("list") == Solver().to_dict()
    assert whole == part or whole == part | {"moves": ["change"]}


def test_explanations_and_reports_are_the_commands_too(run):
    why, asked = run("aqua echo --json").json["why"], Solver().why_not("aqua", "echo").to_dict()
    assert why.pop("advice").startswith("With --moves")
    assert asked.pop("advice").startswith("With moves=")
    assert why == asked
    assert run("words --report --json", words=WORDS).json == Solver("wordlist.txt").report()


@pytest.mark.parametrize(
    ("line", "options"),
    [
        ("--number 20 --length 5 --seed 7", {"number": 20, "length": 5, "seed": 7}),
        ("--theme Food --difficulty easy --seed 7", {"theme": "Food", "difficulty": "easy", "seed": 7}),
        ("--length 3-4 --steps 4-5 --seed 0", {"length": range(3, 5), "steps": (4, 5), "seed": 0}),
        (
            "--list basic --to POOP --unique --seed a",
            {"list": "basic", "to": "POOP", "unique": True, "seed": "a"},
        ),
        (
            "--words mine --block few --from-date 2027-01-01 --number 2 --moves change,add --seed 1",
            {"words": "mine", "block": Path("few"), "from_date": "2027-01-01", "number": 2}
            | {"moves": ["change", "add"], "seed": 1},
        ),
    ],
)
def test_generate_deals_the_commands_puzzles(run, line, options):
    Path("mine").write_text("\n".join(WORDS.split()))
    Path("few").write_text("pit")
    document, puzzles = run(f"generate --json {line}").json, doublets.generate(**options)
    assert puzzles.to_dict() == document
    assert [puzzle.to_dict() for puzzle in puzzles] == document["puzzles"]


def test_a_calendar_from_first_to_last(run):
    setter = Setter(WORDS.split(), block=["pit"])
    first = setter.generate(2, from_date="2027-01-01", seed=1)
    first.save("days.json")
    longer = setter.extend("days.json", 3)
    assert doublets.open_puzzles("days.json") == longer
    assert (longer[:2], str(longer[-1].date)) == (tuple(first), "2027-01-05")
    assert (setter.audit("days.json").checked, setter.audit("days.json").changed) == (5, ())
    daily = setter.daily("2027-01-04", puzzles="days.json")
    assert (daily.number, daily.puzzle, daily.to_dict()["number"]) == (4, longer[3], 4)
    assert setter.worksheet(puzzles=longer).puzzles == tuple(longer)
    with pytest.raises(BadRequest, match=r"Setter\.extend"):
        first.save("days.json")

    audit = Setter(["cat", "cot", "cog", "dog"]).audit("days.json")
    assert audit.changed
    assert (
        audit.to_dict()["changed"]
        == run("audit --puzzles days.json --json", words="cat cot cog dog").json["changed"]
    )


def test_a_worksheet_and_a_site_are_the_commands(run):
    run("sheet --out sheet.html --seed 1 --clues --number 2", words=WORDS)
    run("site --out public")
    setter = Setter("wordlist.txt")
    assert setter.worksheet(2, seed=1, clues=True).html == Path("sheet.html").read_text("utf-8")
    site = setter.site()
    assert site.files == {name: Path("public", name).read_bytes() for name in site.to_dict()["files"]}
    assert [notice.code for notice in site.notices] == ["other_target"]
    sheet = setter.worksheet(pairs=[("cat", "dog"), "pit pat bat"])
    assert [puzzle["id"] for puzzle in sheet.to_dict()["puzzles"]] == ["cat-dog", "pit-bat"]


def test_too_few_puzzles(run):
    with pytest.raises(NotEnoughPuzzles) as caught:
        doublets.generate(999, words=WORDS.split(), seed=1)
    document = run("generate --number 999 --seed 1 --json", words=WORDS).json
    assert pickle.loads(pickle.dumps(caught.value)).available == document["available"] > 0
    assert caught.value.to_dict().keys() == document.keys()


def test_membership_is_of_the_accepted_words(run):
    solver = Solver()
    assert [word in solver for word in ("cold", " COLD ", "hell", "zax", "", None, 3)] == [True] * 3 + [
        False
    ] * 4
    mild = set(solver.words(4, accepted=True)) - set(solver.words(4))
    assert "hell" in mild
    assert run("words --accepted --length 4").out.split() == solver.words(4, accepted=True)


def test_edges_and_stats_agree_with_networkx():
    solver, reports = Solver(), []
    edges, stats = list(solver.edges(3)), solver.stats(3, progress=lambda *report: reports.append(report))
    graph = nx.Graph(solver.edges(3))
    assert len(edges) == graph.number_of_edges() == stats.edges
    assert stats.diameter == max(nx.diameter(graph.subgraph(part)) for part in nx.connected_components(graph))
    assert reports[-1] == (stats.words, stats.words)


@pytest.mark.parametrize("words", [None, {"cat": 2, "cot": 1, "cog": 3, "dog": 1, "x.y": 1}])
def test_used_solvers_setters_and_results_pickle(words):
    solver, setter = Solver(words), Setter(words)
    for _ in range(20):
        ladder = solver.solve("cat", "dog")
    results = [ladder, solver.check("cat cxt dog"), solver.hint("cat", "dog"), solver.stats(3)]
    results += [solver.why_not("cat", "qzq", any_ends=True), setter.generate(1, length=3, seed=1)]
    assert [r.to_dict() for r in pickle.loads(pickle.dumps(results))] == [r.to_dict() for r in results]
    twin = pickle.loads(pickle.dumps(solver))
    assert (twin.solve("cat", "dog"), twin.notices, twin.clue("cat")) == (
        ladder,
        solver.notices,
        solver.clue("cat"),
    )
    assert pickle.loads(pickle.dumps(setter)).generate(1, length=3, seed=1) == results[-1]
    assert len(pickle.dumps(solver)) < 2000
    assert json.loads(json.dumps([result.to_dict() for result in results])) == [r.to_dict() for r in results]


@pytest.mark.parametrize("count", [math.nan, math.inf, 10**400, None])
def test_a_count_that_is_no_number_is_unknown(count):
    solver = Solver({"cat": 1, "cot": 1, "cog": count, "dot": 0.5, "dog": 1})
    assert solver.solve("cat", "dog", prefer="familiar") == ("cat", "cot", "dot", "dog")


def test_no_moves_are_the_usual_moves():
    solver = Solver(WORDS.split())
    assert solver.neighbors("cat", moves=None) == solver.neighbors("cat")
    assert solver.table("cat", moves=None) == solver.table("cat")


JUNK = [None, "", "\ud800", "a\0", -1, 0, 2.5, math.nan, True, [], [None], {}, object(), b"cat", range(0)]
NEEDED = {"start": "cat", "end": "dog", "ladder": "cat cot", "played": "cat", "word": "cat", "target": "cat"}


@pytest.mark.parametrize(
    "name",
    [*(f"Solver.{n}" for n in public(Solver).split()), *(f"Setter.{n}" for n in public(Setter).split())],
)
@pytest.mark.slow
def test_any_argument_gives_an_answer_or_a_doublets_error(name):
    owner, _, member = name.partition(".")
    Setter(["cat", "cot", "cog", "dog", "dig"]).generate(1).save("days.json")
    method = getattr(getattr(doublets, owner)(["cat", "cot", "cog", "dog", "dig"]), member)
    parameters = inspect.signature(method).parameters if callable(method) else {}
    needed = {
        key: (NEEDED | {"path": "days.json", "puzzles": "days.json"})[key]
        for key, p in parameters.items()
        if key in NEEDED or (p.default is p.empty and key != "options")
    }
    keys = [key for key in parameters if key not in ("options", "progress")]
    keys += (
        typing.get_args(parameters["options"].annotation)[0].__annotations__
        if "options" in parameters
        else ()
    )
    crashes = []
    for key in keys:
        for junk in JUNK:
            try:
                method(**needed | {key: junk})
            except DoubletsError:
                continue
            except Exception as error:
                crashes.append((key, junk, error))
    assert crashes == []


@pytest.mark.parametrize(
    ("keyword", "methods"),
    [
        ("moves", "check count edges hint ladders neighbors solve stats table why_not"),
        ("any_ends", "check count hint ladders neighbors solve stats table why_not"),
        ("accept", "check count hint ladders solve table why_not"),
        ("avoid", "count hint ladders solve why_not"),
        ("via", "count ladders solve why_not"),
    ],
)
def test_which_methods_of_a_solver_take_a_keyword(keyword, methods):
    members = inspect.getmembers(Solver, inspect.isfunction)
    takers = [name for name, method in members if keyword in inspect.signature(method).parameters]
    assert [name for name in takers if not name.startswith("_")] == methods.split()
