"""Compile the catalogue of messages. Run this after editing messages.pot."""

import gettext
import json
from pathlib import Path
from typing import Any

from babel import Locale
from babel.messages.pofile import read_po

from doublets.render.catalogue import COMPILED

TEMPLATE = COMPILED.with_name("messages.pot")


def compiled(path: Path) -> dict[str, Any]:
    """Return the messages of the template or of a translation. Each has its key as its context."""
    with path.open("rb") as file:
        source = read_po(file, abort_invalid=True)
    locale, messages = source.locale or Locale("en"), dict[str, dict[str, object]]()
    for message in filter(lambda message: message.id, source):
        area, name = str(message.context).split(".")
        messages.setdefault(area, {})[name] = message.string if any(message.string or ()) else message.id
    # A browser names a number's plural form as Unicode does, and gettext numbers the forms.
    rule = gettext.c2py(source.plural_expr)
    forms = {locale.plural_form(number): rule(number) for number in (*range(200), 10**6)}
    language = str(locale).replace("_", "-")
    return {"language": language, "plural": source.plural_expr, "forms": forms, "messages": messages}


def compiled_text(path: Path) -> str:
    return json.dumps(compiled(path), ensure_ascii=False, indent=1) + "\n"


if __name__ == "__main__":
    COMPILED.write_bytes(compiled_text(TEMPLATE).encode())
