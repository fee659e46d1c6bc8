"""A site's doublets.js gives what the command prints, for seeded calls on three kinds of site."""

import json
import random
import re
import shutil
import subprocess
from functools import cache
from pathlib import Path

import pytest
from oracle import spelled

from doublets import Notice, Setter, Solver
from doublets.cli.dispatch import command_parser
from doublets.notices import ON_COMMAND_LINE
from doublets.solver.search.question import REVEALS
from doublets.wordlists.bundled import ENABLE, LANGUAGES, NESTED

MOVES = ["change,anagram", ["add", "change"], "add remove", ["anagram"], "change,add,remove", "CHANGE"]
NO_WORDS = ["c4t", "don't", "x*z", "a\tb\x1b", "é" * 50, "z" * 1001]


@pytest.fixture(scope="module")
def in_module(need):
    command = [need(shutil.which("node"), "Node.js"), Path(__file__).with_name("call_module.js")]
    return lambda site, calls: json.loads(
        subprocess.check_output([*command, site], input=json.dumps(calls).encode())
    )


@pytest.fixture
def export(run):
    def export(*flags):
        Path("package.json").write_text('{"type": "module"}')  # or Node takes the scripts for CommonJS
        assert run("site --out site", *flags).status == 0
        return Path("site").resolve()

    return export


def command_line(name, *arguments):
    """Return the command's arguments for a call."""
    *given, options = arguments
    flags = []
    for key, value in options.items():
        flag = "--" + key.replace("_", "-")
        flags.append(flag if value is True else f"{flag}={','.join(value) if type(value) is list else value}")
    words = [word for part in given for word in (part if type(part) is list else [part])]
    return [name, "--json", *flags, *words]


def sentence_of(error):
    token = ON_COMMAND_LINE.set(True)
    try:
        return Notice(error["code"], **error["fields"])
    finally:
        ON_COMMAND_LINE.reset(token)


@pytest.fixture
def agreed(run, in_module):
    """Return the module's answers, once the command has printed the same JSON or the same error."""

    def agreed(site, calls, *flags):
        answers = in_module(site, calls)
        for call, answer in zip(calls, answers, strict=True):
            outcome = run("", *command_line(*call), *flags)
            if outcome.out:
                assert answer == outcome.json, call
            else:
                message = answer["error"]["message"]
                assert outcome.err.partition("See doublets")[0].endswith(f": {message}\n"), call
                assert message.splitlines()[0] == sentence_of(answer["error"]), call
        return answers

    return agreed


class Caller:
    """Makes calls by chance: mostly sound ones, with now and then a slip or an unusual option."""

    def __init__(self, seed, solver, ends, lists=()):
        self.dice = random.Random(seed)
        self.solver = solver
        self.ends = ends
        self.lists = lists

    def calls(self, number):
        return [make() for _ in range(number) for make in (self.solve, self.hint, self.check)]

    def solve(self):
        walk = self.walk()
        ends = [walk[0], walk[-1]] if self.dice.random() < 0.6 else self.dice.sample(self.ends, 2)
        extras = [{}, {}, {"count": True}, {"all": True, "limit": self.dice.randint(1, 9)}, {"define": True}]
        options = self.route_options(walk) | self.dice.choice(extras)
        options |= self.some(0.25, via=self.dice.choices([*walk, *self.walk()], k=self.dice.randint(1, 2)))
        return ["solve", *map(self.typed, ends), options]

    def hint(self):
        walk = self.walk()
        end = self.dice.choice([walk[-1], *self.dice.sample(self.ends, 1)])
        options = self.route_options(walk) | self.some(0.9, reveal=self.dice.choice(REVEALS))
        return ["hint", list(map(self.typed, walk[: self.dice.randint(1, 4)])), end, options]

    def check(self):
        walk = self.walk()
        task = {"from": self.dice.choice([walk[0]] * 5 + walk), "to": self.dice.choice([walk[-1]] * 5 + walk)}
        options = self.options(walk) | (task if self.dice.random() < 0.5 else {})
        words = list(map(self.typed, walk))
        return ["check", self.dice.choice([words, " -> ".join(words), ", ".join(words)]), options]

    def walk(self):
        words = [self.dice.choice(self.ends)]
        moves = self.dice.choice(["change"] * 4 + ["change,add,remove,anagram"])
        for _ in range(self.dice.randint(1, 6)):
            onward = self.solver.neighbors(words[-1], moves=moves, any_ends=True) or self.ends
            words.append(self.dice.choice(self.dice.choices([onward, self.ends, words[-1:]], [30, 1, 1])[0]))
        return words

    def typed(self, word):
        slips = [word, word.upper(), self.misspelt(word), self.dice.choice(NO_WORDS)]
        return self.dice.choices(slips, [50, 4, 3, 1])[0]

    def misspelt(self, word):
        return f"{word[:-1]}q"

    def options(self, walk):
        return (
            self.some(0.25, moves=self.dice.choice(MOVES))
            | self.some(0.2, accept=[self.misspelt(word) for word in walk] + walk[1:2])
            | self.some(0.15, any_ends=True)
            | (self.some(0.4, list=self.dice.choice(self.lists)) if self.lists else {})
        )

    def route_options(self, walk):
        near = self.solver.neighbors(walk[0], any_ends=True)
        avoid = self.dice.choice([near, near[::2], near[::2], walk[1:2]]) or walk[1:]
        return self.options(walk) | self.some(0.4, prefer="familiar") | self.some(0.25, avoid=",".join(avoid))

    def some(self, chance, **option):
        return option if self.dice.random() < chance else {}


def codes_in(answers):
    return set(re.findall(r'"(?:code|way_out)": "(\w+)"', json.dumps(answers)))


@cache
def bundled(name):
    return Solver(bundled=name)


@pytest.mark.slow_but_first
@pytest.mark.parametrize("seed", range(6))
def test_on_the_bundled_lists(agreed, usual_site, seed):
    caller = Caller(seed, bundled("large"), bundled("basic").words("3-5"), [*NESTED, ENABLE])
    answers = agreed(usual_site, caller.calls(30))
    assert len(codes_in(answers)) >= 8
    assert sum(bool(answer.get("ladder") or answer.get("remaining")) for answer in answers) >= 15


@pytest.mark.slow_but_first
@pytest.mark.parametrize("seed", range(3))
def test_on_an_own_list_of_several_alphabets(agreed, export, seed):
    dice = random.Random(seed)
    # U+FA0E sorts before U+20000 by code point, and after it in UTF-16.
    alphabet = ["a", "ß", "ö", "σ", "מ", "का", "\ufa0e", "𠀀"]
    words = sorted({spelled(dice.choices(alphabet, k=dice.randint(2, 4))) for _ in range(250)})
    records = [{"word": word, "count": dice.randint(1, 4), "clue": f"means {word}"} for word in words]
    Path("mine.json").write_text(json.dumps(records))
    solver = Solver("mine.json")
    calls = Caller(seed, solver, solver.words()).calls(60)
    answers = agreed(export("--words", "mine.json"), calls, "--words", "mine.json")
    assert codes_in(answers) >= {"not_in_list", "one_alone", "closest", "wrong_end"}


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_on_the_list_of_another_language(agreed, export, language):
    calls = Caller(1, bundled(language), bundled(language).words("3-4")).calls(30)
    assert "not_in_list" in codes_in(agreed(export("--list", language), calls, "--list", language))


@pytest.mark.slow
def test_a_schools_site_shows_no_hidden_word_unless_the_caller_gave_it(agreed, export, in_module):
    hidden = {*bundled("large").words(accepted=True)} - {*Solver(bundled="large", school=True).words()}
    near = {
        word
        for each in sorted(hidden)
        if 3 <= len(each) <= 4
        for word in bundled("basic").neighbors(each, any_ends=True)
    }
    caller = Caller(1, bundled("basic"), sorted(near - hidden), ["basic", "common", "large"])
    calls = [make() for _ in range(60) for make in (caller.solve, caller.hint)]
    site = export("--school")
    answers = in_module(site, calls)
    for call, answer in zip(calls, answers, strict=True):
        shown, given = (set(re.findall(r"[a-z]+", json.dumps(each).lower())) for each in (answer, call))
        assert shown & hidden <= given, call
    # Of an unknown word, the command also says whether a list has it that a school's site lacks.
    known = [
        call for call, answer in zip(calls, answers, strict=True) if "not_in_list" not in codes_in(answer)
    ]
    assert len(agreed(site, known, "--school")) > 90
    (answer,) = in_module(site, [["solve", "cat", "dog", {"list": "huge"}]])
    assert answer["error"]["fields"]["choices"] == ["basic", "common", "large"]


def test_rare_answers_and_refusals(agreed, usual_site):
    calls = {
        "lengths_differ": ["solve", "cat", "cart", {"moves": "change", "all": True}],
        "both_alone": ["solve", "ugly", "envy", {"list": "basic", "count": True}],
        "different_islands": ["solve", "unzip", "house", {"accept": "unzap"}],
        "one_way_moves": ["solve", "cart", "cat", {"moves": "add"}],
        "in_other_list": ["check", "cat aalii dog", {}],
        "word_too_long": ["solve", "z" * 1001, "cat", {"any_ends": True}],
        "not_letters": ["solve", "", "cat", {}],
        "no_word_given": ["solve", "cat", "dog", {"avoid": "c0t"}],
        "unknown_move": ["solve", "cat", "dog", {"moves": "hop"}],
        "no_moves": ["solve", "cat", "dog", {"moves": ""}],
        "accepted_and_avoided": ["hint", "cat", "dog", {"accept": "cot", "avoid": "COT"}],
        "played_and_avoided": ["hint", "cat cot", "dog", {"avoid": "cot"}],
        "half_a_task": ["check", "cat cot", {"from": "cat"}],
        "too_few_words": ["check", ["cat", "!"], {}],
        "no_answer": ["check", "?!", {"from": "cat", "to": "dog"}],
        "answer_too_long": ["check", "cat " * 25_001, {"from": "cat", "to": "dog"}],
        "too_many_problems": ["check", "cat dog " * 20, {}],
    }
    for code, answer in zip(calls, agreed(usual_site, list(calls.values())), strict=True):
        assert code in codes_in(answer)


def test_nothing_is_left_to_do_and_every_ladder_is_listed(agreed, usual_site):
    calls = [["hint", "cat cot", "cot", {"reveal": reveal}] for reveal in REVEALS]
    calls += [["solve", "cat", "cat", {"all": True}], ["check", "cat cot cat", {}]]
    calls += [["solve", "cold", "warm", {"all": True, "via": "card,cord"}]]
    assert agreed(usual_site, calls)[-1]["repeats"] == ["cord", "card"]


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (["solve", "cat", "dog", {"cost": "rarity"}], "unknown_option"),
        (["solve", "cat", "dog", {"anyEnds": True}], "unknown_option"),
        (["solve", "cat", "dog", {"constructor": True}], "unknown_option"),
        (["check", "cat cot", {"avoid": "cog"}], "unknown_option"),
        (["solve", "cat"], "bad_argument"),
        (["solve", "cat", "dog", ["large"]], "bad_argument"),
        (["solve", "cat", "dog", {"all": True, "limit": 0}], "bad_argument"),
        (["solve", "cat", "dog", {"count": "yes"}], "bad_argument"),
        (["hint", ["cat", 1], "dog"], "bad_argument"),
        (["hint", [], "dog"], "no_start"),
        (["hint", "cat", "dog", {"reveal": "all"}], "not_a_choice"),
        (["solve", "cat", "dog", {"list": "mine"}], "not_a_choice"),
        (["solve", "cat", "dog", {"school": True}], "not_a_school_site"),
        (["solve", "cat", "dog", {"limit": 3}], "option_needs"),
        (["solve", "cat", "dog", {"define": True, "count": True}], "option_conflict"),
        (["solve", "cat", "dog", {"all": True, "via": ["dog", "cat"] * 10}], "too_many_ladders"),
    ],
)
def test_what_the_module_cannot_do_is_refused(in_module, usual_site, call, code):
    (answer,) = in_module(usual_site, [call])
    error = answer["error"]
    assert (error["name"], error["code"], error["message"]) == ("BadRequest", code, sentence_of(error))


@pytest.mark.parametrize("name", ["solve", "hint", "check"])
def test_the_options_are_the_commands_and_have_types(in_module, usual_site, name):
    words = ["cat dog"] if name == "check" else ["cat", "dog"]
    (answer,) = in_module(usual_site, [[name, *words, {"?": True}]])
    taken = set(answer["error"]["fields"]["options"])
    assert {"--" + option.replace("_", "-") for option in taken} <= set(
        command_parser(name)._option_string_actions
    )

    types = (usual_site / "doublets.d.ts").read_text("utf-8")
    declared, interface = set(), f"{name.title()}Options"
    while interface:
        found = re.search(rf"interface {interface} (?:extends (\w+) )?\{{(.*?)^\}}", types, re.M | re.S)
        interface = found[1]
        declared.update(re.findall(r"(\w+)\?:", found[2]))
    assert declared == taken


def test_a_site_names_its_list_without_the_folder(tmp_path):
    (tmp_path / "mine.txt").write_text("cat\ncot\ncog\ndog\n")
    everything = b"".join(Setter(tmp_path / "mine.txt").site(to="dog").files.values())
    assert (b"mine.txt" in everything, str(tmp_path).encode() in everything) == (True, False)
