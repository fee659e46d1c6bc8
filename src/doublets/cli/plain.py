"""``doublets START END``, with at most a choice of list, answered without argparse or `Solver`.

Importing either takes longer than the solve. Anything but that plain form is left to `dispatch`.
"""

from __future__ import annotations

import os
import sys

from doublets.cli.commands import COMMANDS
from doublets.cli.terminal import DONE, NO, tell, tell_all, wants_color
from doublets.errors import NoLadder
from doublets.solver.graph.index import WordIndex
from doublets.solver.search.question import Question
from doublets.wordlists.bundled import DEFAULT_LIST, LISTS, BundledLexicon
from doublets.wordlists.ladder import ladder_line
from doublets.wordlists.lexicon import Lexicon

LOCAL_LIST = "wordlist.txt"  # the default for --words, if it exists


def run(arguments: list[str]) -> int | None:
    """Print the ladder and return the exit status, or return None if the arguments are not plain."""
    match arguments:
        case [start, end]:
            path = bundled = None
        case [start, end, "--words", str(path)] if not path.startswith("-"):
            bundled = None
        case [start, end, "--list", str(bundled)] if bundled in LISTS:
            path = None
        case _:
            return None
    if not (start.isalpha() and end.isalpha()):
        return None
    point_to_command(start, end)
    lexicon = _lexicon(words_path(path, bundled), bundled)
    question = Question(WordIndex(lexicon), start, end)
    try:
        print(ladder_line(question.ladder(), color=wants_color()))
    except NoLadder as failure:
        from doublets.solver.search.explain import explain

        tell(str(explain(question, failure)))
        return NO
    return DONE


def _lexicon(path: str | None, bundled: str | None) -> Lexicon:
    if path is None:
        return BundledLexicon(bundled or DEFAULT_LIST)
    from doublets.wordlists.reading.reader import read_list

    lexicon = read_list(path)
    tell_all(lexicon.notices)
    return lexicon


def point_to_command(start: str, end: str) -> None:
    """Tell a person at a terminal about the command that two bare words may have been meant as."""
    command = end if start == "help" else start
    if command in COMMANDS and sys.stderr.isatty():
        tell(f"two words ask for a ladder; for the {command} command, see doublets {command} --help")


def words_path(words: str | None, bundled: str | None) -> str | None:
    """Return the file to read words from: the one named, or ./wordlist.txt if no list is named at all."""
    if words is None and bundled is None and os.path.lexists(LOCAL_LIST):
        return LOCAL_LIST
    return words


def local_list_remark(words: str | None, bundled: str | None) -> str:
    """Return the words that a closing message adds if ./wordlist.txt was used by default."""
    return "" if words_path(words, bundled) == words else f", from the words of ./{LOCAL_LIST}"
