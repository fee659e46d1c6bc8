"""Shortest ladders that have the words which a class practises."""

from itertools import islice

from doublets.puzzles.dice import Dice
from doublets.puzzles.puzzle import Puzzle
from doublets.puzzles.repeats import Seen, words_but
from doublets.puzzles.sources.dealer import Dealer
from doublets.wordlists.letters import lengths_like

_CHOICES = 30  # ladders that are looked at for each one on the sheet
_FEWEST_CHOICES = 300
_TARGETS = 40
_TARGET_LENGTHS = range(3, 6)


def practising_puzzles(dealer: Dealer, number: int) -> list[Puzzle]:
    """Return up to ``number`` puzzles with the most practice words, and no word twice."""
    practised = dealer.pool.rule.focus.practice_words

    def merit(puzzle: Puzzle) -> tuple[bool, float]:
        return not practised.isdisjoint(puzzle.ladder[1:-1]), len(
            practised.intersection(puzzle.ladder)
        ) / len(puzzle.ladder)

    choices = [*dealer.up_to(max(number * _CHOICES, _FEWEST_CHOICES)), *_to_practice_words(dealer, number)]
    choices = sorted(
        (each for each in choices if not practised.isdisjoint(each.ladder)), key=merit, reverse=True
    )
    return list(islice(filter(Seen(words_but(dealer.request.target)).admit, choices), number))


def _to_practice_words(dealer: Dealer, number: int) -> list[Puzzle]:
    """Return puzzles that end in practice words, as a rare spelling needs, if the ends are left open."""
    request, pool = dealer.request, dealer.pool
    if request.target or request.related or pool.has_end_words:
        return []
    lengths = request.lengths if "length" in dealer.options else _TARGET_LENGTHS
    words = [word for word in pool.ends(lengths) if word in pool.rule.focus.practice_words]
    return [
        puzzle
        for target in Dice(dealer.seed).shuffled(words)[:_TARGETS]
        for puzzle in dealer.with_request(target=target, lengths=lengths_like(target)).up_to(number)
    ]
