"""A page to write and draw on, and the view of some pages."""

from collections import defaultdict
from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from doublets.paper.fonts import TYPE, with_fonts
from doublets.paper.layout import View
from doublets.paper.typeset.type import Type
from doublets.text.catalogue import catalogue

_STYLES = Path(__file__).with_name("typeset.css")


class Frame(NamedTuple):
    """A rectangle. ``x`` runs the way that the text does, so a page in Hebrew is a mirror image."""

    x: float
    y: float
    width: float
    height: float = 0

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def below(self, depth: float) -> "Frame":
        """Return what is left when so much is taken off the top."""
        return Frame(self.x, self.y + depth, self.width, self.height - depth)

    def beside(self, width: float) -> "Frame":
        """Return what is left when so much is taken off the side where lines begin."""
        return Frame(self.x + width, self.y, self.width - width, self.height)


class Align(StrEnum):
    START = "start"
    CENTRE = "centre"
    END = "end"


class Pen(StrEnum):
    FAINT = "faint"
    THIN = "thin"
    HEAVY = "heavy"


class Page:
    """Texts, lines and shades, placed from the corner of the space within the margins."""

    def __init__(self) -> None:
        self._texts: list[tuple[Frame, View]] = []
        self._paths: dict[str, list[str]] = defaultdict(list)

    def write(
        self,
        text: str,
        type: Type,
        frame: Frame,
        align: Align = Align.START,
        *,
        role: str = "",
        link: int | None = None,
    ) -> float:
        """Set a text from the top of a frame, and return its height.

        Its ``role`` is a class of the stylesheet, and ``link`` the number of a page.
        """
        is_clue = role.endswith("clue")  # which may be typed over, or typed in if it is empty
        if text or is_clue:
            classes = f"{type.face} {align} {role}".rstrip()
            view = {"text": text, "classes": classes, "size": _number(type.size), "link": link}
            markup = {
                "tag": "h2" if role == "heading" else "p",
                "is_word": role == "word",
                "is_clue": is_clue,
            }
            self._texts.append((frame, view | markup))
        return type.height(text, frame.width)

    def rule(self, x: float, y: float, *, across: float = 0, down: float = 0, pen: Pen = Pen.THIN) -> None:
        """Draw a straight line from a point."""
        self._paths[pen].append(f"M{_number(x)} {_number(y)}l{_number(across)} {_number(down)}")

    def shade(self, frame: Frame, *, dark: bool = False) -> None:
        x, y, width, height = map(_number, frame)
        self._paths["dark" if dark else "shade"].append(f"M{x} {y}h{width}v{height}h-{width}z")

    def view(self, margin: float, top: float) -> View:
        """Return the page with these margins before and above what it holds."""
        texts = [
            text | {"x": _number(margin + at.x), "y": _number(top + at.y), "width": _number(at.width)}
            for at, text in self._texts
        ]
        paths = {pen: "".join(parts) for pen, parts in self._paths.items()}
        return paths | {"texts": texts, "origin": f"{_number(margin)} {_number(top)}"}


def pages_view(pages: Sequence[View], width: float, height: float, *, bookmarks: bool) -> View:
    """Return the data for the template ``typeset``, from the views of some pages of one size."""
    is_mirrored = catalogue()["direction"] == "rtl"
    return {
        "pages": [page | {"number": number} for number, page in enumerate(pages, 1)],
        "page_count": len(pages),
        "paper_width": _number(width),
        "paper_height": _number(height),
        "is_mirrored": is_mirrored,
        "start_side": "right" if is_mirrored else "left",
        "end_side": "left" if is_mirrored else "right",
        "bookmarks": bookmarks,
        "styles": with_fonts(_STYLES.read_text("utf-8"), TYPE),
    }


def _number(value: float) -> str:
    return f"{round(value, 2):g}"
