// The network that training/ makes: convolutions that turn a box into a chance for each sign in
// each upright slice of it. A layer's numbers are stored pixel by pixel, with channels side by side.

import { readPageJson } from "../../shared/page-json.js";

let unpacked;

export function model() {
  unpacked ??= unpack(readPageJson("model"));
  return unpacked;
}

function unpack({ alphabet, layers, ...rest }) {
  const levels = Object.fromEntries([...alphabet].map((letter, index) => [letter, index - 31]));
  // The file lists one channel after another. Here each input's channels lie side by side.
  const weightsOf = ({ weights, scales }) =>
    new Float32Array(weights.length).map((_, i) => {
      const [channel, input] = [i % scales.length, Math.floor(i / scales.length)];
      return levels[weights[(channel * weights.length) / scales.length + input]] * scales[channel];
    });
  return { ...rest, layers: layers.map((layer) => ({ ...layer, weights: weightsOf(layer) })) };
}

/** Pooled as it goes, and never below `floor`. */
function convolve(input, { kernel, padding, pooling, weights, biases }, floor) {
  const [high, wide] = [input.height, input.width].map(
    (n, i) => n + 2 * padding[i] - kernel[i] + 1,
  );
  const [height, width, depth] = [high / pooling[0], wide / pooling[1], biases.length];
  const pixels = new Float32Array(height * width * depth).fill(floor);
  const size = weights.length / depth;
  const [seen, places, sums] = [
    new Float64Array(size),
    new Int32Array(size),
    new Float64Array(depth),
  ];
  for (let y = 0; y < high; y++) {
    for (let x = 0; x < wide; x++) {
      const count = gather(input, y - padding[0], x - padding[1], kernel, seen, places);
      const at = (Math.floor(y / pooling[0]) * width + Math.floor(x / pooling[1])) * depth;
      for (let channel = 0; channel < depth; channel += 8) {
        weigh(weights, depth, channel, seen, places, count, sums);
      }
      for (let channel = 0; channel < depth; channel++) {
        const value = sums[channel] + biases[channel];
        if (value > pixels[at + channel]) pixels[at + channel] = value;
      }
    }
  }
  return { width, height, depth, pixels };
}

/** Nearly all of a photo's time is spent here, and eight channels at once is much the fastest. */
function weigh(weights, depth, channel, seen, places, count, sums) {
  let a = 0;
  let b = 0;
  let c = 0;
  let d = 0;
  let e = 0;
  let f = 0;
  let g = 0;
  let h = 0;
  for (let i = 0; i < count; i++) {
    const value = seen[i];
    const place = (Math.imul(places[i], depth) + channel) | 0;
    a += value * weights[place];
    b += value * weights[(place + 1) | 0];
    c += value * weights[(place + 2) | 0];
    d += value * weights[(place + 3) | 0];
    e += value * weights[(place + 4) | 0];
    f += value * weights[(place + 5) | 0];
    g += value * weights[(place + 6) | 0];
    h += value * weights[(place + 7) | 0];
  }
  sums[channel] = a;
  sums[channel + 1] = b;
  sums[channel + 2] = c;
  sums[channel + 3] = d;
  sums[channel + 4] = e;
  sums[channel + 5] = f;
  sums[channel + 6] = g;
  sums[channel + 7] = h;
}

/** Lists the numbers under a kernel, leaving out zeroes, which are most of them. */
function gather({ width, height, depth, pixels }, top, left, kernel, seen, places) {
  let count = 0;
  for (let y = Math.max(top, 0); y < Math.min(top + kernel[0], height); y++) {
    const shift = ((y - top) * kernel[1] - left - y * width) * depth;
    const end = (y * width + Math.min(left + kernel[1], width)) * depth;
    for (let i = (y * width + Math.max(left, 0)) * depth; i < end; i++) {
      if (pixels[i] === 0) continue;
      seen[count] = pixels[i];
      places[count++] = i + shift;
    }
  }
  return count;
}

/** For each slice from the left, a score for "nothing new" and then for each of the signs. */
export function slicesOf(ink) {
  const { layers } = model();
  const { width, depth, pixels } = layers.reduce(
    (input, layer) => convolve(input, layer, layer === layers.at(-1) ? -Infinity : 0),
    { ...ink, depth: 1 },
  );
  return Array.from({ length: width }, (_, x) => [...pixels.subarray(x * depth, (x + 1) * depth)]);
}
