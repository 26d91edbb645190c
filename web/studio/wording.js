// @ts-check
// Makes small changes to the English of labels and names.

/** Each word stands at the position of its number. */
export const NUMBER_WORDS =
  "zero one two three four five six seven eight nine ten eleven twelve".split(" ");

/** @param {string} text */
export const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * Turn "a category" into "category".
 * @param {string} noun
 */
export const withoutArticle = (noun) => noun.replace(/^an? /, "");

/**
 * Return the wanted name or, if that is taken, the first of "Name 2", "Name 3" and so on that is
 * not.
 * @param {string} wanted
 * @param {unknown[]} takenNames
 */
export function unusedName(wanted, takenNames) {
  let name = wanted;
  for (let number = 2; takenNames.includes(name); number++) name = `${wanted} ${number}`;
  return name;
}
