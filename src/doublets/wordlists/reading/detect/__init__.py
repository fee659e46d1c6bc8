"""The one detector: which form a text is in, and how that form's parts are laid out, judged by structure."""

import html
import re

from doublets.wordlists.reading.detect.columns import find_columns
from doublets.wordlists.reading.detect.typed import find_style
from doublets.wordlists.reading.entries import COMMENTS, Reading
from doublets.wordlists.reading.forms import columns, data, decoration, hunspell, knuth, typed
from doublets.wordlists.reading.options import ReadOptions

_HEAD = 2**16  # the characters by which a text is judged
_CODE_COMMENTS = re.compile(r'//.*|#.*|/\*(?s:.*?)(?:\*/|\Z)|"""(?s:.*?)"""')
# An array or an object at the very start, and one that code assigns or returns.
_BARE_VALUE = re.compile(r"""\s*+(?:\[\s*+(?:["'`\[{]|\d+\s*,|null|\]?\s*\Z)|\{\s*(?:["'}]|\w+\s*:|\Z))""")
_VALUE_IN_CODE = re.compile(
    r"(?:=>?|\breturn|\bdefault)[ \t]*+(?:new )?[\w.&!:<>]{0,80}+(?:\[\]\w*)?"
    r"""(?:[\[{(][\s\[{(]{0,200}+(?:["'`]|\w+\s*:)|"{3}|'{3}|`|(?:"[^"\n]*+"|'[^'\n]*+')\s*\.split\()"""
)


def read_any(text: str, path: str, options: ReadOptions, affixes: hunspell.Affixes | None) -> Reading:
    """Return the reading of a text in the form that the options name, or else in the one that it has."""
    if "```" in text:  # the fences of a Markdown code block
        text = re.sub(r"(?m)^```.*$", "", text)
    if "#html:true" in text[:200]:  # as Anki says of its exports
        text = html.unescape(re.sub(r"<[^<>\t]*>|&quot;", " ", text))
    form = _syntax_of(text[:_HEAD], path) if options.form == "auto" else options.form
    if form in ("data", "keys"):
        return data.read_data(text, options.column, keys_only=form == "keys")
    if form == "knuth":
        return knuth.read_knuth(text)
    if form == "hunspell":
        return hunspell.read_hunspell(text, affixes)
    raw_lines = text.split("\n")
    if form in ("auto", "table") and (found := find_columns(text[:_HEAD], options)):
        reading = columns.read_columns(text, found)
    else:
        if form == "table":  # but it has no row with a letter
            options = options.changed(form="lines")
        lines, style = find_style(raw_lines, path, options)
        reading = typed.read_typed(lines, style)
    if "#" in text or "//" in text:
        reading.left_out.add(COMMENTS, *filter(decoration.is_comment, raw_lines))
    return reading


def _syntax_of(head: str, path: str) -> str:
    """Return the form of a text that has a syntax, and "auto" for rows and lines."""
    if _BARE_VALUE.match(_CODE_COMMENTS.sub("", head)) or _VALUE_IN_CODE.search(head):
        return "data"
    if head.lstrip().startswith("* File ") and "GraphBase" in head[:200]:
        return "knuth"
    begins_with_count = re.match(r"\s*+\d[ \t\d]*+(#.*)?\n", head)
    if begins_with_count and (path.lower().endswith(".dic") or "/" in head):
        return "hunspell"
    lines_with_flags = re.findall(r"(?m)[^\W\d_A-Z]/[A-Z]\w*$", head)
    return "hunspell" if len(lines_with_flags) * 3 > head.count("\n") + 1 else "auto"
