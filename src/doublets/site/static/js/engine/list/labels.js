/** Words that may name a list or a column: the twin of doublets/wordlists/labels.py. */

/** @param {string[]} lines */
const set = (...lines) => new Set(lines.join(" ").split(" "));

export const WORD_LABELS = set(
  "word words wordlist term terms entry entries lemma headword vocabulary spelling spellings token",
  "wort wörter mot mots palabra palabras parola parole woord woorden palavra słowo слово",
);
export const OTHER_WORD_LABELS = set("answer solution text name front");
export const COUNT_LABELS = set(
  "count counts frequency freq score weight zipf occurrences häufigkeit anzahl",
);
export const RANK_LABELS = set("rank ranks ranked ranking rankings rang rango rangfolge position");
export const CLUE_LABELS = set(
  "definition definitions clue meaning gloss hint description def bedeutung back",
);
export const OTHER_LABELS = set(
  "id index no nr number length letters distance dist steps pos week",
  "translation category speech example sentence synonym",
);
export const DETAIL_LABELS = set(...COUNT_LABELS, ...RANK_LABELS, ...CLUE_LABELS, ...OTHER_LABELS);
export const TITLE_WORDS = set(
  ...WORD_LABELS,
  "my our list dictionary lexicon wortliste liste ladder ladders pairs puzzles blocked bank",
  "easy medium hard bonus challenge homework monday tuesday wednesday thursday friday saturday sunday",
);
export const LITTLE_WORDS = set("a an the of to or in that with not for from is very too");

/** @param {string} name */
export const isRank = (name) =>
  /rank$/i.test(name) || (name.toLowerCase().match(/[a-z]+/g) ?? []).some((word) => RANK_LABELS.has(word));
