"""The data that the Sheets page needs: layouts, easy words and phonics."""

from collections import Counter
from collections.abc import Iterable

from doublets.paper.layouts import page_layouts
from doublets.paper.pictures import picture_of, pictures
from doublets.paper.printing import templates
from doublets.paper.scale import ROOMS
from doublets.phonics import focus
from doublets.phonics.families import GLUED, families, rime_of
from doublets.phonics.practice import SOFT_ALIKE
from doublets.phonics.sheet import CHAIN_MEASURES
from doublets.phonics.spellings import (
    ACCENTS,
    BLENDS,
    FURTHER,
    GROUPS,
    NAMES,
    SOUND_NAMES,
    TICKS,
    VOWELS,
    Parts,
    spelling_of,
)
from doublets.phonics.splitting import RULE, split_table
from doublets.phonics.stages import STAGES
from doublets.phonics.table import dealt_words, linked_words
from doublets.phonics.taught import known_words
from doublets.puzzles.class_links import COSTS
from doublets.puzzles.easy import YOUNG, EasyWords
from doublets.puzzles.focus import CLASHES, KEEPS, STRAYS
from doublets.puzzles.inflections import looks_plural
from doublets.puzzles.jumbling import ORDERS
from doublets.puzzles.pool import FEWEST_YOUNG, Pool
from doublets.puzzles.puzzle import Pair, Puzzle, ends_of
from doublets.puzzles.related_pairs import pairs_for, riddles
from doublets.wordlists.audience import Audience
from doublets.wordlists.british import BRITISH, american_words, british_clue, in_british, unbritish_words
from doublets.wordlists.bundled import EVERYDAY
from doublets.wordlists.ladder import Ladder
from doublets.wordlists.moves import CLASSIC

_FEWEST_IN_A_FAMILY = 4  # words, for it to be offered for practice


def sheet_files(pool: Pool) -> dict[str, object]:
    """Return the data files by name."""
    files = _childrens_files(pool) | {"pictures": _shown_pictures(pool), "printing": _printing(pool)}
    if files["young"]:
        british = pool.with_options(british=True)
        files |= {f"{name}-{BRITISH}": data for name, data in _childrens_files(british).items()}
        files["british"] = _british_differences(pool, british)
    return files | _phonics_files(pool) if pool.lexicon.is_english() else files


def ready_ladders(pool: Pool, puzzles: Iterable[Puzzle]) -> list[Ladder]:
    """Return the ladders of those fair puzzles that suit a first sheet, as the page's own dealer would."""

    def is_good_end(word: str) -> bool:
        return pool.appeal(word) >= EVERYDAY and not looks_plural(word)

    return [
        puzzle.ladder
        for puzzle in puzzles
        if puzzle.moves == CLASSIC
        and pool.audience.grim.isdisjoint(puzzle.ladder)
        and all(map(is_good_end, ends_of(puzzle)))
        and all(map(pool.clues.clue, puzzle.ladder[1:-1]))
    ]


def _childrens_files(pool: Pool) -> dict[str, object]:
    return {"young": young_words(pool), "forms": _form_clues(pool), "easy": _easy_table(pool)}


def _shown_pictures(pool: Pool) -> dict[str, str]:
    shown = (word for word in pictures() if not pool.audience.hides(word))
    return {word: picture for word in shown if (picture := picture_of(word, pool))}


def _shown_families(accent: str, audience: Audience) -> dict[str, Parts]:
    """Return the families but those whose names spell a hidden word, as -ale does for a school."""
    return {name: rime for name, rime in families(accent).items() if audience.shown_text(name)}


def _british_differences(pool: Pool, british: Pool) -> dict[str, object]:
    """Return the puzzle words that a British sheet loses and gains, and the texts that differ on it."""
    words = {*unbritish_words(), *american_words()}
    usual = {word: pool.clues.clue(word) for word in pool.clues.described()}
    reworded = {word for word, clue in usual.items() if clue and british_clue(word, clue) != clue}
    described = filter(british.offered.lexicon.may_be_end, sorted(reworded | words))
    clues = {word: british.clues.clue(word) for word in described if not pool.audience.hides(word)}
    captions = filter(
        pool.audience.shown_text, [*(e.caption for e in pairs_for(pool).values()), *riddles().values()]
    )
    return {
        "barred": sorted(
            word for word in words if pool.is_puzzle_word(word) and not british.is_puzzle_word(word)
        ),
        "added": sorted(
            word for word in words if british.is_puzzle_word(word) and not pool.is_puzzle_word(word)
        ),
        "clues": {word: clue for word, clue in clues.items() if clue and clue != pool.clues.clue(word)},
        "captions": {text: in_british(text) for text in captions if in_british(text) != text},
    }


def young_words(pool: Pool) -> dict[str, str]:
    """Return the puzzle words that young readers know, with their clues; none if they are too few."""
    young = pool.clues.young.items()
    clues = {word: pool.audience.shown_text(clue) or "" for word, clue in young if pool.is_puzzle_word(word)}
    return clues if len(clues) >= FEWEST_YOUNG else {}


def _form_clues(pool: Pool) -> dict[str, tuple[str, str]]:
    """Return the stem and the clue of each form that the audience may see."""
    audience = pool.audience
    forms = pool.clues.forms.items()
    return {
        form: (stem, clue) for form, (stem, clue) in forms if audience.shown_text(f"{form} {stem} {clue}")
    }


def _easy_table(pool: Pool) -> dict[str, object]:
    """Return what `engine/classroom.js` takes."""
    easy, young = EasyWords(pool), EasyWords(pool.with_young_words())

    def by_cost(words: EasyWords) -> dict[int, str]:
        return {cost: " ".join(group) for cost, group in words.by_cost().items()}

    def caption(pair: Pair) -> str:
        text = pairs_for(pool)[pair].caption
        return in_british(text) if pool.vocabulary.british else text

    return {
        "words": by_cost(easy),
        "young": by_cost(young),
        "plainCost": YOUNG,
        "stems": {
            form: stem for form, stem in easy.forms.items() if pool.audience.shown_text(f"{form} {stem}")
        },
        "costs": COSTS,
        "american": {
            british: word
            for british, word in american_words().items()
            if easy.cost(word) and pool.audience.shown_text(british)
        },
        "pairs": [[*pair, caption(pair), pairs_for(pool)[pair].theme] for pair in young.pairs()],
    }


def _printing(pool: Pool) -> dict[str, object]:
    """Return the templates and measures with which the page prints as the command does."""
    layouts = {
        name: {
            "markup": layout.template,
            "young": layout.is_young,
            "smallLetters": layout.has_small_letters(pool),
            "measures": layout.measures._asdict(),
            "scale": layout.scale._asdict(),
        }
        for name, layout in page_layouts().items()
    }
    return {
        "layouts": layouts,
        "chainMeasures": CHAIN_MEASURES._asdict(),
        "orders": ORDERS,
        "rooms": ROOMS,
        "templates": templates(),
    }


def _phonics_files(pool: Pool) -> dict[str, object]:
    """Return the data files of the phonics code, its words and their splits."""

    def shown(words: dict[str, str]) -> dict[str, str]:
        return {word: ways for word, ways in words.items() if not pool.audience.hides(word)}

    code: dict[str, object] = {
        "names": NAMES,
        "ticks": TICKS,
        "vowels": sorted(VOWELS),
        "blends": BLENDS,
        "further": sorted(FURTHER),
        "softAlike": SOFT_ALIKE,
        "rule": RULE,
        "newest": {name: stage.newest for name, stage in STAGES.items()},
    }
    files: dict[str, object] = {"splits": {name: shown(split_table(name)) for name in ("both", *ACCENTS)}}
    for accent in ACCENTS:
        words = shown({word: " ".join(parts) for word, parts in dealt_words(accent).items()})
        more = sorted(shown(dict.fromkeys(known_words(accent) - words.keys(), "")))
        files[f"phonics-{accent}"] = code | {
            "sounds": SOUND_NAMES[accent],
            "focus": _focus_table(accent),
            "families": _shown_families(accent, pool.audience),
            "words": words,
            "unlinked": sorted(words.keys() - {word.text for word in linked_words(accent)}),
            "more": more,
        }
    return files


def _focus_table(accent: str) -> dict[str, object]:
    """Return what `sheet/focus.js` takes."""
    return {
        "features": focus.features(accent),
        "share": focus.SHARE,
        "longestWeek": focus.LONGEST_WEEK,
        "keeps": KEEPS,
        "strays": STRAYS,
        "clashes": CLASHES,
    }


def phonics_choices(audience: Audience) -> dict[str, object]:
    """Return what the form offers. Where a spelling has two ticks, its bare name stands for both."""
    bare = {tick: spelling_of(tick) for tick in TICKS if tick in NAMES[spelling_of(tick)]}
    return {
        "groups": GROUPS,
        "bare": bare,
        "practice": _practice_choices(bare, audience),
        "stages": STAGES,
        "accents": ACCENTS,
    }


def _practice_choices(bare: dict[str, str], audience: Audience) -> dict[str, list[str]]:
    """Return, under their headings, the spellings, blends and families that chains have in both accents."""
    american, british = ({word.text: word for word in linked_words(accent)} for accent in ACCENTS)
    words = [
        word for text, word in british.items() if text in american and american[text].parts == word.parts
    ]
    parts = {part for word in words for part in word.parts}
    blends = {blend for word in words for blend in word.blends}
    sizes = Counter(rime_of(word.parts) for word in words)
    choices = {}
    for group, ticks in GROUPS.items():
        names = dict.fromkeys(name for tick in ticks for name in (bare.get(tick, tick), tick))
        choices[group] = [name for name in names if parts.intersection(NAMES[name])]
    choices["blends"] = [blend for blend in BLENDS if blend in blends]
    choices["families"] = [
        name
        for name, rime in _shown_families("uk", audience).items()
        if sizes[rime] >= (1 if name in GLUED else _FEWEST_IN_A_FAMILY)
    ]
    return choices
