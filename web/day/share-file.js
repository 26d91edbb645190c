// @ts-check
// Gets a file off the phone, through the share sheet or as a download.

import { el, toast } from "../shared/dom.js";
import { say } from "../shared/game.js";

/** Nobody closes the share sheet faster than this. */
const QUICKEST_CANCEL_MS = 400;
/** A browser gives no sign when it has read a download, so its address is kept for this long. */
const DOWNLOAD_LIFETIME_MS = 60_000;

/** Tell whether this browser has a share sheet that takes CSV files. */
export function canShare() {
  const sample = new File([" "], "a.csv", { type: "text/csv" });
  return Boolean(navigator.canShare?.({ files: [sample] }));
}

/** @param {File} file */
export function download(file) {
  const href = URL.createObjectURL(file);
  el("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME_MS);
}

/**
 * Offer the file in the share sheet, or download it if that cannot be done.
 * If the person cancels the sheet, only say that the file was not sent.
 * @param {File} file
 */
export function share(file) {
  if (!canShare()) {
    download(file);
    return;
  }
  const openedAt = performance.now();
  navigator.share({ files: [file] }).catch((error) => {
    // The same error comes for Cancel, and at once where there is nothing to share with.
    const wasShown = performance.now() - openedAt > QUICKEST_CANCEL_MS;
    if (error.name === "AbortError" && wasShown) toast(say("not_sent"));
    else download(file);
  });
}
