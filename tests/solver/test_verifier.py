"""`check` with a task: the task sets the ends and the moves, and any text gets a verdict."""

import json
from itertools import pairwise
from pathlib import Path

import pytest
from checker import is_step
from hypothesis import given, settings
from hypothesis import strategies as st

from doublets import Solver, UnknownWord

WORDS = ["cat", "cot", "cog", "dot", "dog", "bat", "at", "do"]
SOLVER = Solver(WORDS)


@pytest.mark.parametrize(
    ("answer", "codes"),
    [
        ("CAT -> cot -> cog -> dog", []),
        ("1. **cat**\n2. `cot`\n3. dot\n4. dog.", []),
        ("Step 1: _cat_\nStep 2: «cot» ⟹ 3)dot ↓ • dog!", []),
        ("cat–cot—cog--dog", []),
        (["cat", "bat", "cat", "cot", "dot", "dog"], []),
        ("cat cot", ["wrong_end"]),
        ("cot cog dog", ["wrong_start"]),
        ("dog cog cot cat", ["wrong_start", "wrong_end"]),
        ("cat", ["wrong_end"]),
        ("cat dog", ["several_letters"]),
        ("cat cot dot do dog", ["no_removing", "no_adding"]),
        ("cat cag cog dog", ["not_in_list"]),
        ("cat cot cot cog dog", ["repeated_word"]),
        ("", ["no_answer"]),
        ("- 1 2 3 -> ", ["no_answer"]),
        (None, ["no_answer"]),
        ("=" * 99_000, ["no_answer"]),
        ("cat a" + "\u0301\u0316" * 900 + " dog", ["not_in_list", "several_moves", "several_moves"]),
        ("cat " * 30_000, ["answer_too_long"]),
    ],
    ids=lambda value: str(value)[:20],
)
def test_verdicts(answer, codes):
    verdict = SOLVER.check(answer, start="cat", end="dog")
    assert ([problem.code for problem in verdict.problems], verdict.valid, verdict.par) == (
        codes,
        not codes,
        3,
    )


def test_the_tasks_ends_or_its_moves_say_what_is_legal():
    assert SOLVER.check("cat at", start="cat", end="at").valid
    assert (
        SOLVER.check("cat cot dot do dog", start="cat", end="dog", moves="change,add,remove").lost_par_at == 3
    )
    assert SOLVER.check("cat", start="cat", end="cat").to_dict()["steps"] == 0
    with pytest.raises(UnknownWord):
        SOLVER.check("cat cot", start="cat", end="zzz")


@settings(max_examples=300)
@given(st.lists(st.sampled_from(WORDS) | st.text(st.characters(codec=None), max_size=4), max_size=6))
def test_any_text_gets_a_true_and_printable_verdict(pieces):
    verdict = SOLVER.check(" ".join(["cat", *pieces, "cot"]), start="cat", end="cot")
    steps = all(is_step(*pair, ["change"]) for pair in pairwise(verdict.words) if set(pair) <= set(WORDS))
    assert verdict.valid == (steps and set(verdict.words) <= set(WORDS))
    assert all(p.reason.replace("\u200c", "").replace("\u200d", "").isprintable() for p in verdict.problems)


@pytest.mark.parametrize(
    "piped", [b"", b"\xff\xfe\xfd", bytes(range(256)), b"<html>cat", b"cat c\x1b[2Jt dog"]
)
def test_the_command_gives_a_verdict_on_anything_piped(run, piped):
    outcome = run("check --from cat --to dog", stdin=piped)
    assert (outcome.status, "\x1b" in outcome.out + outcome.err) == (1, False)
    assert outcome.out.startswith("Not a legal ladder.")


@pytest.mark.parametrize(
    ("piped", "status", "said"),
    [
        ("côte côté".encode("utf-16"), 0, ""),
        ("côte côté".encode("cp1252"), 0, "standard input is not UTF-8; read as cp1252"),
        ("côte\ncôté".encode()[:-1] + b"\n\xc3\xa9", 1, "standard input is UTF-8 but for line 2"),
        (bytes(range(256)), 1, "standard input is a binary file"),
    ],
    ids=["UTF-16", "cp1252", "damaged", "binary"],
)
def test_piped_bytes_are_read_as_a_file_is(run, piped, status, said):
    outcome = run("check --from côte --to côté", words="côte côté", stdin=piped)
    assert (outcome.status, said in outcome.err, bool(outcome.err)) == (status, True, bool(said))


def test_one_word_is_an_answer_and_not_a_request_for_a_ladder(run):
    assert "ends with 'cat', not with dog" in run("check cat --from cat --to dog").out


@pytest.mark.parametrize("answer", [["--", "-cat", "-cot"], ["->cat->cot"]])
def test_an_answer_may_begin_with_a_dash(run, answer):
    assert run("check --from cat --to cot", *answer).status == 0


@pytest.mark.parametrize("encoding", ["cp1251", "utf-8", "utf-8-sig", "utf-16"])
def test_answers_may_be_in_the_lists_encoding(run, encoding):
    Path("ru").write_bytes("кот\nрот".encode("cp1251"))
    line, task = "check --words ru --encoding cp1251", '{"start": "кот", "end": "рот", "answer": "кот рот"}'
    assert run(f"{line} --from кот --to рот", stdin="кот рот".encode(encoding)).status == 0
    assert run(f"{line} --answers -", stdin=task.encode(encoding)).status == 0


def test_a_batch_is_graded_line_by_line(run):
    tasks = [
        {"id": 7, "start": "cat", "end": "dog", "answer": "cat cot\u2028cog dog"},
        {"start": "cat", "end": "cot", "answer": ["cat", "bat", "cat", "cot"]},
        {"start": "cat", "end": "dog", "answer": None},
        {"start": "dot", "end": "dog", "answer": "dot do dog", "moves": ["add", "remove"]},
    ]
    text = "".join(json.dumps(task, ensure_ascii=False) + "\r\n" for task in tasks)
    Path("answers").write_bytes(text.encode("utf-8-sig"))
    outcome = run("check --answers answers", words=" ".join(WORDS))
    verdicts = list(map(json.loads, outcome.out.splitlines()))
    assert [(v["line"], v.get("id"), v["valid"], v["par"]) for v in verdicts] == [
        *((1, 7, True, 3), (2, None, True, 1), (3, None, False, 3), (4, None, True, 2))
    ]
    assert (outcome.status, outcome.err.splitlines()[-1]) == (
        1,
        "doublets: 4 answers: 2 on par, 1 over par, 1 wrong",
    )


def test_a_line_that_is_no_task_is_named_and_the_rest_are_graded(run):
    lines = ["{", "", "[]", '{"start": "cat", "end": "qqq", "answer": ""}', '{"start": "cat", "end": "cot"}']
    lines.append('{"start": "cat", "end": "cot", "answer": "cat cot"}')
    outcome = run("check --answers -", stdin="\n".join(lines).encode())
    verdicts = list(map(json.loads, outcome.out.splitlines()))
    assert [(v["line"], v["valid"], "error" in v) for v in verdicts] == [
        *((line, False, True) for line in (1, 3, 4, 5)),
        (6, True, False),
    ]
    assert (outcome.status, "line 4: 'qqq' is not in" in outcome.err) == (2, True)


@pytest.mark.parametrize(
    "text",
    [
        "PIG, BIG (p → b), BAG (i → a), BAT (g → t)",
        "1. **PIG** (start)\n2. **BIG** (P to B, the 1st letter)\n3. **BAG**(a sack)\n4. **BAT** (end)",
        ["pig", "big (large)", "bag", "bat"],
        "pig\xa0big\xa0(p\xa0to\xa0b)\xa0bag\xa0bat",
        "(pig) (big) (bag) (bat)",
        "pig → (big) → (bag) → bat",
        "1 (pig) 2 (big) 3 (bag) 4 (bat)",
        "pig\n(big)\n(bag)\nbat",
    ],
)
def test_brackets_right_after_a_rung_hold_a_note_and_others_a_rung(text):
    verdict = Solver().check(text, start="pig", end="bat")
    assert (verdict.words, verdict.valid) == (("pig", "big", "bag", "bat"), True)
