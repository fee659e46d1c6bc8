"""Exact figures about a list's word graph."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from typing import Any

from doublets.notices import Notice, json_ready
from doublets.solver.analysis.figures import Figures, combine, measure
from doublets.solver.graph.index import WordIndex
from doublets.solver.graph.neighbors import WordGraph
from doublets.solver.search.table import Hardest, hardest_starts, table_to
from doublets.words.letters import lengths_like
from doublets.words.lexicon import Lexicon
from doublets.words.moves import RESIZING, Moves, both_ways, move_names

Progress = Callable[[int, int], None]  # told, from any thread, how many words are done and of how many

_LISTS_OF_WORDS = ("isolated_words", "cut_word_list", "bridge_list")


@dataclass(frozen=True)
class Stats(Figures):
    """The figures of a graph. ``lengths`` has those of each length, where no move links lengths."""

    moves: tuple[str, ...] = ()
    lengths: dict[int, Figures] = field(default_factory=dict)
    to: Hardest | None = None
    notices: tuple[Notice, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        answer = _figures_json(self) | {"moves": list(self.moves)}
        if len(self.lengths) > 1:
            answer["lengths"] = [
                {"length": length, **_figures_json(figures, without=_LISTS_OF_WORDS)}
                for length, figures in self.lengths.items()
            ]
        return answer | ({"to": json_ready(vars(self.to))} if self.to else {})


def _figures_json(figures: Figures, without: tuple[str, ...] = ()) -> dict[str, Any]:
    return {f.name: json_ready(getattr(figures, f.name)) for f in fields(Figures) if f.name not in without}


def stats(
    index: WordIndex,
    lengths: range | None,
    moves: Moves,
    target: str | None,
    *,
    distances: bool,
    progress: Progress | None,
) -> Stats:
    lexicon, apart = index.lexicon, moves.isdisjoint(RESIZING)
    to = None if target is None else hardest_to(index, target, lengths, moves)
    if target is not None and lengths is None and apart:
        lengths = lengths_like(target)
    wanted = [length for length in lexicon.lengths() if apart and (lengths is None or length in lengths)]
    graphs = {n: words for n in wanted if (words := lexicon.ordered([n]))} or {0: lexicon.ordered(lengths)}
    amounts: list[int] = []  # threads can share a list without a lock

    def advance(amount: int) -> None:
        amounts.append(amount)
        if progress:
            progress(sum(amounts), sum(map(len, graphs.values())))

    parts = {n: measure(words, moves, distances=distances, progress=advance) for n, words in graphs.items()}
    whole = combine(list(parts.values()))
    return Stats(
        **vars(whole),
        moves=tuple(move_names(both_ways(moves))),
        lengths={length: figures for length, figures in parts.items() if length},
        to=to,
        notices=graph_notices(lexicon, lengths, moves, whole.words),
    )


def hardest_to(index: WordIndex, target: str, lengths: range | None, moves: Moves) -> Hardest:
    return hardest_starts(table_to(WordGraph(index, moves, [target]), target), target, lengths)


def graph_notices(lexicon: Lexicon, lengths: range | None, moves: Moves, words: int) -> tuple[Notice, ...]:
    """Return a notice of an empty graph, or of moves that mean something else in a graph than in a ladder."""
    if not words:
        return (Notice("no_words_of_length", list=lexicon.title),)
    if moves & RESIZING and lengths is not None and len(lengths) == 1:
        return (Notice("resizing_needs_lengths"),)
    return (Notice("resizing_both_ways"),) if len(moves & RESIZING) == 1 else ()
