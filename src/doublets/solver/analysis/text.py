"""The figures of a word graph in columns, with bars."""

import textwrap
from collections.abc import Iterator, Sequence

from doublets.errors import counted
from doublets.solver.analysis.figures import Figures
from doublets.solver.search.table import Hardest
from doublets.text.columns import aligned_lines
from doublets.wordlists.ladder import ladder_line

_BAR_WIDTH = 36
_EXAMPLES = 8
_LABEL_WIDTH = 18


def _bar(value: int, most: int, width: int = _BAR_WIDTH) -> str:
    """Return a bar of block characters, which is ``width`` long for the value ``most``."""
    eighths = max(round(8 * width * value / most), 1) if value else 0
    return "█" * (eighths // 8) + " ▏▎▍▌▋▊▉"[eighths % 8].strip()


def _histogram(header: tuple[str, str], rows: Sequence[tuple[int, int]]) -> list[str]:
    most = max(number for _, number in rows)
    return aligned_lines((*header, ""), [(key, number, _bar(number, most)) for key, number in rows])


def _first_few(items: Sequence[str], total: int | None = None, shown: int = _EXAMPLES) -> str:
    """Return the first few items, and how many more there are."""
    first = items[:shown]
    more = (len(items) if total is None else total) - len(first)
    return ", ".join(first) + (f" and {more:,} more" if more > 0 else "")


def _labelled_lines(rows: list[tuple[str, str]], width: int) -> Iterator[str]:
    """Yield each label with its value, wrapped to the width."""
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
    """Yield the full report on one graph."""
    sizes = [f"{size:,}" + (f" (x{times:,})" if times > 1 else "") for size, times in figures.island_sizes]
    bridges = [f"{a}-{b}" for a, b in figures.bridge_list[:5]]
    rows = [
        ("words", f"{figures.words:,}"),
        ("edges", f"{figures.edges:,}"),
        ("islands", f"{figures.components:,}"),
        ("island sizes", _first_few(sizes, shown=25)),
        ("no neighbour", f"{figures.isolated:,}: {_first_few(figures.isolated_words)}"),
        ("hubs", ", ".join(f"{word} ({degree})" for word, degree in figures.hubs)),
        ("cut words", f"{figures.cut_words:,}: {_first_few(figures.cut_word_list)}"),
        ("bridges", f"{figures.bridges:,}: {_first_few(bridges, figures.bridges)}"),
    ]
    if figures.diameter:
        pairs = [f"{a}-{b}" for a, b in figures.extreme_pairs]
        rows += [
            ("diameter", counted(figures.diameter, "step")),
            (
                "extreme pairs",
                f"{figures.extreme_pair_count:,}: {_first_few(pairs, figures.extreme_pair_count, 100)}",
            ),
            ("a longest ladder", ladder_line(figures.longest_ladder)),
        ]
    yield from _labelled_lines(rows, width)
    if figures.histogram:
        yield ""
        yield f"The largest island, of {counted(figures.largest_component, 'word')}:"
        rows = [
            ("radius", counted(figures.radius or 0, "step")),
            ("centre", _first_few(figures.center, shown=20)),
            ("mean distance", f"{figures.mean_distance:.2f} steps"),
        ]
        yield from _labelled_lines(rows, width)
        yield ""
        yield from _histogram(("steps", "pairs"), figures.histogram)


def lengths_lines(by_length: dict[int, Figures], whole: Figures, width: int) -> Iterator[str]:
    """Yield a table with a row for each word length, and one for the whole."""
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
        yield from _labelled_lines(
            [(f"longest, {whole.diameter} steps", ladder_line(whole.longest_ladder))], width
        )


def hardest_lines(hardest: Hardest, width: int) -> Iterator[str]:
    """Yield the report on the hardest starts for a target."""
    yield f"{counted(hardest.reachable, 'word')} can reach {hardest.target}."
    if hardest.reachable:
        starts = [f"{word} ({counted(steps, 'step')})" for word, steps in hardest.hardest]
        yield from _labelled_lines(
            [
                ("hardest starts", _first_few(starts, shown=40)),
                ("from the first", ladder_line(hardest.ladder)),
            ],
            width,
        )
        yield ""
        yield from _histogram(("steps", "words"), hardest.histogram)
