"""The final answer in a longer text, such as a language model's.

Only the form of the text decides which words are taken, never whether they are right. So several tries are
worth no more than the last. Every pattern is anchored or bounded, which keeps the time linear.
"""

import re
from collections.abc import Callable

from doublets.search.pasted import pasted_words
from doublets.search.prose import ARROW, Ends, Words, last_ladder

_TAG = re.compile(r"<(/?)answer>", re.I)
_BOX, _BRACE = "\\boxed{", re.compile("[{}]")
_LATEX_ARROW = re.compile(r"\\(?:to|(?:long)?rightarrow|mapsto|implies)\b", re.I)
_MARKUP = re.compile(r"\\[a-z]++|\\[,;: !()\[\]]|</?(?:b|i|u|em|strong|code)>", re.I)
_SIGNS = re.compile(r"[*_`~\"“”«»\[\]{}$&]|(?<!\w)['‘]|['’](?!\w)")
_REMARK = re.compile(r"(?<=\w) {0,3}\(([^()\n]{0,200}+)\)")

_LABEL = re.compile(rf"\s*+(?:(?!{ARROW})[^\d,:\n]){{1,40}}+:")


def final_answer(text: str, ends: Ends, spelled: Callable[[str], str]) -> Words:
    """Return the words of the last answer tags or box, or else of the last ladder.

    >>> final_answer("Not CAT, BAT, BAD. Try CAT -> COT -> DOT -> DOG. Done!", ("cat", "dog"), str.lower)
    ['cat', 'cot', 'dot', 'dog']
    """
    if (marked := _marked(text)) is None:
        return last_ladder(_plain(text, ends), ends, spelled)
    plain = _plain(marked, ends)
    label = _LABEL.match(plain)
    return list(map(spelled, filter(None, pasted_words(plain[label.end() :] if label else plain))))


def _marked(text: str) -> str | None:
    """Return what the last tags or box hold. A box within tags counts."""
    opened, tagged = None, None
    for tag in _TAG.finditer(text):
        if tag[1] and opened is not None:
            tagged = opened, tag.start()
        opened = None if tag[1] else tag.end()
    box, depth = text.rfind(_BOX), 0
    if box >= (tagged[0] if tagged else 0):
        for brace in _BRACE.finditer(text, box):
            if not (depth := depth + (1 if brace[0] == "{" else -1)):
                return text[box + len(_BOX) : brace.start()]
    return text[slice(*tagged)] if tagged else None


def _plain(text: str, ends: Ends) -> str:
    """Take out LaTeX, emphasis, and a remark in brackets after a word, unless it holds both ends."""
    if "\\" in text or "<" in text:
        text = _MARKUP.sub("", _LATEX_ARROW.sub("→", text).replace("\\\\", "\n").replace("\\quad", " "))
    text = _SIGNS.sub("", text)
    if "(" not in text:
        return text
    return _REMARK.sub(
        lambda found: found[0] if ends and all(e in found[1].lower() for e in ends) else "", text
    )
