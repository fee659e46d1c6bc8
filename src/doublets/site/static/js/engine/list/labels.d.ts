// The export writes labels.js from doublets/wordlists/reading/labels.py.
export const WORD_LABELS: Set<string>;
export const COUNT_LABELS: Set<string>;
export const RANK_LABELS: Set<string>;
export const CLUE_LABELS: Set<string>;
export const OTHER_LABELS: Set<string>;
export const DETAIL_LABELS: Set<string>;
export const TITLE_WORDS: Set<string>;
export const LITTLE_WORDS: Set<string>;
export const PARTS_OF_SPEECH: Set<string>;
