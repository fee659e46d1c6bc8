"""Word ladders as a task for Inspect.

doublets generate --format tasks --number 100 --seed 1 --out tasks.jsonl
inspect eval examples/inspect_ladders.py -T tasks=$PWD/tasks.jsonl --model PROVIDER/MODEL

For tasks on your own list, add -T words=$PWD/mine.txt.
"""

from functools import cache

from inspect_ai import Task, task
from inspect_ai.dataset import Sample, json_dataset
from inspect_ai.scorer import Score, Scorer, Target, mean, scorer, stderr
from inspect_ai.solver import TaskState

import doublets

LIST_OPTIONS = ("top", "level", "frequencies")
RULES = ("start", "end", "moves", "accept", "any_ends")


@cache
def judge(words: str | None, name: str, fingerprint: str, **options: object) -> doublets.Solver:
    """Return a solver on the words that a task was set on."""
    solver = doublets.Solver(words, bundled=None if words else name, **options)
    if solver.fingerprint != fingerprint:
        raise ValueError(f"the tasks were set on other words: those of {name}")
    return solver


def judge_of(line: dict, words: str | None) -> doublets.Solver:
    return judge(words, **line["list"], **{key: line[key] for key in LIST_OPTIONS if key in line})


@scorer(metrics=[mean(), stderr()])
def ladder(words: str | None) -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        rules = {key: state.metadata[key] for key in RULES if key in state.metadata}
        verdict = judge_of(state.metadata, words).check(state.output.completion, extract=True, **rules)
        reasons = "; ".join(problem.reason for problem in verdict.problems)
        return Score(value=verdict.score, answer=", ".join(verdict.words), explanation=reasons)

    return score


@task
def ladders(tasks: str, words: str | None = None) -> Task:
    def sample(line: dict) -> Sample:
        judge_of(line, words)  # a wrong list stops the run before a model is paid for it
        return Sample(input=line["prompt"], target=line["answer"], metadata=line)

    return Task(dataset=json_dataset(tasks, sample), scorer=ladder(words))
