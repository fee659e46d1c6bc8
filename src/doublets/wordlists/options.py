"""What a user may say about how to read a list."""

from __future__ import annotations

from doublets.errors import BadRequest, quoted
from doublets.letters import Spelling

NAME_RULES = ("auto", "keep", "drop")
FORMS = ("auto", "lines", "words", "table", "definitions", "data", "keys", "hunspell", "knuth")


class ReadOptions:
    """Each field is the command-line option of the same name. The defaults leave all to the reader."""

    def __init__(
        self,
        *,
        encoding: str | None = None,
        names: str = "auto",
        form: str = "auto",
        column: str | int | None = None,
        header: bool | None = None,
        fold_accents: bool = False,
        turkish: bool = False,
    ) -> None:
        for option, value, choices in (("names", names, NAME_RULES), ("form", form, FORMS)):
            if value not in choices:
                raise BadRequest(f"{option} is one of {', '.join(choices)}, not {quoted(str(value))}")
        self.encoding = encoding
        self.names = names
        self.form = form
        self.column = None if column is None else str(column)
        self.header = header
        self.may_be_empty = False
        self.spelling = Spelling(fold_accents=fold_accents, turkish=turkish)

    def for_another_file(self, *, blocking: bool) -> ReadOptions:
        """Return the options, less those about the main list's file. A blocked name must still block."""
        options = ReadOptions(encoding=self.encoding, names="keep" if blocking else "auto")
        options.spelling, options.may_be_empty = self.spelling, blocking
        return options
