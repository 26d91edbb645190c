// @ts-check
// Draws the input for the name of a stop, a category or another item that is known by its name.

import { el, setText } from "../../shared/dom.js";
import { idForPlace } from "../form-state.js";
import { workspace } from "../open-files.js";
import { holdTypedName, placeOfName, typedNameOf, whyUnusable } from "../typed-names.js";

/** @import { NamedItem } from "../typed-names.js" */

/**
 * Draw an input that renames an item when it is left, and a note while it holds another name.
 * @param {NamedItem} item
 * @param {(newName: string) => unknown} rename
 */
export function drawNameInput(item, rename) {
  /** @param {string} typed */
  function hold(typed) {
    holdTypedName(item, typed);
    // Save or Build may have been refused because of this name.
    setText("message", "");
    workspace.redrawScreen();
  }

  function renameIfUsable() {
    const entry = typedNameOf(item);
    if (!entry || whyUnusable(entry)) return;
    holdTypedName(item, item.name);
    rename(entry.typed.trim());
  }

  /** @param {KeyboardEvent & {target: HTMLInputElement}} event */
  function onkeydown({ key, isComposing, target }) {
    if (isComposing) return;
    if (key === "Enter") renameIfUsable();
    if (key === "Escape") {
      target.value = item.name;
      hold(item.name);
    }
  }

  /** @param {{target: HTMLInputElement}} event */
  function onblur({ target }) {
    // An input also loses the focus when a redraw removes it, and no edit may start during that.
    queueMicrotask(() => {
      if (!target.isConnected) return;
      renameIfUsable();
      workspace.redrawScreen();
    });
  }

  const entry = typedNameOf(item);
  const problem = entry ? whyUnusable(entry) : "";
  const id = idForPlace(placeOfName(item));
  const noteId = `${id}-note`;
  const input = el("input", {
    id,
    "data-value": entry?.typed ?? item.name,
    "aria-describedby": entry ? noteId : null,
    "aria-invalid": problem ? "true" : null,
    autocomplete: "off",
    oninput: (/** @type {{target: HTMLInputElement}} */ event) => hold(event.target.value),
    onkeydown,
    onblur,
  });
  if (!entry) return input;
  const note = problem
    ? el("p.fault", { id: noteId }, problem)
    : el("p.small.unwritten", { id: noteId }, "Press Enter or leave the field to use this name.");
  return [input, note];
}
