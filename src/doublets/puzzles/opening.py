"""Opening a puzzle file for use on today's words. Every command that takes one comes through here."""

import datetime
import os
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from doublets.errors import BadRequest
from doublets.notices import Notice
from doublets.puzzles.calendars.dates import day_taken_twice
from doublets.puzzles.crossword import with_plain_clues
from doublets.puzzles.file import Json, PuzzleFile, document_text, parse_puzzle_file, read_puzzle_file
from doublets.puzzles.pool import Pool
from doublets.puzzles.vocabulary import SETTINGS
from doublets.wordlists.bundled import LISTS, BundledLexicon
from doublets.wordlists.frequencies import language_named

Origin = str | Json  # a path, or a document in memory


class Opened(NamedTuple):
    """A puzzle file, the words to judge it by, and what the user should know about the two."""

    file: PuzzleFile
    pool: Pool
    notices: list[Notice]

    def missing_settings(self) -> dict[str, str]:
        """Return the options on words that the puzzles were made with and that are not given now."""
        document, given = self.file.document, self.pool.vocabulary.settings()
        return {key: str(document[key]) for key in SETTINGS if document.get(key) and key not in given}


def open_puzzle_file(source: Origin, pool: Pool, *, may_be_empty: bool = False) -> Opened:
    """Return the file in the list's spelling, its pool, and what the user should know about the two."""
    notices: list[Notice] = []
    spelling = pool.lexicon.spelling
    if isinstance(source, str):
        file = read_puzzle_file(source, spelling, notices)
    else:
        file = parse_puzzle_file(document_text(source), "the given puzzles", spelling)
    if not file.puzzles and not may_be_empty:
        raise BadRequest(f"{file.name} has no puzzles")
    pool = _on_list_of(file, pool).with_options(
        school=file.is_for_school,
        accept=file.accepted,
        lang=file.language,
        words_in=language_named(str(file.document.get("frequencies", ""))),
    )
    # A blocked word in one of our crossword clues costs only that clue.
    file = replace(
        file, puzzles=[with_plain_clues(pool.clues, each, only_hidden=True) for each in file.puzzles]
    )
    return Opened(file, pool, [*notices, *_about_words(file, pool), *_about_days(file)])


def _on_list_of(file: PuzzleFile, pool: Pool) -> Pool:
    """Return the pool on the file's bundled list, unless the user has named a list. No other will do."""
    lexicon = pool.lexicon
    if pool.vocabulary.list_is_named or file.list_name == lexicon.name:
        return pool
    if file.list_name not in LISTS:
        raise BadRequest(Notice("name_the_list", made_from=file.list_name))
    return pool.with_vocabulary(pool.vocabulary.with_list(BundledLexicon(file.list_name, lexicon.spelling)))


def _about_words(file: PuzzleFile, pool: Pool) -> Iterator[Notice]:
    """Yield each way in which today's words differ from those that the file was made with."""
    lexicon = pool.lexicon
    if file.fingerprint != lexicon.fingerprint:
        code = "list_changed" if file.list_name == lexicon.name else "other_list"
        yield Notice(code, made_from=file.list_name, list=lexicon.title)
    settings = pool.vocabulary.settings()
    for key in SETTINGS:
        before = str(file.document.get(key) or "")
        now = str(settings.get(key, ""))
        if before and os.path.basename(before) != os.path.basename(now):
            yield Notice(
                "other_words_given" if now else "words_not_given", name=key, source=before, given=now
            )


def _about_days(file: PuzzleFile) -> Iterator[Notice]:
    """Yield the first day taken twice, the first out of order and the first gap: any may be a typo."""
    yield from day_taken_twice(file.puzzles, file.name)
    days = [puzzle.date for puzzle in file.puzzles if puzzle.date]
    for before, day in pairwise(days):
        if day < before:
            yield Notice("days_out_of_order", source=file.name, date=str(day), after=str(before))
            break
    for before, day in pairwise(sorted(days)):
        if (day - before).days > file.every:
            yield Notice("days_missing", source=file.name, date=str(before + datetime.timedelta(file.every)))
            break
