// @ts-check
// Works out the edits that take a game's rules along when it gets other dice.

import { asList, isSetOfKeys, valueForTyped } from "../file-data.js";
import { NUMBER_WORDS } from "../wording.js";
import { oddOrEvenFaces } from "./dice-faces.js";
import { positionOfFace } from "./game-dice.js";

/**
 * @import { Edit, Place } from "../types.js"
 * @import { DiceSet } from "./game-dice.js"
 * @typedef {{before: DiceSet, after: DiceSet}} DiceChange
 * @typedef {Edit & {report: string}} ReportedEdit Its sentence tells the designer what was done.
 */

const KEYS_THAT_LIST_FACES = ["has", "only", "of", "sum", "count", "minus", "dice"];

/**
 * Return the edits that keep each rule's meaning, and that remove the examples which cannot stay.
 * A rule that has no meaning for the new dice is left for the designer, who is shown its fault.
 * @param {any} game
 * @param {DiceChange} change
 * @returns {ReportedEdit[]}
 */
export function editsForNewDice(game, change) {
  const edits = [];
  for (const [index, category] of asList(game.categories).entries()) {
    if (!isSetOfKeys(category)) continue;
    const place = ["categories", index];
    const { examples, ...rule } = category;
    edits.push(...editsToFaces(rule, place, change));
    edits.push(...editsToExamples(asList(examples), [...place, "examples"], change));
    edits.push(...editsToAllAlike(category, place, change, game.joker?.category));
  }
  edits.push(...editsToFaces(game.chart, ["chart"], change));
  return edits;
}

/**
 * Return what stands for a face on the new dice, or undefined if nothing does.
 * A name that stays keeps its meaning. Any other face goes by its position.
 * @param {unknown} face
 * @param {DiceChange} change
 */
function newFaceFor(face, { before, after }) {
  const areBothNamed = before.areNamed && after.areNamed;
  if (areBothNamed && positionOfFace(face, after) >= 0) return String(face);
  const atSamePosition = after.faces[positionOfFace(face, before)];
  const isAnotherFace = areBothNamed && positionOfFace(atSamePosition, before) >= 0;
  return isAnotherFace ? undefined : atSamePosition;
}

/**
 * Yield the edits that give the new names to every face that is named at or under a place.
 * @param {any} value
 * @param {Place} place
 * @param {DiceChange} change
 * @returns {Generator<ReportedEdit>}
 */
function* editsToFaces(value, place, change) {
  if (typeof value !== "object" || value === null) return;
  const losesNumbers = change.after.areNamed && !change.before.areNamed;
  const countedFace = losesNumbers && asCountOfOneFace(value, change);
  if (countedFace) {
    const report = "A category that added up one number now counts that face, for the same points.";
    yield { place, value: countedFace, report };
    return;
  }
  for (const [key, inner] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    const innerPlace = [...place, key];
    if (!KEYS_THAT_LIST_FACES.includes(String(key)) || isSetOfKeys(inner)) {
      yield* editsToFaces(inner, innerPlace, change);
      continue;
    }
    const isParity = losesNumbers && ["odd", "even"].includes(inner);
    const faces = isParity ? oddOrEvenFaces(inner, change.before) : asList(inner);
    const newFaces = faces.map((face) => String(newFaceFor(face, change) ?? face));
    if (isParity || newFaces.some((face, index) => face !== faces[index])) {
      const report = "The rules now name the new faces.";
      yield { place: innerPlace, value: newFaces.map(valueForTyped), report };
    }
  }
}

/**
 * Return a formula such as {sum: [3]} as a count that pays the same, or null if it is no such one.
 * @param {any} formula
 * @param {DiceChange} change
 */
function asCountOfOneFace(formula, change) {
  const [face, ...otherFaces] = asList(formula.sum);
  const newFace = newFaceFor(face, change);
  if (!newFace || otherFaces.length || formula.minus) return null;
  const times = Number(face) * Number(formula.times ?? 1);
  const plus = formula.plus && { plus: valueForTyped(formula.plus) };
  return { count: [valueForTyped(newFace)], ...(times > 1 && { times }), ...plus };
}

/**
 * Return the edits that rename the faces of a category's examples, and remove those that cannot
 * be rolled any more. The rules page then works out an example of its own.
 * @param {any[]} examples
 * @param {Place} place
 * @param {DiceChange} change
 * @returns {ReportedEdit[]}
 */
function editsToExamples(examples, place, change) {
  const report = "Examples that these dice cannot show were removed.";
  /** @param {any} example */
  function canBeRolled(example) {
    const dice = asList(example?.dice);
    return dice.length === change.after.count && dice.every((face) => newFaceFor(face, change));
  }
  if (examples.length && !examples.some(canBeRolled)) return [{ place, report }];
  // Going backward keeps the positions true while examples are removed.
  return [...examples.entries()].reverse().flatMap(([index, example]) => {
    const examplePlace = [...place, index];
    if (!canBeRolled(example)) return { place: examplePlace, report };
    return [...editsToFaces(example, examplePlace, change)];
  });
}

/**
 * Return the edit by which a category for all dice alike stays so, where it must: if there are now
 * fewer dice, or if it is the joker's.
 * @param {any} category
 * @param {Place} place
 * @param {DiceChange} change
 * @param {string | undefined} jokerCategory
 * @returns {ReportedEdit[]}
 */
function editsToAllAlike(category, place, { before, after }, jokerCategory) {
  const wasAllAlike = Number(category.when?.of_a_kind) === before.count;
  const mustFollow = after.count < before.count || category.name === jokerCategory;
  if (!wasAllAlike || !mustFollow || after.count === before.count) return [];
  const report = `“${category.name}” now needs ${NUMBER_WORDS[after.count]} alike.`;
  return [{ place: [...place, "when", "of_a_kind"], value: after.count, report }];
}
