"""The web app's solver, as a page sees it: a question to the worker, and the whole answer back."""

import random
import shutil
import statistics
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from checker import is_ladder
from commands import Installation
from playwright.sync_api import sync_playwright
from timing import Result, verify

from doublets import Solver

_FRAME = 0.016
_ASK_TWICE = """async (pairs) => {
  const { ask } = await import("./js/client.js");
  const results = [];
  for (const [from, to] of [...pairs, ...pairs]) {
    const began = performance.now();
    const { ladder } = await ask("solve", { from, to, list: "common" });
    results.push([(performance.now() - began) / 1000, ladder]);
  }
  return results.slice(pairs.length);
}"""


def warm_solve(installed: Installation) -> Iterator[Result]:
    chromium = shutil.which("chromium") or sys.exit("the browser benchmark needs chromium on PATH")
    solver, dice = Solver(), random.Random(1)
    islands = [sorted(solver.table(word)) for word in ("cold", "chaos")]
    pairs = [dice.sample(island, 2) for island in islands for _ in range(150)]
    serve = [installed.doublets, "serve", "--port", "0"]
    folder = Path(installed.python).parent
    with (
        subprocess.Popen(serve, stdout=subprocess.PIPE, text=True, cwd=folder) as server,
        sync_playwright() as playwright,
    ):
        try:
            assert server.stdout
            page = playwright.chromium.launch(executable_path=chromium).new_page()
            page.goto(server.stdout.readline().strip())
            results = page.evaluate(_ASK_TWICE, pairs)
        finally:
            server.terminate()
    words = set(solver.words())
    for (start, end), (_, ladder) in zip(pairs, results, strict=True):
        verify(
            is_ladder(ladder, start, end, words) and tuple(ladder) == solver.solve(start, end),
            "Python agrees",
        )
    slow = statistics.quantiles([seconds for seconds, _ in results], n=20)[-1]
    yield Result("warm solve in Chromium, 95th percentile", "one frame", slow, _FRAME, 1)
