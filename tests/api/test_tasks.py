"""Tasks for language models, and the game for programs."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

import doublets
from doublets import Game, IllegalLadder, Setter

EXAMPLE = Path(__file__).parents[2] / "examples/inspect_ladders.py"


def tasks_of(run, options=""):
    return [json.loads(line) for line in run(f"generate --format tasks --seed 1 {options}").out.splitlines()]


def graded(run, tasks, options=""):
    outcome = run(f"check --answers - --extract {options}", stdin="\n".join(map(json.dumps, tasks)).encode())
    return [json.loads(line)["score"] for line in outcome.out.splitlines()], outcome.err


@pytest.mark.parametrize("options", ["", "--related", "--moves change,add,remove --length 3-4"])
def test_a_task_states_its_rules_and_its_own_answer_scores_one(run, options):
    tasks = tasks_of(run, options)
    assert list(tasks[0])[:8] == ["id", "start", "end", "moves", "par", "difficulty", "prompt", "answer"]
    assert all(
        text in tasks[0]["prompt"] for text in (tasks[0]["start"], '"large"', "<answer>", "change one letter")
    )
    assert ("add one letter" in tasks[0]["prompt"]) == ("add" in options)
    assert graded(run, tasks)[0] == [1] * 10
    assert graded(run, [task | {"answer": task["prompt"]} for task in tasks])[0] == [0] * 10


def test_a_task_is_graded_on_its_own_list_unless_another_is_named(run):
    Path("p.txt").write_text("poor rich")
    (task,) = map(json.loads, run("generate --pairs p.txt --format tasks").out.splitlines())
    task["answer"] = "Hmm. <answer>poor boor book rook rock rick rich</answer>"
    assert graded(run, [task])[0] == [1]
    scores, told = graded(run, [task], "--list basic")
    assert (scores, "were set on 'large'" in told) == ([0], True)


@pytest.mark.slow
def test_the_example_runs_under_inspect(tmp_path):
    doublets.generate(pairs=["cold warm", "cat dog"]).save(tmp_path / "tasks.jsonl")
    program = f"""
import runpy
from inspect_ai import eval
from inspect_ai.model import ModelOutput, ModelUsage, get_model

text = "So <answer>cold, bold, bald, bard, ward, warm</answer>"
outputs = [ModelOutput.from_content("mockllm", text) for _ in range(2)]
for output in outputs:
    output.usage = ModelUsage()
task = runpy.run_path({str(EXAMPLE)!r})["ladders"]({str(tmp_path / "tasks.jsonl")!r})
(log,) = eval(task, model=get_model("mockllm/model", custom_outputs=outputs), display="none", log_dir="logs")
print(log.results.scores[0].metrics["mean"].value)
"""
    home = {"HOME": str(tmp_path), "PATH": ""}
    done = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, cwd=tmp_path, env=home
    )
    assert done.stdout.split()[-1:] == ["0.4"], done.stderr


def test_a_program_plays_a_move_at_a_time():
    start = Game(doublets.generate(pairs=["cold warm"])[0])
    game = start.play("BOLD").undo()
    assert (game.words, game.hint("distance").remaining, game.hint("distance").next) == (("cold",), 4, None)
    while not game.won:
        game = game.play(game.hint().next)
    assert (len(game.words), game.hint(), start.words) == (5, None, ("cold",))
    for move, code in [
        (lambda: start.play("warm"), "game_illegal_move"),
        (lambda: start.play("cxld"), "game_unknown_word"),
        (lambda: game.play("worm"), "game_over"),
        (start.undo, "game_nothing_to_undo"),
    ]:
        with pytest.raises(IllegalLadder) as refusal:
            move()
        assert refusal.value.args[0].code == code


def test_a_game_is_played_on_its_setters_words():
    setter = Setter(["кот", "кит", "кис", "рис"])
    assert Game(setter.generate(1, to="рис")[0], setter).play("кит").words == ("кот", "кит")
