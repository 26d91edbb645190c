// @ts-check
// Reads and writes a list of dice faces in the ways that a person would type one.

import { currentFile } from "../open-files.js";

const USUAL_SIDES = 6;
/** With this many sides, a face may have two digits, so "113" cannot be split. */
const FEWEST_SIDES_WITH_TWO_DIGITS = 10;
/** This matches "4-6", "4..6" or "4s to 6", but no part of a longer chain such as "1-3-5". */
const RANGE_OF_FACES = /(^|[^\d–-])(\d\d?)s? *(?:-|–|\.\.|to) *(\d\d?)(?![\d–-])/g;
const FILLER_WORDS = /and|or|['’]?s/g;
const NEITHER_DIGIT_NOR_SEPARATOR = /[^\d\s,;+&–-]/;

/**
 * Return the faces that a text lists. "4-6" is three faces, and so is "113" unless the dice have
 * ten sides or more. What is no list of faces is returned as text, for the format to refuse.
 * @param {string} text
 * @returns {number[] | string}
 */
export function parseFaces(text) {
  const spelledOut = spellOutRanges(text);
  const withoutFillers = spelledOut.replace(FILLER_WORDS, "");
  if (NEITHER_DIGIT_NOR_SEPARATOR.test(withoutFillers)) return text;
  const sides = Number(currentFile().data.sides ?? USUAL_SIDES);
  const oneFace = sides < FEWEST_SIDES_WITH_TWO_DIGITS ? /\d/g : /\d+/g;
  return spelledOut.match(oneFace)?.map(Number) ?? text;
}

/**
 * Turn each rising range in a text, such as "4-6", into its numbers, "4,5,6".
 * @param {string} text
 */
function spellOutRanges(text) {
  return text.replace(RANGE_OF_FACES, (match, before, lowText, highText) => {
    const low = Number(lowText);
    const high = Number(highText);
    if (high <= low) return match;
    const faces = Array.from({ length: high - low + 1 }, (_, step) => low + step);
    return before + faces.join(",");
  });
}

/**
 * Write a list of faces with spaces between them. A single value is written as it is.
 * @param {unknown} faces
 */
export const facesAsText = (faces) => [faces ?? ""].flat().join(" ");
