"""The irregular forms that stand in place of regular ones: "sang" for "singed", "mice" for "mouses"."""

import re
from collections import defaultdict
from functools import cache

from inflections import degrees, plurals, verb_forms
from wordnet import WordNet

# WordNet's exception lists have no entry for a form that is spelled like its lemma.
UNCHANGED_PAST = re.compile(
    "beat|bet|bid|burst|(broad|fore)?cast|cost|cut|hit|hurt|let|(out)?put|quit|read|rid|(re|up|off)?set"
    "|shed|shut|slit|split|spread|thrust"
)
# Nor do they say where the irregular form is old or rare, or only one of two in use.
REGULAR_TOO = re.compile(
    "abide|address|beef|beseech|bless|burn|bypass|chide|cleave|clothe|curse|dive|dream|dwarf|dwell|geld|gild"
    "|gin|gird|grip|heave|hoof|ken|kneel|lean|leap|(un)?learn|light|pen|plead|scarf|skydive|smell|sneak"
    "|speed|spell|spill|spoil|stave|strive|thrive|turf|up|wharf|work"
)
# Latin and Greek plurals ("cacti") leave room for the regular one; these native ones do not.
NATIVE_PLURAL = re.compile(".*(ves|men|[lm]ice|feet|teeth|geese|oxen|children)")
PARTICIPLE = re.compile(".*(en|wn|rne?|done|gone|ain)")
RESPELLING = re.compile(".*(ing|s|...ed)")  # "lying", "has", "panicked"


def is_displaced(word: str, lemma: str, part: str, wordnet: WordNet) -> bool:
    """Tell whether the word puts a regular ending where the lemma takes an irregular form."""
    regular = {"n": plurals, "v": verb_forms, "a": degrees}[part](lemma)
    if word not in regular or (part == "v" and not word.endswith("ed")) or REGULAR_TOO.fullmatch(lemma):
        return False
    forms = _exceptions(wordnet).get((lemma, part), set()) - regular
    if part == "n":
        return any(map(NATIVE_PLURAL.fullmatch, forms))
    if part == "v":
        pasts = (form for form in forms if not PARTICIPLE.fullmatch(form) and not RESPELLING.fullmatch(form))
        return bool(UNCHANGED_PAST.fullmatch(lemma)) or any(pasts)
    return bool(forms)


@cache
def _exceptions(wordnet: WordNet) -> dict[tuple[str, str], set[str]]:
    forms: dict[tuple[str, str], set[str]] = defaultdict(set)
    for (form, part), lemmas in wordnet.irregular.items():
        for lemma in lemmas:
            if form != lemma and form.isalpha():
                forms[lemma, part].add(form)
    return forms
