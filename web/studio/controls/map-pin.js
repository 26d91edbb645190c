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
  const onclick = (click) => setValue(slot, sharesOfMapAt(click));
  const map = el(
    "button.map",
    { type: "button", onclick },
    el("img", { src, alt: "The map" }),
    pins,
  );
  return drawFieldset(slot, [el("p.small", {}, "Click where this stop is."), map, removeButton]);
}

/**
 * Draw a numbered pin for the form to position, or return null if the stop has no place on the map.
 * @param {string} selector
 * @param {unknown} writtenPlace It is two shares, across and down, such as 0.25 or "25%".
 * @param {number} stopNumber
 */
function drawPin(selector, writtenPlace, stopNumber) {
  const shares = String(writtenPlace ?? "").split(",");
  const [across, down] = shares.map(percentageIn);
  const isPlaced = down >= 0;
  if (!isPlaced) return null;
  return el(selector, { "data-left": `${across}%`, "data-top": `${down}%` }, stopNumber);
}

/**
 * Return 25 for either "0.25" or "25%".
 * @param {string} share
 */
function percentageIn(share) {
  const number = Number.parseFloat(share);
  return share.includes("%") ? number : number * 100;
}

/**
 * Return how far across and how far down the map a click was, each from 0 to 1.
 * @param {MouseEvent} click
 */
function sharesOfMapAt(click) {
  // The keyboard has no place to give, so its pin starts in the middle.
  const isFromKeyboard = click.detail === 0;
  if (isFromKeyboard) return MIDDLE_OF_MAP;
  const map = /** @type {Element} */ (click.currentTarget).getBoundingClientRect();
  const across = (click.clientX - map.left) / map.width;
  const down = (click.clientY - map.top) / map.height;
  return [across, down].map((share) => {
    const rounded = Math.round(share * STEPS_ACROSS_MAP) / STEPS_ACROSS_MAP;
    return clamp(rounded, 0, 1);
  });
}
