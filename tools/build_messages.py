"""Compile the catalogue of messages and its translations. Run this after editing a file in messages/."""

import json
import sys

from babel.messages.pofile import read_po

from doublets.text.catalogue import MESSAGES, TRANSLATED, Catalogue
from doublets.text.translations import compiled

TEMPLATE = MESSAGES / "messages.pot"


def english() -> Catalogue:
    """Return the catalogue of the template, in which each message has its key as its context."""
    messages: dict[str, dict[str, object]] = {}
    with TEMPLATE.open("rb") as file:
        for message in filter(lambda message: message.id, read_po(file, abort_invalid=True)):
            area, name = str(message.context).split(".")
            messages.setdefault(area, {})[name] = (
                message.id if isinstance(message.id, str) else list(message.id)
            )
    return {"messages": messages}


def compiled_texts() -> tuple[dict[str, str], list[str]]:
    """Return the content of each compiled file by its name, and the messages that need a translation."""
    files, untranslated, ours = {}, [], english()
    for language in ("en", *TRANSLATED):
        path = TEMPLATE if language == "en" else MESSAGES / f"{language}.po"
        catalogue, lacking = compiled(path.read_text("utf-8"), path.name, language, ours)
        files[f"{language}.json"] = json.dumps(catalogue, ensure_ascii=False, indent=1) + "\n"
        untranslated += [f"{path.name}: {key}" for key in lacking if language != "en"]
    return files, untranslated


if __name__ == "__main__":
    texts, lacking = compiled_texts()
    for name, text in texts.items():
        (MESSAGES / name).write_bytes(text.encode())
    sys.exit("\n".join(["These are missing or stale:", *lacking]) if lacking else 0)
