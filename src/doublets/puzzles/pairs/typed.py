"""What a line holds where no header says: a pair, several, or a ladder, and perhaps a date and a caption."""

import re
import unicodedata
from itertools import pairwise, starmap

from doublets.puzzles.pairs.captions import Line, are_alike, captioned, cell_text, is_ladder, says_to
from doublets.wordlists.moves import is_leap, move_between
from doublets.wordlists.reading.forms.decoration import (
    ALL_SIGNS,
    case_of,
    cells_of,
    entries_of,
    is_entry_word,
    split_at_mark,
    undecorated,
)
from doublets.wordlists.reading.forms.typed import is_prose
from doublets.wordlists.reading.labels import (
    CLUE_LABELS,
    COUNTED_WORDS,
    NUMBER_WORDS,
    SHEET_WORDS,
    TITLE_WORDS,
    WORD_LABELS,
)

_DEFINED = re.compile(r"(?<![^\s,;])([^\s,;]+) +[(\[]([^()\[\]]*)[)\]]")  # cord (a thin rope)
_DATE = r'"?((?:\d{4}[-/]\d\d?[-/]\d\d?|\d\d?[-/.]\d\d?[-/.](?:\d\d){1,2})(?:[ T]\d\d:[\d:]{2,5})?)"?'
_DATED = re.compile(rf"^{_DATE}[-–—\s,;|:]+|[,;|\t] ?{_DATE}(?= *(?:[,;|\t]|$))|(?<=\w) {_DATE}$")
_LONGEST = 2000  # characters of a ladder with leaps
_ARROWS = re.compile(r"(?<![-=])(?:[-=]*>|--+)|:")


def lines_in(written: str, bare: str, *, leaps: bool = False) -> list[Line]:
    """Return the pairs of a line, which is given as ``written`` and undecorated."""
    date = ""
    if (found := _DATED.search(bare)) and (not found[3] or len(bare.split()) == 3):
        date, written, bare = "".join(found.groups("")), *(_DATED.sub("", t, 1) for t in (written, bare))
    if leaping := _with_leaps(bare, is_allowed=leaps):
        return [leaping._replace(date=date)]
    words = [] if _definition(bare) else words_of(bare)
    if not words:
        return []
    if pairs := _side_by_side(bare):
        return [Line(pair, date="" if at else date) for at, pair in enumerate(pairs)]
    line = captioned(written, words) or Line(words)
    answers = (between(line.words, rungs) for rungs in map(words_of, cells(bare)[2:]))
    answer = next(filter(is_ladder, answers), ()) if len(line.words) == 2 and not line.caption else ()
    return [line._replace(date=date, answer=answer)]


def _with_leaps(line: str, *, is_allowed: bool) -> Line | None:
    """Return a ladder that has a leap. Unless those are allowed, only a colon makes a caption follow one."""
    if len(line) > _LONGEST:
        return None
    splits = [(line, "", ""), line.partition(":"), *map(line.rpartition, "\t;|,")]
    for text, mark, caption in splits:
        words = [] if ":" in text else words_of(text)
        steps = list(pairwise(map(str.lower, words)))
        leaps = [step for step in steps if not move_between(*step)]
        is_sure = is_allowed or (mark == ":" and 2 * len(leaps) <= len(steps))
        is_one_case = len(set(map(case_of, words[1:]))) == 1
        if (
            is_sure
            and len(steps) > 1
            and leaps
            and is_one_case
            and not _side_by_side(text)
            and all(starmap(is_leap, leaps))
        ):
            return Line(words, cell_text(caption))
    return None


def names_a_sheet(line: str) -> bool:
    """Return whether a line is a title wherever it stands. `sheet/lines.js` has the twin.

    >>> [names_a_sheet(line) for line in ("Week 5 ladders", "Room four", "Word Ladders", "word ladder")]
    [True, True, True, False]
    """
    if (
        not re.fullmatch(r"[\w'’]+(?: [\w'’]+)*", line)
        or is_ladder(words := line.lower().split())
        or says_to(words)
    ):
        return False
    is_counted = any(
        word in COUNTED_WORDS and (after[0].isdigit() or after in NUMBER_WORDS)
        for word, after in pairwise(words)
    )
    is_caption = (
        not line.isupper()
        and sum(word.isupper() and word.isalpha() and len(word) > 1 for word in line.split()) == 2
    )
    is_pair = len(words) == 2 and are_alike(words)
    is_named = line[0].isupper() and not is_pair and not SHEET_WORDS.isdisjoint(words)
    return (is_counted or is_named) and not is_caption


def is_no_heading(bare: str, lines: list[Line], *, above_a_blank: bool) -> bool:
    """Return whether a line is a puzzle however it stands out, as "Easy,Hard" is and "Week Five" is not."""
    words, caption = lines[0][:2] if lines else ([""], "")
    start, end = words[0], words[-1]
    if (
        len(lines) > 1
        or any(line.date for line in lines)
        or is_ladder(words)
        or says_to(bare.rpartition(":")[2].split())
    ):
        return True
    if len(words) != 2 or not are_alike(words):
        return False
    if caption:
        is_shouted = caption.startswith(f"{start} {end}") or (start.isupper() and start not in caption)
        return not (start.istitle() or is_shouted) or bare.startswith((f"{start},{end}", f"{start}\t{end}"))
    names, is_phrase = {start.lower(), end.lower()}, f"{start} {end}" in bare
    is_title = names & WORD_LABELS and (is_phrase or names <= TITLE_WORDS | CLUE_LABELS)
    return not (is_title or re.search(r"[\d:]", bare) or (above_a_blank and is_phrase))


def cells(line: str) -> list[str]:
    return re.split(r"[,;|\t]|:(?!\d)", line)


def clues_in(line: str) -> dict[str, str]:
    return {word: clue for word, clue in _DEFINED.findall(line) if " " in clue} | _definition(line)


def between(ends: list[str], rungs: list[str]) -> tuple[str, ...]:
    """Return the ladder of some rungs, which may be written with or without its ends; none for no rungs."""
    first, last = (bool(rungs) and rungs[at].lower() == ends[at].lower() for at in (0, -1))
    inner = rungs[first : len(rungs) - last]
    return (ends[0], *inner, ends[-1]) if inner else ()


def words_of(line: str) -> list[str]:
    """Return the words of a pair or a ladder, without its label and clues."""
    head, mark, tail = split_at_mark(line)
    is_rung = head.isalpha() and (head.islower() or not re.search(r"\w\W+\w", tail.partition(":")[0]))
    is_label = mark == ":" and (not is_rung or (head.lower() in TITLE_WORDS and " " in tail))
    text = tail if is_label else line
    text = "".join("\t" if unicodedata.category(c)[0] == "S" else c for c in _ARROWS.sub("\t", text))
    parts = cells_of(text)
    if len(parts) > 2 and all(map(is_entry_word, parts[:2])) and not all(map(is_entry_word, parts)):
        parts = parts[:2]
    words = [entry for part in parts for token in part.split() for entry in entries_of(token, ALL_SIGNS)]
    words = words[0].split("-") if len(words) == 1 else words
    return words[-3::2] if says_to(words) else words


def _definition(line: str) -> dict[str, str]:
    head, mark, tail = split_at_mark(undecorated(line))
    is_one = mark == ":" and is_entry_word(head) and is_prose(tail) and not says_to(cells(tail)[0].split())
    return {head: tail} if is_one else {}


def _side_by_side(line: str) -> list[list[str]]:
    """Return the pairs of a row that has several. Two words a move apart show a ladder with a slip."""
    parts = re.split(r"[,;|\t]|\s/\s|\s{2,}", line)
    groups = [words for part in parts if (words := words_of(part))]
    words = [word for group in groups for word in group]
    pairs = [words[at : at + 2] for at in range(0, len(words), 2)]
    if len(words) % 2 or {*map(len, groups)} not in ({1}, {2}) or not any(map(are_alike, pairs[1:])):
        return []
    is_slip = any(move_between(a.lower(), b.lower()) for a, b in pairwise(words))
    is_one_case = len({(case_of(start), case_of(end)) for start, end in pairs}) == 1
    is_one_case &= (
        len(groups[0]) == 1 or len({case_of(part.rpartition(":")[2]) for part in parts} - {""}) == 1
    )
    return pairs if is_one_case and not is_slip else []
