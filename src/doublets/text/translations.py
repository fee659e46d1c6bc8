"""Compiling a gettext file into a catalogue: ours beforehand, and a host's own when it is given."""

import gettext
import io
import re
from collections.abc import Callable
from typing import Any

from doublets.arguments import as_path, as_tag, primary
from doublets.errors import BadRequest
from doublets.notices import Notice
from doublets.text.catalogue import TRANSLATED, Catalogue, bundled_catalogue
from doublets.text.input_files import read_text, source_name

_GAME_IN_TEXT = "terminal."  # its messages are on no sheet or site, so a host need not translate them
_PLACEHOLDER = re.compile(r"\{\w+\}|</?\w+>")
_SCRIPTS = {"latin": "Latn", "latn": "Latn", "cyrillic": "Cyrl", "cyrl": "Cyrl"}
_MAX_FORMS = 10
_NUMBERS_TRIED = (*range(1100), 10**6)  # on a plural rule
_EMPHASIS = re.compile("</?(?:b|em|cite)>")


def chosen_catalogue(lang: object, messages: object, notices: list[Notice]) -> Catalogue:
    """Return the catalogue of the file ``messages``, or else ours for ``lang``, or else the English one."""
    tag = None if lang is None else as_tag(lang)
    if messages is not None:
        path = as_path(messages)
        text, _ = read_text(path, None, notices)
        catalogue, lacking = compiled(text, source_name(path), tag)
        lacking = [key for key in lacking if not key.startswith(_GAME_IN_TEXT)]
        if lacking:
            notices.append(Notice("untranslated", source=path, count=len(lacking), example=lacking[0]))
        return catalogue
    if tag is None or primary(tag) not in TRANSLATED:
        return bundled_catalogue("en")
    language = primary(tag)
    region = re.match(r"\w+-([A-Za-z]{2}|\d{3})\b", tag)  # it decides how dates and numbers are written
    with_region = f"{language}-{region[1].upper()}" if region else language
    return bundled_catalogue(language) | {"language": with_region}


def compiled(
    text: str, name: str, tag: str | None = None, english: Catalogue | None = None
) -> tuple[Catalogue, list[str]]:
    """Return the catalogue of a .po text, and the keys that stay English: missing, fuzzy or stale ones."""
    # Babel is slow to load, and a bare checkout, which lacks it, can still use the bundled catalogues.
    from babel import Locale, UnknownLocaleError
    from babel.messages.pofile import PoFileError, read_po

    try:
        source = read_po(io.StringIO(text), abort_invalid=True)
        locale = Locale.parse(_as_unicode_locale(source.locale_identifier or tag or "en"))
        source.locale = locale
        form_for = _plural_rule(source.plural_expr, source.num_plurals)
    except (PoFileError, UnknownLocaleError, ValueError, ArithmeticError) as error:
        raise BadRequest(Notice("bad_messages", source=name, cause=str(error))) from error

    given = {str(message.context): message for message in source if message.id and not message.fuzzy}
    messages: dict[str, dict[str, object]] = {}
    lacking = []
    for area, originals in (english or bundled_catalogue("en"))["messages"].items():
        messages[area] = {}
        for short_name, original in originals.items():
            key = f"{area}.{short_name}"
            forms = _translated_forms(given.get(key), original, source.num_plurals)
            if forms:
                _require_placeholders(forms, original, key, name)
            else:
                forms = _english_forms(original, source.num_plurals, singular_form=form_for(1))
                lacking.append(key)
            messages[area][short_name] = forms[0] if isinstance(original, str) else forms

    symbols = locale.number_symbols["latn"]
    catalogue = {
        "language": "-".join(part for part in (locale.language, locale.script, locale.territory) if part),
        "direction": locale.text_direction,
        "plural": source.plural_expr,
        "signs": [symbols["group"], symbols["decimal"]],
        "messages": messages,
    }
    return catalogue, lacking


def _translated_forms(message: Any, english: str | list[str], plural_forms: int) -> list[str]:
    """Return the forms of one of Babel's messages, or none if it is missing, stale or incomplete."""
    if message is None:
        return []
    is_plural = not isinstance(english, str)
    translated_from = list(message.id) if is_plural else message.id
    if translated_from != english:
        return []
    forms = [message.string] if isinstance(message.string, str) else list(message.string or [])
    needed = plural_forms if is_plural else 1
    return forms if len(forms) >= needed and all(forms) else []


def _english_forms(english: str | list[str], plural_forms: int, singular_form: int) -> list[str]:
    """Return an English message in as many forms as another language has."""
    if isinstance(english, str):
        return [english]
    singular, plural = english
    return [singular if form == singular_form else plural for form in range(plural_forms)]


def _as_unicode_locale(name: str) -> str:
    """Return a gettext name of a language without its encoding, and with a script for its modifier.

    >>> _as_unicode_locale("sr_RS.UTF-8@latin"), _as_unicode_locale("ca@valencia")
    ('sr_Latn_RS', 'ca')
    """
    name, _, modifier = name.replace("-", "_").partition("@")
    language, *rest = name.partition(".")[0].split("_")
    script = _SCRIPTS.get(modifier.lower())
    return "_".join(part for part in (language, script, *rest) if part)


def _plural_rule(expression: str, forms: int) -> Callable[[int], int]:
    """Return the function from a number to its form. Raises ValueError unless a browser can run it too."""
    rule = gettext.c2py(expression)
    if "/" in expression:  # a script would keep the fraction
        raise ValueError("its plural rule divides; write it with % instead")
    if not 0 < forms <= _MAX_FORMS or any(rule(number) not in range(forms) for number in _NUMBERS_TRIED):
        raise ValueError(f"its plural rule does not fit its {forms} forms")
    return rule


def _require_placeholders(forms: list[str], english: str | list[str], key: str, name: str) -> None:
    """Raise BadRequest unless each form has the placeholders of the English.

    A plural form may do without its count, as in "one step". An unknown <tag> is shown as text.
    """
    wanted = set(_PLACEHOLDER.findall(_EMPHASIS.sub("", str(english))))
    optional = set() if isinstance(english, str) else {"{count}"}
    for text in forms:
        found = {each for each in _PLACEHOLDER.findall(text) if each.startswith("{") or each in wanted}
        differing = (found ^ wanted) - optional
        if differing:
            raise BadRequest(Notice("bad_placeholder", source=name, key=key, placeholder=min(differing)))
