// @ts-check
// Shows a progress bar and a Cancel button while a photo is read.

import { ask } from "../shared/dialog.js";
import { el } from "../shared/dom.js";

/**
 * @typedef {object} Watcher
 * @property {AbortSignal} [signal] It is aborted when the person cancels.
 * @property {(share: number) => void} [onProgress] It is told what share of the work is done.
 */

/**
 * Return what `work` resolves to, or null if the person cancels.
 * @template Result
 * @param {string} title
 * @param {(watcher: Watcher) => Promise<Result>} work
 * @returns {Promise<Result | null>}
 */
export async function withProgress(title, work) {
  const cancelling = new AbortController();
  const { signal } = cancelling;
  const bar = el("progress", { id: "progress", "aria-label": title });
  /** @type {(isDone: boolean) => void} */
  let close = () => {};
  /** @param {typeof close} giveAnswer */
  function drawBody(giveAnswer) {
    close = giveAnswer;
    return bar;
  }
  ask(title, null, /** @type {any} */ (drawBody)).then((isDone) => {
    if (!isDone) cancelling.abort();
  });
  try {
    const result = await work({ signal, onProgress: (share) => bar.setAttribute("value", share) });
    return signal.aborted ? null : result;
  } finally {
    if (!signal.aborted) close(true);
  }
}
