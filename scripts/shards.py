"""Write a data set as one file per word length."""

from collections.abc import Mapping, Sequence
from pathlib import Path

DATA = Path(__file__).resolve().parent.parent / "src" / "doublets" / "wordlists" / "data"


def write_shards(folder: Path, lines_by_length: Mapping[int, Sequence[str]]) -> None:
    """Write each length's lines to N.txt, and drop the shards of lengths that are gone."""
    folder.mkdir(parents=True, exist_ok=True)
    for old in folder.glob("*.txt"):
        if old.stem.isdigit() and int(old.stem) not in lines_by_length:
            old.unlink()
    for length, lines in lines_by_length.items():
        # Bytes, so that line ends are LF on every platform.
        (folder / f"{length}.txt").write_bytes("".join(f"{line}\n" for line in lines).encode("ascii"))
