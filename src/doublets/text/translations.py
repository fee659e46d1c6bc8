"""Compiling a gettext file into a catalogue: ours beforehand, and a host's own when it is given."""

import gettext
import io
import re
from collections.abc import Callable, Iterator

from doublets.arguments import as_path, as_tag, primary
from doublets.errors import BadRequest
from doublets.notices import Notice
from doublets.text.catalogue import TRANSLATED, Catalogue, bundled_catalogue
from doublets.text.input_files import read_text, source_name

NOT_TRANSLATED = ("terminal",)  # areas that only the command itself shows
_PLACEHOLDER = re.compile(r"\{\w+\}|</?\w+>")
_SCRIPTS = {"latin": "Latn", "latn": "Latn", "cyrillic": "Cyrl", "cyrl": "Cyrl"}
_MOST_FORMS, _NUMBERS_TRIED = 10, (*range(1100), 10**6)
_EMPHASIS = re.compile("</?(?:b|em|cite)>")


def chosen_catalogue(lang: object, messages: object, notices: list[Notice]) -> Catalogue:
    """Return a host's file; else our translation, with the dates and numbers of its region; else English."""
    tag = None if lang is None else as_tag(lang)
    if messages is not None:
        path = as_path(messages)
        found, lacking = compiled(read_text(path, None, notices)[0], source_name(path), tag)
        notices += [
            Notice("untranslated", source=path, count=len(lacking), example=key) for key in lacking[:1]
        ]
        return found
    if tag is None or primary(tag) not in TRANSLATED:
        return bundled_catalogue("en")
    region = re.match(r"\w+-([A-Za-z]{2}|\d{3})\b", tag)
    return bundled_catalogue(primary(tag)) | {
        "language": primary(tag) + (f"-{region[1].upper()}" if region else "")
    }


def compiled(
    text: str, name: str, tag: str | None = None, english: Catalogue | None = None
) -> tuple[Catalogue, list[str]]:
    """Return a catalogue, and the keys that are missing, unsure or stale. Those stay English."""
    from babel import Locale, UnknownLocaleError
    from babel.messages.pofile import PoFileError, read_po

    try:
        source = read_po(io.StringIO(text), abort_invalid=True)
        locale = Locale.parse(_as_unicode_locale(source.locale_identifier or tag or "en"))
        source.locale = locale
        rule = _plural_rule(source.plural_expr, source.num_plurals)
    except (PoFileError, UnknownLocaleError, ValueError, ArithmeticError) as error:
        raise BadRequest(Notice("bad_messages", source=name, cause=str(error))) from error
    given = {str(message.context): message for message in source if message.id and not message.fuzzy}
    messages, lacking = dict[str, dict[str, object]](), []
    for key, ours in _entries(english or bundled_catalogue("en")):
        area, _, short = key.partition(".")
        is_plural, message = not isinstance(ours, str), given.get(key)
        theirs = (
            message.string if message and (list(message.id) if is_plural else message.id) == ours else None
        )
        texts = [theirs] if isinstance(theirs, str) else list(theirs or [])
        if texts and all(texts) and len(texts) >= (source.num_plurals if is_plural else 1):
            _require_placeholders(texts, ours, key, name)
        else:
            texts = (
                [ours[form != rule(1)] for form in range(source.num_plurals)] if is_plural else [str(ours)]
            )
            if area not in NOT_TRANSLATED:
                lacking.append(key)
        messages.setdefault(area, {})[short] = texts if is_plural else texts[0]
    symbols = locale.number_symbols["latn"]
    settings = {
        "language": "-".join(filter(None, [locale.language, locale.script, locale.territory])),
        "direction": locale.text_direction,
        "plural": source.plural_expr,
        "signs": [symbols["group"], symbols["decimal"]],
    }
    return settings | {"messages": messages}, lacking


def _as_unicode_locale(name: str) -> str:
    """Return a gettext name of a language without its encoding, and with a script for its modifier.

    >>> _as_unicode_locale("sr_RS.UTF-8@latin"), _as_unicode_locale("ca@valencia")
    ('sr_Latn_RS', 'ca')
    """
    name, _, modifier = name.replace("-", "_").partition("@")
    language, *rest = name.partition(".")[0].split("_")
    return "_".join(filter(None, [language, _SCRIPTS.get(modifier.lower()), *rest]))


def _plural_rule(expression: str, forms: int) -> Callable[[int], int]:
    """Return the function from a number to its form. Raises ValueError unless a browser can run it too."""
    rule = gettext.c2py(expression)
    if "/" in expression:  # a script would keep the fraction
        raise ValueError("its plural rule divides; write it with % instead")
    if not 0 < forms <= _MOST_FORMS or any(rule(number) not in range(forms) for number in _NUMBERS_TRIED):
        raise ValueError(f"its plural rule does not fit its {forms} forms")
    return rule


def _entries(catalogue: Catalogue) -> Iterator[tuple[str, str | list[str]]]:
    for area, texts in catalogue["messages"].items():
        yield from ((f"{area}.{name}", text) for name, text in texts.items())


def _require_placeholders(texts: list[str], english: str | list[str], key: str, name: str) -> None:
    """A plural form may do without its count, as in "one step". Any unknown <tag> is shown as text."""
    wanted = set(_PLACEHOLDER.findall(_EMPHASIS.sub("", str(english))))
    spare = set() if isinstance(english, str) else {"{count}"}
    for text in texts:
        found = {each for each in _PLACEHOLDER.findall(text) if each[0] == "{" or each in wanted}
        if differing := sorted((found ^ wanted) - spare):
            raise BadRequest(Notice("bad_placeholder", source=name, key=key, placeholder=differing[0]))
