// The export writes messages.js from the catalogue.
export const language: string;
export const pluralForm: (count: number) => number;
export const messages: Record<string, Record<string, string | string[]>>;
