// The export writes messages.js from the catalogue.
export const language: string;
export const forms: Record<string, number>;
export const messages: Record<string, Record<string, string | string[]>>;
