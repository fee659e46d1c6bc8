"""The view of some phonics chains: boxes, and the teacher's script. `chain-view.js` is its twin."""

from collections.abc import Sequence
from math import ceil

from doublets.paper.fit import HEIGHTS, Block, Measures, batches, fit
from doublets.paper.layout import View, grid_view, heading_view, imprint_view
from doublets.paper.printing import checked_title, document
from doublets.paper.worksheet import Worksheet
from doublets.phonics.chain import Chain, script
from doublets.phonics.spellings import Units
from doublets.text.catalogue import say

CHAIN_MEASURES = Measures(box=24, bare_box=12, margin=8, scale=1.2, together=0, small_box=16, rows=(3, 2, 1))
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
    blocks = [_block(rungs) for _, rungs in columns]
    measures = CHAIN_MEASURES._replace(columns=min(CHAIN_MEASURES.columns, len(columns)))
    rules = [say("chain.rules")]
    if any(rung["arc"] for _, rungs in columns for rung in rungs):
        rules.append(say("chain.rules_arc"))
    views = [{"name": name, "rungs": rungs} for name, rungs in columns]
    across, box = fit(blocks, measures, paper, has_notes=False)
    grid = grid_view(views, across, box, measures)
    row_height = measures.scale * measures.heading + float(grid["box"]) * max(block.down for block in blocks)
    return {
        **heading_view(title, measures, young=True),
        **grid,
        "pages": [{"rows": rows} for rows in batches(grid["rows"], max(1, int(HEIGHTS[paper] / row_height)))],
        "rules": " ".join(rules),
        "chains": [_script_view(name, chain) for name, chain in zip(names, chains, strict=True)],
    }


def _script_view(name: str, chain: Chain) -> View:
    lines = [{"said": said, "answer": answer} for said, answer in script(chain)]
    return {"name": name, "line": ", ".join(chain.words), "script": lines}


def _block(rungs: Sequence[View]) -> Block:
    """Return the room that a column of rungs takes."""
    arcs = sum(1 for rung in rungs if rung["arc"])
    return Block(max(rung["across"] for rung in rungs), ceil(len(rungs) + _ARC * arcs))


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
