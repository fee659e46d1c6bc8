/** A teacher's edits of captions. An edit returns whenever its ladder is dealt with the same caption again. */

/** @import { Exercise } from "../engine/setter.js" */

/** @typedef {Exercise & {dealtCaption?: string}} Captioned */

/** @type {Map<string, string>} */
const edits = new Map();

/** @type {(exercise: Captioned) => string} */
const keyOf = ({ ladder, caption, dealtCaption = caption }) => `${ladder}:${dealtCaption}`;

/**
 * @param {Captioned} exercise
 * @param {string} text
 */
export function editCaption(exercise, text) {
  exercise.dealtCaption ??= exercise.caption;
  exercise.caption = text;
  edits.set(keyOf(exercise), text);
}

/** @type {(dealt: Exercise) => Captioned} */
export const withEditedCaption = (dealt) => ({
  ...dealt,
  dealtCaption: dealt.caption,
  caption: edits.get(keyOf(dealt)) ?? dealt.caption,
});
