"""Inflect a clue to agree with its word: "give help" becomes "gave help" for AIDED.

The rules know the few shapes that written clues have, and refuse any other.
"""

import re
from collections.abc import Container

from inflections import degrees, plurals, verb_forms
from irregulars import irregular_form
from readings import Reading, inflected_readings
from wordnet import WordNet

PREPOSITION = (
    "of|for|in|on|at|with|without|to|from|by|like|as|between|under|over|around|above|below|behind|inside"
    "|into|through|across|against|among|beside|after|before|about|along|during|near|off|than|such|within"
)
PARTICIPLE = r"\w\w+ed|cast|cut|dug|flown|given|held|hit|kept|made|paid|put|sent|set|thrown|told|worn|wound"
# What ends a noun phrase: a preposition, a clause, or a participle that leads one.
AFTER_NOUN = re.compile(
    rf",? (?:{PREPOSITION}|that|who|whom|whose|where|when|you|someone|something|just|still|often|left|full)\b"
    rf"|(?<![,y]) (?:{PARTICIPLE})(?= (?:{PREPOSITION}|together|apart|up|back) )|$"
)
# Phrases whose last word is not their one noun: "way out", "rise and fall", "hen, duck or goose".
NO_HEAD_LAST = re.compile(r"( (out|down|up)|(,| and) \w+|, \w+ or \w+)$")
OPENINGS = {"one who": "people who", "someone who": "people who", "it": "they", "something": "things"}
# A later word that would have to change with the number or the person.
POINTS_BACK = re.compile(r"\b(it|its|itself|one|each|his|her|another)\b")
SECOND_PERSON = re.compile(r"\b(you|your|yours|yourself)\b")
BODY = "arms|eyes|face|feet|foot|hair|hands?|head|lips|mouth|neck|nose|shoulders|teeth|throat|voice"
PRESENT_CLAUSE = re.compile(r"\b(until|while|when|that|what|whose|who|how|it)\b")
INTENSIFIER = re.compile("^(very|slightly|a little|rather|too) ")
BE = {"-s form": "is", "past tense": "was", "-ing form": "being"}
PLURAL_VERBS = {"is": "are", "has": "have", "does": "do", "doesn't": "don't", "was": "were"}
PLURAL_NOUNS = {"person": "people"} | {noun: noun for noun in ("deer", "fish", "sheep", "shellfish")}


class Refused(Exception):
    """The rules cannot inflect this clue safely."""


class Inflector:
    """Inflects clues, using only the spellings among `words`."""

    def __init__(self, wordnet: WordNet, words: Container[str]) -> None:
        self._wordnet = wordnet
        self._words = words

    def inflect(self, clue: str, reading: Reading) -> str | None:
        """Return the lemma's clue in the reading's form, or None if that cannot be done safely."""
        if '"' in clue or ";" in clue or reading.marker == "past form":
            return None
        rule = {"n": self._noun_phrase, "v": self._verb_phrase, "a": self._adjective_phrase}[reading.part]
        try:
            return ", or ".join(rule(meaning, reading.marker) for meaning in clue.split(", or "))
        except Refused:
            return None

    def _verb_phrase(self, text: str, form: str) -> str:
        if form != "-ing form":
            text = re.sub(rf"\byour (?=({BODY})\b)", "the ", text)
            _refuse_if(SECOND_PERSON.search(text))
        _refuse_if(form == "past tense" and PRESENT_CLAUSE.search(text))
        words = text.split()
        verbs = [0, 2] if words[1:2] in (["and"], ["or"]) else [0]
        # In "go out and play" a later verb would be left behind.
        later = re.findall(r"\b(?:and|or) (\w+)( an? | the )?", " ".join(words[verbs[-1] :]))
        _refuse_if(any(takes_object or self._commonest_part(word) == "v" for word, takes_object in later))
        for at in verbs:
            verb, comma, _ = words[at].partition(",")
            words[at] = self._verb(verb, form) + comma
        return " ".join(words)

    def _verb(self, verb: str, form: str) -> str:
        _refuse_if(not self._wordnet.has(verb, "v"))
        if verb == "be":
            return BE[form]
        if form == "-s form":
            return {"have": "has", "do": "does", "go": "goes"}.get(verb) or self._spelling(plurals(verb))
        if form == "past tense" and (past := irregular_form(verb, "v", self._wordnet)):
            return past
        return self._spelling({word for word in verb_forms(verb) if word.endswith("ing") == ("ing" in form)})

    def _noun_phrase(self, text: str, form: str) -> str:
        for singular, plural in OPENINGS.items():
            if text.startswith(f"{singular} "):
                rest = text.removeprefix(singular)
                return plural + (self._tail(rest) if singular == "something" else self._predicate(rest))
        if alternatives := re.fullmatch(r"(an? [\w -]+) or (an? .*)", text):
            _refuse_if(AFTER_NOUN.split(alternatives[1])[0] != alternatives[1])
            return " or ".join(self._noun_phrase(each, form) for each in alternatives.groups())
        article, _, rest = text.partition(" ")
        # With no article it is a mass noun ("wet earth") or a clause ("what we breathe").
        _refuse_if(article not in ("a", "an", "the"))
        phrase = AFTER_NOUN.split(rest)[0]
        _refuse_if(POINTS_BACK.search(phrase) or NO_HEAD_LAST.search(phrase))
        tail = self._tail(rest.removeprefix(phrase))
        if article == "the":
            # "The top of a house" is one to each house.
            if owner := re.fullmatch(r"(.* (?:of|in|on)) an? (\w+)", tail):
                tail = f"{owner[1]} {self._plural(owner[2])}"
            return self._nouns(phrase) + tail
        if owner := re.fullmatch(r"([\w ]*?)(\w+)'s (.*)", phrase):
            owners = self._plural(owner[2])
            phrase = f"{owner[1]}{owners}'{'' if owners.endswith('s') else 's'} {owner[3]}"
        return self._nouns(phrase) + tail

    def _nouns(self, phrase: str) -> str:
        """Put the last word in the plural, and its partner too in "ball or globe"."""
        *before, head = phrase.split()
        if before[-1:] == ["or"]:
            before[-2] = self._plural(before[-2])
        else:
            _refuse_if("or" in before)
        return " ".join([*before, self._plural(head)])

    def _tail(self, tail: str) -> str:
        """Make what follows a noun agree with its plural."""
        _refuse_if(POINTS_BACK.search(tail))
        clause = re.fullmatch(r"(.*?) (that|who)( .*)", tail)
        if not clause:
            return tail
        if re.match(" (a|an|the|you|people|we|all) ", clause[3]):
            return tail  # the clause has a subject of its own
        # In "a part of a lamp that glows", either noun may be the subject.
        _refuse_if(re.search(r"\b(a|an|the)\b", clause[1]))
        return f"{clause[1]} {clause[2]}{self._predicate(clause[3])}"

    def _predicate(self, text: str) -> str:
        verb, *rest = text.split()
        _refuse_if(POINTS_BACK.search(text) or re.search(r"\b(and|or) \w+s\b", text))
        if verb in ("can", "cannot", "could", "may", "will", "won't"):
            return text
        lemmas = [r.lemma for r in inflected_readings(verb, self._wordnet) if self._wordnet.has(r.lemma, "v")]
        _refuse_if(verb not in PLURAL_VERBS and not (lemmas and verb.endswith("s")))
        plural = PLURAL_VERBS.get(verb) or max(lemmas, key=lambda lemma: self._tags(lemma, "v"))
        return " ".join(["", plural, *rest])

    def _plural(self, noun: str) -> str:
        _refuse_if(not self._wordnet.has(noun, "n"))
        if noun.endswith("man") and noun != "human":
            return noun.removesuffix("man") + "men"
        irregular = PLURAL_NOUNS.get(noun) or irregular_form(noun, "n", self._wordnet)
        return irregular or self._spelling(plurals(noun))

    def _adjective_phrase(self, text: str, form: str) -> str:
        more, less = ("more", "less") if form == "-er form" else ("most", "least")
        text = INTENSIFIER.sub("", text)
        if re.fullmatch(r"not \w+", text):
            return less + text.removeprefix("not")
        if text.startswith("like "):
            return f"{more} {text}"
        shape = re.fullmatch(r"(\w+)(?:( and | or )(\w+))?((?:,? (?:like|as|to|in) .*)?)", text)
        if not shape:
            raise Refused
        first, joint, second, rest = shape.groups("")
        return self._degree(first, more) + joint + (second and self._degree(second, more)) + rest

    def _degree(self, adjective: str, more: str) -> str:
        _refuse_if(not self._wordnet.has(adjective, "a") or irregular_form(adjective, "a", self._wordnet))
        syllables = len(re.findall("[aeiouy]+", adjective.removesuffix("e")))
        ending = "er" if more == "more" else "est"
        known = [word for word in degrees(adjective) if word.endswith(ending) and word in self._words]
        takes_ending = syllables == 1 or (syllables == 2 and adjective.endswith(("y", "ow", "et")))
        return min(known) if known and takes_ending else f"{more} {adjective}"

    def _spelling(self, candidates: set[str]) -> str:
        """Return the shortest known spelling, which is the American one: "traveled"."""
        known = [word for word in candidates if word in self._words]
        _refuse_if(not known)
        return min(known, key=lambda word: (len(word), word))

    def _commonest_part(self, word: str) -> str:
        return max("nvar", key=lambda part: self._tags(word, part))

    def _tags(self, lemma: str, part: str) -> int:
        return sum(sense.tags for sense in self._wordnet.senses(lemma, part))


def _refuse_if(unsafe: object) -> None:
    if unsafe:
        raise Refused
