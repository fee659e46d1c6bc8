"""The values in JSON, or in the array and object literals of JavaScript or Python. Nothing is run.

The json module reads what it can. It and `ast` both reject JavaScript, so a small scanner reads the rest.
"""

import json
import re
from contextlib import suppress

from doublets.errors import WordListError
from doublets.wordlists.reading.forms.numbers import parse_number

MAX_DEPTH = 64
_TOO_DEEP = f"it is nested too deeply: the limit on JSON depth is {MAX_DEPTH}"

_STRING = r""""(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|`[^`]*+`"""
_STRING_OR_REST_OF_LINE = rf"""{_STRING}|["'].*"""  # so that an unclosed quote is scanned only once
_TOKEN = re.compile(
    r"(?P<comment>//.*|\#.*|/\*(?s:.*?)(?:\*/|\Z))"
    rf"""|(?P<string>\"\"\"(?s:.*?)\"\"\"|'''(?s:.*?)'''|{_STRING})(?P<split>\s*\.split\([^()]*\))?"""
    r"|(?P<open>[\[{(])|(?P<close>[\]})])|(?P<colon>:)|(?P<bare>[\w.+-]++)|(?P<quote>[\"'])"
)
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|(.))")


class _Bare(str):
    """An unquoted token: a key, a number or a piece of code, but never an entry."""


_COLON = _Bare(":")


def parse_values(text: str) -> list[object]:
    """Return the top-level arrays and objects of the text."""
    depth = 0
    for bracket in re.sub(r"[^\[\]{}]+", "", re.sub(_STRING_OR_REST_OF_LINE, "", text)):
        depth += 1 if bracket in "[{" else -1
        if depth > MAX_DEPTH:
            raise WordListError(_TOO_DEEP)
    with suppress(ValueError, RecursionError):
        return [json.loads(text)]
    return _scan(text)


def _scan(text: str) -> list[object]:
    """Return the top-level arrays and objects of code that the json module cannot read."""
    top: list[object] = []
    stack = [("", top)]
    for token in _TOKEN.finditer(text):
        opener, items = stack[-1]
        if token["string"] and token["split"]:
            items.append(re.split(r"[\s,;|]+", _unquote(token["string"])))
        elif token["string"]:
            items.append(_unquote(token["string"]))
        elif token["bare"]:
            items.append(_Bare(token["bare"]))
        elif token["colon"]:
            items.append(_COLON)
        elif token["open"]:
            stack.append((token[0], []))
            if len(stack) > MAX_DEPTH + 1:
                raise WordListError(_TOO_DEEP)
        elif token["close"] and opener + token[0] in ("[]", "{}", "()"):
            stack.pop()
            value = _bracketed_value(opener, items)
            # The strings handed to a call, as in print("done"), are no list.
            is_call = opener == "(" and len(items) == 1 and isinstance(items[0], str)
            if not is_call:
                stack[-1][1].append(value)
        elif not token["comment"]:
            line = text.count("\n", 0, token.start()) + 1
            raise WordListError(f"it looks like JSON or code, but line {line} has a stray {token[0]}")
    if len(stack) > 1:
        raise WordListError(f"it looks like JSON or code, but is cut short: a {stack[-1][0]} stays open")
    return [value for value in top if isinstance(value, list | dict) and value]


def _bracketed_value(opener: str, items: list[object]) -> object:
    """Return the object or the array that the items between two brackets make."""
    if opener == "{" and len(items) > 1 and items[1] is _COLON:
        colons = [at for at, item in enumerate(items[:-1]) if item is _COLON and at]
        return {str(items[at - 1]): _value(items[at + 1]) for at in colons}
    values = [value for value in map(_value, items) if value is not None]
    if opener == "[":
        return values
    if any(isinstance(item, _Bare) and item.isidentifier() for item in items):
        values = [value for value in values if isinstance(value, list | dict)]  # a block of code, not a list
    return values[0] if len(values) == 1 and not isinstance(values[0], str) else values


def _value(item: object) -> object:
    return parse_number(item) if isinstance(item, _Bare) else item


def _unquote(literal: str) -> str:
    def unescape(match: re.Match[str]) -> str:
        if code := match[1] or match[2]:
            return chr(int(code, 16))
        return " " if match[3] in "nrt" else match[3]

    return _ESCAPE.sub(unescape, literal.strip(literal[0]))
