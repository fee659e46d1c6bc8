"""What the page needs for phonics."""

from collections import Counter

from doublets.phonics.spellings import ACCENTS, BLENDS, GROUPS, NAMES, SOUNDS, TICKS, VOWELS, spelling_of
from doublets.phonics.splitting import RULE, split_table
from doublets.phonics.stages import STAGES
from doublets.phonics.table import dealt_words
from doublets.phonics.taught import known_words
from doublets.puzzles.pool import Pool

_FEWEST_USES = 10  # in the words of both accents, for a spelling to be offered for practice


def phonics_files(pool: Pool) -> dict[str, object]:
    """Return the data files that `sheet/code.js` loads."""
    if not pool.lexicon.is_english():
        return {}

    def shown(words: dict[str, str]) -> dict[str, str]:
        return {word: ways for word, ways in words.items() if not pool.audience.hides(word)}

    code: dict[str, object] = {
        "names": NAMES,
        "ticks": TICKS,
        "vowels": sorted(VOWELS),
        "blends": BLENDS,
        "rule": RULE,
    }
    code["newest"] = {name: stage.newest for name, stage in STAGES.items()}
    files: dict[str, object] = {"splits": {name: shown(split_table(name)) for name in ("both", *ACCENTS)}}
    for accent in ACCENTS:
        words = shown({word: " ".join(parts) for word, parts in dealt_words(accent).items()})
        more = sorted(shown(dict.fromkeys(known_words(accent) - words.keys(), "")))
        files[f"phonics-{accent}"] = code | {"sounds": SOUNDS[accent], "words": words, "more": more}
    return files


def phonics_choices() -> dict[str, object]:
    """Return what the form offers. Where a spelling has two ticks, its bare name stands for both."""
    bare = {tick: spelling_of(tick) for tick in TICKS if tick in NAMES[spelling_of(tick)]}
    uses = Counter(part for accent in ACCENTS for parts in dealt_words(accent).values() for part in parts)
    usable = [tick for tick in TICKS if sum(uses[part] for part in NAMES[tick]) >= _FEWEST_USES]
    return {
        "groups": GROUPS,
        "bare": bare,
        "practice": list(dict.fromkeys(name for tick in usable for name in (bare.get(tick, tick), tick))),
        "stages": STAGES,
        "accents": ACCENTS,
    }
