"""A file of puzzles that a user wrote: two words a line, or a whole ladder."""

from doublets.errors import BadRequest, WordListError
from doublets.letters import tidy
from doublets.notices import Notice
from doublets.search.pasted import pasted_words
from doublets.wordlists.reader import read_text, source_name

_HEADERS = (["start", "end"], ["from", "to"], ["source", "target"])


def read_pairs(path: str, encoding: str | None, notices: list[Notice]) -> list[tuple[str, list[str]]]:
    """Return the words of each line that has any, with its place, such as ``pairs.txt, line 3``."""
    try:
        text, _ = read_text(path, encoding, notices)
    except WordListError as error:
        raise BadRequest(*error.args) from error
    name = source_name(path)
    lines = []
    for number, line in enumerate(tidy(text).split("\n"), 1):
        words = pasted_words(line.partition("#")[0])
        if len(words) == 3 and words[1].lower() == "to" and min(len(words[0]), len(words[2])) > 3:
            del words[1]  # "cold to warm"
        if words and not line.startswith("sep="):
            lines.append((f"{name}, line {number}", words))
    if lines and path.lower().endswith((".csv", ".tsv")) and [w.lower() for w in lines[0][1]] in _HEADERS:
        del lines[0]
    if not lines:
        raise BadRequest(f"{name} has no pairs of words")
    return lines
