"""The final answer in a longer text, such as a language model's.

Only the form of the text decides which words are taken, never whether they are right. So several tries are
worth no more than the last. Every pattern is anchored or bounded, which keeps the time linear.
"""

import html
import re
from collections.abc import Callable

from doublets.solver.search.pasted import pasted_words
from doublets.solver.search.prose import ARROW, Ends, Words, last_ladder

_THOUGHTS_END = re.compile(r"</think(?:ing)?>", re.I)
_TAG = re.compile(r"<(/?)answer>", re.I)
_ANNOUNCEMENT = re.compile(r"<answer>|final answer", re.I)
_BOX, _BRACE, _A_LETTER = "\\boxed{", re.compile("[{}]"), re.compile(r"[^\W\d_]")
_LATEX_ARROW = re.compile(r"\\(?:to|(?:long)?rightarrow|mapsto|implies)\b", re.I)
_MARKUP = re.compile(
    r"\\(?:begin|end)\{\w{1,20}\}(?:\{[lcr]{1,9}\})?|\\[a-z]++|\\[,;: !()\[\]]|</?(?:b|i|u|em|strong|code)>",
    re.I,
)
_SIGNS = re.compile(r"[*_`~\"“”«»\[\]{}$&]|(?<!\w)['‘]|['’](?!\w)")
_REMARK = re.compile(r"(?<=[\w↓]) {0,3}\(([^()\n]{0,200}+)\)")
_LABEL = re.compile(rf"\s*+(?:(?!{ARROW})[^\d,:\n]){{1,40}}+:")


def final_answer(text: str, ends: Ends, spelled: Callable[[str], str]) -> Words:
    """Return the words of the last answer tags or box, or else of the last ladder.

    >>> final_answer("Not CAT, BAT, BAD. Try CAT -> COT -> DOT -> DOG. Done!", ("cat", "dog"), str.lower)
    ['cat', 'cot', 'dot', 'dog']
    """
    text = _THOUGHTS_END.split(text)[-1]
    marked, rest = _marked(text)
    *earlier, announced = (_ANNOUNCEMENT if marked is None else _TAG).split(rest)
    if earlier:  # a tag that is left open, as at a model's last token, is a new beginning
        plain = _plain(announced, ends)
        if found := last_ladder(plain, ends, spelled):
            return found
        if ends and tuple(_all_words(plain.lstrip(": "), spelled)) == ends:
            return list(ends)
    if marked is None:
        return last_ladder(_plain(rest, ends), ends, spelled)
    return _all_words(_plain(marked, ends), spelled)


def _all_words(plain: str, spelled: Callable[[str], str]) -> Words:
    label = _LABEL.match(plain)
    words = list(map(spelled, filter(None, pasted_words(plain[label.end() :] if label else plain))))
    return words[::2] if words[1::2].count("to") == len(words) // 2 > 1 else words


def _marked(text: str) -> tuple[str | None, str]:
    """Return what the last tags or box hold, and the text after that. A box within tags counts.

    Empty tags hold nothing, and a box without letters, such as the number of steps, is passed over.
    """
    opened, tagged = None, None
    for tag in _TAG.finditer(text):
        if tag[1] and opened is not None:
            tagged = opened, tag.start()
        opened = None if tag[1] else tag.end()
    limit, first = len(text), tagged[0] if tagged else 0
    while (box := text.rfind(_BOX, first, limit)) >= 0:
        depth = 0
        for brace in _BRACE.finditer(text, box, limit):
            if not (depth := depth + (1 if brace[0] == "{" else -1)):
                if _A_LETTER.search(held := text[box + len(_BOX) : brace.start()]):
                    return held, text[brace.end() :]
                break
        limit = box
    if tagged is None:
        return None, text
    return text[slice(*tagged)].strip() or None, text[tagged[1] + len("</answer>") :]


def _plain(text: str, ends: Ends) -> str:
    """Take out LaTeX, emphasis, and a remark in brackets after a word, unless it holds both ends."""
    if "\\" in text or "<" in text:
        text = _MARKUP.sub("", _LATEX_ARROW.sub("→", text).replace("\\\\", "\n").replace("\\quad", " "))
    text = _SIGNS.sub(
        "", html.unescape(text).replace('], "', '. "').replace('],"', '. "')
    )  # a list in JSON ends
    if "(" not in text:
        return text
    return _REMARK.sub(
        lambda found: found[0] if ends and all(e in found[1].lower() for e in ends) else "", text
    )
