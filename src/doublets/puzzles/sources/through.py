"""Ladders that walk through a class's words, as rungs as well as ends."""

from collections.abc import Sequence

from doublets.errors import BadRequest, NotEnoughPuzzles
from doublets.notices import Notice
from doublets.options import OptionValues
from doublets.paper.exercise import MAX_STEPS
from doublets.puzzles.dice import Dice, fresh_seed
from doublets.puzzles.easy import EasyWords, american
from doublets.puzzles.file import Json, PuzzleFile
from doublets.puzzles.making import walk_puzzle
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle
from doublets.puzzles.sources.skipping import NOTHING_SKIPPED, Skipped
from doublets.puzzles.sources.source import Dealt, Needs, Source
from doublets.puzzles.walks import Walk, Walker
from doublets.solver.graph.index import WordIndex
from doublets.solver.graph.neighbors import WordGraph
from doublets.words.ladder import Ladder
from doublets.words.moves import CLASSIC, RESIZING, reverse_moves
from doublets.words.reading.options import ReadOptions
from doublets.words.reading.reader import own_list
from doublets.words.views import Widened

MAX_CLASS_WORDS = 1000
_STEPS = range(3, 11)


class Through(Source):
    OPTIONS = ("steps", "moves", "seed")

    def __init__(self, pool: Pool, options: OptionValues, skipped: Skipped = NOTHING_SKIPPED) -> None:
        super().__init__(pool, options, skipped)
        if pool.has_end_words:
            raise BadRequest(Notice("option_conflict", name="end_words", other="through"))
        if skipped.pairs:
            raise BadRequest(Notice("option_conflict", name="skip", other="through"))
        reading = (
            ReadOptions(encoding=pool.vocabulary.encoding)
            .for_role("through")
            .changed(spelling=pool.lexicon.spelling)
        )
        self._list, self._seed = own_list(options["through"], reading), options.get("seed") or fresh_seed()
        self._words, self.paths = self._list.ordered(), tuple(filter(None, [self._list.path]))
        self._moves = options.get("moves", CLASSIC | RESIZING)
        self._steps = options.get("steps", _STEPS)
        if len(self._words) > MAX_CLASS_WORDS:
            raise BadRequest(Notice("class_too_large", source=self._list.name, limit=MAX_CLASS_WORDS))
        if self._steps.stop > MAX_STEPS + 1:
            raise BadRequest(Notice("walk_too_long", limit=MAX_STEPS))

    @property
    def used_seed(self) -> str:
        return self._seed

    def document(self, file: PuzzleFile | None) -> Json:
        return super().document(file) | ({} if file else {"seed": self._seed})

    def for_print(self, number: int | None, needs: Needs) -> Dealt:
        return self.deal(number, are_lessons=needs.lesson and self.options.get("steps") is None)

    def deal(self, number: int | None, taken: Sequence[Puzzle] = (), *, are_lessons: bool = False) -> Dealt:
        """No word of a ``taken`` puzzle comes again."""
        clues = {word: clue for word in self._words if (clue := self._list.own_clue(word))}
        easy, used = (
            EasyWords(self.pool.with_clues(self.pool.clues.with_written(clues))),
            {word for each in taken for word in each.ladder},
        )
        pool, accepted = easy.pool, easy.pool.accepted.lexicon
        wanted = {word for word in self._words if word in accepted and not pool.audience.hides(word)}
        graph, dice = (
            WordGraph(WordIndex(Widened(pool.everyday.lexicon, frozenset(wanted))), self._moves),
            Dice(self._seed),
        )
        rivals = set(map(american, wanted))

        def cost(word: str) -> int | None:
            return 0 if word in wanted else None if word in rivals else easy.cost(word)

        walker = Walker(graph, cost, dice.chance)
        walks = [
            self._turned(walk, wanted, pool)
            for walk in (walker.for_lessons if are_lessons else walker.through)(
                [*wanted], self._steps, number, used
            )
        ]

        left: dict[str, list[str]] = {}
        used.update(*walks)
        for word in filter(lambda word: word not in used, self._words):
            if word not in wanted:
                code = "class_words_hidden" if pool.audience.hides(word) else "class_words_unknown"
            elif not walker.has_neighbor(word):
                code = "class_words_alone"
            else:
                code = "class_words_spare" if len(walks) == number else "class_words_crowded"
            left.setdefault(code, []).append(word)
        notices = [
            *self._list.notices,
            *(Notice(code, words=words, list=pool.lexicon.title) for code, words in left.items()),
        ]
        if not walks:
            code = "class_words_done" if wanted and not left else "no_class_ladder"
            raise NotEnoughPuzzles("\n".join([Notice(code, source=self._list.name), *notices]))
        if len(walks) < (number or 0):
            notices.append(Notice("fewer_class_ladders", made=len(walks), asked=number))
        puzzles = [walk_puzzle(pool, Ladder(walk), self._moves) for walk in walks]
        return Dealt(pool, puzzles, notices, written=puzzles)

    def _turned(self, walk: Walk, wanted: set[str], pool: Pool) -> Walk:
        """The first word is given, so it had better be one without a clue, or else no class word."""
        first, last = ((bool(pool.clues.clue(word)), word in wanted) for word in (walk[0], walk[-1]))
        return walk[::-1] if last < first and reverse_moves(self._moves) == self._moves else walk
