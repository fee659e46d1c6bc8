"""The final answer in a longer text, such as a language model's.

Only the form of the text decides which words are taken, never whether they are right. So several tries are
worth no more than the last. Every pattern is anchored or bounded, which keeps the time linear.
"""

import html
import re

from doublets.solver.search.explained import without_explanations
from doublets.solver.search.pasted import pasted_words, without_joining_to
from doublets.solver.search.prose import ARROW, Ends, Spell, Words, last_ladder

_THOUGHTS_END = re.compile(r"</think(?:ing)?>", re.I)
_TAG = re.compile(r"<(/?)answer>", re.I)
_ANNOUNCEMENT = re.compile(r"<answer>|final answer", re.I)
_BOX = "\\boxed{"
_BRACE = re.compile("[{}]")
_A_LETTER = re.compile(r"[^\W\d_]")
_LATEX_ARROW = re.compile(r"\\(?:to|(?:long)?rightarrow|mapsto|implies)\b", re.I)
_MARKUP = re.compile(  # LaTeX commands, and HTML emphasis
    r"\\(?:begin|end)\{\w{1,20}\}(?:\{[lcr]{1,9}\})?|\\[a-z]++|\\[,;: !()\[\]]|</?(?:b|i|u|em|strong|code)>",
    re.I,
)
_SIGNS = re.compile(r"[*_`~\"“”«»\[\]{}$&]|(?<!\w)['‘]|['’](?!\w)")
_REMARK = re.compile(r"(?<=[\w↓]) {0,3}\(([^()\n]{0,200}+)\)")  # COLD (change L to R)
_SPACED_LETTERS = re.compile(r"(?<![\w'’])[^\W\d_](?: [^\W\d_](?![\w'’]))++")  # C O L D
_LABEL = re.compile(rf"\s*+(?:(?!{ARROW})[^\d,:\n]){{1,40}}+:")  # Ladder:


def final_answer(text: str, ends: Ends, spell: Spell) -> Words:
    """Return the words of the last answer tags or box, or else of the last ladder.

    >>> final_answer("Not CAT, BAT, BAD. Try CAT -> COT -> DOT -> DOG. Done!", ("cat", "dog"), str.lower)
    ['cat', 'cot', 'dot', 'dog']
    """
    text = _THOUGHTS_END.split(text)[-1]
    marked, rest = _marked_answer(text)
    # A tag that is left open, as at a model's last token, announces a later answer.
    announcement = _ANNOUNCEMENT if marked is None else _TAG
    *before, announced = announcement.split(rest)
    if before:
        plain = _plain(announced, ends)
        if found := last_ladder(plain, ends, spell):
            return found
        if ends and tuple(_all_words(plain.lstrip(": "), spell)) == ends:
            return list(ends)
    if marked is None:
        return last_ladder(_plain(rest, ends), ends, spell)
    return _all_words(_plain(marked, ends), spell)


def _all_words(text: str, spell: Spell) -> Words:
    """Return the words of a text that is nothing but a ladder, perhaps after a label."""
    if label := _LABEL.match(text):
        text = text[label.end() :]
    words = [spell(word) for word in pasted_words(text) if word]
    return without_joining_to(words) if len(words) > 3 else words  # in GO, TO, SO it is a rung


def _marked_answer(text: str) -> tuple[str | None, str]:
    """Return what the last tags or box hold, or None, and the text after that. A box within tags counts."""
    tagged = _last_tagged_span(text)
    if boxed := _last_box(text, tagged[0] if tagged else 0):
        return boxed
    if tagged is None:
        return None, text
    start, stop = tagged
    return text[start:stop].strip() or None, text[stop + len("</answer>") :]


def _last_tagged_span(text: str) -> tuple[int, int] | None:
    """Return where the text within the last pair of answer tags starts and stops."""
    span = None
    opened_at = None
    for tag in _TAG.finditer(text):
        is_closing = tag[1] == "/"
        if not is_closing:
            opened_at = tag.end()
        elif opened_at is not None:
            span = (opened_at, tag.start())
            opened_at = None
    return span


def _last_box(text: str, start: int) -> tuple[str, str] | None:
    """Return what the last LaTeX box after ``start`` holds, and the text after it.

    A box without letters, such as the number of steps, is skipped.
    """
    limit = len(text)
    while (box := text.rfind(_BOX, start, limit)) >= 0:
        depth = 0
        for brace in _BRACE.finditer(text, box, limit):
            depth += 1 if brace[0] == "{" else -1
            if depth == 0:
                content = text[box + len(_BOX) : brace.start()]
                if _A_LETTER.search(content):
                    return content, text[brace.end() :]
                break
        limit = box
    return None


def _plain(text: str, ends: Ends) -> str:
    """Return the text without markup, spaces within words, and explanations between rungs."""
    text = _SPACED_LETTERS.sub(_as_word, _without_markup(text, ends))
    return without_explanations(text, ends)


def _as_word(letters: re.Match[str]) -> str:
    """Return spaced letters as one word. Those of "with a B" are none."""
    word = letters[0].replace(" ", "")
    return letters[0] if word[0].islower() and not word.islower() else word


def _without_markup(text: str, ends: Ends) -> str:
    """Return the text without LaTeX, emphasis, and bracketed remarks. A remark with both ends stays."""

    def remark_or_nothing(remark: re.Match[str]) -> str:
        has_both_ends = ends and all(end in remark[1].lower() for end in ends)
        return remark[0] if has_both_ends else ""

    if "\\" in text or "<" in text:
        text = _LATEX_ARROW.sub("→", text).replace("\\\\", "\n").replace("\\quad", " ")
        text = _MARKUP.sub("", text)
    text = html.unescape(text).replace("\xa0", " ")
    text = text.replace('], "', '. "').replace('],"', '. "')  # a list in JSON ends as a sentence does
    text = _SIGNS.sub("", text)
    return _REMARK.sub(remark_or_nothing, text) if "(" in text else text
