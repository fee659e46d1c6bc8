"""Read the model-written clues in labels/clues/.

A line is a word and its clues, the best first, each after its part of speech:

    bat n a club for hitting a ball | v take a turn at hitting the ball

The first clue serves the word itself. Its inflections take the first clue of a part that can
have them: n (noun), v (verb) or a (adjective); x has none. A form with a line of its own, such as
`singed x burned slightly`, inherits nothing. `word -` means that the word gets no clue,
and nor do its inflections.
"""

from labelling import LABELS


def read_written() -> dict[str, dict[str, str]]:
    """Return each word's clues by part of speech, in the order written."""
    written: dict[str, dict[str, str]] = {}
    for path in sorted((LABELS / "clues").glob("*.txt")):
        for line in path.read_text("ascii").splitlines():
            word, _, rest = line.partition(" ")
            entries = [] if rest == "-" else rest.split(" | ")
            if word in written or not all(entry[:2] in ("n ", "v ", "a ", "x ") for entry in entries):
                raise ValueError(f"labels/clues/{path.name}: repeated or malformed line {line!r}")
            written[word] = {entry[0]: entry[2:] for entry in entries}
    return written
