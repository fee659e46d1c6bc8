"""A Hunspell dictionary: a count, then ``stem/FLAGS`` lines. The ``.aff`` file beside it explains them."""

import re
from collections import defaultdict
from contextlib import suppress

from doublets.wordlists.reading.entries import COMMENTS, Reading

_FIELDS = re.compile(r"\t| [a-z]{2}:| \d+$")


class Affixes:
    """What the text of an ``.aff`` file says about which stems are words, and how they are written."""

    def __init__(self, text: str, language: str = "") -> None:
        self._lines: dict[str, list[list[str]]] = defaultdict(list)  # each line's fields, by its keyword
        for line in text.split("\n"):
            if fields := line.split():
                self._lines[fields[0]].append(fields[1:])
        declared = "de" if self._lines["CHECKSHARPS"] else self._setting("LANG")
        self.language = (declared or language).replace("-", "_").partition("_")[0]
        self._aliases = {str(n): "".join(values[:1]) for n, values in enumerate(self._lines["AF"])}
        self._style = self._setting("FLAG")
        self._unfinished = {self._setting(key) for key in ("NEEDAFFIX", "PSEUDOROOT")}
        self.forbidden = self._setting("FORBIDDENWORD")
        self._in_compounds = self._setting("ONLYINCOMPOUND")
        self._zero_affixes: dict[str, list[re.Pattern[str]]] = defaultdict(list)
        for kind in ("PFX", "SFX"):
            for rule in self._lines[kind]:
                flag, strip, affix, condition = [*rule, "", "", "", "."][:4]
                self._note_if_zero(kind, flag, strip, affix, condition)

    def _setting(self, key: str) -> str:
        return next((values[0] for values in self._lines[key] if values), "")

    def _note_if_zero(self, kind: str, flag: str, strip: str, affix: str, condition: str) -> None:
        """Keep a rule that puts back what it strips: under it, a stem that needs an affix is a word."""
        added, _, onward = affix.partition("/")
        blocking = {*self._unfinished, self._in_compounds, self._setting("CIRCUMFIX")}
        if added == strip and blocking.isdisjoint(self.flags(onward)):
            edge = "" if strip == "0" else re.escape(strip)
            rule = re.sub(r"[^\w\[\]^.]", lambda sign: re.escape(sign[0]), condition or ".")
            with suppress(re.error):
                pattern = f"^(?={edge}){rule}" if kind == "PFX" else f"{rule}$(?<={edge})"
                self._zero_affixes[flag].append(re.compile(pattern))

    def flags(self, text: str) -> list[str]:
        """Return the flags in the text after a stem's slash."""
        flag = {"num": "[^,]+", "long": ".."}.get(self._style, ".")
        return re.findall(flag, self._aliases.get(text, text))

    def stands_alone(self, stem: str, flags: list[str]) -> bool:
        """Return whether a stem with these flags is a word without any affix."""
        if self._in_compounds in flags:
            return False
        rules = (rule for flag in flags for rule in self._zero_affixes.get(flag, ()))
        return self._unfinished.isdisjoint(flags) or any(rule.search(stem) for rule in rules)

    def as_output(self, text: str) -> str:
        """Return words as Hunspell prints them, without the characters that it ignores."""
        for conversion in self._lines["OCONV"]:
            if len(conversion) > 1:  # the first line only counts the others
                text = text.replace(conversion[0], conversion[1])
        return text.translate(dict.fromkeys(map(ord, self._setting("IGNORE"))))


def read_hunspell(text: str, affixes: Affixes | None) -> Reading:
    """Return the reading of a dictionary: the stems that are words by themselves."""
    reading = Reading("Hunspell dictionary")
    affixes = affixes or Affixes("")
    reading.language = affixes.language
    stems = []
    forbidden = set()
    for line in re.sub(r"\A\s*\d+.*", "", text).split("\n"):
        if line.startswith(("\t", "#", "/")):
            reading.drop(COMMENTS, line.strip())
            continue
        stem, _, written = _FIELDS.split(line, maxsplit=1)[0].strip().partition("/")
        flags = affixes.flags(written.partition(" ")[0])
        if affixes.forbidden in flags:
            forbidden.add(stem)
        if stem not in forbidden and affixes.stands_alone(stem, flags):
            stems.append(stem)
        else:
            reading.drop("stems that are no words by themselves", stem)
    reading.entries.append(affixes.as_output("\n".join(stems)))
    return reading
