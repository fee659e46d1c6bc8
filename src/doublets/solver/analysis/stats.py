"""Exact figures about a list's word graph."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from typing import Any

from doublets.notices import Notice, json_ready
from doublets.solver.analysis.figures import Figures, combine, measure
from doublets.solver.graph.index import WordIndex
from doublets.solver.graph.neighbors import WordGraph
from doublets.solver.search.table import Hardest, hardest_starts, table_to
from doublets.wordlists.letters import lengths_like
from doublets.wordlists.lexicon import Lexicon
from doublets.wordlists.moves import RESIZING, Moves, both_ways, move_names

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
        if self.to:
            answer["to"] = json_ready(vars(self.to))
        return answer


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
    """Return the figures of the words of some lengths, and with a ``target`` its hardest starts."""
    lexicon = index.lexicon
    to = None if target is None else hardest_to(index, target, lengths, moves)
    if target is not None and lengths is None and moves.isdisjoint(RESIZING):
        lengths = lengths_like(target)
    graphs = _separate_graphs(lexicon, lengths, moves)
    total = sum(len(words) for words in graphs.values())
    amounts: list[int] = []  # threads can share a list without a lock

    def advance(amount: int) -> None:
        amounts.append(amount)
        if progress:
            progress(sum(amounts), total)

    parts = {n: measure(words, moves, distances=distances, progress=advance) for n, words in graphs.items()}
    whole = combine(list(parts.values()))
    return Stats(
        **vars(whole),
        moves=tuple(move_names(both_ways(moves))),
        lengths={length: figures for length, figures in parts.items() if length is not None},
        to=to,
        notices=graph_notices(lexicon, lengths, moves, whole.words),
    )


def _separate_graphs(lexicon: Lexicon, lengths: range | None, moves: Moves) -> dict[int | None, list[str]]:
    """Return the words by length. If moves link the lengths, or there are no words, all are under None."""
    graphs: dict[int | None, list[str]] = {}
    if moves.isdisjoint(RESIZING):
        for length in lexicon.lengths():
            if (lengths is None or length in lengths) and (words := lexicon.ordered([length])):
                graphs[length] = words
    return graphs or {None: lexicon.ordered(lengths)}


def hardest_to(index: WordIndex, target: str, lengths: range | None, moves: Moves) -> Hardest:
    """Return the start words that lie farthest from the target."""
    table = table_to(WordGraph(index, moves, [target]), target)
    return hardest_starts(table, target, lengths)


def graph_notices(lexicon: Lexicon, lengths: range | None, moves: Moves, words: int) -> tuple[Notice, ...]:
    """Return a notice of an empty graph, or of moves that mean something else in a graph than in a ladder."""
    if not words:
        return (Notice("no_words_of_length", list=lexicon.title),)
    if moves & RESIZING and lengths is not None and len(lengths) == 1:
        return (Notice("resizing_needs_lengths"),)
    if both_ways(moves) != moves:
        return (Notice("resizing_both_ways"),)
    return ()
