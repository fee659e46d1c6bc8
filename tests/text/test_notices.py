"""Notices carry facts, and name options as their reader would write them."""

import ast
import copy
import dataclasses
import re
from pathlib import Path

import pytest

import doublets
from doublets import DoubletsError, Notice, Setter, Solver
from doublets.text.sentences import SENTENCES

SOURCE = Path(doublets.__file__).parent
FLAG = re.compile(r"(?<![\w-])--[a-z]")


def strings_in(path):
    tree = ast.parse(path.read_text("utf-8"))
    docstrings = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    constants = (
        node for node in ast.walk(tree) if isinstance(node, ast.Constant) and id(node) not in docstrings
    )
    return [node.value for node in constants if isinstance(node.value, str)]


def test_only_the_command_and_its_renderers_spell_a_flag():
    spelling = {
        path.relative_to(SOURCE).as_posix()
        for path in SOURCE.rglob("*.py")
        if any(map(FLAG.search, strings_in(path)))
    }
    assert {name for name in spelling if not name.startswith("cli/")} == {
        "installing.py",  # those of pipx and uv
        "text/wording.py",
    }


def test_every_code_has_a_sentence_with_its_fields_and_every_sentence_a_use():
    modules = [path for path in SOURCE.rglob("*.py") if "sentences" not in str(path)]
    scripts = "".join(path.read_text("utf-8") for path in SOURCE.glob("site/static/js/api/*.js"))
    used = {text for path in modules for text in strings_in(path)} | set(re.findall(r'"(\w+)"', scripts))
    assert set(SENTENCES) - used == set()
    calls = [
        node
        for path in modules
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Notice"
        if isinstance(node.args[0], ast.Constant) and all(keyword.arg for keyword in node.keywords)
    ]
    assert len(calls) > 50
    for call in calls:
        needed = set(re.findall(r"\{(\w+)", SENTENCES[call.args[0].value])) - {"option"}
        assert needed <= {keyword.arg for keyword in call.keywords}, call.args[0].value


@pytest.mark.parametrize(
    ("line", "call", "flag", "keyword"),
    [
        ("zzzz cold", lambda: doublets.solve("zzzz", "cold"), "--any-ends,", "any_ends=True,"),
        ("generate --steps 60", lambda: doublets.generate(steps=60), "--steps or", "steps= or"),
        (
            "generate --to poop --length 5",
            lambda: doublets.generate(to="poop", length=5),
            "--moves change,add,remove",
            'moves="change,add,remove"',
        ),
        (
            "sheet --out s.html --any-ends",
            lambda: Setter().worksheet(any_ends=True),
            "--any-ends goes with --pairs",
            "any_ends= goes with pairs=",
        ),
        (
            "check a b --from cat",
            lambda: Solver().check("", start="cat"),
            "--from and --to",
            "start= and end=",
        ),
    ],
)
def test_an_error_names_the_option_that_its_reader_has(run, line, call, flag, keyword):
    assert flag in run(line).err
    with pytest.raises(DoubletsError) as caught:
        call()
    assert keyword in str(caught.value)
    assert not FLAG.search(str(caught.value))


def test_problems_explanations_and_notices_have_a_code_and_fields(run):
    problem = Solver().check("tax zax lax").problems[0]
    assert (problem.code, problem.fields["word"], problem.fields["other"]) == ("in_other_list", "zax", "huge")
    assert problem.reason.endswith('has it: bundled="huge")')
    assert run("check tax zax lax --json").json["problems"][0]["reason"].endswith("has it: --list huge)")

    why = Solver(["cat", "at", "act"]).why_not("cat", "act")
    assert (why.code, why.advice.code) == ("both_alone", "way_by_moves")
    assert why.advice.fields == {"moves": ["change", "add", "remove"], "steps": 2}
    assert dataclasses.asdict(why)["reason"] == "neither word has a neighbour in the given list"

    (notice,) = Setter(["cat", "cot"], end_words=["cat", "zip"]).notices
    assert isinstance(notice, Notice)
    assert (copy.deepcopy(notice).code, notice.fields["example"]) == ("words_ignored", "zip")


@pytest.mark.parametrize("command", ["site --out x", "generate", "play", "sheet --out x.html"])
def test_no_command_advises_an_option_that_it_lacks(run, command):
    outcome = run(f"{command} --to zzzz")
    assert (outcome.status, "'zzzz' is not in" in outcome.err, "--any-ends" in outcome.err) == (
        2,
        True,
        False,
    )
