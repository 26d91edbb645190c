// @ts-check
// Draws the buttons with which photos are chosen or taken.

import { el } from "../shared/dom.js";
import { say } from "../shared/game.js";

/**
 * Draw a button for the photo library and one for the camera, with their hidden file inputs.
 * The camera has its own because Android offers it only if it is asked for.
 * @param {string} librarySelector This gives the library's button its classes, as `el` takes them.
 * @param {string} libraryLabel
 * @param {(files: File[]) => unknown} onPicked
 * @returns {HTMLElement[]}
 */
export function drawPhotoButtons(librarySelector, libraryLabel, onPicked) {
  /** @param {{target: HTMLInputElement}} event */
  function onchange({ target }) {
    const files = [...(target.files ?? [])];
    // An input that still held a photo would not report that photo when it is chosen again.
    target.value = "";
    if (files.length) onPicked(files);
  }
  const attributes = { type: "file", accept: "image/*", hidden: "", onchange };
  const libraryInput = el("input", { ...attributes, multiple: "" });
  const cameraInput = el("input", { ...attributes, capture: "environment" });
  return [
    el(librarySelector, { onclick: () => libraryInput.click() }, libraryLabel),
    el("button.photo", { onclick: () => cameraInput.click() }, say("camera")),
    libraryInput,
    cameraInput,
  ];
}
