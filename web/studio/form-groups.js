// @ts-check
// Sorts a file's keys into the form's groups, of which one shows at a time, and switches between
// them.

import { keysOf, schemaOf } from "./form-schema.js";
import { formState, idForPlace } from "./form-state.js";
import { currentFile, workspace } from "./open-files.js";

/** @import { Place } from "./types.js" */

const GROUP_FOR_OTHER_KEYS = "More";

/** @type {Map<string, string>} */
const shownGroupsByPath = new Map();

/**
 * Return the current file's top-level keys under the name of each group, in the form's order.
 * @returns {Record<string, string[]>}
 */
export function keysByGroup() {
  const schema = schemaOf(currentFile());
  const groupedKeys = Object.values(schema.groups).flat();
  const otherKeys = keysOf(schema).filter((key) => !groupedKeys.includes(key));
  return { ...schema.groups, [GROUP_FOR_OTHER_KEYS]: otherKeys };
}

/** Return the name of the group that the current file shows, which is at first its first. */
export function shownGroup() {
  const [firstGroup] = Object.keys(keysByGroup());
  return shownGroupsByPath.get(currentFile().path) ?? firstGroup;
}

/**
 * Make this the group that the current file shows at the next redraw.
 * @param {string} name
 */
export function chooseGroup(name) {
  shownGroupsByPath.set(currentFile().path, name);
}

/**
 * Return the name of the group that holds this place, if any does.
 * @param {Place} place
 */
export function groupOf(place) {
  const topKey = String(place[0]);
  const groups = keysByGroup();
  return Object.keys(groups).find((name) => groups[name].includes(topKey));
}

/**
 * Choose the group that holds a top-level key, for the next redraw.
 * @param {string} key
 */
export function showGroupWith(key) {
  const group = groupOf([key]);
  if (group) chooseGroup(group);
}

/**
 * Unfold all that leads to a place and give it the focus, at the next redraw.
 * Return false if the form has no group for it.
 * @param {Place} place
 */
export function revealPlace(place) {
  const group = groupOf(place);
  if (!group) return false;
  chooseGroup(group);
  for (const [depth, key] of place.entries()) {
    const parentId = idForPlace(place.slice(0, depth));
    if (typeof key === "number") formState.openItems[parentId] = key;
    formState.unfoldedIds.add(parentId);
  }
  formState.nextFocus = idForPlace(place);
  return true;
}

/**
 * Return the position of the event's chapter that the person is working on, if there is one:
 * the one whose own file is on the screen, the one that is open, or the route while stops are
 * shown.
 */
export function chapterBeingEdited() {
  const { path, kind, data } = currentFile();
  for (const [position, chapterPath] of Object.entries(workspace.chapterFiles)) {
    if (chapterPath === path) return Number(position);
  }
  if (kind !== "event" || !data) return undefined;
  if (shownGroup() === groupOf(["chapters"])) return formState.openItems[idForPlace(["chapters"])];
  if (shownGroup() !== groupOf(["stops"])) return undefined;
  const chapters = [data.chapters].flat();
  const routePosition = chapters.findIndex((chapter) => chapter?.route !== undefined);
  return routePosition >= 0 ? routePosition : undefined;
}
