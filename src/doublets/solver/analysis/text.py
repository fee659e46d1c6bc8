"""The figures of a word graph in columns, with bars."""

import textwrap
from collections.abc import Iterator, Sequence

from doublets.errors import counted
from doublets.solver.analysis.figures import Figures
from doublets.solver.search.table import Hardest
from doublets.text.columns import aligned_lines
from doublets.words.ladder import ladder_line

_BAR_WIDTH = 36
_EXAMPLES = 8
_LABEL_WIDTH = 18


def _bar(value: int, most: int, width: int = _BAR_WIDTH) -> str:
    eighths = max(round(8 * width * value / most), 1) if value else 0
    return "█" * (eighths // 8) + " ▏▎▍▌▋▊▉"[eighths % 8].strip()


def _histogram(header: tuple[str, str], rows: Sequence[tuple[int, int]]) -> list[str]:
    most = max(number for _, number in rows)
    return aligned_lines((*header, ""), [(key, number, _bar(number, most)) for key, number in rows])


def _some(items: Sequence[str], total: int | None = None, shown: int = _EXAMPLES) -> str:
    more = (len(items) if total is None else total) - len(items[:shown])
    return ", ".join(items[:shown]) + (f" and {more:,} more" if more > 0 else "")


def _facts(rows: list[tuple[str, str]], width: int) -> Iterator[str]:
    for label, value in rows:
        yield from textwrap.wrap(
            value.removesuffix(": ") or "none",
            width,
            initial_indent=label.ljust(_LABEL_WIDTH),
            subsequent_indent=" " * _LABEL_WIDTH,
            break_on_hyphens=False,
            break_long_words=False,
        )


def figures_lines(figures: Figures, width: int) -> Iterator[str]:
    sizes = [f"{size:,}" + (f" (x{times:,})" if times > 1 else "") for size, times in figures.island_sizes]
    bridges = [f"{a}-{b}" for a, b in figures.bridge_list[:5]]
    rows = [
        ("words", f"{figures.words:,}"),
        ("edges", f"{figures.edges:,}"),
        ("islands", f"{figures.components:,}"),
        ("island sizes", _some(sizes, shown=25)),
        ("no neighbour", f"{figures.isolated:,}: {_some(figures.isolated_words)}"),
        ("hubs", ", ".join(f"{word} ({degree})" for word, degree in figures.hubs)),
        ("cut words", f"{figures.cut_words:,}: {_some(figures.cut_word_list)}"),
        ("bridges", f"{figures.bridges:,}: {_some(bridges, figures.bridges)}"),
    ]
    if figures.diameter:
        pairs = [f"{a}-{b}" for a, b in figures.extreme_pairs]
        rows += [
            ("diameter", counted(figures.diameter, "step")),
            (
                "extreme pairs",
                f"{figures.extreme_pair_count:,}: {_some(pairs, figures.extreme_pair_count, 100)}",
            ),
            ("a longest ladder", ladder_line(figures.longest_ladder)),
        ]
    yield from _facts(rows, width)
    if figures.histogram:
        yield ""
        yield f"The largest island, of {counted(figures.largest_component, 'word')}:"
        rows = [
            ("radius", counted(figures.radius or 0, "step")),
            ("centre", _some(figures.center, shown=20)),
            ("mean distance", f"{figures.mean_distance:.2f} steps"),
        ]
        yield from _facts(rows, width)
        yield ""
        yield from _histogram(("steps", "pairs"), figures.histogram)


def lengths_lines(by_length: dict[int, Figures], whole: Figures, width: int) -> Iterator[str]:
    most = max(figures.words for figures in by_length.values())
    header = ("letters", "words", "", "edges", "islands", "largest", "alone", "diameter", "longest ladder")
    rows = [
        (
            length,
            f.words,
            _bar(f.words, most, 8),
            f.edges,
            f.components,
            f.largest_component,
            f.isolated,
            f.diameter,
            "-".join(f.extreme_pairs[0]) if f.extreme_pairs else "",
        )
        for length, f in by_length.items()
    ]
    totals = (whole.edges, whole.components, whole.largest_component, whole.isolated, whole.diameter)
    yield from aligned_lines(header, [*rows, ("all", whole.words, "", *totals, "")])
    if whole.diameter:
        yield ""
        yield from _facts([(f"longest, {whole.diameter} steps", ladder_line(whole.longest_ladder))], width)


def hardest_lines(hardest: Hardest, width: int) -> Iterator[str]:
    yield f"{counted(hardest.reachable, 'word')} can reach {hardest.target}."
    if hardest.reachable:
        starts = [f"{word} ({counted(steps, 'step')})" for word, steps in hardest.hardest]
        yield from _facts(
            [("hardest starts", _some(starts, shown=40)), ("from the first", ladder_line(hardest.ladder))],
            width,
        )
        yield ""
        yield from _histogram(("steps", "words"), hardest.histogram)
