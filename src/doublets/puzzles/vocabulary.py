"""The word lists that a setter has chosen, and the audience that the puzzles are for."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, TypedDict

from doublets.arguments import primary
from doublets.notices import Notice
from doublets.options import Option, OptionValues, only
from doublets.solver.graph.index import WordIndex
from doublets.wordlists.audience import Audience, school_notices
from doublets.wordlists.british import british_words
from doublets.wordlists.bundled import GAME_LIST, LANGUAGES, DataFolder
from doublets.wordlists.languages import chosen_words, dictionary_data, in_language
from doublets.wordlists.lexicon import Lexicon
from doublets.wordlists.list_options import ReadingOptions
from doublets.wordlists.lists import Words, main_list
from doublets.wordlists.reading.options import ReadOptions
from doublets.wordlists.reading.reader import own_list
from doublets.wordlists.views import Widened

WORD_FILES = ("puzzle_words", "end_words", "block")
SETTINGS = (*WORD_FILES, "frequencies", "top", "level")  # a puzzle file names these, but does not hold them


class PuzzleWordOptions(TypedDict, total=False):
    puzzle_words: Annotated[
        Words | None, Option("the words that a solution may need (default: ours, or your list)", "FILE")
    ]
    end_words: Annotated[
        Words | None, Option("the words to begin and end with, such as a class list", "FILE")
    ]
    block: Annotated[Words | None, Option("words that are never dealt or shown", "FILE")]
    school: Annotated[bool, Option("show no rude, adult or grim word")]


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """A word list, and the options that adjust it. Par is measured on `accepted`; only `offered` is shown."""

    lexicon: Lexicon
    files: dict[str, Lexicon] = field(default_factory=dict)  # under the keys of `WORD_FILES`
    list_is_named: bool = True  # False if the list is only the default
    school: bool = False
    british: bool = False  # whether bundled words and texts are to be British ones
    accept: frozenset[str] = frozenset()
    chosen_lang: str | None = None  # of the text around the puzzles
    languages: tuple[str, ...] = ()  # all that the words were said to be in
    encoding: str | None = None  # of the user's other files
    whole_dictionary: bool = False  # whether puzzles may need any word of a user's dictionary

    @property
    def lang(self) -> str | None:
        """The language of the text around the puzzles, if any is chosen. A bundled list implies its own."""
        return self.chosen_lang or self.lexicon.language_list()

    @cached_property
    def audience(self) -> Audience:
        block = self.files.get("block")
        return Audience(
            self.lexicon, block, school=self.school, british=self.british, languages=self.languages
        )

    @cached_property
    def offered(self) -> WordIndex:
        lexicon = Widened(self.lexicon, self.accept) if self.accept else self.lexicon
        return WordIndex(self.audience.view(lexicon))

    @cached_property
    def accepted(self) -> WordIndex:
        return self.offered.accepted()

    @cached_property
    def puzzle_words(self) -> Lexicon:
        """The list of puzzle words, before the audience or a rule takes any out."""
        if self.dictionary_data:
            return chosen_words(self.lexicon, self.dictionary_data)
        words = self.files.get("puzzle_words") or self.lexicon.puzzle_words()
        if not self.british or self.has_own_words:
            return words
        added = {british for american, british in british_words().items() if american in words}
        return Widened(words, frozenset(word for word in added if word not in words))

    @cached_property
    def dictionary_data(self) -> DataFolder | None:
        """The bundled data that chooses the puzzle words among those of a user's dictionary, if any does."""
        if self.whole_dictionary or "puzzle_words" in self.files:
            return None
        return dictionary_data(self.lexicon)

    @cached_property
    def inflected(self) -> frozenset[str]:
        """Those of our puzzle words that are no dictionary forms. English has no such label."""
        data = self.dictionary_data if self.has_own_words else self.lexicon.data()
        return data.labelled("inflected") if data else frozenset()

    @cached_property
    def rare_below(self) -> float:
        return self.lexicon.rare_below()

    @property
    def has_own_words(self) -> bool:
        """Whether a user's list gives the puzzle words."""
        return self.lexicon.is_own() or "puzzle_words" in self.files

    def with_list(self, lexicon: Lexicon) -> "Vocabulary":
        """Return the same options on another list."""
        return replace(self, lexicon=self.lexicon.applied_to(lexicon), list_is_named=True)

    def with_options(
        self,
        *,
        school: bool = False,
        british: bool = False,
        accept: Iterable[str] = (),
        lang: str | None = None,
        words_in: str | None = None,
    ) -> "Vocabulary":
        """Return the vocabulary with these options added. ``words_in`` is a language of the words alone.

        If they add nothing, it is this one, with the indexes that it has built.
        """
        lang = primary(lang) if lang else None
        languages = tuple(dict.fromkeys(filter(None, [*self.languages, words_in, lang])))
        changed = replace(
            self,
            lexicon=self.lexicon if languages == self.languages else in_language(self.lexicon, languages),
            school=self.school or school,
            british=self.british or british,
            accept=self.accept | {self.lexicon.spelling.word(str(word)) for word in accept},
            chosen_lang=self.chosen_lang or lang,
            languages=languages,
        )
        is_same = changed.settings() == self.settings() and changed.languages == self.languages
        return self if is_same and changed.british == self.british else changed

    def settings(self) -> dict[str, object]:
        """Return what a puzzle file records of these options."""
        settings: dict[str, object] = {key: words.name for key, words in self.files.items()}
        settings |= self.lexicon.settings
        if self.school:
            settings["school"] = True
        if self.accept:
            settings["accept"] = sorted(self.accept)
        if self.lang:
            settings["lang"] = self.lang
        return settings

    def paths(self) -> list[str]:
        """Return the files that the words were read from."""
        return [words.path for words in (self.lexicon, *self.files.values()) if words.path]

    def notices(self) -> list[Notice]:
        """Return what was guessed or left out in reading the lists."""
        notices = list(self.lexicon.notices)
        for key, words in self.files.items():
            notices += words.notices
            notices += self._notices_of_file(key, words)
        if self.school:
            notices += school_notices(self.lexicon, self.languages)
        return notices

    def language_notices(self) -> list[Notice]:
        """Return a notice if the words are our English ones, though we have some in the text's language."""
        if self.lang in LANGUAGES and not self.lexicon.is_own() and self.lexicon.is_english():
            return [Notice("english_words", lang=self.lang)]
        return []

    def _notices_of_file(self, key: str, words: Lexicon) -> list[Notice]:
        if key == "block":
            return [] if words.lengths() else [Notice("nothing_blocked", source=words.name)]
        notices = []
        accepted = self.lexicon.accepted()
        if outside := [word for word in words.ordered() if word not in accepted]:
            fields = {"count": len(outside), "example": outside[0], "list": self.lexicon.title}
            notices.append(Notice("words_ignored", source=words.name, **fields))
        if key == "end_words" and self.school:
            hidden = [word for word in words.ordered() if self.audience.hides(word)]
            if hidden:
                fields = {"count": len(hidden), "example": hidden[0]}
                notices.append(Notice("end_words_hidden", source=words.name, **fields))
        return notices


def read_vocabulary(words: Words | None, options: OptionValues) -> Vocabulary:
    """Return the vocabulary of a list, and of `ListOptions`, `ReadingOptions` and `PuzzleWordOptions`."""
    reading = ReadOptions(**only(ReadingOptions, options))
    bundled = options.get("bundled")
    lexicon = main_list(
        words,
        bundled,
        GAME_LIST,
        reading,
        options.get("frequencies"),
        options.get("top"),
        options.get("level"),
    )
    reading = reading.changed(spelling=lexicon.spelling)
    given = [key for key in WORD_FILES if options.get(key) is not None]
    return Vocabulary(
        lexicon,
        files={key: own_list(options[key], reading.for_role(key)) for key in given},
        list_is_named=words is not None or bundled is not None,
        school=bool(options.get("school")),
        encoding=reading.encoding,
    )
