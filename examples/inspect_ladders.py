"""Word ladders as a task for Inspect.

doublets generate --format tasks --number 100 --seed 1 --out tasks.jsonl
inspect eval examples/inspect_ladders.py -T tasks=$PWD/tasks.jsonl --model PROVIDER/MODEL
"""

from inspect_ai import Task, task
from inspect_ai.dataset import FieldSpec, json_dataset
from inspect_ai.scorer import Score, Scorer, Target, mean, scorer, stderr
from inspect_ai.solver import TaskState

import doublets


@scorer(metrics=[mean(), stderr()])
def ladder() -> Scorer:
    judge = doublets.Solver(bundled="large")  # the list that the tasks were set on

    async def score(state: TaskState, target: Target) -> Score:
        verdict = judge.check(state.output.completion, extract=True, **state.metadata)
        reasons = "; ".join(problem.reason for problem in verdict.problems)
        return Score(value=verdict.score, answer=", ".join(verdict.words), explanation=reasons)

    return score


@task
def ladders(tasks: str) -> Task:
    fields = FieldSpec(input="prompt", target="answer", metadata=["start", "end", "moves"])
    return Task(dataset=json_dataset(tasks, fields), scorer=ladder())
