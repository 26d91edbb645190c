// @ts-check
// Shows an arrow at each edge of the choices, or of the pad, beyond which more rows lie.

import { byId } from "../shared/dom.js";

/** Less than this is only padding or rounding, and hides nothing to read. */
const LEAST_HIDDEN_PX = 8;

/** Mark the match with the directions in which the rows that are showing can be scrolled. */
export function showScrollHints() {
  const elements = ["match", "choices", "play-sheet"].map(byId);
  const [match, choices, pad] = /** @type {HTMLElement[]} */ (elements);
  const rows = choices.offsetParent ? choices : pad;
  const hiddenBelow = rows.scrollHeight - rows.clientHeight - rows.scrollTop;
  match.classList.toggle("more-above", rows.scrollTop >= LEAST_HIDDEN_PX);
  match.classList.toggle("more-below", hiddenBelow >= LEAST_HIDDEN_PX);
}
