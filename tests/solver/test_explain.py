"""An island that a kernel finishes is the one that the walk on demand finds."""

import pytest

from doublets import Solver
from doublets.solver.graph.index import WordIndex
from doublets.solver.search import explain


@pytest.mark.parametrize("limit", [explain.MAX_ISLAND, 1000])
@pytest.mark.parametrize(("start", "end"), [("cold", "ugly"), ("cat", "zebra"), ("rhythm", "at")])
def test_the_kernel_changes_no_explanation(monkeypatch, start, end, limit):
    monkeypatch.setattr(explain, "MAX_ISLAND", limit)
    solver = Solver(Solver().words("1-6"))
    for _ in range(20):  # after which either engine has the adjacency
        assert solver.why_not(start, start) is None
        assert solver.why_not("at", "cat") is None
    by_kernel = solver.why_not(start, end)
    monkeypatch.setattr(WordIndex, "adjacency_for_walk", lambda *_: None)
    assert by_kernel is not None
    assert by_kernel == solver.why_not(start, end)
