"""How a list was typed: whether spaces part words, and whether a first word is a label or is defined."""

import re
from collections.abc import Callable

from doublets.words.letters import is_word, word_length
from doublets.words.reading.detect.headings import find_headings
from doublets.words.reading.entries import SHORT_LIST
from doublets.words.reading.forms import decoration
from doublets.words.reading.forms.decoration import case_of, cells_of, is_entry_word, split_at_mark, words_in
from doublets.words.reading.forms.typed import DOUBTED, SURE, Typing, is_definition, is_group, is_prose
from doublets.words.reading.labels import WORD_LABELS
from doublets.words.reading.options import ReadOptions

_SAMPLE, _LONGEST = 400, 2000  # lines, and characters of each


def bare_lines(raw: list[str]) -> tuple[list[str], decoration.Habits]:
    """Return the lines undecorated, and their habits: what over a third of them have, and more than one."""

    def is_habit(test: Callable[[str], object], lines: list[str]) -> bool:
        found = sum(bool(test(line)) for line in lines)
        return found > len(lines) / 3 and found >= min(len(lines), 2)

    typed = _sample(raw)
    ordinals = len(typed) > 1 and is_habit(re.compile(rf"\s*{decoration.ORDINAL}").match, typed)
    lines = [decoration.undecorated(line, ordinals=ordinals) for line in raw]
    bare = _sample(lines)
    opening, closing = (is_habit(decoration.is_sign, [line[at] for line in bare]) for at in (0, -1))
    return lines, decoration.Habits(opening, closing, short=len(raw) < SHORT_LIST)


def find_typing(raw: list[str], path: str, options: ReadOptions) -> tuple[list[str], Typing, str, str]:
    """Return the lines undecorated, how they were typed, and any doubt with a line that shows it."""
    lines, habits = bare_lines(raw)
    in_spreadsheet = path.lower().removesuffix(".gz").endswith((".csv", ".tsv"))
    headings = {} if options.header is False else find_headings(raw, lines, in_spreadsheet=in_spreadsheet)
    if options.header:
        headings[next((at for at, line in enumerate(lines) if line), 0)] = SURE
    body = _sample([line for at, line in enumerate(lines) if line and headings.get(at, 0) <= DOUBTED])
    colons = [line for line in body if decoration.has_letter(line.partition(":")[2])]
    lists = all("," in line and not is_prose(line) for line in colons)  # then a few labels show what all are
    labels = options.header is not False and _mostly(is_group, colons, 0.3 if lists else 0.5)
    marks, differs = _mostly(is_definition, body), _mostly(_differs_after_first_word, body)
    prose = _mostly(lambda line: is_prose(_rest(line)), body) and not _is_grid(body)
    headwords = not _repeats([line.split()[0] for line in body], 0.7)  # "to run", "to eat" have none
    defined = marks or (headwords and (differs or prose))
    form = "lines" if labels else "definitions" if defined else _spacing(body)
    meanings = [split_at_mark(line)[2] if marks else _rest(line) for line in body]
    no_lists = _mostly(lambda text: is_prose(text) or len(words_in(text)) < len(text.split()), meanings, 0.2)
    evident = headwords and (((marks or differs) and no_lists) or (len(body) > 20 and _repeats(meanings)))
    doubt = _doubt(body, form) if options.form == "auto" and len(body) > 1 and habits.short else ""
    form = form if options.form == "auto" else options.form
    return lines, Typing(form, habits, headings, labels, marks, evident), doubt, "".join(body[:1])


def _sample(lines: list[str]) -> list[str]:
    spread = lines[:: len(lines) // _SAMPLE | 1]  # an odd stride, for a list with every other line blank
    return [line[:_LONGEST] for line in spread if line.strip() and not decoration.is_comment(line)]


def _mostly(test: Callable[[str], object], lines: list[str], share: float = 0.5) -> bool:
    return sum(bool(test(line)) for line in lines) > len(lines) * share


def _rest(line: str) -> str:
    """Return what follows a line's first word and a space."""
    first, _, rest = "".join(cells_of(line)[:1]).partition(" ")
    head, mark, _ = split_at_mark(line)
    if not rest or not is_word(first) or (mark and len(head.split()) == 2 and case_of(line) != "upper"):
        return ""  # the last is a phrase and its meaning: "der Hund - the dog"
    return line.partition(" ")[2].strip()


def _differs_after_first_word(line: str) -> bool:
    """Return whether the rest is in another letter case, or is no words: a meaning, or a pronunciation."""
    tokens = list(filter(decoration.has_letter, _rest(line).split()))
    cases = {case_of(line), "upper" if "".join(tokens).isupper() else "lower"}
    other_case = bool(tokens) and cases == {"upper", "lower"} and line[1] != " "
    tagged = any(
        not word[0].isalpha() or word.endswith(".") or not is_entry_word(word) for word in tokens[:1]
    )
    return other_case or tagged or any(re.search(r"\d", token) for token in tokens)


def _spacing(body: list[str]) -> str:
    """Return "words" if spaces part words, and "lines" if they stand inside phrases."""
    rows = [line for line in body if not is_definition(line)]
    spaced = [line for line in rows if any(len(cell.split()) > 1 for cell in cells_of(line))]
    if not _mostly(lambda line: len(cells_of(line)) == 1, spaced):
        return "lines"
    wrapped = spaced == body[:-1] and len(" ".join(spaced).split()) > 2
    return "words" if wrapped or len(spaced) >= len(body) * (0.5 if _one_length(body) else 0.8) else "lines"


def _doubt(body: list[str], form: str) -> str:
    """Return the remedy for rows of words that could be something else, if they could."""
    widths, first = {len(words_in(line)) for line in body}, words_in(body[0].lower())
    uneven = not _is_grid(body) or (not _one_length(body) and (len(first) == 2 or _mostly(is_prose, body)))
    if form == "words" and uneven:
        return "try_lines"
    if form == "lines" and (widths == {2} or (len(first) > 2 and _repeats(body) and " - " in body[0])):
        return "try_definitions" if split_at_mark(body[0])[2] else "try_column"
    header = form != "definitions" and len(first) > 1 and not WORD_LABELS.isdisjoint(first)
    return "try_header" if header and not re.search(", |:", body[0]) else ""


def _is_grid(body: list[str]) -> bool:
    """Return whether no word comes twice, and the words have one length or the full lines one width."""
    widths, words = [len(words_in(line)) for line in body], words_in(" ".join(body))
    even = len(set(widths[:-1])) <= 1 and widths[-1] <= widths[0]
    return (even or _one_length(body)) and len(set(words)) == len(words)


def _repeats(texts: list[str], variety: float = 0.85) -> bool:
    return len(set(words := words_in(" ".join(texts)))) < len(words) * variety


def _one_length(texts: list[str]) -> bool:
    return len(set(map(word_length, words_in(" ".join(texts))))) == 1
