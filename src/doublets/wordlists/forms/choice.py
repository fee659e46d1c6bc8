"""Which form a text is in, judged from its content."""

import re

from doublets.wordlists.entries import Entries
from doublets.wordlists.forms.data import looks_like_data, read_data
from doublets.wordlists.forms.hunspell import looks_like_hunspell, read_hunspell
from doublets.wordlists.forms.knuth import looks_like_knuth, read_knuth
from doublets.wordlists.forms.lines import content_lines
from doublets.wordlists.forms.table import find_table, read_table
from doublets.wordlists.forms.typed import read_typed
from doublets.wordlists.options import ReadOptions

_HEAD = 2**16
_CODE_FENCE = re.compile(r"^```.*$", re.MULTILINE)


def read_entries(text: str, path: str, options: ReadOptions, entries: Entries) -> None:
    """Fill ``entries`` from a text in any supported form."""
    if "```" in text:
        text = _CODE_FENCE.sub("", text)
    form, head = options.form, text[:_HEAD]
    guess = form == "auto"
    if form in ("data", "keys") or (guess and looks_like_data(head)):
        read_data(text, options, entries)
    elif form == "knuth" or (guess and looks_like_knuth(head)):
        read_knuth(text, entries)
    elif form == "hunspell" or (guess and looks_like_hunspell(head, path)):
        read_hunspell(text, path, entries)
    else:
        lines = content_lines(text, entries)
        table = find_table(lines, options) if guess or form == "table" else None
        if table:
            read_table(table, options, entries)
        else:
            read_typed(lines, path, options, entries)
