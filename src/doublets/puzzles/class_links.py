"""The words and steps around a class's words, and what each costs. `engine/class-links.js` is the twin."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Set
from itertools import pairwise

from doublets.puzzles.easy import EasyWords
from doublets.puzzles.walks import Links, Walk
from doublets.wordlists.british import american_words
from doublets.wordlists.days_and_months import DAYS, MONTHS
from doublets.wordlists.endings import readings, stem_among
from doublets.wordlists.moves import Moves, is_leap

# What a step costs on top of its word. From a stem to a form with the week's ending it costs nothing.
COSTS = {
    "swap": 1,  # to such a form from another of its stem
    "rhyme": 3,  # to such a form by a change of letters
    "swap_to_class": 6,  # the same two, to one of the class's words, which had better come from its stem
    "rhyme_to_class": 12,
    "ending": 3,  # any other change of an ending
    "astray": 3,  # away from one of the class's forms, or from its stem
    "plural": 6,  # only an S comes or goes
    "taught_form": 2,  # the cost of a word with the week's ending, in place of its usual one
}


class ClassLinks(Links):
    """A class's ``words`` are free, and their American spellings are barred.

    ``extra_costs`` are those of a `Focus`. With ``leaps``, a step may also change an ending, or lead from one
    day or month to another.
    """

    def __init__(
        self, easy: EasyWords, words: Set[str], moves: Moves, extra_costs: Mapping[str, int], *, leaps: bool
    ) -> None:
        super().__init__(easy.candidates() | words, moves, self._word_cost)
        self.words = words
        self._easy = easy
        self._barred = set(map(american_words().get, words))
        self._extra_costs = extra_costs

        # The class's words that are forms of a word that may be used, each with that stem.
        self.forms: dict[str, str] = {}
        if leaps:
            self.forms = {word: stem for word in words if (stem := stem_among(word, self))}
        self._taught_stems = set(self.forms.values())
        is_about_endings = 3 * len(self.forms) >= len(words)
        self._endings = tuple({readings(word)[0].ending for word in self.forms}) if is_about_endings else ()
        self._stems = easy.forms | self.forms if leaps else {}
        self._rules = set(map(self._rule_of, self.forms))
        self._families: dict[str, list[str]] = defaultdict(list)
        for form, stem in self._stems.items():
            self._families[stem].append(form)
        self._rounds = [words & DAYS.keys() | {"day"}, words & MONTHS.keys()] if leaps else []

    def __contains__(self, word: object) -> bool:
        """Return whether a word may stand on a ladder."""
        return isinstance(word, str) and (word in self.words or self._easy.cost(word) is not None)

    def _word_cost(self, word: str) -> int | None:
        if word in self.words:
            return 0
        cost = None if word in self._barred else self._easy.cost(word)
        if cost is None:
            return None
        if self._is_taught_form(word):
            return COSTS["taught_form"]
        return cost + self._extra_costs.get(self._easy.forms.get(word, word), 0)

    def is_on_topic(self, word: str) -> bool:
        """Return whether a word has the week's ending, or else its sound."""
        return self._is_taught_form(word) if self._endings else self._extra_costs.get(word, 0) < 0

    def _is_taught_form(self, word: str) -> bool:
        """Return whether a word has an ending and a rule of the week. RUINING is no help with RUNNING."""
        has_ending = word in self._stems and word.endswith(self._endings)
        return word in self.forms or (has_ending and self._rule_of(word) in self._rules)

    def _rule_of(self, word: str) -> str | None:
        return next((form.rule for form in readings(word) if form.stem == self._stems[word]), None)

    def leaps(self, word: str) -> Iterable[str]:
        kin = [*self._families.get(word, ())]
        if stem := self._stems.get(word):
            kin += [stem, *(form for form in self._families[stem] if form != word)]
        for names in self._rounds:
            if word in names:
                kin += names
        return (other for other in kin if is_leap(word, other))

    def step_cost(self, before: str, word: str) -> int:
        stem = self._stems.get(word, word)
        are_kin = self._stems.get(before, before) == stem
        if self._is_taught_form(word):
            if before == stem:
                return 0
            if are_kin:
                return COSTS["swap_to_class" if word in self.words and before not in self.words else "swap"]
            return COSTS["rhyme_to_class" if word in self.words else "rhyme"]
        if self._is_plural_step(before, word):
            return COSTS["plural"]
        if before in self._taught_stems or (before in self.forms and not are_kin):
            return COSTS["astray"]
        return COSTS["ending"] if are_kin else 0

    def is_dull(self, walk: Walk) -> bool:
        """Return whether more than a third of a walk's steps only add or remove an S."""
        return 3 * sum(self._is_plural_step(*step) for step in pairwise(walk)) > len(walk) - 1

    def _is_plural_step(self, before: str, word: str) -> bool:
        """Return whether only an S comes or goes, other than for a plural that the class is learning."""
        plural = word if word == f"{before}s" else before if before == f"{word}s" else None
        return plural is not None and plural not in self.words
