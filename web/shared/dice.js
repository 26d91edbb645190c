// Fair dice, and how they look.

import { el } from "./dom.js";
import { faceName, GAME } from "./game.js";

export function rollDie() {
  // Numbers past the last whole multiple of the sides would favor the low faces.
  const limit = 2 ** 32 - (2 ** 32 % GAME.sides);
  for (;;) {
    const [number] = crypto.getRandomValues(new Uint32Array(1));
    if (number < limit) return (number % GAME.sides) + 1;
  }
}

/** dice.css draws the pips, the numeral or the name. */
export const dieFace = (face) =>
  el("span.die", { "data-face": face && faceName(face), "aria-hidden": true });
