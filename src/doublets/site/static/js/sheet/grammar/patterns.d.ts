// The export writes patterns.js from doublets/puzzles/pairs/patterns.py.
export const patterns: Record<string, string>;
export const COLUMNS: Record<string, string>;
export const SPELLINGS: string[];
