"""The hint that sorts the rows of a jumbled ladder, on every order that they can have."""

from itertools import pairwise, permutations

from doublets.play.jumble_game import runs_of, with_run_moved

ORDERS = list(permutations(range(1, 6)))


def joined(rows):
    return {frozenset(pair) for pair in pairwise(rows) if abs(pair[0] - pair[1]) == 1}


def fewest_moves():
    """Return how many single rows must move to sort each order, either way up."""
    moves = {ORDERS[0]: 0, ORDERS[-1]: 0}
    for rows in (queue := list(moves)):
        for taken, put in permutations(range(5), 2):
            moved = list(rows)
            moved.insert(put, moved.pop(taken))
            if tuple(moved) not in moves:
                moves[tuple(moved)] = moves[rows] + 1
                queue.append(tuple(moved))
    return moves


def test_hints_part_no_joined_rows_and_are_no_more_than_the_moves_needed():
    needed = fewest_moves()
    for order in ORDERS:
        rows, hints = order, 0
        while len(runs_of(rows)) > 1:
            after = with_run_moved(rows)
            assert sorted(after) == sorted(rows)
            assert joined(after) > joined(rows)
            rows, hints = after, hints + 1
        assert hints <= needed[order]
