// Ink is whatever is thin and darker than the paper around it. Shadows and wide things are not.

import { newPicture } from "./picture.js";

/** Ink is no wider than twice this many pixels. */
const REACH = 5;

/** The greater of two integers that are not negative, with no branch for a processor to guess. */
const greater = (a, b) => (a - ((a - b) & ((a - b) >> 31))) | 0;

/** Each pixel becomes the greatest within `REACH` steps of it. `spare` is written over. */
function spread(bits, spare, step) {
  for (let i = step; i < bits.length - step; i++) {
    spare[i] = greater(greater(bits[i - step], bits[i]), bits[i + step]);
  }
  const far = (REACH - 1) * step;
  for (let i = far; i < bits.length - far; i++) {
    const before = greater(spare[i - far], spare[i - step]);
    bits[i] = greater(before, greater(spare[i + step], spare[i + far]));
  }
}

/** Each pixel becomes the negative of the lightest one near it. */
function negatedLightest({ width, height, pixels }) {
  // A black border spares the loops from looking out for the edges.
  const stride = width + REACH;
  const bordered = new Float32Array(stride * (height + 2 * REACH));
  for (let y = 0; y < height; y++) {
    bordered.set(pixels.subarray(y * width, (y + 1) * width), (y + REACH) * stride);
  }
  // The bits of floats that are not negative sort as the floats do, and compare much faster.
  const bits = new Int32Array(bordered.buffer);
  const spare = new Int32Array(bits.length);
  spread(bits, spare, 1);
  spread(bits, spare.fill(0), stride);
  const negative = new Float32Array(spare.buffer, 0, pixels.length);
  for (let y = 0; y < height; y++) {
    const start = (y + REACH) * stride;
    for (let x = 0; x < width; x++) negative[y * width + x] = Math.max(1 - bordered[start + x], 0);
  }
  return { width, height, pixels: negative };
}

/** The picture as it would be with nothing written on it. */
export const paperOf = (picture) => negatedLightest(negatedLightest(picture));

/** From 0 on paper to 1 for black. What is darker than `dimmest` counts for less. */
export function inkOf(picture, dimmest = 0.01, paper = paperOf(picture)) {
  const ink = newPicture(picture.width, picture.height);
  for (let i = 0; i < ink.pixels.length; i++) {
    ink.pixels[i] =
      Math.max(paper.pixels[i] - picture.pixels[i], 0) / Math.max(paper.pixels[i], dimmest);
  }
  return ink;
}
