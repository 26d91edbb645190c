// @ts-check
// Patches of connected ink.

/**
 * @typedef {{width: number, height: number, pixels: Float32Array}} Picture
 * @typedef {[number, number]} Point
 */

/**
 * Each as the places of its pixels. Pixels up to `reach` apart are connected.
 * @type {(ink: Picture, darkness: number, reach?: number) => number[][]}
 */
export function patchesOf({ width, height, pixels }, darkness, reach = 1) {
  const seen = new Uint8Array(pixels.length);
  const patches = [];
  for (let start = 0; start < pixels.length; start++) {
    if (seen[start] || pixels[start] < darkness) continue;
    const patch = [start];
    seen[start] = 1;
    for (const i of patch) {
      const [x, y] = [i % width, Math.floor(i / width)];
      for (let down = Math.max(y - reach, 0); down <= Math.min(y + reach, height - 1); down++) {
        for (let over = Math.max(x - reach, 0); over <= Math.min(x + reach, width - 1); over++) {
          const near = down * width + over;
          if (!seen[near] && pixels[near] >= darkness) patch.push(near);
          seen[near] = 1;
        }
      }
    }
    patches.push(patch);
  }
  return patches;
}

/**
 * The rectangle around a patch, in a picture so wide.
 * @param {number[]} patch
 * @param {number} width
 */
export function boundsOf(patch, width) {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (const i of patch) {
    const [x, y] = [i % width, Math.floor(i / width)];
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + 1), Math.max(bottom, y + 1)];
  }
  return { left, top, right, bottom, wide: right - left, high: bottom - top, area: patch.length };
}
