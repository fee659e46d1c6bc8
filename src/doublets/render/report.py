"""What the reader made of a list: ``doublets words --report``."""

from typing import Any

from doublets.errors import counted
from doublets.letters import split_letters
from doublets.lexicon import Lexicon
from doublets.wordlists.own import OwnLexicon

_LETTERS_SHOWN = 80


def list_report(lexicon: Lexicon) -> dict[str, Any]:
    by_length = {}
    alphabet: set[str] = set()
    for length in lexicon.lengths():
        if words := set(lexicon.unpack(length)):
            by_length[str(length)] = len(words)
            alphabet.update(split_letters("".join(words)))
    own = lexicon if isinstance(lexicon, OwnLexicon) else None
    left_out = own.left_out.counts if own else {}
    return {
        "list": lexicon.identity(),
        "form": own.form if own else "bundled",
        "encoding": own.encoding if own else "utf-8",
        "words": sum(by_length.values()),
        "by_length": by_length,
        "alphabet": sorted(alphabet),
        "counts": len(own.counts) if own else 0,
        "definitions": len(own.clues) if own else 0,
        "left_out": [
            {"reason": reason, "count": count, "examples": own.left_out.examples[reason] if own else []}
            for reason, count in left_out.items()
        ],
        "notices": list(lexicon.notices),
    }


def report_lines(report: dict[str, Any]) -> list[str]:
    alphabet = report["alphabet"]
    more = " ..." if len(alphabet) > _LETTERS_SHOWN else ""
    rows = [
        ("list", report["list"]["name"]),
        ("form", report["form"]),
        ("encoding", report["encoding"]),
        ("words", f"{report['words']:,}"),
        *((f"  {counted(int(length), 'letter')}", f"{n:,}") for length, n in report["by_length"].items()),
        ("alphabet", f"{counted(len(alphabet), 'letter')}: {' '.join(alphabet[:_LETTERS_SHOWN])}{more}"),
        *(
            (key, f"for {counted(report[key], 'entry', 'entries')}")
            for key in ("counts", "definitions")
            if report[key]
        ),
        *(
            ("left out", f"{group['reason']}: {group['count']:,} ({' | '.join(group['examples'])})")
            for group in report["left_out"]
        ),
        ("fingerprint", report["list"]["fingerprint"]),
    ]
    return [f"{label:<14}{value}" for label, value in rows]
