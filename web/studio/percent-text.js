// @ts-check
// Writes chances for the Balance card.

/** A chance this near to 0 or to 1 differs from it only by rounding error. */
const ROUNDING_ERROR = 1e-12;
// Beyond these, one decimal would show as 0.0% or 100.0%.
const LOWEST_SHOWN = 0.0005;
const HIGHEST_SHOWN = 0.9995;

/**
 * Write a chance as a percentage, without making what is only rare look impossible, or the reverse.
 * @param {number} chance
 */
export function percentText(chance) {
  if (chance > ROUNDING_ERROR && chance < LOWEST_SHOWN) return "under 0.1%";
  if (chance > HIGHEST_SHOWN && chance < 1 - ROUNDING_ERROR) return "over 99.9%";
  return `${(100 * chance).toFixed(1)}%`;
}
