"""How a list was typed: whether spaces part words, and whether a first word is a label or is defined."""

import re
from collections.abc import Callable

from doublets.wordlists.letters import is_word, word_length
from doublets.wordlists.reading.detect.headings import find_headings
from doublets.wordlists.reading.entries import SHORT_LIST
from doublets.wordlists.reading.forms import decoration
from doublets.wordlists.reading.forms.decoration import (
    case_of,
    cells_of,
    is_entry_word,
    split_at_mark,
    words_in,
)
from doublets.wordlists.reading.forms.typed import DOUBTED, SURE, Style, is_definition, is_group, is_prose
from doublets.wordlists.reading.labels import WORD_LABELS
from doublets.wordlists.reading.options import Header, ReadOptions

_SAMPLE_LINES = 400
_MAX_CHARACTERS = 2000  # of a line that are looked at


def bare_lines(raw: list[str]) -> tuple[list[str], decoration.Habits]:
    """Return the lines undecorated, and their habits."""
    sample = _sample(raw)
    ordinals = len(sample) > 1 and _is_habit(re.compile(rf"\s*{decoration.ORDINAL}").match, sample)
    lines = [decoration.undecorated(line, ordinals=ordinals) for line in raw]
    sample = _sample(lines)
    habits = decoration.Habits(
        opening_signs=_is_habit(decoration.is_sign, [line[0] for line in sample]),
        closing_signs=_is_habit(decoration.is_sign, [line[-1] for line in sample]),
        short=len(raw) < SHORT_LIST,
    )
    return lines, habits


def _is_habit(test: Callable[[str], object], lines: list[str]) -> bool:
    """Return whether over a third of the lines pass a test, and more than one if there are several."""
    found = sum(1 for line in lines if test(line))
    return found > len(lines) / 3 and found >= min(len(lines), 2)


def find_style(raw: list[str], path: str, options: ReadOptions) -> tuple[list[str], Style]:
    """Return the lines undecorated, and how they were typed."""
    lines, habits = bare_lines(raw)
    headings = _headings(raw, lines, path, options)
    body = _sample([line for at, line in enumerate(lines) if line and headings.get(at, 0) <= DOUBTED])
    has_labels = options.header != Header.NO and _has_labels(body)

    # A definition follows a mark, or differs in kind from its word, or is prose.
    has_marks = _mostly(is_definition, body)
    rest_differs = _mostly(_differs_after_first_word, body)
    rest_is_prose = _mostly(lambda line: is_prose(_after_first_word(line)), body) and not _is_grid(body)
    has_headwords = not _repeats([line.split()[0] for line in body], 0.7)  # "to run", "to eat" have none
    if options.form != "auto":
        form = options.form
    elif has_labels:
        form = "lines"
    elif has_marks or (has_headwords and (rest_differs or rest_is_prose)):
        form = "definitions"
    else:
        form = _spacing(body)

    meanings = [split_at_mark(line)[2] if has_marks else _after_first_word(line) for line in body]
    read_as_meanings = (has_marks or rest_differs) and _mostly(_is_more_than_words, meanings, 0.2)
    surely_defined = has_headwords and (read_as_meanings or (len(body) > 20 and _repeats(meanings)))
    doubt = None
    if options.form == "auto" and len(body) > 1 and habits.short and (remedy := _remedy(body, form)):
        doubt = (remedy, body[0])
    return lines, Style(form, habits, headings, has_labels, has_marks, surely_defined, doubt)


def _headings(raw: list[str], lines: list[str], path: str, options: ReadOptions) -> dict[int, int]:
    """Return what `find_headings` does, as far as the user has left that open."""
    if options.header == Header.NO:
        return {}
    in_spreadsheet = path.lower().removesuffix(".gz").endswith((".csv", ".tsv", ".xlsx", ".xls", ".ods"))
    headings = find_headings(raw, lines, in_spreadsheet=in_spreadsheet)
    if options.header == Header.YES:
        first_filled = next((at for at, line in enumerate(lines) if line), 0)
        headings[first_filled] = SURE
    return headings


def _has_labels(body: list[str]) -> bool:
    """Return whether what stands before a colon names a group of words."""
    with_colons = [line for line in body if decoration.has_letter(line.partition(":")[2])]
    are_lists = all("," in line and not is_prose(line) for line in with_colons)
    return _mostly(is_group, with_colons, 0.3 if are_lists else 0.5)  # among lists, a few show what all are


def _is_more_than_words(text: str) -> bool:
    return is_prose(text) or len(words_in(text)) < len(text.split())


def _sample(lines: list[str]) -> list[str]:
    """Return lines from all through the list, without blank ones and comments."""
    spread = lines[
        :: len(lines) // _SAMPLE_LINES | 1
    ]  # an odd stride, for a list with every other line blank
    return [line[:_MAX_CHARACTERS] for line in spread if line.strip() and not decoration.is_comment(line)]


def _mostly(test: Callable[[str], object], lines: list[str], share: float = 0.5) -> bool:
    """Return whether more than a share of the lines pass a test."""
    return sum(1 for line in lines if test(line)) > len(lines) * share


def _after_first_word(line: str) -> str:
    """Return what follows a line's first word and a space."""
    cells = cells_of(line)
    first, _, rest = cells[0].partition(" ") if cells else ("", "", "")
    head, mark, _ = split_at_mark(line)
    is_defined_phrase = mark and len(head.split()) == 2 and case_of(line) != "upper"  # der Hund - the dog
    if not rest or not is_word(first) or is_defined_phrase:
        return ""
    return line.partition(" ")[2].strip()


def _differs_after_first_word(line: str) -> bool:
    """Return whether the rest is in another letter case, or is no words: a meaning, or a pronunciation."""
    tokens = [token for token in _after_first_word(line).split() if decoration.has_letter(token)]
    if not tokens:
        return False
    case_of_rest = "upper" if "".join(tokens).isupper() else "lower"
    has_other_case = {case_of(line), case_of_rest} == {"upper", "lower"} and line[1] != " "
    first = tokens[0]
    begins_with_tag = not first[0].isalpha() or first.endswith(".") or not is_entry_word(first)  # (adj), n.
    return has_other_case or begins_with_tag or any(re.search(r"\d", token) for token in tokens)


def _spacing(body: list[str]) -> str:
    """Return "words" if spaces part words, and "lines" if they stand inside phrases."""
    rows = [line for line in body if not is_definition(line)]
    spaced = [line for line in rows if any(len(cell.split()) > 1 for cell in cells_of(line))]
    if not _mostly(lambda line: len(cells_of(line)) == 1, spaced):
        return "lines"
    is_wrapped = spaced == body[:-1] and len(" ".join(spaced).split()) > 2
    share = 0.5 if _one_length(body) else 0.8
    return "words" if is_wrapped or len(spaced) >= len(body) * share else "lines"


def _remedy(body: list[str], form: str) -> str | None:
    """Return the remedy for rows of words that could be something else, or None if they could not."""
    first = words_in(body[0].lower())
    if form == "words":
        may_be_phrases = not _one_length(body) and (len(first) == 2 or _mostly(is_prose, body))
        if may_be_phrases or not _is_grid(body):
            return "try_lines"
    if form == "lines":
        are_pairs = all(len(words_in(line)) == 2 for line in body)
        if are_pairs or (len(first) > 2 and _repeats(body) and " - " in body[0]):
            _, _, tail = split_at_mark(body[0])
            return "try_definitions" if tail else "try_column"
    may_be_header = form != "definitions" and len(first) > 1 and not WORD_LABELS.isdisjoint(first)
    return "try_header" if may_be_header and not re.search(", |:", body[0]) else None


def _is_grid(body: list[str]) -> bool:
    """Return whether no word comes twice, and the words have one length or the full lines one width."""
    widths = [len(words_in(line)) for line in body]
    words = words_in(" ".join(body))
    even = len(set(widths[:-1])) <= 1 and widths[-1] <= widths[0]
    return (even or _one_length(body)) and len(set(words)) == len(words)


def _repeats(texts: list[str], variety: float = 0.85) -> bool:
    """Return whether the share of different words in the texts is below ``variety``."""
    words = words_in(" ".join(texts))
    return len(set(words)) < len(words) * variety


def _one_length(texts: list[str]) -> bool:
    return len(set(map(word_length, words_in(" ".join(texts))))) == 1
