// @ts-check
// Tells of typed names that cannot be written, wherever in the form the person has gone since.

import { el } from "../shared/dom.js";
import { chooseGroup, revealPlace } from "./form-groups.js";
import { formState, idForPlace } from "./form-state.js";
import { switchToFile } from "./navigation.js";
import { workspace } from "./open-files.js";
import { placeOfName, unwrittenNames, whyUnusable } from "./typed-names.js";
import { drawButton } from "./widgets.js";

/** @import { TypedName } from "./typed-names.js" */

/** Draw a line for the list of faults for each name whose field was left without being written. */
export function drawUnwrittenNames() {
  const focusedId = document.activeElement?.id;
  const leftBehind = unwrittenNames().filter(
    (entry) => idForPlace(placeOfName(entry)) !== focusedId,
  );
  return leftBehind.map((entry) => {
    const label = entry.name ? `Renaming ${entry.name}: ` : "A new name: ";
    const sentence = whyUnusable(entry) ? "It is empty or taken." : "It is not finished.";
    const words = el("span", {}, el("strong", {}, label), sentence);
    return drawButton(words, () => goToTypedName(entry), { class: "error" });
  });
}

/**
 * Show the field that holds a typed name, and put the cursor in it.
 * @param {TypedName} entry
 */
export function goToTypedName(entry) {
  switchToFile(entry.path, { asText: false });
  const place = placeOfName(entry);
  if (entry.listKey === "sections") chooseGroup("Sections");
  else revealPlace(place);
  formState.nextFocus = idForPlace(place);
  workspace.redrawScreen();
}
