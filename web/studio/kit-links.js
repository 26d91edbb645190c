// @ts-check
// Draws the links to built files, and the warnings that go with them.

import { el } from "../shared/dom.js";

/**
 * @typedef {object} KitFile
 * @property {string} name
 * @property {string} about
 * @property {string} address
 * @property {string[]} warnings
 * @property {boolean} leads It is true if the file is sent on, to the copy shop or to a web host.
 */

const FILES_A_BROWSER_CANNOT_SHOW = /\.(zip|xlsx)$/;

/**
 * Draw a link that opens one of the kit's files in a new tab, or downloads it.
 * @param {KitFile} file
 */
export function drawKitLink({ name, about, address }, selector = "a.file") {
  const download = FILES_A_BROWSER_CANNOT_SHOW.test(name) ? name : null;
  const attributes = { href: address, target: "_blank", download };
  return el(selector, attributes, el("b", {}, name), el("span", {}, about));
}

/** @param {string[]} warnings */
export const drawWarnings = (warnings) => warnings.map((warning) => el("p.warning", {}, warning));
