"""The ranking of rungs by their traffic, and the oddities that it took out of `common`."""

import pytest
from rank_rungs import graph_of, ranking

from doublets.wordlists.bundled import ENGLISH


def test_rungs_share_the_shortest_ladders_of_a_pair() -> None:
    graph = graph_of({"cat", "cot", "cog", "dot", "dog", "bat"}, resize=False)
    assert ranking(graph, ["dog"], {"cat"}) == [("cot", 1), ("cog", 0.5), ("dot", 0.5)]


def test_letters_are_added_and_removed_only_on_request() -> None:
    words = {"at", "cat", "cart"}
    assert ranking(graph_of(words, resize=True), ["at"], {"cart"}) == [("cat", 1)]
    assert ranking(graph_of(words, resize=False), ["at"], {"cart"}) == []


@pytest.mark.parametrize("word", ["poos", "pooh", "loos", "ayes", "bios", "ares", "bosh", "hims", "colones"])
def test_busy_oddities_are_left_to_large(word: str) -> None:
    assert ENGLISH.smallest_list(word) == "large"
