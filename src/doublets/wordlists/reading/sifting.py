"""Which entries are words: letters only, in one spelling, with the capitalised ones apart."""

from __future__ import annotations

from doublets.errors import WordListError, quoted
from doublets.notices import Notice
from doublets.solver.graph import kernels
from doublets.wordlists.bundled import are_english
from doublets.wordlists.letters import MAX_LETTERS, is_word, word_length
from doublets.wordlists.reading.entries import EXAMPLES, SHORT_LIST, LeftOut

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from doublets.wordlists.reading.entries import Reading
    from doublets.wordlists.reading.options import ReadOptions

_CONTROLS = "entries with control characters"
_SIGNS = "entries with other signs"
_CONTRACTIONS = "possessives and contractions"
_CHUNK = 2**17  # bytes, few enough that their lines stay in the cache
_FEW_CAPITALS = 0.25  # of the entries
_CAPITALISING_NOUNS = ("de", "lb")  # languages

Blocks = dict[int, list[bytes]]  # by length, UTF-8 with one word a line: a tenth of the memory of a set


class Lines:
    """One entry a line, in UTF-8. A long list is judged by its characters, and decoded only in parts."""

    def __init__(self, text: str | bytes) -> None:
        self.data = text.encode(errors="surrogatepass") if isinstance(text, str) else text
        self.characters = kernels.characters(self.data)

    def chunks(self) -> Iterator[bytes]:
        """Yield the data in pieces that end at line ends."""
        start = 0
        while start < len(self.data):
            end = self.data.find(b"\n", start + _CHUNK)
            if end < 0:
                end = len(self.data)
            yield self.data[start:end].rstrip(b"\n")
            start = end + 1


def as_text(data: bytes) -> str:
    return data.decode(errors="surrogatepass")


def joined(blocks: Blocks, length: int) -> str:
    """Return the words of one length, a line each."""
    return b"\n".join(blocks.get(length, ())).decode()


def respelled(blocks: Blocks, respell: Callable[[str], str]) -> Blocks:
    """Return the blocks with a function applied to the text of each length."""
    return {length: [respell(joined(blocks, length)).encode()] for length in blocks}


def regrouped(blocks: Blocks) -> Blocks:
    """Return the blocks with each word under its length, which respelling may change: FUSS becomes FUß."""
    by_length: dict[int, list[str]] = {}
    for length in blocks:
        for word in joined(blocks, length).split():
            by_length.setdefault(word_length(word), []).append(word)
    return {length: ["\n".join(words).encode()] for length, words in by_length.items()}


class Sifted:
    """A list's entries, sorted into words, words with capitals, and the rest."""

    def __init__(self) -> None:
        self.words: Blocks = {}  # all in lower case
        self.capitals: Blocks = {}  # as they were written
        self.examples: list[str] = []  # the first of the capitals
        self.no_words = LeftOut()
        self.total = 0  # entries
        self.capitalised = 0  # entries that begin with a capital

    def notice_of_any_loss(self, source: str) -> Notice | None:
        """Return a notice of any entry that is no word, for a list in which each one matters."""
        examples = [text for texts in self.no_words.examples.values() for text in texts]
        count = sum(self.no_words.counts.values())
        return Notice("class_no_words", source=source, count=count, examples=examples) if count else None

    def notice_of_loss(self, source: str) -> Notice | None:
        """Return a notice if much of the list is no words, or if an entry may be a word that was damaged."""
        counts = {kind: count for kind, count in self.no_words.counts.items() if kind != _CONTRACTIONS}
        if sum(counts.values()) * 2 <= self.total:
            suspicious = (_CONTROLS, _SIGNS) if self.total < SHORT_LIST else (_CONTROLS,)
            counts = {kind: count for kind, count in counts.items() if kind in suspicious}
        if not counts:
            return None
        example = self.no_words.examples[max(counts, key=counts.__getitem__)][0]
        fields = {"source": source, "count": sum(counts.values()), "total": self.total, "example": example}
        return Notice("entries_left_out", **fields, advice=Notice("try_letters"))


def sift(lines: Lines, left_out: LeftOut, name: str) -> Sifted:
    """Return the entries sorted by kind. What is no word is also noted in ``left_out``."""
    sifted = Sifted()
    letters = "".join(filter(str.isalpha, lines.characters))
    lower_case = "".join([letter for letter in letters if letter == letter.lower()])
    for chunk in lines.chunks():
        plain, count, others = kernels.sift(chunk, lower_case)
        capitals, with_capitals, odd = kernels.sift(others, letters)
        sifted.total += count + with_capitals
        _store(sifted.words, plain, name)
        _store(sifted.capitals, capitals, name)
        for length, block in capitals.items():
            initials = block.decode()[:: length + 1]
            sifted.capitalised += sum(map(str.isupper, initials))
        stripped = (line.strip() for line in as_text(odd).split("\n"))
        _sift_by_hand([entry for entry in stripped if entry], sifted, left_out, name)
        if sifted.capitals and len(sifted.examples) < EXAMPLES:
            entries = map(str.strip, as_text(others).split("\n"))
            examples = [entry for entry in entries if entry != entry.lower() and is_word(entry)]
            sifted.examples += examples[: EXAMPLES - len(sifted.examples)]
    return sifted


def _sift_by_hand(entries: list[str], sifted: Sifted, left_out: LeftOut, name: str) -> None:
    """Sort the entries that the kernel cannot: words with marks or with spaces around them, and the rest."""
    sifted.total += len(entries)
    sifted.capitalised += sum(1 for entry in entries if entry[0].isupper())
    lower_case: dict[int, list[str]] = {}
    capitals: dict[int, list[str]] = {}
    for entry in entries:
        if is_word(entry):
            groups = lower_case if entry == entry.lower() else capitals
            groups.setdefault(word_length(entry), []).append(entry)
        else:
            kind = _why_no_word(entry)
            left_out.add(kind, entry)
            if any(map(str.isalpha, entry)):
                sifted.no_words.add(kind, entry)
    for blocks, groups in ((sifted.words, lower_case), (sifted.capitals, capitals)):
        _store(blocks, {length: "\n".join(words).encode() for length, words in groups.items()}, name)


def _store(blocks: Blocks, groups: dict[int, bytes], name: str) -> None:
    for length, block in groups.items():
        if length > MAX_LETTERS:
            raise WordListError(
                f"{name} has a word of {length:,} letters, {quoted(block.decode())}; "
                f"the limit on word length is {MAX_LETTERS:,}"
            )
        blocks.setdefault(length, []).append(block)


def _why_no_word(entry: str) -> str:
    if not "".join(entry.split()).isprintable():
        return _CONTROLS
    if "'" in entry or "’" in entry:
        return _CONTRACTIONS
    if any(map(str.isdigit, entry)):
        return "entries with digits"
    if len(entry.split()) > 1:
        return "phrases"
    return "hyphenated entries" if "-" in entry else _SIGNS


def set_names_apart(
    sifted: Sifted, reading: Reading, source: str, options: ReadOptions
) -> tuple[Blocks, Notice | None]:
    """Return the names, and a notice if they are a guess. Capitals that are no names join the words."""
    is_guess = options.names == "auto"
    capitals = respelled(sifted.capitals, options.spelling.lower)
    if not capitals:
        return {}, None
    are_names = _are_names(sifted, reading.language) if is_guess else options.names == "drop"
    if not are_names:
        for length, blocks in capitals.items():
            sifted.words.setdefault(length, []).extend(blocks)
        return {}, None
    count = sum(block.count(b"\n") + 1 for blocks in capitals.values() for block in blocks)
    reading.left_out.add("names", *sifted.examples)
    reading.left_out.counts["names"] = count
    advice = Notice("try_names" if options.role == "words" else "try_lower_case")
    notice = Notice("names_left_out", source=source, count=count, example=sifted.examples[0], advice=advice)
    return capitals, notice if is_guess else None


def _are_names(sifted: Sifted, language: str | None) -> bool:
    """Return whether the capitalised entries are names. ``language`` is None unless the list is a dictionary.

    A few capitals in a long list mark names. In a dictionary all do, unless its nouns have them too.
    """
    are_few = sifted.capitalised < sifted.total * _FEW_CAPITALS
    if language is None or not sifted.words:
        return are_few and sifted.total >= SHORT_LIST
    if are_few:
        return True
    if language:
        return language not in _CAPITALISING_NOUNS
    return are_english([word for length in range(3, 8) for word in joined(sifted.words, length).split()])
