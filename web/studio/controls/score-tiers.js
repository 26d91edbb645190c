// @ts-check
// Draws a category's tiers, of which the first that the dice meet pays.

import { el } from "../../shared/dom.js";
import { isSetOfKeys } from "../file-data.js";
import { formState, idForPlace } from "../form-state.js";
import { makeEdits } from "../syncing.js";
import { drawButton } from "../widgets.js";
import { drawEditInTextButton } from "./field-parts.js";
import { drawMoveAndRemoveButtons, swapItems } from "./item-lists.js";
import { drawAllFields } from "./key-sets.js";

/** @import { Slot } from "../types.js" */

const HELP = "The first tier that the dice meet pays, so put the hardest first.";
const STARTING_POINTS = 10;

/**
 * Draw every tier with its fields open, and a button that adds one.
 * @param {Slot} tiers
 */
export function drawTiers(tiers) {
  function addTier() {
    const place = [...tiers.place, tiers.value.length];
    formState.nextFocus = idForPlace(place);
    makeEdits([{ place, value: { score: STARTING_POINTS } }]);
  }
  const items = [...tiers.value.keys()].map((index) => drawTier(tiers, index));
  const parts = [el("p.small", {}, HELP), el("ul.items", {}, items)];
  return el("div.field", {}, parts, drawButton("Add a tier", addTier));
}

/**
 * @param {Slot} tiers
 * @param {number} index
 */
function drawTier(tiers, index) {
  const place = [...tiers.place, index];
  const value = tiers.value[index];
  const name = `Tier ${index + 1}`;
  const buttons = drawMoveAndRemoveButtons({
    name: name.toLowerCase(),
    index,
    count: tiers.value.length,
    moveTo: (newIndex) => swapItems(tiers, index, newIndex),
    remove: () => makeEdits([{ place }]),
  });
  const fields = isSetOfKeys(value)
    ? drawAllFields({ ...tiers, field: tiers.field.item, place, value })
    : drawEditInTextButton(place);
  const attributes = { id: idForPlace(place), "data-place": JSON.stringify(place) };
  const group = el("div.keys", { role: "group", "aria-label": name }, fields);
  return el("li.item.tier", attributes, el("div.line", {}, el("b", {}, name), buttons), group);
}
