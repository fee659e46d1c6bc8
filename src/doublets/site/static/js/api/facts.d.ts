// The export writes facts.js; see api.py.
export const LISTS: Record<string, { name: string; fingerprint: string; title: string }>;
export const HAS_EVERY_LIST: boolean;
export const IS_SCHOOL: boolean;
export const SENTENCES: Record<string, string>;
export const FLAGS: Record<string, string>;
export const PREFERENCES: string[];
export const REVEALS: string[];
export const MAX_ANSWER: number;
export const MAX_PROBLEMS: number;
