// @ts-check
// Holds what the form remembers apart from the file, such as which items are unfolded.

/**
 * @import { ListedFile, Place } from "./types.js"
 * @typedef {{dice: (number | string)[], counts: boolean[], score: number}} ExampleRoll
 *   `counts` tells for each die whether it takes part in the score.
 */

export const formState = {
  /**
   * Each list has at most one item open. Its position is kept under the list's id.
   * @type {Record<string, number | undefined>}
   */
  openItems: {},
  /**
   * These are the ids of the sets of keys that show their "More settings".
   * @type {Set<string>}
   */
  unfoldedIds: new Set(),
  /** The next redraw moves the focus to this id, which may be followed by a class inside it. */
  nextFocus: "",
  /** This is the id of a setting's input that holds text which is written only when it is left. */
  unwrittenId: "",
  /**
   * This says why an upload was refused. It shows at its field until the file's text changes.
   * @type {{path: string, text: string, place: Place, message: string} | null}
   */
  refusal: null,
  /** @type {ListedFile[]} */
  listedFiles: [],
  /**
   * This is how each category and bonus reads on the rules page, by file and then by place.
   * @type {Record<string, Record<string, {text: string, example: ExampleRoll | null}[]>>}
   */
  sentences: {},
};

/**
 * Return the id of the element that shows the value at this place.
 * @param {Place} place
 */
export const idForPlace = (place) => ["f", ...place].join("-");
