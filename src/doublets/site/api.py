"""The script behind a site's doublets.js: the engine, with the names of its lists and its notices."""

import os
import re

from doublets.puzzles.pool import Pool
from doublets.site.bundle import joined, sources_of
from doublets.site.scripts import STATIC, constants_module, messages_module
from doublets.site.words import separate_lists, site_lists
from doublets.solver.search.check import MAX_ANSWER, MAX_PROBLEMS
from doublets.solver.search.question import PREFERENCES, REVEALS
from doublets.text.sentences import SENTENCES
from doublets.text.wording import FLAGS
from doublets.wordlists.bundled import ENABLE, NESTED
from doublets.wordlists.lexicon import Lexicon

API_SOURCES = STATIC / "js/api"


def api_script(lexicon: Lexicon, pool: Pool) -> bytes:
    """Return the script for a site whose solver begins with the ``lexicon``."""
    lists = site_lists(lexicon) | separate_lists(lexicon, pool)
    facts = {
        "LISTS": {key: _description(each) for key, each in lists.items()},
        "HAS_EVERY_LIST": lists.keys() >= {*NESTED, ENABLE},
        "IS_SCHOOL": pool.audience.is_school,
        "SENTENCES": _sentences_used(),
        "FLAGS": FLAGS,
        "PREFERENCES": PREFERENCES,
        "REVEALS": REVEALS,
        "MAX_ANSWER": MAX_ANSWER,
        "MAX_PROBLEMS": MAX_PROBLEMS,
    }
    written = {"api/facts.js": constants_module(facts), "messages.js": messages_module(only=["site"])}
    return joined(sources_of("api/calls.js", written))


def _description(lexicon: Lexicon) -> dict[str, str]:
    """Return a list's name, fingerprint and title. A site is public, so they name a file and no folder."""
    name = os.path.basename(lexicon.name)
    return lexicon.identity() | {"name": name, "title": lexicon.title.replace(lexicon.name, name)}


def _sentences_used() -> dict[str, str]:
    """Return the sentences whose codes stand in the scripts."""
    code = "".join(path.read_text("utf-8") for path in API_SOURCES.glob("*.js"))
    quoted = set(re.findall(r'"(\w+)"', code))
    return {name: sentence for name, sentence in SENTENCES.items() if name in quoted}
