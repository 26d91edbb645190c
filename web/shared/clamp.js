// @ts-check
// Keeps a number within limits.

/**
 * Return the value, or the nearer limit if the value lies outside the two.
 * @param {number} value
 * @param {number} lowest
 * @param {number} highest
 */
export const clamp = (value, lowest, highest) => Math.min(Math.max(value, lowest), highest);
