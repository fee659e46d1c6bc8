"""The view of some phonics chains: boxes, and the teacher's script. `chain-view.js` is its twin."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from doublets.paper.layout import View, heading_view, imprint_view, in_tenths
from doublets.paper.paging import batches, row_views
from doublets.paper.printing import checked_title, document
from doublets.paper.scale import ROOMS
from doublets.paper.worksheet import Worksheet
from doublets.phonics.chain import Chain, script
from doublets.phonics.spellings import Units
from doublets.text.catalogue import say


class ChainMeasures(NamedTuple):
    """The sizes of a page of chains, in millimetres."""

    columns: int = 3  # at most
    rows: int = 3  # of chains on a page, at most
    box: float = 24  # at most
    low_box: float = 16  # boxes are made this small for another row
    narrow_box: float = 13  # and this small for another column
    width: float = 188  # of the columns together
    beside: float = 14  # a column's numbers and the gutter after it
    top: float = 39  # the title, the name line and the rules
    heading: float = 15  # a chain's name and the gap above it


CHAIN_MEASURES = ChainMeasures()
_MOST_DOWN = 31  # words; a longer chain goes on in the next column
_LINE_BOXES, _ARC = 4, 0.25  # a line to write on and the room for an arc, in boxes


def chains_view(chains: Sequence[Chain], title: str, paper: str) -> View:
    """Return a column of boxes for each chain, and the script."""
    names = [say("chain.name", number=number) for number in range(1, len(chains) + 1)]
    columns = [
        (name, rungs)
        for name, chain in zip(names, chains, strict=True)
        for rungs in batches([_rung(at, units) for at, units in enumerate(chain.units)], _MOST_DOWN)
    ]
    rules = [say("chain.rules")]
    if any(rung["arc"] for _, rungs in columns for rung in rungs):
        rules.append(say("chain.rules_arc"))
    views = [{"name": name, "rungs": rungs} for name, rungs in columns]
    return {
        **heading_view(title, young=True),
        **_pages_view(views, paper),
        "rules": " ".join(rules),
        "chains": [_script_view(name, chain) for name, chain in zip(names, chains, strict=True)],
    }


def _script_view(name: str, chain: Chain) -> View:
    lines = [{"said": said, "answer": answer} for said, answer in script(chain)]
    return {"name": name, "line": ", ".join(chain.words), "script": lines}


def _pages_view(columns: Sequence[View], paper: str) -> View:
    """Return the columns in rows on pages, and the size of a box: as many to a page as stay large enough."""
    measures = CHAIN_MEASURES
    across = max(rung["across"] for column in columns for rung in column["rungs"])
    down = max(ceil(sum(1 + _ARC * bool(rung["arc"]) for rung in column["rungs"])) for column in columns)
    that_fit = int(measures.width // (across * measures.narrow_box + measures.beside))
    abreast = max(1, min(measures.columns, len(columns), that_fit))
    rows = row_views(batches(columns, abreast), abreast)

    room = ROOMS[paper] - measures.top
    box = min(measures.box, (measures.width / abreast - measures.beside) / across)
    rows_that_fit = int(room // (measures.heading + down * min(box, measures.low_box)))
    on_a_page = max(1, min(measures.rows, len(rows), rows_that_fit))
    box = min(box, (room / on_a_page - measures.heading) / down)
    return {"box": in_tenths(box), "pages": [{"rows": page} for page in batches(rows, on_a_page)]}


def _rung(before: int, units: Units | None) -> View:
    """Return one word's empty boxes. The e of a split digraph has one too, and an arc joins the two."""
    splits = [at for at, unit in enumerate(units or ()) if "_" in unit]
    boxes = len(units or ()) + len(splits)
    return {
        "place": before + 1,
        "across": boxes or _LINE_BOXES,
        "boxes": [""] * boxes,
        "arc": [{"from": at + earlier + 0.5} for earlier, at in enumerate(splits)],
    }


def chain_sheet(
    dealt: list[Chain],
    *,
    title: str | None,
    paper: str,
    inputs: tuple[str, ...] = (),
    seed: str | None = None,
) -> Worksheet:
    """Return boxes for the pupil, and the teacher's script on a page of its own."""
    title = say("chain.title") if title is None else checked_title(title)
    view = chains_view(dealt, title, paper) | imprint_view("en", "ltr", seed)
    return Worksheet((), document("chains", view, paper), (), inputs, seed=seed)
