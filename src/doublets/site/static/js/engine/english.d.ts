// The export writes english.js from doublets/wordlists/endings.py, days_and_months.py and puzzles/clues.py.
// For a list in another language it has no rules and no names.
export const RULES: string[][];
export const LOOKALIKES: string[];
export const DAYS: Record<string, string>;
export const MONTHS: Record<string, string>;
export const CAPITALISED: string[];
export const CLUE_PATTERNS: Record<string, string>;
