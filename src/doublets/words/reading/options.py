"""What a user may say about how to read a list."""

from __future__ import annotations

from doublets.errors import BadRequest, as_choice
from doublets.notices import Notice
from doublets.words.letters import Spelling

NAME_RULES = ("auto", "keep", "drop")
LEVELS = ("young",)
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
        keep_letters: str = "",
    ) -> None:
        as_choice("names", names, NAME_RULES)
        as_choice("form", form, FORMS)
        if keep_letters and not fold_accents:
            raise BadRequest(Notice("option_needs", name="keep_letters", other="fold_accents"))
        self.encoding = encoding
        self.names = names
        self.form = form
        self.column = None if column is None else str(column)
        self.header = header
        self.spelling = Spelling(
            fold_accents=fold_accents, turkish=turkish, keep_letters="".join(keep_letters or "")
        )
        self.role = "words"  # or the option that named the file, such as "block"

    def changed(self, **fields: object) -> ReadOptions:
        other = ReadOptions()
        vars(other).update(vars(self), **fields)
        return other

    def for_role(self, role: str) -> ReadOptions:
        """Return the options, less those about the main list's file. A blocked name must still block."""
        return self.changed(
            role=role,
            names="keep" if role in ("block", "frequencies") else "auto",
            form="auto",
            column=None,
            header=None,
        )

    def advice(self, code: str) -> Notice:
        """Return some advice, or for a file that the options do not describe, what works without them."""
        return Notice(code if self.role == "words" or code == "try_comment" else "try_one_a_line")
