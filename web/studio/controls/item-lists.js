// @ts-check
// Draws lists whose items can be added, opened, moved and removed.

import { clamp } from "../../shared/clamp.js";
import { el } from "../../shared/dom.js";
import { asList, isSetOfKeys, namesIn, valueAt } from "../file-data.js";
import { formState, idForPlace } from "../form-state.js";
import { currentFile, fileAt, workspace } from "../open-files.js";
import { makeEdits } from "../syncing.js";
import { booleanAttribute, drawButton, elementById } from "../widgets.js";
import { capitalized, unusedName, withoutArticle } from "../wording.js";
import { drawFieldset, drawTextOnlyField, setValue } from "./field-parts.js";
import { drawAllFields } from "./key-sets.js";
import { startChapter } from "./new-chapters.js";
import { drawRuleSentence } from "./rule-sentence.js";
import { startingScore } from "./score-choices.js";

/** @import { Field, Slot } from "../types.js" */

/** An item is named by the first of these keys that it has. */
const NAMING_KEYS = ["name", "title", "ask", "label", "text"];
/** A count is spelled out into no more items than this, however large a number was typed. */
const MOST_ITEMS_FROM_A_COUNT = 100;

/**
 * Draw a list's items, and under them what adds another.
 * @param {Slot} list
 */
export function drawItemList(list) {
  if (list.value !== null && !Array.isArray(list.value)) return drawTextOnlyField(list);
  const items = asList(list.value).map((_, index) => drawItem(list, index));
  // An empty list shows its own fault, and not "Fill this in".
  const field = { ...list.field, isRequired: false };
  return drawFieldset({ ...list, field }, [el("ul.items", {}, items), drawAddButtons(list)]);
}

/**
 * Draw a number, with a button that spells it out as that many items, or else those items.
 * @param {Slot} slot
 */
export function drawCountOrList(slot) {
  const { field, value } = slot;
  if (Array.isArray(value)) return drawItemList({ ...slot, field: { ...field, help: "" } });
  const numberField = slot.drawControl({ ...slot, field: { ...field, kind: "number" } });
  const count = clamp(Number(value ?? field.default) || 1, 1, MOST_ITEMS_FROM_A_COUNT);
  const items = Array.from({ length: count }, (_, index) => ({ [field.naming]: index + 1 }));
  const itemizeButton = field.itemize && drawButton(field.itemize, () => setValue(slot, items));
  return el("div.keys", {}, numberField, itemizeButton);
}

/**
 * Draw the button that adds an item or, for the chapters, a button for each kind.
 * @param {Slot} list
 */
function drawAddButtons(list) {
  const { noun, item } = list.field;
  if (!item.variants) return drawButton(`Add ${noun ?? "one"}`, () => addItem(list));
  const buttons = item.variants.map((kind) =>
    drawButton(kind.label ?? "Other", () => startChapter(kind)),
  );
  const attributes = { role: "group", "aria-label": `Add ${noun}` };
  return el("div.tools", attributes, el("b", {}, "Add:"), buttons);
}

/**
 * Add an item to the end of a list, open it and put the cursor in it.
 * @param {Slot} list
 * @param {object} givenKeys These take the place of the keys that an item usually starts with.
 */
export function addItem({ field, place, siblings }, givenKeys = {}) {
  const items = asList(valueAt(currentFile().data, place));
  const newPlace = [...place, items.length];
  const value = field.item.kind === "keys" ? keysOfNewItem(field, items, givenKeys) : "";
  formState.openItems[idForPlace(place)] = items.length;
  formState.nextFocus = idForPlace(newPlace);
  return makeEdits([{ place: newPlace, value, siblings }]);
}

/**
 * Return the keys that a new item starts with, under a name that no other item has.
 * @param {Field} listField
 * @param {any[]} items
 * @param {object} givenKeys
 */
function keysOfNewItem(listField, items, givenKeys) {
  const keys = { ...listField.starts };
  const lastItem = items.at(-1);
  for (const key of asList(listField.inherits)) {
    if (lastItem?.[key]) keys[key] = lastItem[key];
  }
  if (listField.startsWithScore) keys.score = startingScore();
  if (listField.countsAll) keys.categories = namesIn("categories");
  Object.assign(keys, givenKeys);
  const takenNames = items.map((item) => item?.name);
  if (keys.name) keys.name = unusedName(keys.name, takenNames);
  return keys;
}

/**
 * Draw one item of a list, with the buttons that move it and remove it.
 * @param {Slot} list
 * @param {number} index
 */
function drawItem(list, index) {
  const buttons = drawMoveAndRemoveButtons({
    name: nameOfItem(list, index),
    index,
    count: list.value.length,
    moveTo: (newIndex) => moveItem(list, index, newIndex),
    remove: () => removeItem(list, index),
  });
  const { variants, kind } = list.field.item;
  const isPlainText = !variants && kind !== "keys";
  return isPlainText ? drawTextItem(list, index, buttons) : drawFoldingItem(list, index, buttons);
}

/**
 * Return words such as "category 3".
 * @param {Slot} list
 * @param {number} index
 */
const numberedNoun = (list, index) =>
  `${withoutArticle(list.field.noun ?? "an item")} ${index + 1}`;

/**
 * Return an item's own name or title, or else its game's name, or else words such as "clue 3".
 * @param {Slot} list
 * @param {number} index
 * @returns {string}
 */
function nameOfItem(list, index) {
  const item = list.value[index];
  const candidates = NAMING_KEYS.map((key) => item?.[key]);
  const isChapter = Boolean(list.field.item.variants);
  if (isChapter) candidates.push(fileAt(workspace.chapterFiles[index])?.data?.name);
  const name = candidates.find((candidate) => typeof candidate === "string" && candidate !== "");
  return name ?? numberedNoun(list, index);
}

/**
 * Draw an item that is only a text, such as a tip, as a box to type in.
 * @param {Slot} list
 * @param {number} index
 * @param {HTMLElement} buttons
 */
function drawTextItem(list, index, buttons) {
  const field = {
    ...list.field.item,
    kind: "paragraphs",
    label: capitalized(numberedNoun(list, index)),
    isUnlabeled: true,
    isRequired: true,
    isItem: true,
  };
  const slot = { ...list, field, place: [...list.place, index], value: list.value[index] || null };
  return el("li.plain", {}, list.drawControl(slot), buttons);
}

/**
 * Draw an item that is a set of keys as its name, which unfolds to show its fields.
 * @param {Slot} list
 * @param {number} index
 * @param {HTMLElement} buttons
 */
function drawFoldingItem(list, index, buttons) {
  const value = list.value[index];
  const place = [...list.place, index];
  const name = nameOfItem(list, index);
  const { variants } = list.field.item;
  const variant = variants?.find(({ key }) => isSetOfKeys(value) && key in value);
  const listId = idForPlace(list.place);
  const isOpen = formState.openItems[listId] === index;
  function toggle() {
    formState.openItems[listId] = isOpen ? undefined : index;
    workspace.redrawScreen();
    const item = elementById(idForPlace(place));
    item.scrollIntoView({ block: "nearest" });
    // If it is taller than the form, its name is the part to show.
    item.firstElementChild.scrollIntoView({ block: "nearest" });
  }

  const remark = variants ? variant?.label : value?.section;
  const hasRemark = typeof remark === "string" && remark !== "";
  const titleWords = [name, hasRemark && el("span.small", {}, remark)];
  const title = drawButton(titleWords, toggle, { class: "fold", "aria-expanded": isOpen });
  const parts = [el("div.line", {}, title, buttons)];
  if (isOpen) {
    const field = variants ? variant : list.field.item;
    const slot = { ...list, place, value };
    const fields =
      field && isSetOfKeys(value)
        ? drawAllFields({ ...slot, field })
        : drawTextOnlyField({
            ...slot,
            field: /** @type {Field} */ ({ kind: "other", label: name }),
          });
    parts.push(el("div.keys", {}, fields, drawRuleSentence(slot)));
  }
  return el("li.item", { id: idForPlace(place), "data-place": JSON.stringify(place) }, parts);
}

/**
 * Move an item past its neighbor.
 * The pad keeps a section together, so at a section's edge a category changes sections instead.
 * @param {Slot} list
 * @param {number} index
 * @param {number} newIndex
 */
function moveItem(list, index, newIndex) {
  const ownSection = list.value[index]?.section;
  const neighborsSection = list.value[newIndex]?.section;
  if (ownSection && neighborsSection && ownSection !== neighborsSection) {
    return makeEdits([{ place: [...list.place, index, "section"], value: neighborsSection }]);
  }
  return swapItems(list, index, newIndex);
}

/**
 * Swap two items of a list, and keep the focus on the button that moved the first.
 * @param {Slot} list
 * @param {number} index
 * @param {number} newIndex
 */
export function swapItems(list, index, newIndex) {
  const order = [...list.value.keys()];
  order[index] = newIndex;
  order[newIndex] = index;
  const listId = idForPlace(list.place);
  formState.openItems[listId] = order.indexOf(formState.openItems[listId]);
  const buttonClass = newIndex < index ? "up" : "down";
  formState.nextFocus = `${idForPlace([...list.place, newIndex])} .${buttonClass}`;
  return makeEdits([{ place: list.place, order }]);
}

/**
 * @param {Slot} list
 * @param {number} index
 */
function removeItem(list, index) {
  formState.openItems[idForPlace(list.place)] = undefined;
  return makeEdits([{ place: [...list.place, index] }]);
}

/**
 * Draw the buttons that move one of `count` items up or down, and the one that removes it.
 * @param {{name: string, index: number, count: number, moveTo: (index: number) => unknown,
 *   remove: () => unknown}} item
 * @returns {HTMLElement}
 */
export function drawMoveAndRemoveButtons({ name, index, count, moveTo, remove }) {
  /** @param {string} label */
  const labeled = (label) => ({ "aria-label": label, title: label });
  const upButton = drawButton("↑", () => moveTo(index - 1), {
    ...labeled(`Move ${name} up`),
    class: "quiet up",
    disabled: booleanAttribute(index === 0),
  });
  const downButton = drawButton("↓", () => moveTo(index + 1), {
    ...labeled(`Move ${name} down`),
    class: "quiet down",
    disabled: booleanAttribute(index === count - 1),
  });
  const removeButton = drawButton("✕", remove, { ...labeled(`Remove ${name}`), class: "quiet" });
  return el("span.moves", {}, upButton, downButton, removeButton);
}
