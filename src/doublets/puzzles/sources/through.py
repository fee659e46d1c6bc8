"""Ladders that walk through a class's words, as rungs as well as ends."""

from collections import defaultdict
from collections.abc import Sequence

from doublets.errors import BadRequest, NotEnoughPuzzles
from doublets.notices import Notice
from doublets.options import OptionValues
from doublets.puzzles.dice import Dice, fresh_seed
from doublets.puzzles.easy import EasyWords, american
from doublets.puzzles.file import Json, PuzzleFile
from doublets.puzzles.making import walk_puzzle
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle
from doublets.puzzles.sources.skipping import NOTHING_SKIPPED, Skipped
from doublets.puzzles.sources.source import Dealt, Source
from doublets.puzzles.walks import Walk, Walker
from doublets.solver.graph.index import WordIndex
from doublets.solver.graph.neighbors import WordGraph
from doublets.wordlists.ladder import Ladder
from doublets.wordlists.moves import CLASSIC, RESIZING, reverse_moves
from doublets.wordlists.reading.options import ReadOptions
from doublets.wordlists.reading.reader import own_list
from doublets.wordlists.views import Widened

MAX_CLASS_WORDS = 1000
MAX_WALK = 24  # steps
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
        self._list = own_list(options["through"], reading)
        self._words = self._list.ordered()
        self.paths = (self._list.path,) if self._list.path else ()
        self._seed: str = options.get("seed") or fresh_seed()
        self._moves = options.get("moves", CLASSIC | RESIZING)
        self._steps = options.get("steps", _STEPS)
        if len(self._words) > MAX_CLASS_WORDS:
            raise BadRequest(Notice("class_too_large", source=self._list.name, limit=MAX_CLASS_WORDS))
        if self._steps.stop > MAX_WALK + 1:
            raise BadRequest(Notice("walk_too_long", limit=MAX_WALK))

    @property
    def used_seed(self) -> str:
        return self._seed

    def document(self, file: PuzzleFile | None) -> Json:
        document = super().document(file)
        return document if file else document | {"seed": self._seed}

    def deal(self, number: int | None, taken: Sequence[Puzzle] = ()) -> Dealt:
        """Return ``number`` walks, or as many as are needed. No word of a ``taken`` puzzle comes again."""
        written = {word: clue for word in self._words if (clue := self._list.own_clue(word))}
        easy = EasyWords(self.pool.with_clues(self.pool.clues.with_written(written)))
        pool = easy.pool
        wanted = {
            word for word in self._words if word in pool.accepted.lexicon and not pool.audience.hides(word)
        }
        used = {word for puzzle in taken for word in puzzle.ladder}

        walker = self._walker(easy, wanted)
        if self.preferences.long_ladders and "steps" not in self.options:
            walks = walker.longer_through(list(wanted), self._steps, number, used)
        else:
            walks = walker.through(list(wanted), self._steps, number, used)
        used.update(*walks)

        left_out: dict[str, list[str]] = defaultdict(list)  # by the code of the reason
        for word in self._words:
            if word in used:
                continue
            if word not in wanted:
                code = "class_words_hidden" if pool.audience.hides(word) else "class_words_unknown"
            elif not walker.has_neighbor(word):
                code = "class_words_alone"
            else:
                code = "class_words_spare" if len(walks) == number else "class_words_crowded"
            left_out[code].append(word)
        notices = list(self._list.notices)
        notices += [Notice(code, words=words, list=pool.lexicon.title) for code, words in left_out.items()]
        if not walks:
            code = "class_words_done" if wanted and not left_out else "no_class_ladder"
            raise NotEnoughPuzzles("\n".join([Notice(code, source=self._list.name), *notices]))
        if number is not None and len(walks) < number:
            notices.append(Notice("fewer_class_ladders", made=len(walks), asked=number))
        puzzles = [walk_puzzle(pool, self._best_way_round(walk, wanted, pool), self._moves) for walk in walks]
        return Dealt(pool, puzzles, notices, fixed=puzzles)

    def _walker(self, easy: EasyWords, wanted: set[str]) -> Walker:
        """Return a walker for which the class's words are free, and their American spellings are barred."""
        words = Widened(easy.pool.everyday.lexicon, frozenset(wanted))
        other_spellings = set(map(american, wanted))

        def cost(word: str) -> int | None:
            if word in wanted:
                return 0
            return None if word in other_spellings else easy.cost(word)

        return Walker(WordGraph(WordIndex(words), self._moves), cost, Dice(self._seed).chance)

    def _best_way_round(self, walk: Walk, wanted: set[str], pool: Pool) -> Ladder:
        """Return a walk so that its first word, which is given, lacks a clue or else is no class word."""

        def worth_hiding(word: str) -> tuple[bool, bool]:
            return bool(pool.clues.clue(word)), word in wanted

        can_turn = reverse_moves(self._moves) == self._moves
        if can_turn and worth_hiding(walk[-1]) < worth_hiding(walk[0]):
            return Ladder(reversed(walk))
        return Ladder(walk)
