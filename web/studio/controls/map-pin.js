// @ts-check
// Draws the route's map, on which a click places a stop's pin.

import { clamp } from "../../shared/clamp.js";
import { el } from "../../shared/dom.js";
import { asList, valueAt } from "../file-data.js";
import { currentFile, workspace } from "../open-files.js";
import { MAIN_FILE } from "../server.js";
import { drawClearButton, drawFieldset, setValue } from "./field-parts.js";

/** @import { Slot } from "../types.js" */

/** A pin's place is written to the nearest thousandth of the map. */
const STEPS_ACROSS_MAP = 1000;
const MIDDLE_OF_MAP = [0.5, 0.5];
/** An arrow key moves a pin by this share of the map. */
const ARROW_STEP = 0.02;
/** @type {Record<string, number[]>} */
const DIRECTIONS_BY_KEY = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const HOW_TO_PLACE = "Click where this stop is, or move its pin with the arrow keys.";

/**
 * Draw the map with every stop's pin, or advice if the event has no map yet.
 * @param {Slot} slot
 */
export function drawPinField(slot) {
  const { data, serverData } = currentFile();
  const removeButton = slot.value && drawClearButton(slot, "Remove the pin");
  // The picture comes from the server, which hears of a new map after the form does.
  const hasMap = asList(serverData.chapters).some((chapter) => valueAt(chapter, ["route", "map"]));
  if (!hasMap) {
    const advice = el("p.small", {}, "To place it, add a Route with a map under Chapters.");
    return drawFieldset(slot, [advice, removeButton]);
  }
  const [, ownPosition] = slot.place;
  const pins = asList(data.stops).map((stop, position) => {
    const selector = position === ownPosition ? "span.pin.ours" : "span.pin";
    return drawPin(selector, stop?.at, position + 1);
  });
  const src = `map?${new URLSearchParams({ main: MAIN_FILE, stamps: workspace.stamps })}`;
  /** @param {MouseEvent} click */
  function onclick(click) {
    // The keyboard has no place to give, so its pin starts in the middle.
    const isFromKeyboard = click.detail === 0;
    if (!isFromKeyboard) setValue(slot, sharesOfMapAt(click));
    else if (!slot.value) setValue(slot, MIDDLE_OF_MAP);
  }
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => movePinByArrow(slot, event);
  const map = el(
    "button.map",
    { type: "button", onclick, onkeydown },
    el("img", { src, alt: "The map" }),
    pins,
  );
  return drawFieldset(slot, [el("p.small", {}, HOW_TO_PLACE), map, removeButton]);
}

/**
 * Draw a numbered pin for the form to position, or return null if the stop has no place on the map.
 * @param {string} selector
 * @param {unknown} writtenPlace It is two shares, across and down, such as 0.25 or "25%".
 * @param {number} stopNumber
 */
function drawPin(selector, writtenPlace, stopNumber) {
  const [across, down] = percentagesIn(writtenPlace);
  const isPlaced = down >= 0;
  if (!isPlaced) return null;
  return el(selector, { "data-left": `${across}%`, "data-top": `${down}%` }, stopNumber);
}

/**
 * Return how far across and down a pin is. Both "0.25" and "25%" give 25.
 * @param {unknown} writtenPlace
 */
function percentagesIn(writtenPlace) {
  const shares = String(writtenPlace ?? "").split(",");
  return shares.map((share) => Number.parseFloat(share) * (share.includes("%") ? 1 : 100));
}

/**
 * Move a stop's pin one step if the key is an arrow. A new pin starts from the middle.
 * @param {Slot} slot
 * @param {KeyboardEvent} event
 */
function movePinByArrow(slot, event) {
  const direction = DIRECTIONS_BY_KEY[event.key];
  if (!direction) return;
  event.preventDefault();
  const percentages = percentagesIn(slot.value);
  const isPlaced = percentages[1] >= 0;
  const start = isPlaced ? percentages.map((percentage) => percentage / 100) : MIDDLE_OF_MAP;
  const shares = direction.map((sign, axis) => shareOnMap(start[axis] + sign * ARROW_STEP));
  setValue(slot, shares, { isTyping: true });
}

/**
 * Return a share as it is written: rounded, and not past the map's edge.
 * @param {number} share
 */
const shareOnMap = (share) => clamp(Math.round(share * STEPS_ACROSS_MAP) / STEPS_ACROSS_MAP, 0, 1);

/**
 * Return how far across and how far down the map a click was, each from 0 to 1.
 * @param {MouseEvent} click
 */
function sharesOfMapAt(click) {
  const map = /** @type {Element} */ (click.currentTarget).getBoundingClientRect();
  const across = (click.clientX - map.left) / map.width;
  const down = (click.clientY - map.top) / map.height;
  return [across, down].map(shareOnMap);
}
