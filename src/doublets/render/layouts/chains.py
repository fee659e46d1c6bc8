"""The view of some phonics chains: boxes, and the teacher's script. `chain-view.js` is its twin."""

from collections.abc import Sequence

from doublets.phonics.chain import Chain
from doublets.render.catalogue import say
from doublets.render.chains import script
from doublets.render.layouts.fit import Block, Measures, fit
from doublets.render.layouts.sheet import View, grid_view, heading_view

CHAIN_MEASURES = Measures(box=24, bare_box=12, margin=8, scale=1.2, together=0)


def chains_view(chains: Sequence[Chain], title: str, paper: str) -> View:
    measures = CHAIN_MEASURES._replace(columns=min(CHAIN_MEASURES.columns, len(chains)))
    blocks = [Block(max(map(len, chain.units)), len(chain.units)) for chain in chains]
    views = [
        {
            "name": say("chain.name", number=number),
            "rungs": [
                {"place": place, "across": len(word), "boxes": [""] * len(word)}
                for place, word in enumerate(chain.units, 1)
            ],
            "script": [{"said": said, "answer": answer} for said, answer in script(chain)],
        }
        for number, chain in enumerate(chains, 1)
    ]
    return {
        **heading_view(title, measures, young=True),
        **grid_view(views, *fit(blocks, measures, paper, has_notes=False), measures),
        "rules": say("chain.rules"),
        "chains": views,
    }
