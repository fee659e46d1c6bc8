"""Graphs for other programs. A word has only letters, so none needs escaping."""

from collections.abc import Iterable, Iterator

from doublets.solver.search.routes import Routes
from doublets.wordlists.moves import move_between

Edges = Iterable[tuple[str, str]]


def routes_dot(routes: Routes) -> Iterator[str]:
    """Yield the lines of one layered graph of all the shortest ladders."""
    has_repeats = bool(routes.repeats)  # such a word needs a node in each of its layers

    def node(step: int, word: str) -> str:
        return f'"{word} {step}"' if has_repeats else f'"{word}"'

    def declaration(step: int, word: str) -> str:
        return f'{node(step, word)} [label="{word}"]' if has_repeats else node(step, word)

    yield "digraph ladders {"
    yield "  rankdir=LR;"
    yield '  node [shape=box, style=rounded, fontname="Helvetica"];'
    for step, layer in enumerate(routes.layers):
        nodes = (declaration(step, word) for word in sorted(layer))
        yield f"  {{ rank=same; {'; '.join(nodes)}; }}"
    for step, layer in enumerate(routes.layers[:-1]):
        for word in sorted(layer):
            for following in routes.onward(step, word):
                yield f"  {node(step, word)} -> {node(step + 1, following)};"
    yield "}"


def graph_dot(words: list[str], edges: Edges) -> Iterator[str]:
    """Yield the lines of the word graph for Graphviz."""
    yield "graph words {"
    # sfdp is Graphviz's layout for large graphs; the default, dot, is for hierarchies.
    yield "  layout=sfdp; overlap=prism; outputorder=edgesfirst;"
    yield '  node [shape=plaintext, fontname="Helvetica", width=0, height=0, margin=0.02];'
    yield "  edge [color=gray70];"
    yield from (f'  "{word}";' for word in words)
    yield from (f'  "{a}" -- "{b}";' for a, b in edges)
    yield "}"


def graph_graphml(words: list[str], edges: Edges) -> Iterator[str]:
    """Yield the lines of the word graph in GraphML, with each edge's move."""
    yield '<?xml version="1.0" encoding="UTF-8"?>'
    yield '<graphml xmlns="http://graphml.graphdrawing.org/xmlns">'
    # igraph finds a vertex by its name, and not by its id.
    yield '  <key id="name" for="node" attr.name="name" attr.type="string"/>'
    yield '  <key id="move" for="edge" attr.name="move" attr.type="string"/>'
    yield '  <graph id="words" edgedefault="undirected">'
    yield from (f'    <node id="{word}"><data key="name">{word}</data></node>' for word in words)
    for a, b in edges:
        yield f'    <edge source="{a}" target="{b}"><data key="move">{move_between(a, b)}</data></edge>'
    yield "  </graph>"
    yield "</graphml>"


def graph_csv(words: list[str], edges: Edges) -> Iterator[str]:
    """Yield an edge list. It has no row for a word without a neighbour."""
    yield "source,target"
    yield from (f"{a},{b}" for a, b in edges)
