// Gray pictures: `{ width, height, pixels }`, with 0 for black and 1 for white.

import { clamp } from "../shared/clamp.js";
import { projection, sidesOf } from "./geometry.js";

/**
 * A flattened pixel is the mean of at most this many looks each way. Corners that are nearly in
 * line have a margin that reaches toward the horizon, and would otherwise take millions.
 */
const MOST_LOOKS = 6;

export const newPicture = (width, height) => ({
  width,
  height,
  pixels: new Float32Array(width * height),
});

export const cornersOf = ({ width, height }) => [
  [0, 0],
  [width, 0],
  [width, height],
  [0, height],
];

/** From the red, green, blue and opacity of each pixel, as a canvas gives them. */
export function grayPicture({ width, height, data }) {
  const picture = newPicture(width, height);
  for (let i = 0; i < width * height; i++) {
    picture.pixels[i] = (0.3 * data[4 * i] + 0.59 * data[4 * i + 1] + 0.11 * data[4 * i + 2]) / 255;
  }
  return picture;
}

/** What lies between four corners, clockwise from the top left, as a rectangle. */
export function flatten({ width: across, height: down, pixels }, corners, width, height) {
  const [a, b, c, d, e, f, g, h] = projection(corners);
  const flat = newPicture(width, height);
  const looks = (length, side) => clamp(Math.round(length / side), 1, MOST_LOOKS);
  const [top, left] = sidesOf(corners);
  const [wide, high] = [looks(top, width), looks(left, height)];
  const [weight, step] = [1 / (wide * high), 1 / (width * wide)];
  const [lastX, lastY] = [across - 1.001, down - 1.001];
  for (let row = 0; row < height * high; row++) {
    const v = (row + 0.5) / (height * high);
    const start = Math.floor(row / high) * width;
    for (let column = 0, look = 0.5; column < width; column++) {
      let total = 0;
      for (let n = 0; n < wide; n++, look++) {
        const u = look * step;
        const nearness = 1 / (g * u + h * v + 1);
        // Comparisons are quicker here than Math.min and Math.max, and they turn NaN into 0.
        let x = (a * u + b * v + c) * nearness - 0.5;
        let y = (d * u + e * v + f) * nearness - 0.5;
        if (!(x > 0)) x = 0;
        if (!(y > 0)) y = 0;
        if (x > lastX) x = lastX;
        if (y > lastY) y = lastY;
        const i = (y | 0) * across + (x | 0);
        const right = x - (x | 0);
        const upper = pixels[i] + (pixels[i + 1] - pixels[i]) * right;
        const lower = pixels[i + across] + (pixels[i + across + 1] - pixels[i + across]) * right;
        total += upper + (lower - upper) * (y - (y | 0));
      }
      flat.pixels[start + column] += total * weight;
    }
  }
  return flat;
}

/** In its own shape, with `side` pixels along its longer side. */
export function flattenTo(picture, corners, side) {
  const sides = sidesOf(corners);
  const [width, height] = sides.map((own) => Math.ceil((own * side) / Math.max(...sides)));
  return flatten(picture, corners, width, height);
}

export function transposed({ width, height, pixels }) {
  const turned = newPicture(height, width);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) turned.pixels[x * height + y] = pixels[y * width + x];
  }
  return turned;
}

/** The value that would stand this share of the way along if they were sorted (quickselect). */
export function quantile(values, share) {
  const list = new Float32Array(values);
  const place = Math.floor((list.length - 1) * share);
  let first = 0;
  let last = list.length - 1;
  while (first < last) {
    const pivot = list[(first + last) >> 1];
    let low = first;
    let high = last;
    while (low <= high) {
      while (list[low] < pivot) low++;
      while (list[high] > pivot) high--;
      if (low > high) break;
      const swapped = list[low];
      list[low++] = list[high];
      list[high--] = swapped;
    }
    if (high < place) first = low;
    if (place < low) last = high;
  }
  return list[place];
}

/** What a person is shown for each 1024th of the paper's lightness. */
const SHADES = Uint8ClampedArray.from({ length: 1025 }, (_, step) => (step / 1024) ** 1.4 * 255);

/** For a person to look at, so the paper is made white. It has a byte for each pixel. */
export function printOf({ width, height, pixels }) {
  const white = quantile(pixels, 0.9) || 1;
  const shades = new Uint8Array(pixels.length);
  for (let i = 0; i < shades.length; i++) {
    shades[i] = SHADES[Math.round(Math.min(pixels[i] / white, 1) * 1024)];
  }
  return { width, height, shades };
}

/** Each pixel becomes the mean of those up to `reach` beside it, and of those just above and below. */
export function smoothed({ width, height, pixels }, reach) {
  const result = newPicture(width, height);
  for (let y = 0; y < height; y++) {
    const rows = [Math.max(y - 1, 0), y, Math.min(y + 1, height - 1)].map((row) => row * width);
    const at = (x) => {
      const within = Math.min(Math.max(x, 0), width - 1);
      return pixels[rows[0] + within] + pixels[rows[1] + within] + pixels[rows[2] + within];
    };
    let total = 0;
    for (let x = -reach; x < reach; x++) total += at(x);
    for (let x = 0; x < width; x++) {
      total += at(x + reach);
      result.pixels[y * width + x] = total / (6 * reach + 3);
      total -= at(x - reach);
    }
  }
  return result;
}
