/** What the browser's language suggests for a first sheet. */

const isAmerican = /-(US|CA|MX|PH)$/.test(navigator.language);

export const LIKELY_PAPER = isAmerican ? "letter" : "a4";
export const LIKELY_ACCENT = isAmerican || navigator.language === "en" ? "us" : "uk";
