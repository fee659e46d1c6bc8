"""Read ENABLE, the public-domain word list of Alan Beale and M. Cooper."""

import hashlib
from pathlib import Path

FILE = Path(__file__).resolve().parent / "sources" / "enable1.txt"
SHA256 = "3f16130220645692ed49c7134e24a18504c2ca55b3c012f7290e3e77c63b1a89"


def read_enable(path: Path) -> frozenset[str]:
    """Return ENABLE's words; raise ValueError if the file is not the one whose checksum is recorded."""
    content = path.read_bytes()
    if (found := hashlib.sha256(content).hexdigest()) != SHA256:
        raise ValueError(f"{path} is not ENABLE: its SHA-256 is {found}, not {SHA256}")
    return frozenset(content.decode("ascii").split())
