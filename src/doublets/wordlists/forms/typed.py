"""Lists as people type them: a word a line, several words a line, or a word and then its definition."""

import re

from doublets.letters import is_word, word_length
from doublets.wordlists.entries import TITLES, Entries
from doublets.wordlists.forms.groups import LITTLE_WORDS, drop_headings, drop_labels, is_list_of_words
from doublets.wordlists.forms.lines import sample_of
from doublets.wordlists.forms.titles import drop_titles
from doublets.wordlists.options import ReadOptions

_BULLET = re.compile(r"^(?:[-*•·▪–]\s+|•|\(?\d+[.)]\s*(?=[^\W\d]))")
_FULL_STOP = re.compile(r"([, ]\w+)\.$")  # after the last of several words; "Abb." alone is no word
_SEPARATOR = re.compile(r"[,;|\t、]")
_DEFINITION = re.compile(r"(.{1,100}?)(?:\s*[:=\t]|\s[-–—]+\s|[–—]|\s(?=[(\[]))\s*(\S.*)")
_QUOTES = '"“”„«»[]'
_NUMBERING = re.compile(r"(?<=\s)\(?\d+[.)] *(?=[^\W\d])")  # of a further column
_LAST_OF_SEVERAL = re.compile(r"(, ?\w+),? (?:and|or) (?=\w+$)")


def read_typed(lines: list[str], path: str, options: ReadOptions, entries: Entries) -> None:
    lines = [line if line.isalpha() else _undecorated(line.strip()) for line in lines]
    if options.form != "definitions" and options.header is not False:
        lines = drop_headings(drop_labels(lines, entries), entries)
    lines = drop_titles(lines, path, options, entries)
    form = _guess_form(sample_of(lines), entries) if options.form == "auto" else options.form
    if form == "definitions":
        _read_definitions(lines, entries)
    elif form == "words":
        entries.form = "several words a line"
        entries.blocks += [
            _unquote(word) for line in lines for word in _SEPARATOR.sub(" ", line.replace(":", " ")).split()
        ]
    else:
        _read_cells(lines, options, entries)


def _undecorated(line: str) -> str:
    """Return a line without its bullet or numbers, and a list in a sentence as a plain one."""
    if _BULLET.match(line):
        line = _NUMBERING.sub("", _BULLET.sub("", line))
    if "," not in line or _DEFINITION.match(line):
        return line
    return _LAST_OF_SEVERAL.sub(r"\1, ", _FULL_STOP.sub(r"\1", line))


def _guess_form(sample: list[str], entries: Entries) -> str:
    spaced = [line for line in sample if len(line.split()) > 1]
    one_run_of_words = len(sample) == 1 and is_word("".join(sample[0].split())) and sample[0].islower()
    if not one_run_of_words and sum(map(_defines, spaced)) * 2 > len(sample):
        return "definitions"
    if not spaced or sum(bool(_SEPARATOR.search(line)) for line in spaced) * 2 >= len(spaced):
        return "lines"
    one_length = len({word_length(word) for line in sample for word in line.split()}) == 1
    wrapped = spaced == sample[:-1] and len(spaced[0].split()) > 2
    if len(spaced) * 5 >= len(sample) * 4 or wrapped or (one_length and len(spaced) * 2 >= len(sample)):
        if len(sample) > 1 and not one_length and len(sample) < 1000:
            entries.notice("took_every_word")
        return "words"
    return "lines"


def _defines(line: str) -> bool:
    first, *rest = line.split()
    marked = _DEFINITION.match(line)
    if marked and is_word(_unquote(marked[1])):
        return "\t" not in line or " " in marked[2]
    if not is_word(first) or _SEPARATOR.match(rest[0]):
        return False
    headword_stands_out = len(first) > 1 and first.isupper() and not any(map(str.isupper, rest[:3]))
    return len(rest) > 1 and (headword_stands_out or (len(rest) < 40 and _is_prose(first, rest)))


def _is_prose(first: str, rest: list[str]) -> bool:
    varied = len({len(word) for word in (first, *rest)}) > 1
    return varied and [first, *rest] != sorted([first, *rest]) and not LITTLE_WORDS.isdisjoint(rest)


def _read_definitions(lines: list[str], entries: Entries) -> None:
    entries.form = "a word and its definition"
    sample = sample_of(lines)
    marked = sum(bool(_DEFINITION.match(line)) and not _is_bare(line) for line in sample) * 2 > len(sample)
    if not marked and not all(line.split()[0].isupper() for line in sample):
        entries.notice("took_definitions")
    meanings = [match[2] for match in map(_DEFINITION.match, sample) if match]
    if marked and sum("," in text and is_list_of_words(text) for text in meanings) * 2 > len(sample):
        entries.notice("took_definitions")
    for line in filter(None, lines):
        if marked:
            match = _DEFINITION.match(line)
            word, clue = match.groups() if match else (line, "")
        else:
            tokens = line.split()
            # In "ICE CREAM a frozen sweet" the capitals are the entry.
            capitals = next((at for at, t in enumerate(tokens) if len(t) < 2 or not t.isupper()), len(tokens))
            size = max(capitals, 1)
            word, clue = " ".join(tokens[:size]), " ".join(tokens[size:])
        entries.add(_unquote(word), clue=clue)


def _is_bare(line: str) -> bool:
    """Return whether a line's first mark comes too late to be the one after its headword."""
    match = _DEFINITION.match(line)
    return match is not None and len(match[1].split()) > 2


def _read_cells(lines: list[str], options: ReadOptions, entries: Entries) -> None:
    phrases = []
    widths = set()
    for line in lines:
        if line.isalpha():
            entries.blocks.append(line)
            widths.add(1)
            continue
        defined = _DEFINITION.match(line)
        if defined and "\t" not in line and "," not in defined[2] and is_word(defined[1]):
            entries.add(defined[1], clue=defined[2])
            continue
        if defined and line[len(defined[1]) :].lstrip().startswith(":"):
            entries.left_out.add(TITLES, defined[1])  # "Week 1: cold, cord"
            line = defined[2]
        cells = list(filter(None, map(_unquote, _SEPARATOR.split(line))))
        entries.blocks += cells
        phrases += [cell for cell in cells if " " in cell and is_word(cell.replace(" ", ""))]
        if cells:
            widths.add(len(cells))
    if max(widths, default=1) > 1:
        entries.form = "several words a line"
    if options.form != "auto":
        return
    if phrases:
        entries.notice("phrases_left_out", count=len(phrases), example=phrases[0])
    if widths in ({2}, {3}) and len(entries.blocks) > 3:
        entries.notice("took_all_columns")


def _unquote(cell: str) -> str:
    cell = cell.strip().strip(_QUOTES).strip().strip("*†")  # a star marks a hard word
    if len(cell) > 2 and cell[0] in "'‘" and cell[-1] in "'’":
        return cell[1:-1]
    return cell
