/** A view in a layout's markup, and what all views have: the twin of doublets/paper/layout.py. */

import { messages } from "../say.js";
import Mustache from "../vendor/mustache.js";

/**
 * @typedef {Record<string, any>} View the plain data that a template is filled with
 * @typedef {Record<string, number>} Measures as Python's records of that name explain them
 * @typedef {Record<string, number>} Scale as `scale.py` names and explains it
 * @typedef {{markup: string, young: boolean, smallLetters: boolean, measures: Measures, scale: Scale}} Layout
 *
 * @typedef {object} Printing as the export gives it
 * @property {Record<string, Layout>} layouts
 * @property {Measures} chainMeasures
 * @property {number[][]} orders the ways to show the rungs of a jumbled ladder
 * @property {Record<string, number>} rooms by paper
 * @property {Record<string, string>} templates
 */

const LONG_TITLE = 40; // letters

/** @type {(printing: Printing, markup: string, view: View) => string} */
export const rendered = ({ templates }, markup, view) =>
  Mustache.render(templates[markup], { ...view, say: messages }, templates);

/** @type {(title: string, young: boolean) => View} */
export const headingView = (title, young) => ({
  title,
  long_title: [...title].length >= LONG_TITLE,
  young,
});

/** @param {number} length */
export const inTenths = (length) => Math.trunc(length * 10) / 10;
