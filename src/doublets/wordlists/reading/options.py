"""What a user may say about how to read a list."""

from __future__ import annotations

from doublets.errors import BadRequest, as_choice
from doublets.notices import Notice
from doublets.wordlists.letters import Spelling

NAME_RULES = ("auto", "keep", "drop")
LEVELS = ("young",)
FORMS = ("auto", "lines", "words", "table", "definitions", "data", "keys", "hunspell", "knuth")


class Header:
    """Whether the first line is a heading. These are constants since `enum` would slow a solve's start."""

    GUESS = "guess"
    YES = "yes"
    NO = "no"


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
        self.header = Header.GUESS
        if header is not None:
            self.header = Header.YES if header else Header.NO
        self.spelling = Spelling(
            fold_accents=fold_accents, turkish=turkish, keep_letters="".join(keep_letters or "")
        )
        self.role = "words"  # or the option that named the file, such as "block"

    def changed(self, **fields: object) -> ReadOptions:
        """Return a copy with some fields replaced."""
        other = ReadOptions()
        vars(other).update(vars(self), **fields)
        return other

    def for_role(self, role: str) -> ReadOptions:
        """Return the options for another file than the main list, without those about that list's layout."""
        return self.changed(
            role=role,
            names="keep" if role in ("block", "frequencies") else "auto",  # a blocked name must still block
            form="auto",
            column=None,
            header=Header.GUESS,
        )

    def advice(self, code: str) -> Notice:
        """Return the advice of that code, or a plainer one for a file that the options do not describe."""
        return Notice(code if self.role == "words" or code == "try_comment" else "try_one_a_line")
