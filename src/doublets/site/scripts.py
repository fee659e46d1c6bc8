"""The site's scripts: those that are written from Python's data, and what each page will import."""

import json
import posixpath
import re
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path

from doublets.phonics.own import NO_CHAIN_WORDS
from doublets.puzzles import clues
from doublets.puzzles.pairs import patterns
from doublets.puzzles.pool import Pool
from doublets.text.catalogue import catalogue
from doublets.wordlists.bundled import ENGLISH
from doublets.wordlists.days_and_months import CAPITALISED, DAYS, MONTHS
from doublets.wordlists.endings import RULES
from doublets.wordlists.reading import labels

STATIC = Path(__file__).with_name("static")

_NOT_IN_SCRIPTS = ("about", "book", "page", "stats", "task", "terminal")  # areas of the catalogue
_IMPORTED = re.compile(r'(?m)^import [^;]*?"([\w./-]+\.js)"')


def as_json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def messages_module(only: Collection[str] = ()) -> bytes:
    """Return the catalogue, or ``only`` some of its areas, as a script.

    Unlike data, a script is there before anything can fail to load.
    """
    areas = {area: texts for area, texts in catalogue()["messages"].items() if area not in _NOT_IN_SCRIPTS}
    if only:
        areas = {area: areas[area] for area in only}
    data = as_json({"language": catalogue()["language"], "messages": areas})
    # gettext has checked that the rule has only n, numbers and operators, which mean the same in a script.
    rule = re.sub(r"\d+", lambda digits: str(int(digits[0])), catalogue()["plural"]).encode()
    return b"export const { language, messages } = %b;\nexport const pluralForm = (n) => Number(%b);\n" % (
        data,
        rule,
    )


def labels_module() -> bytes:
    sets = ((name, words) for name, words in vars(labels).items() if isinstance(words, frozenset))
    return b"".join(
        b"export const %b = new Set(%b);\n" % (name.encode(), as_json(sorted(words))) for name, words in sets
    )


def patterns_module() -> bytes:
    """Return the patterns of the grammar of pairs as a script."""
    texts = {
        name: text for name, text in vars(patterns).items() if name[0].isupper() and isinstance(text, str)
    }
    data = {"patterns": texts, "COLUMNS": patterns.COLUMNS, "SPELLINGS": sorted(NO_CHAIN_WORDS)}
    return constants_module(data)


def english_module(pool: Pool) -> bytes:
    """Return the rules of endings, and the days and months, as a script. Another language gets none."""

    def shown(words: Iterable[str]) -> list[str]:
        return sorted(word for word in words if pool.lexicon.is_english() and not pool.audience.hides(word))

    return constants_module(
        {
            "RULES": RULES if pool.lexicon.is_english() else [],
            "LOOKALIKES": shown(ENGLISH.labelled("lookalikes")),
            "DAYS": {day: DAYS[day] for day in shown(DAYS)},
            "MONTHS": {month: MONTHS[month] for month in shown(MONTHS)},
            "CAPITALISED": shown(CAPITALISED),
            "CLUE_PATTERNS": clues.PATTERNS,
        }
    )


def constants_module(constants: Mapping[str, object]) -> bytes:
    return b"".join(
        b"export const %b = %b;\n" % (name.encode(), as_json(value)) for name, value in constants.items()
    )


def imported_path(script: str, relative: str) -> str:
    """Return the path under js/ of a module that a script imports."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(script), relative))


def modules_of(script: str) -> list[str]:
    """Return all that a script imports. A page asks for them at once, not level by level."""
    found = [script]
    for name in found:
        path = STATIC / "js" / name
        for relative in _IMPORTED.findall(path.read_text("utf-8") if path.exists() else ""):
            if (module := imported_path(name, relative)) not in found:
                found.append(module)
    return found[1:]
