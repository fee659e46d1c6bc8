"""Which words a text or a site shows."""

import json
import re

# The only short way from SHIP to SUIT and from MOTH to MESS is rude.
RUDE = "ship shit suit slip slit skip skit spot shot shop slop slot moth meth mesh mess mass mash math moss"


def words_in(text):
    return set(re.findall("[a-z]+", text.lower()))


def exported(site):
    files = {re.sub(r"^app-\w+/data/|\.json$", "", name): content for name, content in site.files.items()}
    return {name: json.loads(text) for name, text in files.items() if "." not in name}


def shown_on(site, skipped=()):
    """Return the words of the pages, and all in the data but those marked as only to be accepted."""
    texts = [
        re.sub("<.*?>", " ", re.sub("<.?b>", "", site.files[name].decode()))
        for name in site.files
        if name.endswith(".html")
    ]
    for name, value in exported(site).items():
        if name.startswith(("words-", "rare-", "enable-")):
            texts += [group["words"] for group in value if "mild" not in group]
        elif name not in ("site", "printing", *skipped):
            texts.append(json.dumps(value, ensure_ascii=False))
    return words_in(" ".join(texts))
