// @ts-check
// Reads and writes a list of dice faces in the ways that a person would type one.

import { valueForTyped } from "../file-data.js";
import { NUMBER_WORDS } from "../wording.js";
import { positionOfFace } from "./game-dice.js";

/** @import { DiceSet } from "./game-dice.js" */

/** With this many sides, a face may have two digits, so "113" cannot be split. */
const FEWEST_SIDES_WITH_TWO_DIGITS = 10;
const JOINING_WORDS = ["and", "or", "+", "&", ",", ";"];
const ARTICLES = ["a", "an"];
const PLURAL_ENDING = /['’]?s$/;

/**
 * Return the faces that a text lists, such as "1 1 3", "113", "4-6", "3 6s" or "two Ks and a J".
 *
 * Text that may mean two things is never guessed at. Like any other that is no list of faces, it
 * comes back as the list's only item, for the format to refuse.
 * @param {string} text
 * @param {DiceSet} dice
 * @param {{mayRepeat: boolean}} options A list that only says which faces count has no "3 6s".
 * @returns {(string | number)[]}
 */
export function parseFaces(text, dice, { mayRepeat }) {
  const unreadable = [text.trim()];
  const faces = [];
  for (const words of phrasesIn(text, dice)) {
    let followsSingleFace = false;
    for (let index = 0; index < words.length; index++) {
      const word = words[index];
      const repeatedFace = /^\d+$/.test(word) && faceInPlural(words[index + 1] ?? "", dice);
      if (repeatedFace) {
        // "4 5 6s" may be three faces, or a 4 and five 6s.
        if (!mayRepeat || followsSingleFace || Number(word) > dice.count) return unreadable;
        faces.push(...Array(Number(word)).fill(repeatedFace));
        index++;
      } else {
        const facesOfWord = facesInWord(word, dice);
        if (!facesOfWord) return unreadable;
        faces.push(...facesOfWord);
      }
      followsSingleFace = !repeatedFace && !faceInPlural(word, dice);
    }
  }
  return faces.length ? faces.map((face) => valueForTyped(face) ?? face) : unreadable;
}

/**
 * Split a text at its commas and joining words, and return the words of each part in a plain form.
 * @param {string} text
 * @param {DiceSet} dice
 */
function phrasesIn(text, dice) {
  const spaced = text
    .toLowerCase()
    .replace(/\b(?:a )?pair of (\w+)/g, (_, word) => `, two ${inDigits(word)}`)
    .replace(/(\S) *(?:–|\.\.| - | to ) *(?=\S)/g, "$1-")
    .replace(/[,;]/g, " , ");
  /** @type {string[][]} */
  const phrases = [[]];
  const hasFaceX = positionOfFace("x", dice) >= 0;
  const counted = hasFaceX ? spaced : spaced.replace(/(\d+) *[x×] *(\S+?)s?(?!\S)/g, ", $1 $2s");
  const words = counted.split(/\s+/).filter(Boolean);
  for (const [index, word] of words.entries()) {
    const isFace = positionOfFace(word, dice) >= 0;
    const previous = words[index - 1] ?? "";
    // In "three 6", the number that is spelled out is a count.
    const isCounted = NUMBER_WORDS.includes(previous) && positionOfFace(previous, dice) < 0;
    if (isFace) phrases.at(-1)?.push(isCounted ? `${word}s` : word);
    else if (JOINING_WORDS.includes(word) || ARTICLES.includes(word)) phrases.push([]);
    else phrases.at(-1)?.push(inDigits(word));
  }
  return phrases;
}

/**
 * Turn "three" into "3", and "sixes" into "6s". Any other word stays as it is.
 * @param {string} word
 */
function inDigits(word) {
  for (const [number, numberWord] of NUMBER_WORDS.entries()) {
    if (word === numberWord) return String(number);
    if (word === `${numberWord}s` || word === `${numberWord}es`) return `${number}s`;
  }
  return word;
}

/**
 * Return the face that a word is. Any number passes for one, since the format words that fault.
 * @param {string} word
 * @param {DiceSet} dice
 * @returns {string | undefined}
 */
function faceNamed(word, dice) {
  const isNumber = !dice.areNamed && /^\d+$/.test(word);
  return isNumber ? word : dice.faces[positionOfFace(word, dice)];
}

/**
 * Return the face that a word such as "6s" or "K's" is the plural of, if it is one.
 * @param {string} word
 * @param {DiceSet} dice
 */
function faceInPlural(word, dice) {
  const isPlural = PLURAL_ENDING.test(word) && !faceNamed(word, dice);
  return isPlural ? faceNamed(word.replace(PLURAL_ENDING, ""), dice) : undefined;
}

/**
 * Return the faces of one word, such as "6s", "odd", "4-6", "1-3-5" or "JQK", or else null.
 * @param {string} word
 * @param {DiceSet} dice
 * @returns {string[] | null}
 */
function facesInWord(word, dice) {
  const onlyFace = dice.faces[positionOfFace(word, dice)] ?? faceInPlural(word, dice);
  if (onlyFace) return [onlyFace];
  if (!dice.areNamed && /^(odd|even)s?$/.test(word)) return oddOrEvenFaces(word, dice);
  const parts = word.split(/[-+&]/).filter(Boolean);
  const facesOfParts = parts.map((part) => {
    const face = faceInPlural(part, dice);
    return face ? [face] : facesRunTogether(part, dice);
  });
  if (facesOfParts.includes(null)) return null;
  const faces = /** @type {string[]} */ (facesOfParts.flat());
  const [low, high] = faces.map((face) => positionOfFace(face, dice));
  const isRange = word.includes("-") && faces.length === 2 && low >= 0 && low < high;
  return isRange ? dice.faces.slice(low, high + 1) : faces;
}

/**
 * Return the faces that are odd, or else those that are even.
 * @param {string} word
 * @param {DiceSet} dice
 */
export const oddOrEvenFaces = (word, dice) =>
  dice.faces.filter((_, position) => position % 2 === (word.startsWith("odd") ? 0 : 1));

/**
 * Return the faces of a word such as "113" or "10JQ", or null if it can be read in no way or two.
 * @param {string} word
 * @param {DiceSet} dice
 * @returns {string[] | null}
 */
function facesRunTogether(word, dice) {
  if (!dice.areNamed) {
    if (!/^\d+$/.test(word)) return null;
    return dice.faces.length < FEWEST_SIDES_WITH_TWO_DIGITS ? [...word] : [word];
  }
  const faces = [];
  for (let rest = word; rest; ) {
    const firstFaces = dice.faces.filter((face) => face && rest.startsWith(face.toLowerCase()));
    if (firstFaces.length !== 1) return null;
    faces.push(firstFaces[0]);
    rest = rest.slice(firstFaces[0].length);
  }
  return faces;
}

/**
 * Write a list of faces with spaces between them. A single value is written as it is.
 * @param {unknown} faces
 */
export const facesAsText = (faces) => [faces ?? ""].flat().join(" ");
