// @ts-check
// Takes files from the person, through a chooser or a drop, and gives files to them as downloads.

import { el } from "../shared/dom.js";
import { elementById } from "./widgets.js";

/**
 * Open the system's file chooser, and pass on the files if any are chosen.
 * @param {{accept?: string, multiple?: boolean}} options
 * @param {(files: File[]) => unknown} onChosen
 */
export function chooseFiles({ accept = "", multiple = false }, onChosen) {
  const chooser = elementById("chooser");
  chooser.accept = accept;
  chooser.multiple = multiple;
  chooser.value = "";
  chooser.onchange = () => onChosen([...chooser.files]);
  chooser.click();
}

/**
 * Take files that are dropped anywhere on the page, since one that missed would replace the page.
 * @param {(files: File[], target: Element) => unknown} onDropped
 */
export function listenForDroppedFiles(onDropped) {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    onDropped([...event.dataTransfer.files], /** @type {Element} */ (event.target));
  });
}

/**
 * @param {string} address
 * @param {string} fileName
 */
export function downloadAs(address, fileName) {
  el("a", { href: address, download: fileName }).click();
}
