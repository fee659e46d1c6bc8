"""Something to tell a user, as a code and fields. The words for each code are in `text.sentences`."""

from __future__ import annotations

from contextvars import ContextVar

# Set by the command while it runs: its user is told of `--any-ends`, a library's user of `any_ends=True`.
ON_COMMAND_LINE = ContextVar("on_command_line", default=False)


class Notice(str):
    """A sentence that also carries its facts: a ``code`` that says what kind it is, and ``fields``.

    >>> notice = Notice("repeated_word", word="cat")
    >>> print(notice)
    cat repeats the word before it
    >>> notice.code, notice.fields
    ('repeated_word', {'word': 'cat'})
    """

    code: str
    fields: dict[str, object]

    def __new__(cls, code: str, /, **fields: object) -> Notice:
        # This import points up: errors and results are strings to their users, wherever they arise.
        from doublets.text.wording import worded

        return _notice(worded(code, fields), code, fields)

    def __reduce__(self) -> tuple[object, ...]:
        return _notice, (str(self), self.code, self.fields)

    def to_dict(self) -> dict[str, object]:
        """Return the code and the fields, ready for JSON."""
        return {"code": self.code, "fields": json_ready(self.fields)}


def _notice(text: str, code: str, fields: dict[str, object]) -> Notice:
    """Return a notice with a sentence that is already worded, as unpickling needs."""
    notice = str.__new__(Notice, text)
    notice.code = code
    notice.fields = fields
    return notice


def json_ready(value: object) -> object:
    """Return a value as `json.loads` would give it back: lists for tuples, and bare strings for notices."""
    if isinstance(value, dict):
        return {key: json_ready(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [json_ready(item) for item in value]
    return str(value) if isinstance(value, str) else value
