"""The options that choose and read a word list.

`lists.main_list` and `ReadOptions` check their values, since a plain solve may not load this module.
"""

from typing import Annotated, TypedDict

from doublets.arguments import as_count
from doublets.errors import as_choice
from doublets.files import FilePath
from doublets.options import Option
from doublets.wordlists.bundled import LISTS
from doublets.wordlists.lists import Words
from doublets.wordlists.reading.options import FORMS, LEVELS, NAME_RULES


def _is_yes(text: str) -> bool:
    return as_choice("the value", text, ("yes", "no")) == "yes"


class OwnListOption(TypedDict, total=False):
    words: Annotated[Words | None, Option("your own list", "FILE")]


class ListOptions(TypedDict, total=False):
    bundled: Annotated[str | None, Option("a bundled list", choices=LISTS, flags=("list",))]
    top: Annotated[int | None, Option("only the list's N commonest words", "N", as_count)]
    level: Annotated[str | None, Option("only words that a child of six to eight knows", choices=LEVELS)]
    frequencies: Annotated[
        FilePath | None, Option("how common the words are: a file of counts, or a language", "FILE|LANG")
    ]


class ReadingOptions(TypedDict, total=False):
    encoding: Annotated[
        str | None, Option("the encoding of files that are not UTF-8, such as cp1251", "NAME")
    ]
    names: Annotated[
        str, Option("whether capitalised entries are used as words", choices=NAME_RULES, default="auto")
    ]
    form: Annotated[str, Option("the file's layout", "FORM", choices=FORMS, default="auto")]
    column: Annotated[str | int | None, Option("the column or field that has the words", "NAME|N")]
    header: Annotated[bool | None, Option("whether the first line is a heading", "yes|no", _is_yes)]
    fold_accents: Annotated[bool, Option("treat accented letters as plain ones")]
    keep_letters: Annotated[
        str, Option("letters that keep their accents, such as ñ or й", "LETTERS", default="")
    ]
    turkish: Annotated[bool, Option("pair I with dotless ı, and İ with i")]
