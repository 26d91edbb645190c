// @ts-check
// Holds the description of both formats' fields, which generator/studio/forms.py puts in the page.

import { elementById } from "./widgets.js";

/**
 * @import { Field } from "./types.js"
 * @typedef {Field & {groups: Record<string, string[]>}} FormatSchema
 * @typedef {{reason: string, choices: Record<string, string>}} RulesReadings
 *   Some shipped games are readings of one set of rules. `choices` describes each by its file's
 *   stem.
 */

/**
 * @type {{ruleset: FormatSchema, event: FormatSchema, readings: RulesReadings[],
 *   languages: Record<string, string>, uploadEndings: Record<string, string[]>}}
 */
export const FORMS = JSON.parse(elementById("forms").textContent);

/**
 * Return the description of the format that a ruleset or an event is written in.
 * @param {{kind: string}} file
 */
export const schemaOf = (file) => (file.kind === "event" ? FORMS.event : FORMS.ruleset);

/**
 * Return the keys of a set of keys, in the format's order.
 * @param {Field} parent
 */
export const keysOf = (parent) => parent.fields.map((field) => field.key);

/**
 * Return the field for a key that this set of keys is known to have.
 * @param {Field} parent
 * @param {string} key
 */
export const fieldFor = (parent, key) =>
  /** @type {Field} */ (parent.fields.find((field) => field.key === key));
