"""The two lists behind a fair puzzle: the words a player may use, and the words a puzzle may need."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from functools import cached_property
from itertools import filterfalse

from doublets.arguments import primary
from doublets.errors import printable
from doublets.puzzles.puzzle import Pair, Puzzle, difficulty
from doublets.solver.graph.index import WordIndex
from doublets.solver.search.question import Question
from doublets.words.audience import Audience
from doublets.words.bundled import GAME_LIST, young_clues
from doublets.words.ladder import Ladder
from doublets.words.letters import word_length
from doublets.words.lexicon import Lexicon
from doublets.words.moves import Moves, differences
from doublets.words.views import Filtered, Widened

WORD_FILES = ("puzzle_words", "end_words", "block")
SETTINGS = (*WORD_FILES, "frequencies", "top", "level")
_USUAL_LENGTH = 4
_PLENTY = 300
_UNFAIR, _NOT_OFFERED = -1e300, float("-inf")  # as familiarities
_MOST_NAMED = 1000  # end words; a longer file is a list to deal from, and no choice of words


class Pool:
    """A ``lexicon`` for an ``audience``. Par is measured on ``accepted``, and only ``offered`` is ever shown.

    ``files`` has the lists that adjust the puzzle words, under the keys of `WORD_FILES`.
    """

    def __init__(
        self,
        lexicon: Lexicon,
        files: dict[str, Lexicon] | None = None,
        *,
        list_is_named: bool = True,
        school: bool = False,
        accept: frozenset[str] = frozenset(),
        lang: str | None = None,
        languages: tuple[str, ...] = (),
    ) -> None:
        """``lang`` is the language of the text around the puzzles, and ``languages`` all that were named."""
        self.lexicon, self.files, self.list_is_named = lexicon, files or {}, list_is_named
        self._puzzle_words = self.files.get("puzzle_words") or lexicon.puzzle_words()
        self._end_words, self._block = self.files.get("end_words"), self.files.get("block")
        self._accept = accept
        self.lang, self._languages = lang, languages
        self.audience = Audience(lexicon, self._block, school=school, languages=languages)
        self.offered = WordIndex(self.audience.view(Widened(lexicon, accept) if accept else lexicon))
        self.accepted = self.offered.accepted()
        self._rare_below = lexicon.rare_below()
        self._clues: dict[str, str] = {}
        self.skipped: dict[Pair, None] = {}  # pairs that were used before, in order
        self._skip_paths: tuple[str, ...] = ()
        self.young_clues: dict[str, str] = {}
        self._by_length: dict[int, frozenset[str]] = {}
        self._rungs_need_clues = self._spares_grim_ends = self._spares_grim_rungs = False
        self._is_for_children = self.is_narrowed = False

    def __getstate__(self) -> dict[str, object]:
        """Leave what is known of the puzzle words out of a copy, where they may differ."""
        return {name: value for name, value in vars(self).items() if name != "everyday"} | {"_by_length": {}}

    @cached_property
    def everyday(self) -> WordIndex:
        """The puzzle words, for a search among them alone."""
        return WordIndex(Filtered(self.accepted.lexicon, self.is_puzzle_word))

    @property
    def has_own_words(self) -> bool:
        """Whether a user's list gives the puzzle words."""
        return self.lexicon.is_own() or "puzzle_words" in self.files

    @property
    def is_usual(self) -> bool:
        """Whether these are the words that the bundled calendars were made from, whatever is hidden."""
        adjusted = any(words.lengths() for key, words in self.files.items() if key != "block")
        return (
            self.lexicon.is_bundled and self.lexicon.name == GAME_LIST and not (adjusted or self.is_narrowed)
        )

    @property
    def is_default(self) -> bool:
        """Whether the bundled calendars hold as they are."""
        return self.is_usual and self.offered.lexicon is self.lexicon

    @property
    def has_end_words(self) -> bool:
        return self._end_words is not None

    def settings(self) -> dict[str, object]:
        """Return what a puzzle file records of the options that chose these words."""
        adopted = {"school": self.audience.is_school, "accept": sorted(self._accept), "lang": self.lang}
        named = {key: words.name for key, words in self.files.items()} | self.lexicon.settings
        return {**named, **{key: value for key, value in adopted.items() if value}}

    def paths(self) -> list[str]:
        """Return the files that the words were read from."""
        return [words.path for words in (self.lexicon, *self.files.values()) if words.path] + [
            *self._skip_paths
        ]

    def but(
        self,
        lexicon: Lexicon | None = None,
        *,
        school: bool = False,
        accept: Iterable[str] = (),
        lang: str | None = None,
        words_in: str | None = None,
    ) -> "Pool":
        """Return the pool on another list, for a school, with more words accepted, or in a language."""
        words = self._accept.union(self.lexicon.spelling.word(str(word)) for word in accept)
        lang = lang and primary(lang)
        languages = tuple(dict.fromkeys(filter(None, [*self._languages, words_in, lang])))
        is_same = words == self._accept and languages == self._languages and bool(self.lang or not lang)
        if lexicon is None and is_same and school <= self.audience.is_school:
            return self
        return Pool(
            self.lexicon.made_of(lexicon) if lexicon else self.lexicon,
            self.files,
            list_is_named=self.list_is_named or lexicon is not None,
            school=school or self.audience.is_school,
            accept=words,
            lang=self.lang or lang,
            languages=languages,
        ).skipping(self.skipped, self._skip_paths)

    def skipping(self, pairs: Iterable[Pair], paths: Iterable[str]) -> "Pool":
        """Return the pool in which these pairs are not dealt, either way round."""
        word = self.lexicon.spelling.word
        return self._with(
            skipped=dict.fromkeys((word(a), word(b)) for a, b in pairs), _skip_paths=tuple(paths)
        )

    def skips(self, ends: Sequence[str]) -> bool:
        return (ends[0], ends[-1]) in self.skipped or (ends[-1], ends[0]) in self.skipped

    def _with(self, **changes: object) -> "Pool":
        other = copy(self)
        vars(other).update(changes)
        return other

    def only(self, test: Callable[[str], bool]) -> "Pool":
        """Return the pool with just the puzzle words that pass a test."""
        return self._with(_puzzle_words=Filtered(self._puzzle_words, test), is_narrowed=True)

    def without_end_words(self) -> "Pool":
        return self._with(_end_words=None)

    def without_grim_ends(self) -> "Pool":
        return self._with(_spares_grim_ends=True)

    def for_paper(self) -> "Pool":
        """Return the pool without grim words."""
        return self._with(_spares_grim_ends=True, _spares_grim_rungs=True)

    def for_children(self) -> "Pool":
        """Return the pool in which a young word has its young clue, and any other its usual one."""
        young = young_clues() if self.lexicon.is_english() else {}
        return self._with(young_clues=young, _is_for_children=True)

    def with_clues(self, clues: dict[str, str]) -> "Pool":
        spelling = self.lexicon.spelling
        return self._with(_clues={spelling.word(word): printable(clue) for word, clue in clues.items()})

    def with_clued_rungs(self) -> "Pool":
        return self._with(_rungs_need_clues=True)

    def definition(self, word: str) -> str | None:
        """Return a word's definition: the setter's own if a file has one, and else the list's."""
        return self.given_clue(word) or self.offered.lexicon.definition(word)

    def given_clue(self, word: str) -> str | None:
        """Return the clue that the setter wrote for a word, in a file other than the list."""
        files = (self.files[key] for key in ("end_words", "puzzle_words") if key in self.files)
        listed = next(filter(None, (words.own_clue(word) for words in files)), None)
        return self.audience.shown_text(self._clues.get(word)) or self.audience.offered_text(listed)

    def clue(self, word: str) -> str | None:
        """Return a word's clue: the setter's own if a file has one, and else the list's.

        A block list comes last, since its notes tend to say why a word is blocked and not what it means.
        """
        listed = self._childs_clue if self._is_for_children else self.offered.lexicon.clue
        noted = self._block.own_clue(word) if self._block else None
        return self.given_clue(word) or listed(word) or self.audience.offered_text(noted)

    def _childs_clue(self, word: str) -> str | None:
        words = self.accepted.lexicon
        return self.audience.offered_text(
            words.own_clue(word) or self.young_clues.get(word) or words.clue(word)
        )

    def described(self) -> set[str]:
        """Return some words, among them all that have a clue or a definition."""
        return set(self._clues).union(*(words.described() for words in (self.lexicon, *self.files.values())))

    def blocks(self, word: str) -> bool:
        return self.audience.hides(word)

    def is_puzzle_word(self, word: str) -> bool:
        return word in self.puzzle_words(word_length(word))

    def puzzle_words(self, length: int) -> frozenset[str]:
        """Return the words of one length that a puzzle may need."""
        if length not in self._by_length:
            usual = self._puzzle_words.of_length(length) - self.audience.names
            if self._spares_grim_rungs:
                usual -= self.audience.grim
            wanted = set(filter(self.audience.offers, usual)) | self._usable_end_words(length)
            self._by_length[length] = self.accepted.lexicon.of_length(length) & wanted
        return self._by_length[length]

    def _usable_end_words(self, length: int) -> set[str]:
        """Return the end words of one length. The user has named those of a short file, so rude ones stay."""
        if self._end_words is None:
            return set()
        words = self._end_words.of_length(length)
        if sum(map(self._end_words.rough_size, self._end_words.lengths())) > _MOST_NAMED:
            return set(filter(self.audience.offers, words - self.audience.names))
        return set(filterfalse(self.blocks, words))

    def may_be_rung(self, word: str) -> bool:
        return self.is_puzzle_word(word) and (not self._rungs_need_clues or bool(self.clue(word)))

    def may_be_end(self, word: str) -> bool:
        """Return whether a dealt puzzle may begin or end with this word. End words were asked for."""
        if self._end_words is not None:
            return word in self._end_words and self.is_puzzle_word(word)
        return self.is_puzzle_word(word) and not (self._spares_grim_ends and self.is_grim(word))

    def is_grim(self, word: str) -> bool:
        return word in self.audience.grim

    def is_rare(self, word: str) -> bool:
        return self.accepted.lexicon.familiarity(word) < self._rare_below

    def fair_familiarity(self, word: str) -> float:
        """Return a familiarity that puts puzzle words first, and then other offered words."""
        if self.may_be_rung(word):
            return self.accepted.lexicon.familiarity(word)
        return _UNFAIR if self.audience.offers(word) else _NOT_OFFERED

    def appeal(self, word: str) -> float:
        """Return a word's familiarity, but less than any other's if it is grim or lacks a needed clue."""
        is_unwelcome = self.is_grim(word) or (self._rungs_need_clues and not self.clue(word))
        return -1 if is_unwelcome else self.accepted.lexicon.familiarity(word)

    def ends(self, lengths: range) -> list[str]:
        """Return, in order, the words of these lengths that may begin or end a puzzle."""
        return list(filter(self.may_be_end, (self._end_words or self._puzzle_words).ordered(lengths)))

    def usual_lengths(self) -> range:
        """Return four letters, or a small list's commonest length. End words and a level bring their own."""
        if self._end_words is not None:
            return range(3, max(self._end_words.lengths()) + 1)
        if "level" in self.lexicon.settings:
            return range(3, 5)
        sizes = {
            length: len(self._puzzle_words.of_length(length)) for length in (_USUAL_LENGTH, 3, 5, 6, 7, 8)
        }
        length = _USUAL_LENGTH if sizes[_USUAL_LENGTH] >= _PLENTY else max(sizes, key=sizes.__getitem__)
        return range(length, length + 1)

    def puzzle(self, start: str, end: str, moves: Moves) -> Puzzle:
        """Return the puzzle between two words, with a fair ladder if it has one. Raises NoLadder."""
        routes = Question(self.accepted, start, end, moves=moves, any_ends=True).routes()
        ladder, count = routes.most_familiar(self.fair_familiarity), routes.count()
        return Puzzle(start, end, ladder.steps, ladder, count, self.grade(ladder, count), moves)

    def grade(self, answer: Ladder, count: int) -> str:
        """Return the difficulty of a puzzle that has ``count`` ladders as good as its answer."""
        differing, rare_word = len(differences(answer[0], answer[-1])), any(map(self.is_rare, answer[1:-1]))
        return difficulty(answer.steps, differing, one_ladder=count == 1, rare_word=rare_word)

    def is_fair(self, ladder: Sequence[str]) -> bool:
        """Return whether a ladder's rungs are all puzzle words."""
        return all(map(self.is_puzzle_word, ladder[1:-1]))
