"""Where the words are in JSON or code: an array, an object's keys, records, or groups of those."""

from doublets.errors import WordListError
from doublets.notices import Notice
from doublets.wordlists.letters import is_word, tidy
from doublets.wordlists.reading import labels
from doublets.wordlists.reading.entries import Reading
from doublets.wordlists.reading.forms.literals import parse_values
from doublets.wordlists.reading.forms.numbers import parse_number, rank_as_count

Members = dict[str, object]

_WRAPPERS = labels.WORD_LABELS | {"data", "items", "list", "word_list", "dictionary", "results", "records"}
_FEW_KEYS = 12


def read_data(text: str, column: str | None, *, keys_only: bool) -> Reading:
    """Return the reading of JSON or code. ``column`` names the field that has the words."""
    reading = Reading("JSON" if text.lstrip().startswith(("[", "{")) else "JavaScript or Python")
    values = parse_values(text)
    if len(values) > 1 and all(isinstance(value, dict) for value in values):
        values = [values]  # JSON Lines
    elif len(values) > 1:
        reading.maybe_not_words.append(("try_one_array", ", ".join(_words_of(values[-1]))))
    _Collector(reading, column and column.lower(), keys_only).collect(values)
    return reading


class _Collector:
    """Walks through parsed values, and adds the words that it finds to a reading."""

    def __init__(self, reading: Reading, column: str | None, keys_only: bool) -> None:
        self.reading = reading
        self.column = column
        self.keys_only = keys_only

    def collect(self, values: list[object]) -> None:
        for value in values:
            if isinstance(value, dict):
                self._collect_object(value)
            elif isinstance(value, list):
                self._collect_array(value)
            elif isinstance(value, str):
                self.reading.add(tidy(value))

    def _collect_array(self, items: list[object]) -> None:
        """Add the words of an array, whose items may be records, [word, detail] pairs or more arrays."""
        records = [_lower_keys(item) for item in items if isinstance(item, dict)]
        field = self._word_field(records[:1000]) if records else ""
        for record in records:
            if isinstance(word := record.get(field), str):
                self._add(word, record)
            elif isinstance(word, list):
                self._collect_array(word)
            else:
                self.reading.drop("records without a word", str(record), "try_words")
        for item in items:
            if isinstance(item, list) and len(item) == 2 and isinstance(item[0], str) and _is_detail(item[1]):
                self._add(item[0], item[1])
            elif not isinstance(item, dict):
                self.collect([item])

    def _word_field(self, records: list[Members]) -> str:
        """Return the field of some records that has their words. Raises WordListError if that is unclear."""
        fields = list(dict.fromkeys(key for record in records for key in record))
        with_words = [key for key in fields if any(_words_of(record.get(key)) for record in records)]
        if self.column in fields:
            return self.column
        named = [key for key in fields if key in labels.WORD_LABELS]
        named = named or [key for key in with_words if key in labels.OTHER_WORD_LABELS]
        if named:
            return named[0]
        if len(with_words) == 1 and not self.column:
            return with_words[0]
        raise WordListError(Notice("which_field", fields=fields[:8]))

    def _collect_object(self, members: Members) -> None:
        """Add the words of an object: its keys, or what one or all of its values hold."""
        lowered = _lower_keys(members)
        is_small = len(members) <= _FEW_KEYS
        groups = {key: value for key, value in lowered.items() if isinstance(value, list | dict)}
        arrays = [key for key, value in groups.items() if isinstance(value, list) and _holds_words(value)]
        held = [word.lower() for key in arrays for word in _words_of(groups[key])]
        wrappers = [key for key in groups if is_small and key in _WRAPPERS and not _is_detail(groups[key])]
        held_keys = [word for word in held if word in lowered]
        is_neighbor_map = len(arrays) > 1 and len(held_keys) * 2 > len(held)  # {"cat": ["cot"], "cot": ...}
        if self.column in groups and not self.keys_only:
            self.collect([groups[self.column]])
        elif self.keys_only or is_neighbor_map:
            self._collect_keys(members)
        elif wrappers:
            self.collect([groups[wrappers[0]]])
            self._note_unread([groups[key] for key in arrays if key != wrappers[0]])
        elif groups and not any(len(key) > 1 and is_word(key) for key in groups):
            self.collect(list(groups.values()))  # grouped by length or by first letter
        elif _words_of(members.get("word")) and lowered.keys() <= labels.DETAIL_LABELS | {"word"}:
            self._collect_array([members])
        elif arrays and is_small:
            self.collect([groups[key] for key in arrays])
            if len(arrays) > 1:
                self.reading.maybe_not_words.append(("try_keys", ", ".join(_words_of(groups[arrays[1]]))))
        else:
            self._collect_keys(members)

    def _collect_keys(self, members: Members) -> None:
        for key, value in members.items():
            if key.isdigit() and isinstance(value, str):
                self.collect([value])
            else:
                self._add(key, value)
        if not self.keys_only and _holds_words(list(members.values())):
            self._note_unread(list(members.values()))

    def _note_unread(self, values: list[object]) -> None:
        """Note that the words among these values were not taken, though they may have been meant."""
        self.reading.maybe_words += [("try_words", word) for value in values for word in _words_of(value)]

    def _add(self, word: str, detail: object) -> None:
        """Add a word with the number or the definition that stands beside it."""
        count = clue = detail
        if isinstance(detail, dict):
            fields = _lower_keys(detail)
            count = next((fields[key] for key in fields if key in labels.COUNT_LABELS), None)
            clue = next((fields[key] for key in fields if key in labels.CLUE_LABELS), None)
            rank = next((_number(fields[key]) for key in fields if labels.is_rank(key)), None)
            if count is None and rank is not None:
                count = rank_as_count(rank)
        if isinstance(clue, list):
            clue = clue[0] if clue and not _words_of(clue[0]) else None  # a list of words is no definition
        is_clue = isinstance(clue, str) and _number(clue) is None
        self.reading.add(tidy(word), _number(count), tidy(str(clue)) if is_clue else None)


def _lower_keys(members: Members) -> Members:
    return {key.strip().lower(): value for key, value in members.items()}


def _number(value: object) -> float | None:
    if isinstance(value, int | float) and not isinstance(value, bool):
        return value if abs(value) < 1e300 else None  # NaN fails the comparison too
    return parse_number(value) if isinstance(value, str) else None


def _words_of(value: object) -> list[str]:
    """Return the value if it is a word, or the words in it if it is an array."""
    items = value if isinstance(value, list) else [value]
    return [item.strip() for item in items if isinstance(item, str) and is_word(item.strip())]


def _holds_words(items: list[object]) -> bool:
    """Return whether most items are words, or some item is a record with a field for its word."""
    if any(labels.WORD_LABELS & _lower_keys(item).keys() for item in items if isinstance(item, dict)):
        return True
    return sum(1 for item in items if _words_of(item)) * 2 > len(items)


def _is_detail(value: object) -> bool:
    """Return whether a value describes a word (a count, a definition) rather than being or holding one."""
    if isinstance(value, list):
        return bool(value) and all(isinstance(item, str) and " " in item.strip() for item in value)
    if isinstance(value, dict):
        return bool(value) and _lower_keys(value).keys() <= labels.DETAIL_LABELS
    return not _words_of(value)
