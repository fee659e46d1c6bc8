"""Measure doublets against its peers, verify every answer, and print a Markdown table.

The exit status is 1 if an answer is wrong or a target is missed. docs/performance.md has the method.
"""

import argparse
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import browser
import commands
import in_process
import native
from timing import Result

from doublets import Solver

GROUPS = (
    "cold",
    "refusals",
    "setting",
    "books",
    "grading",
    "warm",
    "pairs",
    "stats",
    "adjacency",
    "reading",
    "native",
    "polish",
    "browser",
)


def measure(options: argparse.Namespace, scratch: Path) -> Iterator[Result]:
    def given_or_bundled(path: Path | None, name: str) -> Path:
        if path is None:
            print(f"no file given; using the bundled list '{name}' in its place", file=sys.stderr)
            path = scratch / f"{name}.txt"
            path.write_text("\n".join(Solver(bundled=name).words()), "utf-8")
        return path.resolve()

    enable, classic = given_or_bundled(options.enable, "large"), given_or_bundled(options.classic, "common")
    installed = commands.Installation(scratch / "environment")
    if "cold" in options.only:
        yield from commands.cold_solves(installed, classic)
    if "refusals" in options.only:
        yield from commands.refusals(installed)
    if "setting" in options.only:
        yield from commands.export(installed, scratch)
        yield from commands.class_words(installed, scratch)
    if "books" in options.only:
        yield from commands.books(installed, scratch)
    if "grading" in options.only:
        yield from commands.grading(installed, scratch)
    if "warm" in options.only:
        yield from in_process.warm_solve(enable)
    if "pairs" in options.only:
        for length in (5, 6):
            yield from in_process.all_distances(enable, length)
    if "stats" in options.only:
        yield from commands.whole_stats(installed, enable)
    if "adjacency" in options.only:
        yield from in_process.adjacency_of_huge()
    if "reading" in options.only:
        yield from in_process.definitions(scratch)
    if "native" in options.only:
        yield from native.other_compilers(enable, scratch)
        yield from native.interruption()
    if "polish" in options.only:
        yield from commands.large_list(installed, options.polish.resolve(), scratch)
    if "browser" in options.only:
        yield from browser.solves(installed, scratch)


def seconds(value: float) -> str:
    if value >= 1:
        return f"{value:.2f} s"
    return f"{value * 1e3:.0f} ms" if value >= 1e-3 else f"{value * 1e6:.1f} µs"


def ratio(value: float) -> str:
    return f"{1 / value:.3g} times faster" if value < 1 else f"{value:.3g} times as long"


def row(result: Result) -> str:
    memory, most = (f", {size:,} MiB" if size else "" for size in (result.mebibytes, result.most_mebibytes))
    target = ("no slower" if result.target == 1 else ratio(result.target)) + most
    cells = (result.work, result.peer, seconds(result.ours), seconds(result.theirs))
    verdict = (ratio(result.ours / result.theirs) + memory, target, "yes" if result.holds else "NO")
    return f"| {' | '.join(cells + verdict)} |"


def draw(results: list[Result], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(9, 0.6 + len(results) / 3), layout="constrained")
    axes = figure.subplots()
    labels = [f"{result.work}\nagainst {result.peer}" for result in results]
    ratios = [result.ours / result.theirs for result in results]
    axes.barh(labels, [value - 1 for value in ratios], left=1, color="#2f6f62", height=0.55, label="measured")
    axes.scatter(
        [r.target for r in results], labels, marker="|", s=380, color="#c2571a", label="target", zorder=3
    )
    axes.set(
        xscale="log", xlim=(0.005, 30), xlabel="our time as a multiple of the peer's (further left is faster)"
    )
    axes.set_xticks([0.01, 0.1, 1, 10], ["1/100", "1/10", "1", "10"])
    axes.axvline(1, color="black", linewidth=0.8)
    axes.tick_params(axis="y", labelsize=8)
    axes.invert_yaxis()
    axes.legend(loc="upper left", markerscale=0.6)
    figure.savefig(path, dpi=110)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--enable", type=Path, help="the ENABLE list, a word a line")
    parser.add_argument("--classic", type=Path, help="a plain list of some 64,000 words")
    parser.add_argument(
        "--polish", type=Path, default=Path("/usr/share/dict/polish"), help="Debian's wpolish"
    )
    parser.add_argument("--only", nargs="+", choices=GROUPS, default=GROUPS)
    parser.add_argument("--chart", type=Path, help="write a chart to this .png file")
    options = parser.parse_args()
    if "polish" in options.only and not options.polish.exists():
        parser.error(f"{options.polish} is missing: install Debian's wpolish, or give --polish or --only")
    results = []
    print("| work | against | ours | theirs | ratio | target | holds |\n|---|---|--:|--:|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        for result in measure(options, Path(scratch)):
            results.append(result)
            print(row(result), flush=True)
    if options.chart:
        draw(results, options.chart)
    return 0 if all(result.holds for result in results) else 1


if __name__ == "__main__":
    sys.exit(main())
