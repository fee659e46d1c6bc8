"""The bundled German, French and Spanish data. The manual states the sizes, so change it with these."""

import hashlib
import re
import shutil
from pathlib import Path

import build_languages
import pytest
from labelling import LABELS

from doublets import Setter, Solver, open_puzzles
from doublets.puzzles.related_pairs import THEMES, collection
from doublets.wordlists.bundled import LANGUAGES, BundledLexicon, puzzle_words_of
from doublets.wordlists.rude import labels_of

pytestmark = pytest.mark.parametrize("language", LANGUAGES)

SIZES = {
    "de": (35715, 19374, 4192, 179, 546),
    "fr": (44082, 22754, 4100, 146, 448),
    "es": (49618, 25001, 3945, 155, 546),
}
SHIPPED = {
    "de": {"daily": (546, "d9ef63c0857e9fdc"), "daily-related": (175, "cd3475d9023f5bd4")},
    "es": {"daily": (546, "89ce957d5a0eabf6"), "daily-related": (154, "acec82b868601689")},
    "fr": {"daily": (448, "9f13c4d67c5ac6a9"), "daily-related": (140, "ebcc636c75adc0f8")},
}
WORDS = {
    "de": "ab hunde häuser ging gegangen fuß größer fahrrad",
    "es": "sí dice casas niños fue comimos árboles pingüino",
    "fr": "où chevaux était mangent coeur noël garçons escargot",
}
NO_WORDS = {"de": "talk walk kwh kurt berlin", "es": "the boys pedro km", "fr": "end boys the km"}


def data_of(language):
    return BundledLexicon(language).data()


def words_in(text):
    return set(re.findall(r"[^\W\d_]+", text.lower().replace("œ", "oe")))


def test_the_sizes(language):
    accepted = Solver(bundled=language).words(accepted=True)
    for_school = Solver(bundled=language, school=True).words()
    data = data_of(language)
    days = open_puzzles(Path(data.path, "daily.json"))
    assert (
        tuple(map(len, (accepted, for_school, data.described(), collection(data), days))) == SIZES[language]
    )
    assert {len(word) for word in accepted} == set(range(2, 9))


def test_inflected_forms_are_words_but_names_and_english_are_not(language):
    solver = Solver(bundled=language)
    assert [word for word in WORDS[language].split() if word not in solver] == []
    assert [word for word in NO_WORDS[language].split() if word in solver] == []


def test_the_puzzle_words_are_those_with_a_clue_and_none_has_a_label(language):
    data, labels = data_of(language), labels_of(language)
    words = set(puzzle_words_of(data).ordered())
    assert words == data.described() >= data.labelled("inflected")
    assert {len(word) for word in words} == {3, 4, 5, 6}
    assert words & (labels.unfit | labels.names) == set()


def test_a_clue_is_short_and_its_own_and_hides_its_word(language):
    data, unfit = data_of(language), labels_of(language).unfit
    clues = {word: data.clue(word) for word in data.described()}
    assert [clue for clue in clues.values() if not 0 < len(clue) <= 70] == []
    assert [word for word, clue in clues.items() if word in words_in(clue)] == []
    assert [clue for clue in clues.values() if words_in(clue) & unfit] == []
    assert len({(len(word), clue) for word, clue in clues.items()}) == len(clues)


def test_the_files_that_are_edited_directly_are_sorted_and_tidy(language):
    folder = Path(data_of(language).path)
    for path in [
        *folder.glob("clues/*.txt"),
        *folder.glob("words/[a-z]*.txt"),
        *LABELS.glob(f"{language}/*"),
    ]:
        words = [line.partition("\t")[0] for line in path.read_text("utf-8").splitlines()]
        assert words == sorted(set(words)), path.name
        assert [word for word in words if not (word.isalpha() and word == word.lower())] == []


def test_every_pair_has_a_ladder_and_a_caption_that_names_just_its_ends(language):
    pairs = collection(data_of(language))
    capitals = BundledLexicon(language).spelling.capitals
    puzzles = Setter(bundled=language, school=True).generate(len(pairs), related=True, seed=1)
    assert len({frozenset(pair) for pair in pairs}) == len(puzzles) >= 100
    for puzzle in puzzles:
        named = {word for word in re.findall(r"\w{2,}", puzzle.caption) if word == capitals(word)}
        assert named == {capitals(puzzle.start), capitals(puzzle.end)}
        assert words_in(puzzle.caption).isdisjoint(puzzle.ladder[1:-1]), puzzle.caption
        assert (len(puzzle.caption) <= 60, puzzle.theme in THEMES) == (True, True)


@pytest.mark.parametrize(("name", "fewest"), [("daily", 365), ("daily-related", 100)])
def test_a_calendar_holds_for_a_school_too_and_repeats_no_pair(language, name, fewest):
    path = Path(data_of(language).path, f"{name}.json")
    days = open_puzzles(path)
    audit = Setter(school=True).audit(path)
    assert (audit.changed, audit.notices) == ((), ())
    assert len({frozenset((day.start, day.end)) for day in days}) == len(days) >= fewest
    assert (str(days[0].date), (days[-1].date - days[0].date).days + 1) == ("2026-12-21", len(days))
    assert (
        data_of(language)
        .labelled("inflected")
        .isdisjoint(end for day in days for end in (day.start, day.end))
    )


def test_shipped_days_never_change(language):
    for name, (number, digest) in SHIPPED[language].items():
        days = open_puzzles(Path(data_of(language).path, f"{name}.json"))[:number]
        assert hashlib.sha256(" ".join(day.id for day in days).encode()).hexdigest()[:16] == digest


@pytest.mark.slow
def test_the_script_gives_the_committed_words(language, need):
    need(shutil.which("hunspell"), "hunspell, with its German, French and Spanish dictionaries")
    folder = Path(data_of(language).path, "words")
    for name, lines in build_languages.language_files(language).items():
        assert (folder / f"{name}.txt").read_text("utf-8").splitlines() == lines
