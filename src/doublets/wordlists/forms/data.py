"""Where the words are in JSON or code: an array, an object's keys, records, or groups of those."""

import re

from doublets.errors import WordListError
from doublets.letters import is_word, tidy
from doublets.notices import Notice
from doublets.wordlists.entries import Entries
from doublets.wordlists.forms.lines import parse_number
from doublets.wordlists.forms.literals import parse_values
from doublets.wordlists.headings import CLUE_COLUMNS, COUNT_COLUMNS, HEADER_NAMES, RANK_COLUMNS, WORD_COLUMNS
from doublets.wordlists.options import ReadOptions

_COMMENTS = re.compile(r'//.*|#.*|/\*(?s:.*?)(?:\*/|\Z)|"""(?s:.*?)"""')
_BARE_VALUE = re.compile(r"""\s*(?:\[\s*(?:["'`\[\]{\d]|null|\Z)|\{\s*(?:["'}]|\w+\s*:|\Z))""")
_ASSIGNMENT = re.compile(
    r"^[ \t]*(?:export default |[\w$.][\w$.:<>\[\], ]{0,80}=[ \t]*)(?:new )?[\w.]*"
    r"""(?:[\[{(][\s\[{(]*(?:["'`]|\w+\s*:)|["'`](?s:.*?)\.split\()""",
    re.MULTILINE,
)
_WRAPPERS = HEADER_NAMES | {"data", "items", "list", "word_list", "dictionary", "results", "records"}
_FEW_KEYS = 12


def looks_like_data(head: str) -> bool:
    code = _COMMENTS.sub("", head)
    return bool(_BARE_VALUE.match(code) or _ASSIGNMENT.search(head) or _ASSIGNMENT.search(code))


def read_data(text: str, options: ReadOptions, entries: Entries) -> None:
    entries.form = "JSON" if text.lstrip().startswith(("[", "{")) else "JavaScript or Python"
    values = parse_values(text, entries.name)
    if len(values) > 1 and all(isinstance(value, dict) for value in values):
        values = [values]  # JSON Lines
    elif len(values) > 1:
        entries.notice("took_all_values", count=len(values))
    for value in values:
        _Collector(options, entries).collect(value)


class _Collector:
    def __init__(self, options: ReadOptions, entries: Entries) -> None:
        self.column = options.column and options.column.lower()
        self.keys_only = options.form == "keys"
        self.entries = entries

    def collect(self, value: object) -> None:
        if isinstance(value, dict):
            self._object(value)
        elif isinstance(value, list):
            self._array(value)
        elif isinstance(value, str):
            self.entries.add(tidy(value))

    def _array(self, items: list[object]) -> None:
        records = [_lower_keys(item) for item in items if isinstance(item, dict)]
        field = self._word_field(records) if records else ""
        for record in records:
            word = record.get(field)
            if isinstance(word, str):
                self._add(word, record)
            elif isinstance(word, list):
                self._array(word)
            else:
                self.entries.left_out.add("records without a word", str(record))
        for item in items:
            if isinstance(item, list) and len(item) == 2 and isinstance(item[0], str) and _is_detail(item[1]):
                self._add(item[0], item[1])
            elif not isinstance(item, dict):
                self.collect(item)

    def _word_field(self, records: list[dict[str, object]]) -> str:
        fields = list(dict.fromkeys(key for record in records[:1000] for key in record))
        wordy = [key for key in fields if any(_is_single_word(record.get(key)) for record in records[:1000])]
        if self.column in fields:
            return self.column
        named = [key for key in fields if key in HEADER_NAMES] or [k for k in wordy if k in WORD_COLUMNS]
        if named or (len(wordy) == 1 and not self.column):
            return (named or wordy)[0]
        raise WordListError(Notice("which_field", source=self.entries.name, fields=fields[:8]))

    def _object(self, members: dict[str, object]) -> None:
        groups = {key: value for key, value in _lower_keys(members).items() if isinstance(value, list | dict)}
        wrappers = [key for key in groups if key in _WRAPPERS] if len(members) <= _FEW_KEYS else []
        arrays = [key for key, value in groups.items() if isinstance(value, list) and _holds_words(value)]
        if self.keys_only:
            self._keys(members)
        elif self.column in groups:
            self.collect(groups[self.column])
        elif wrappers and not _is_detail(groups[wrappers[0]]):
            self.collect(groups[wrappers[0]])
        elif groups and not any(len(key) > 1 and is_word(key) for key in groups):
            for group in groups.values():  # grouped by length or by first letter
                self.collect(group)
        elif isinstance(members.get("word"), str) and _is_single_word(members["word"]):
            self._array([members])
        elif arrays and len(members) <= _FEW_KEYS:
            for key in arrays:
                self.collect(groups[key])
            if len(arrays) > 1:
                self.entries.notice("took_arrays", names=arrays)
        else:
            self._keys(members)

    def _keys(self, members: dict[str, object]) -> None:
        for key, value in members.items():
            if key.isdigit() and isinstance(value, str):
                self.collect(value)
            else:
                self._add(key, value)

    def _add(self, word: str, detail: object) -> None:
        """Add a word with the number or the definition that stands beside it."""
        count = clue = detail
        if isinstance(detail, dict):
            fields = _lower_keys(detail)
            count = next((fields[key] for key in fields if key in COUNT_COLUMNS), None)
            clue = next((fields[key] for key in fields if key in CLUE_COLUMNS), None)
            rank = next((_number(fields[key]) for key in fields if key in RANK_COLUMNS), None)
            count = 1 / rank if count is None and rank else count
        if isinstance(clue, list) and clue:
            clue = clue[0]
        is_clue = isinstance(clue, str) and _number(clue) is None
        self.entries.add(tidy(word), _number(count), tidy(str(clue)) if is_clue else None)


def _lower_keys(members: dict[str, object]) -> dict[str, object]:
    return {key.strip().lower(): value for key, value in members.items()}


def _number(value: object) -> float | None:
    if isinstance(value, str):
        return parse_number(value)
    if isinstance(value, bool) or not isinstance(value, int | float):
        return None
    return value if abs(value) < 1e300 else None  # NaN fails the comparison too


def _is_single_word(value: object) -> bool:
    return isinstance(value, str) and is_word(value.strip())


def _holds_words(items: list[object]) -> bool:
    records = (item for item in items if isinstance(item, dict))
    named = any(HEADER_NAMES.intersection(_lower_keys(record)) for record in records)
    return named or sum(map(_is_single_word, items)) * 2 > len(items)


def _is_detail(value: object) -> bool:
    """Return whether a value describes a word (a count, a definition) rather than being or holding one."""
    if isinstance(value, list):
        return bool(value) and all(isinstance(item, str) and " " in item.strip() for item in value)
    if isinstance(value, dict):
        return bool(value) and _lower_keys(value).keys() <= CLUE_COLUMNS | COUNT_COLUMNS | RANK_COLUMNS
    return not _is_single_word(value)
