// @ts-check
// Getting a file off the phone.

import { el, toast } from "../shared/dom.js";
import { say } from "../shared/game.js";

/** Nobody closes the share sheet faster than this. */
const NO_SHEET_MS = 400;

export const canShare = () =>
  Boolean(navigator.canShare?.({ files: [new File([" "], "a.csv", { type: "text/csv" })] }));

/** @param {File} file */
export function download(file) {
  const href = URL.createObjectURL(file);
  el("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {File} file */
export function share(file) {
  if (!canShare()) return download(file);
  const start = performance.now();
  navigator.share({ files: [file] }).catch(({ name }) => {
    // The same error comes for Cancel, and where there is nothing to share with.
    const isCancelled = name === "AbortError" && performance.now() - start > NO_SHEET_MS;
    if (isCancelled) toast(say("not_sent"));
    else download(file);
  });
}
