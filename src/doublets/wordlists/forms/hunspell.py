"""A Hunspell dictionary: a count, then ``stem/FLAGS`` lines. The ``.aff`` file beside it explains them."""

import re

from doublets.wordlists.entries import Entries

_MAX_AFF_BYTES = 2**25
_SETTING = re.compile(
    rb"^(?:\xef\xbb\xbf)?(SET|FLAG|AF|FORBIDDENWORD|NEEDAFFIX|ONLYINCOMPOUND)[ \t]+(\S+)", re.MULTILINE
)
_ENCODING_NAMES = {"microsoft-cp1251": "cp1251", "tis620-2533": "tis-620"}
_FIELDS = re.compile(r"\t| [a-z]{2}:| \d+$")


class Affixes:
    """The settings of the ``.aff`` file beside a dictionary; the defaults if there is none."""

    def __init__(self, dictionary: str) -> None:
        try:
            with open(dictionary[:-3] + ("AFF" if dictionary.endswith("DIC") else "aff"), "rb") as file:
                found = _SETTING.findall(file.read(_MAX_AFF_BYTES))
        except (OSError, ValueError):
            found = []
        pairs = [(key.decode(), value.decode(errors="replace")) for key, value in found]
        settings = dict(pairs)
        declared = settings.get("SET", "").lower()
        self.encoding = _ENCODING_NAMES.get(declared, declared) or None
        self._style = settings.get("FLAG", "")
        aliases = [value for key, value in pairs if key == "AF"]  # the first is their number
        self._aliases = {str(number): flags for number, flags in enumerate(aliases)}
        self._no_word = {settings.get(key) for key in ("FORBIDDENWORD", "NEEDAFFIX", "ONLYINCOMPOUND")}

    def forbid(self, flags: str) -> bool:
        """Return whether these flags say that the stem is no word by itself."""
        flags = self._aliases.get(flags, flags)
        if self._style == "num":
            return not self._no_word.isdisjoint(flags.split(","))
        return not self._no_word.isdisjoint(re.findall("..", flags) if self._style == "long" else flags)


def looks_like_hunspell(head: str, path: str) -> bool:
    counted = re.match(r"\s*\d+[ \t]*(#.*)?\n", head)
    return bool(counted and (path.lower().endswith(".dic") or re.search(r"\w/\w", head)))


def read_hunspell(text: str, path: str, entries: Entries) -> None:
    entries.form = "Hunspell dictionary"
    affixes = Affixes(path)
    for line in re.sub(r"\A\s*\d+.*", "", text).split("\n"):
        if line.startswith(("\t", "#", "/")):
            entries.left_out.add("comments", line.strip())
            continue
        stem, _, flags = _FIELDS.split(line, maxsplit=1)[0].partition("/")
        if flags and affixes.forbid(flags.strip()):
            entries.left_out.add("stems that are no words by themselves", stem)
        else:
            entries.add(stem)
    entries.notice("only_stems")
