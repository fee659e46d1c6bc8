"""The web app: a question to its worker when warm, and a new visitor's first answer, game and sheet."""

import random
import shutil
import statistics
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from checker import is_ladder
from commands import Installation
from hosts import Fast, Slow, host
from playwright.sync_api import Browser, sync_playwright
from timing import Result, output_of, verify

from doublets import Solver

_FRAME = 0.016
_ASK_TWICE = """async (pairs) => {
  const { ask } = await import(new URL("client.js", document.querySelector("script[src]").src));
  const results = [];
  for (const [from, to] of [...pairs, ...pairs]) {
    const began = performance.now();
    const { ladder } = await ask("solve", { from, to, list: "common" });
    results.push([(performance.now() - began) / 1000, ladder]);
  }
  return results.slice(pairs.length);
}"""

# On the page's own clock, which starts with the visit.
_WHEN_ANSWERED = """() => {
  const definitions = [...document.querySelectorAll(".definition")];
  return definitions.length && definitions.every((text) => text.textContent) && performance.now() / 1000;
}"""
_WHEN_SHOWN = "(part) => document.querySelector(part) && performance.now() / 1000"
_VISITS, _FAST_VISITS = 9, 31


def solves(installed: Installation, scratch: Path) -> Iterator[Result]:
    chromium = shutil.which("chromium") or sys.exit("the browser benchmark needs chromium on PATH")
    output_of([installed.doublets, "site", "--out", str(scratch / "site")])
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        with host(scratch / "site", Slow) as address:
            yield _warm_solve(browser, address)
            yield from _on_a_slow_line(browser, address)
        with host(scratch / "site", Fast) as address:
            yield _on_a_fast_line(browser, address)


def _on_a_slow_line(browser: Browser, address: str) -> Iterator[Result]:
    answer, game = partial(_first_answer, browser, address), partial(_first_game, browser, address)
    games = [(game("jumbled", "#jumble .tile"), game("daily", "#ladder .tile")) for _ in range(_VISITS)]
    jumbled, daily = map(statistics.median, zip(*games, strict=True))
    yield Result("first jumbled game in Chromium", "the first daily game", jumbled, daily, 1.5)
    turns = [
        (answer("dog", "color"), _first_sheet(browser, address), answer("cold", "warm"))
        for _ in range(_VISITS)
    ]
    resizing, sheet, usual = map(statistics.median, zip(*turns, strict=True))
    yield Result("first answer in Chromium, DOG to COLOR", "COLD to WARM", resizing, usual, 2)
    yield Result("first sheet in Chromium", "COLD to WARM", sheet, usual, 1.2)


def _on_a_fast_line(browser: Browser, address: str) -> Result:
    turns = [
        (_first_sheet(browser, address), _first_answer(browser, address, "cold", "warm"))
        for _ in range(_FAST_VISITS)
    ]
    sheet, answer = map(statistics.median, zip(*turns, strict=True))
    return Result("first sheet in Chromium, on a fast line", "COLD to WARM", sheet, answer, 1.2)


def _first_answer(browser: Browser, address: str, start: str, end: str) -> float:
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{address}#from={start}&to={end}", wait_until="commit")
        seconds: float = page.wait_for_function(_WHEN_ANSWERED, polling=5).json_value()
        rungs = page.locator(".rung").evaluate_all("rows => rows.map((row) => row.dataset.word)")
    verify(tuple(rungs) == Solver().solve(start, end), "Python agrees")
    return seconds


def _first_sheet(browser: Browser, address: str) -> float:
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{address}sheet.html", wait_until="commit")
        seconds: float = page.wait_for_function(_WHEN_SHOWN, arg="#preview .key li", polling=5).json_value()
        key, clues = (page.locator(part).all_text_contents() for part in (".key li", ".clue"))
    ladders = [line.strip().lower().split(" → ") for line in key]
    verify(len(ladders) == 6 and all(clues), "the sheet is whole")
    verify(all(Solver(bundled="large").check(ladder).valid for ladder in ladders), "Python agrees")
    return seconds


def _first_game(browser: Browser, address: str, name: str, tiles: str) -> float:
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{address}play.html#game={name}", wait_until="commit")
        seconds: float = page.wait_for_function(_WHEN_SHOWN, arg=tiles, polling=5).json_value()
        verify(page.locator("#keyboard").is_visible(), "the game can be played")
    return seconds


def _warm_solve(browser: Browser, address: str) -> Result:
    solver, dice = Solver(), random.Random(1)
    islands = [sorted(solver.table(word)) for word in ("cold", "chaos")]
    pairs = [dice.sample(island, 2) for island in islands for _ in range(150)]
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(address)
        results = page.evaluate(_ASK_TWICE, pairs)
    words = set(solver.words())
    for (start, end), (_, ladder) in zip(pairs, results, strict=True):
        verify(
            is_ladder(ladder, start, end, words) and tuple(ladder) == solver.solve(start, end),
            "Python agrees",
        )
    slow = statistics.quantiles([seconds for seconds, _ in results], n=20)[-1]
    return Result("warm solve in Chromium, 95th percentile", "one frame", slow, _FRAME, 1)
