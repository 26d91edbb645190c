// @ts-check
// Makes and reads the studio's addresses. Each screen has one, so that Reload and Back work.

import { MAIN_FILE } from "./server.js";

/**
 * Return the address of the editing screen for this file.
 * @param {string} path
 */
export const addressForEditing = (path) => `?${new URLSearchParams({ file: path })}`;

/**
 * Return the address of the page that shows this file's built kit.
 * @param {string} path
 */
export const addressOfKit = (path) => `${addressForEditing(path)}&view=kit`;

export const isAtKitAddress = () => new URLSearchParams(location.search).get("view") === "kit";

/**
 * Go to another of the open file's screens without loading the page, so that Undo keeps its steps.
 * @param {string} address
 */
export function goTo(address) {
  if (address !== location.search) history.pushState(null, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
}

/**
 * Follow a link with `goTo`, unless a key is held that asks for a new tab or window.
 * @param {MouseEvent & {currentTarget: HTMLAnchorElement}} click
 */
export function followLinkInPage(click) {
  if (click.ctrlKey || click.metaKey || click.shiftKey) return;
  click.preventDefault();
  goTo(click.currentTarget.search);
}

/**
 * This is where on the editing screen the person is.
 * @typedef {{path: string, group: string, asText: boolean}} EditingSpot
 */

/** @returns {EditingSpot} */
export function spotInAddress() {
  const query = new URLSearchParams(location.search);
  const path = query.get("tab") ?? MAIN_FILE;
  return { path, group: query.get("group") ?? "", asText: query.get("view") === "text" };
}

/**
 * Make the address say where on the editing screen the person is. Back does not stop at each spot.
 * @param {EditingSpot} spot
 */
export function putSpotInAddress({ path, group, asText }) {
  const query = new URLSearchParams({ file: MAIN_FILE });
  if (path !== MAIN_FILE) query.set("tab", path);
  if (asText) query.set("view", "text");
  else if (group) query.set("group", group);
  if (`?${query}` !== location.search) history.replaceState(null, "", `?${query}`);
}
