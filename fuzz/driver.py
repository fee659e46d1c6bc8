"""Run one target under Atheris: ``driver.py TARGET CORPUS [libFuzzer's flags]``.

A target has `seeds`; `mutated`, which changes an input as bytes alone seldom would; and `check`.
"""

import importlib
import random
import sys
from pathlib import Path

import atheris


def main(name: str, corpus: str, *flags: str) -> None:
    with atheris.instrument_imports(include=["doublets"], enable_loader_override=False):
        target = importlib.import_module(name)
        seeds = target.seeds()
        for number, seed in enumerate(seeds):
            Path(corpus, f"seed-{number}").write_bytes(seed)
            target.check(seed)  # doublets imports on need, and only what is imported here guides the search

    def mutate(data: bytes, most: int, seed: int) -> bytes:
        dice = random.Random(seed)
        return bytes(target.mutated(data, dice)[:most] if dice.random() < 0.5 else atheris.Mutate(data, most))

    atheris.Setup([name, corpus, *flags], target.check, custom_mutator=mutate)
    atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
