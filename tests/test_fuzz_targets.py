"""A short, seeded walk with each target of scripts/fuzz, so that none of them goes stale."""

import importlib
import importlib.util
import random

import pytest


@pytest.mark.parametrize(("name", "inputs"), [("reader", 400), ("puzzle_file", 150), ("kernels", 60)])
def test_a_target_passes_its_own_check(name, inputs, need):
    need(name != "kernels" or importlib.util.find_spec("doublets.solver.graph._native"), "the C extension")
    target, dice = importlib.import_module(name), random.Random(1)
    corpus = target.seeds()
    assert len(set(corpus)) > 5
    for _ in range(inputs):
        corpus.append(target.mutated(dice.choice(corpus), dice))
        target.check(corpus[-1])
