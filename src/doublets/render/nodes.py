"""A part of a page as plain data, ``[tag, attributes, *children]``, the same in Python and the browser."""

from typing import Any

Node = list[Any]
EDITABLE = {"contenteditable": "true"}


def node(name: str, *children: object, **attributes: str) -> Node:
    """Return an element. A child that is None, False or empty is left out.

    >>> node("p.note", "Hello", None, dir="auto")
    ['p', {'class': 'note', 'dir': 'auto'}, 'Hello']
    """
    tag, *classes = name.split(".")
    classed = {"class": " ".join(filter(None, classes))} if any(classes) else {}
    return [tag, classed | attributes, *filter(None, children)]
