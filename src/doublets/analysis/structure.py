"""Islands, and the words and edges that hold them together."""

from doublets.graph.adjacency import Adjacency


def find_islands(adjacency: Adjacency) -> list[list[int]]:
    """Return each island's word numbers in order; the largest island first, ties alphabetically."""
    offsets, targets = adjacency.offsets, adjacency.targets
    seen = bytearray(len(adjacency.words))
    islands = []
    for first in range(len(seen)):
        if seen[first]:
            continue
        seen[first] = True
        island = [first]
        for word in island:
            for neighbor in targets[offsets[word] : offsets[word + 1]]:
                if not seen[neighbor]:
                    seen[neighbor] = True
                    island.append(neighbor)
        island.sort()
        islands.append(island)
    islands.sort(key=len, reverse=True)
    return islands


def find_weak_points(
    adjacency: Adjacency, islands: list[list[int]]
) -> tuple[list[int], list[tuple[int, int]]]:
    """Return the cut words and the bridges: the words and edges whose loss splits an island.

    This is Hopcroft and Tarjan's depth-first search, with an explicit stack. ``low`` is the least depth that
    a word's subtree links to; if that is not above the parent, the subtree hangs on the parent alone.
    """
    offsets, targets = adjacency.offsets, adjacency.targets
    depth, low = [0] * len(adjacency.words), [0] * len(adjacency.words)
    cuts, bridges = set(), []
    for root in (island[0] for island in islands if len(island) > 1):
        depth[root] = 1
        root_children = 0
        stack = [(root, -1, iter(adjacency.neighbors(root)))]
        while stack:
            word, parent, neighbors = stack[-1]
            for neighbor in neighbors:
                if not depth[neighbor]:
                    depth[neighbor] = low[neighbor] = depth[word] + 1
                    stack.append((neighbor, word, iter(targets[offsets[neighbor] : offsets[neighbor + 1]])))
                    break
                if depth[neighbor] < low[word] and neighbor != parent:
                    low[word] = depth[neighbor]
            else:
                stack.pop()
                if parent < 0:
                    continue
                low[parent] = min(low[parent], low[word])
                root_children += parent == root
                if low[word] >= depth[parent] and (parent != root or root_children > 1):
                    cuts.add(parent)
                if low[word] > depth[parent]:
                    bridges.append((min(parent, word), max(parent, word)))
    return sorted(cuts), sorted(bridges)
