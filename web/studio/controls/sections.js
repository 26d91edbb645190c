// @ts-check
// Draws the list of a game's sections. A section is only a word on its categories, so each change
// to one is a change to them all.

import { el } from "../../shared/dom.js";
import { asList, namesIn } from "../file-data.js";
import { idForPlace } from "../form-state.js";
import { currentFile } from "../open-files.js";
import { makeEdits } from "../syncing.js";
import { placeOfName } from "../typed-names.js";
import { drawButton } from "../widgets.js";
import { unusedName } from "../wording.js";
import { addItem, drawMoveAndRemoveButtons } from "./item-lists.js";
import { drawNameInput } from "./name-input.js";

/** @import { Edit, Slot } from "../types.js" */

const HELP =
  "A section groups categories on the pad, with a subtotal. Put a category in one under Categories.";

/**
 * Draw a line for each section, on which it is renamed, moved or removed, and a button to add one.
 * @param {Slot} categories
 */
export function drawSections(categories) {
  const names = namesIn("sections");
  const lines = names.map((_, index) => drawSectionLine(names, index, categories.value));
  return el(
    "div.field",
    {},
    el("p.small", {}, HELP),
    el("ul.items", {}, lines),
    drawButton("Add a section", () => addSection(categories, names)),
  );
}

/**
 * @param {string[]} names
 * @param {number} index
 * @param {any[]} categories
 */
function drawSectionLine(names, index, categories) {
  const name = names[index];
  const item = { path: currentFile().path, listKey: "sections", position: index, name };
  const label = el("label", { for: idForPlace(placeOfName(item)) }, `Section ${index + 1}`);
  const input = drawNameInput(item, (newName) => renameSection(name, newName));
  const memberNames = positionsInSection(categories, name).map((at) => categories[at].name);
  const members = el("p.small", {}, memberNames.join(", "));
  const buttons = drawMoveAndRemoveButtons({
    name,
    index,
    count: names.length,
    moveTo: (newIndex) => {
      if (newIndex < index) moveSectionAbove(name, names[newIndex]);
      else moveSectionAbove(names[newIndex], name);
    },
    remove: () => renameSection(name, null),
  });
  return el("li.plain", {}, el("div.field", {}, label, input, members), buttons);
}

/**
 * Return the positions of the categories, or of the bonuses, that name this section.
 * @param {unknown} list
 * @param {string} section
 */
function positionsInSection(list, section) {
  const items = asList(list);
  return [...items.keys()].filter((position) => items[position]?.section === section);
}

/**
 * Start a section with the categories that have none or, if all have one, with a new category.
 * @param {Slot} categories
 * @param {string[]} takenNames
 */
function addSection(categories, takenNames) {
  const section = unusedName("New section", takenNames);
  const items = asList(categories.value);
  const loosePositions = [...items.keys()].filter((position) => !items[position]?.section);
  if (!loosePositions.length) return addItem(categories, { section });
  const edits = loosePositions.map((position) => ({
    place: ["categories", position, "section"],
    value: section,
  }));
  return makeEdits(edits);
}

/**
 * Rename a section in its categories and its bonuses or, given null, remove it.
 * A bonus that counted a removed section goes on counting the same categories.
 * @param {string} oldName
 * @param {string | null} newName
 */
function renameSection(oldName, newName) {
  const { categories, bonuses } = currentFile().data;
  const members = positionsInSection(categories, oldName);
  const memberNames = members.map((position) => categories[position].name);
  /** @type {Edit[]} */
  const edits = [];
  for (const position of members) {
    edits.push({ place: ["categories", position, "section"], value: newName });
  }
  for (const position of positionsInSection(bonuses, oldName)) {
    if (!newName) edits.push({ place: ["bonuses", position, "categories"], value: memberNames });
    edits.push({ place: ["bonuses", position, "section"], value: newName });
  }
  return makeEdits(edits);
}

/**
 * Move all categories of one section to just above the first category of another.
 * @param {string} section
 * @param {string} otherSection
 */
function moveSectionAbove(section, otherSection) {
  const { categories } = currentFile().data;
  const moved = positionsInSection(categories, section);
  const [firstOfOther] = positionsInSection(categories, otherSection);
  const order = [...categories.keys()].filter((position) => !moved.includes(position));
  order.splice(order.indexOf(firstOfOther), 0, ...moved);
  return makeEdits([{ place: ["categories"], order }]);
}
