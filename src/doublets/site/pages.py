"""The pages' Jinja templates, in which every value and every message stays text."""

import re
from pathlib import Path
from typing import Any

from doublets.paper.printing import policy_hash
from doublets.site.edition import NOT_FOUND
from doublets.site.scripts import modules_of
from doublets.text.catalogue import catalogue, filled, numeral, wording
from doublets.wordlists.letters import Spelling

PAGES = ("index.html", "target.html", "play.html", "sheet.html", "stats.html", "about.html", NOT_FOUND)


def pages(context: dict[str, Any], spelling: Spelling) -> dict[str, bytes]:
    """Return the HTML of each page, by its name."""
    import jinja2  # a bare checkout lacks it, and can still deal and play

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(capitals=spelling.capitals, grouped=numeral, hashed=policy_hash)
    environment.globals.update(
        say=_marked_up,
        inline=_inline,
        modules_of=modules_of,
        page_language=catalogue()["language"],
        page_direction=catalogue()["direction"],
    )
    return {page: environment.get_template(page).render(context, page=page).encode() for page in PAGES}


def _inline(name: str) -> str:
    return (Path(__file__).with_name("inline") / name).read_text("utf-8")


def _marked_up(key: str, /, **fields: object) -> str:
    """Return a message as HTML. It may have <b>, <em> and <cite>, and <NAME> links to the field NAME."""
    from markupsafe import Markup, escape  # it comes with jinja2

    def element(found: re.Match[str]) -> str:
        name, text = found.groups()
        if name in ("b", "em", "cite"):
            return f"<{name}>{text}</{name}>"
        return f'<a href="{{{name}}}">{text}</a>' if name in fields else found[0]

    text = re.sub(r"&lt;(\w+)&gt;(.*?)&lt;/\1&gt;", element, str(escape(wording(key, fields.get("count")))))
    return Markup(filled(text, {name: v if isinstance(v, int) else escape(v) for name, v in fields.items()}))
