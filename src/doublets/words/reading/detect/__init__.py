"""The one detector: which form a text is in, and how that form's parts are laid out, judged by structure."""

import html
import re

from doublets.words.reading.detect.columns import find_columns
from doublets.words.reading.detect.typed import find_typing
from doublets.words.reading.entries import COMMENTS, Reading
from doublets.words.reading.forms import columns, data, decoration, hunspell, knuth, typed
from doublets.words.reading.options import ReadOptions

_HEAD = 2**16
_CODE_COMMENTS = re.compile(r'//.*|#.*|/\*(?s:.*?)(?:\*/|\Z)|"""(?s:.*?)"""')
_BARE_VALUE = re.compile(r"""\s*+(?:\[\s*+(?:["'`\[{]|\d+\s*,|null|\]?\s*\Z)|\{\s*(?:["'}]|\w+\s*:|\Z))""")
_VALUE_IN_CODE = re.compile(
    r"(?:=>?|\breturn|\bdefault)[ \t]*+(?:new )?[\w.&!:<>]{0,80}+(?:\[\]\w*)?"
    r"""(?:[\[{(][\s\[{(]{0,200}+(?:["'`]|\w+\s*:)|"{3}|'{3}|`|(?:"[^"\n]*+"|'[^'\n]*+')\s*\.split\()"""
)


def read_any(text: str, path: str, options: ReadOptions, affixes: hunspell.Affixes | None) -> Reading:
    """Return the reading of a text in the form that the options name, or else in the one that it has."""
    if "```" in text:
        text = re.sub(r"(?m)^```.*$", "", text)
    if "#html:true" in text[:200]:  # as Anki says of its exports
        text = html.unescape(re.sub(r"<[^<>\t]*>|&quot;", " ", text))
    form = _syntax_of(text[:_HEAD], path) if options.form == "auto" else options.form
    if form in ("data", "keys"):
        return data.read_data(text, options.column, keys_only=form == "keys")
    if form in ("knuth", "hunspell"):
        return knuth.read_knuth(text) if form == "knuth" else hunspell.read_hunspell(text, affixes)
    raw = text.split("\n")
    if form in ("auto", "table") and (found := find_columns(text[:_HEAD], options)):
        reading = columns.read_columns(text, found)
    else:
        lines, typing, doubt, line = find_typing(raw, path, options)
        reading = typed.read_typed(lines, typing)
        reading.maybe_not_words += [(doubt, line)] if doubt else []
    reading.left_out.add(COMMENTS, *filter(decoration.is_comment, raw if "#" in text or "//" in text else ()))
    return reading


def _syntax_of(head: str, path: str) -> str:
    """Return the form of a text that has a syntax, and "auto" for rows and lines."""
    if _BARE_VALUE.match(_CODE_COMMENTS.sub("", head)) or _VALUE_IN_CODE.search(head):
        return "data"
    if head.lstrip().startswith("* File ") and "GraphBase" in head[:200]:
        return "knuth"
    counted = re.match(r"\s*+\d[ \t\d]*+(#.*)?\n", head) and (path.lower().endswith(".dic") or "/" in head)
    flagged = len(re.findall(r"(?m)[^\W\d_A-Z]/[A-Z]\w*$", head)) * 3 > head.count("\n") + 1
    return "hunspell" if counted or flagged else "auto"
