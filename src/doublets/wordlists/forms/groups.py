"""A typed list in groups, under labels or one-word headings that are no words of the list."""

import re

from doublets.wordlists.entries import TITLES, Entries

_LABELLED = re.compile(r"([^:,;\t]{1,40}):\s*(.*)")
_FORM_FIELD = re.compile(r"[^:_]{1,20}:?\s*_{2,}")  # "Name: ______"
_LIST_OF_WORDS = re.compile(r"\w+(?:(?:, ?\w+)+|(?: \w+){2,})\.?")
LITTLE_WORDS = frozenset(
    {"a", "an", "the", "of", "to", "or", "in", "that", "with", "not", "for", "is", "very"}
)


def drop_labels(lines: list[str], entries: Entries) -> list[str]:
    """Return the lines without a worksheet's blanks, and without the label in ``Monday: rain, snow``."""
    entries.left_out.add(TITLES, *filter(_FORM_FIELD.match, lines))
    lines = [line for line in lines if not _FORM_FIELD.match(line)]
    matches = [_LABELLED.fullmatch(line) for line in lines]
    labelled = [match for match in matches if match and match[2]]
    groups = [match for match in labelled if match[1].istitle() and is_list_of_words(match[2])]
    if not groups or len(groups) * 2 < len(labelled):
        return lines
    entries.left_out.add(TITLES, *(match[1] for match in labelled))
    entries.notice("took_label", text=groups[0][1])
    bodies = [match[2].rstrip(".") if match else line for match, line in zip(matches, lines, strict=True)]
    return [body if "," in body else ", ".join(body.split()) for body in bodies]


def is_list_of_words(text: str) -> bool:
    return bool(_LIST_OF_WORDS.fullmatch(text)) and LITTLE_WORDS.isdisjoint(text.split())


def drop_headings(lines: list[str], entries: Entries) -> list[str]:
    """Return the lines without the capitalised headings that open blocks of lower-case words."""
    firsts = [at for at, line in enumerate(lines) if line and (at == 0 or not lines[at - 1])]
    headings = {at for at in firsts if lines[at][0].isupper() and "".join(lines[at + 1 : at + 2]).islower()}
    others = (line for at, line in enumerate(lines) if at not in headings)
    if len(headings) < 2 or any(line[:1].isupper() for line in others):
        return lines
    texts = [lines[at] for at in sorted(headings)]
    entries.left_out.add(TITLES, *texts)
    entries.notice("took_header", text=texts[0])
    return [line for at, line in enumerate(lines) if at not in headings]
