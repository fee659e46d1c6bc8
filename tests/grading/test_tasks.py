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
    outcome = run(f"check --answers - {options}", stdin="\n".join(map(json.dumps, tasks)).encode())
    return [json.loads(line)["score"] for line in outcome.out.splitlines()], outcome.err


@pytest.mark.parametrize(
    "options", ["", "--top 9000", "--level young", "--related", "--moves change,add,remove --length 3-4"]
)
def test_a_task_states_its_rules_and_its_own_answer_scores_one(run, options):
    tasks = tasks_of(run, options)
    assert list(tasks[0])[:8] == ["id", "start", "end", "moves", "par", "difficulty", "prompt", "answer"]
    assert all(
        text in tasks[0]["prompt"] for text in (tasks[0]["start"], '"large"', "<answer>", "change one letter")
    )
    assert ("add one letter" in tasks[0]["prompt"]) == ("add" in options)
    assert graded(run, tasks)[0] == [1] * 10
    tagged = [task | {"answer": f"Let me think. <answer>{task['answer']}</answer>"} for task in tasks]
    assert graded(run, tagged)[0] == [1] * 10
    assert graded(run, [task | {"answer": task["prompt"]} for task in tasks])[0] == [0] * 10


def test_a_task_is_graded_on_its_own_list_unless_another_is_named(run):
    Path("p.txt").write_text("poor rich")
    (task,) = map(json.loads, run("generate --pairs p.txt --format tasks").out.splitlines())
    task["answer"] = "Hmm. <answer>poor boor book rook rock rick rich</answer>"
    assert graded(run, [task])[0] == [1]
    scores, told = graded(run, [task], "--list basic")
    assert (scores, "were set on 'large'" in told) == ([0], True)


def test_a_task_on_an_own_list_names_no_folder_and_needs_that_list(run, tmp_path):
    path = tmp_path / "private" / "mine.txt"
    path.parent.mkdir()
    path.write_text("cat\ncot\ncog\ndog")
    (task,) = tasks_of(run, f"--words {path} --number 1")
    assert "mine.txt" not in task["prompt"]
    assert "private" not in json.dumps(task)
    assert graded(run, [task], f"--words {path}")[0] == [1]
    refusal = run("check --answers -", stdin=json.dumps(task).encode())
    assert (refusal.status, "--words" in refusal.json["error"]) == (2, True)


def test_a_task_without_a_format_is_graded_and_a_later_one_is_refused(run):
    (task,) = tasks_of(run, "--number 1")
    assert task.pop("format") == 1
    assert graded(run, [task])[0] == [1]
    later = json.dumps(task | {"format": 2}).encode()
    assert "later version" in run("check --answers -", stdin=later).json["error"]


@pytest.mark.slow
def test_the_example_runs_under_inspect_on_the_tasks_list(tmp_path):
    doublets.generate(pairs=["cold warm", "cat dog"], list="huge").save(tmp_path / "tasks.jsonl")
    program = f"""
import runpy
from inspect_ai import eval
from inspect_ai.model import ModelOutput, ModelUsage, get_model

text = "So <answer>cold, wold, wald, ward, wart, warm</answer>"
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
