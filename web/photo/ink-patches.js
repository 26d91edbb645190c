// @ts-check
// Finds patches of connected ink in a picture.

/**
 * @import { Picture } from "./types.js"
 * @typedef {number[]} Patch A patch lists its pixels, each as its index in the picture.
 * @typedef {object} Bounds The right and the bottom lie just outside the patch.
 * @property {number} left
 * @property {number} top
 * @property {number} right
 * @property {number} bottom
 * @property {number} width
 * @property {number} height
 * @property {number} inkedPixels
 */

/**
 * Return the patches of pixels that are at least this dark. Pixels up to `reach` apart are
 * connected.
 * @param {Picture} ink
 * @param {number} leastDarkness
 * @returns {Patch[]}
 */
export function patchesOf({ width, height, pixels }, leastDarkness, reach = 1) {
  const isVisited = new Uint8Array(pixels.length);
  const patches = [];
  for (let start = 0; start < pixels.length; start++) {
    if (isVisited[start] || pixels[start] < leastDarkness) continue;
    const patch = [start];
    isVisited[start] = 1;
    // The patch grows while it is walked, until none of its pixels has a new neighbor.
    for (const pixel of patch) {
      const x = pixel % width;
      const y = Math.floor(pixel / width);
      const lastX = Math.min(x + reach, width - 1);
      const lastY = Math.min(y + reach, height - 1);
      for (let nearY = Math.max(y - reach, 0); nearY <= lastY; nearY++) {
        for (let nearX = Math.max(x - reach, 0); nearX <= lastX; nearX++) {
          const neighbor = nearY * width + nearX;
          if (!isVisited[neighbor] && pixels[neighbor] >= leastDarkness) patch.push(neighbor);
          isVisited[neighbor] = 1;
        }
      }
    }
    patches.push(patch);
  }
  return patches;
}

/**
 * Return the smallest upright rectangle around a patch.
 * @param {Patch} patch
 * @param {number} pictureWidth
 * @returns {Bounds}
 */
export function boundsOf(patch, pictureWidth) {
  let left = Infinity;
  let top = Infinity;
  let right = 0;
  let bottom = 0;
  for (const pixel of patch) {
    const x = pixel % pictureWidth;
    const y = Math.floor(pixel / pictureWidth);
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + 1);
    bottom = Math.max(bottom, y + 1);
  }
  const width = right - left;
  const height = bottom - top;
  return { left, top, right, bottom, width, height, inkedPixels: patch.length };
}
