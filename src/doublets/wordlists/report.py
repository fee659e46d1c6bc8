"""What the reader made of a list: ``doublets words --report``."""

from typing import Any

from doublets.errors import counted
from doublets.wordlists.letters import split_letters
from doublets.wordlists.lexicon import Lexicon

_LETTERS_SHOWN = 80


def list_report(lexicon: Lexicon) -> dict[str, Any]:
    """Return the report as JSON data."""
    by_length = {}
    alphabet: set[str] = set()
    for length in lexicon.lengths():
        if words := set(lexicon.unpack(length)):
            by_length[str(length)] = len(words)
            alphabet.update(split_letters("".join(words)))
    return {
        "list": lexicon.identity(),
        **lexicon.reading(),
        "words": sum(by_length.values()),
        "by_length": by_length,
        "alphabet": sorted(alphabet),
        "notices": list(map(str, lexicon.notices)),
    }


def report_lines(report: dict[str, Any]) -> list[str]:
    """Return the report as lines of text."""
    rows = [
        ("list", report["list"]["name"]),
        ("form", report["form"]),
        ("encoding", report["encoding"]),
        ("words", f"{report['words']:,}"),
    ]
    for length, words in report["by_length"].items():
        rows.append((f"  {counted(int(length), 'letter')}", f"{words:,}"))
    alphabet = report["alphabet"]
    more = " ..." if len(alphabet) > _LETTERS_SHOWN else ""
    rows.append(
        ("alphabet", f"{counted(len(alphabet), 'letter')}: {' '.join(alphabet[:_LETTERS_SHOWN])}{more}")
    )
    for key in ("counts", "definitions"):
        if report[key]:
            rows.append((key, f"for {counted(report[key], 'entry', 'entries')}"))
    for group in report["left_out"]:
        rows.append(("left out", f"{group['reason']}: {group['count']:,} ({' | '.join(group['examples'])})"))
    rows.append(("fingerprint", report["list"]["fingerprint"]))
    return [f"{label:<14}{value}" for label, value in rows]
