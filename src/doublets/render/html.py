"""What worksheets and the site share: templates in which every value stays text."""

from __future__ import annotations

from pathlib import Path

from doublets.errors import BadRequest, counted, printable
from doublets.letters import Spelling

TYPE_CHECKING = False
if TYPE_CHECKING:
    import jinja2

MAX_TITLE = 120


def templates(folder: Path, spelling: Spelling) -> jinja2.Environment:
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(folder),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(capitals=spelling.capitals, counted=counted, grouped="{:,}".format)
    return environment


def checked_title(title: str) -> str:
    if len(title) > MAX_TITLE:
        raise BadRequest(f"the title is too long: the limit is {MAX_TITLE} characters")
    return printable(" ".join(title.split()))
