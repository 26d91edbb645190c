// Following the printed lines from left to right, so that a fold or a curl bends them freely.

import { quantile } from "../picture.js";

/** How far a line may rise or fall from one strip to the next. Narrow strips follow a curl. */
const STEEPEST = 2;
/** No two printed lines are this close. Underlining is. */
const LINE_REACH = 15;
const LEAST_COVER = 0.4;
/** What runs right across the margins is a crease, and may have a printed line close by. */
const [CREASE_COVER, CREASE_REACH] = [0.94, 4];
const MOST_LINES = 90;

/** How dark a pixel must be to stand out from the grain of this picture. */
export function faintestInk({ pixels }) {
  const samples = new Float32Array(Math.ceil(pixels.length / 97)).map((_, i) => pixels[i * 97]);
  return 0.045 + quantile(samples, 0.5);
}

/** For each upright strip and each height: over 1 where a thin line runs right across, else 0. */
function crossings({ width, height, pixels }, faintest, stripWidth) {
  return Array.from({ length: Math.floor(width / stripWidth) }, (_, strip) => {
    const [mean, unbroken] = [new Float32Array(height), new Uint8Array(height)];
    for (let y = 1; y < height - 1; y++) {
      let gaps = 0;
      let total = 0;
      for (let i = y * width + strip * stripWidth, end = i + stripWidth; i < end; i++) {
        total += pixels[i];
        if (gaps > 1) continue;
        if (pixels[i] < faintest && pixels[i - width] < faintest && pixels[i + width] < faintest)
          gaps++;
      }
      mean[y] = total / stripWidth;
      unbroken[y] = gaps < 2 ? 1 : 0;
    }
    const isThin = (y) => mean[y] > 1.3 * Math.max(mean[y - 5], mean[y + 5]);
    return mean.map((own, y) => (unbroken[y] && isThin(y) ? 1 + own : 0));
  });
}

/** The height in each strip of the path that gathers the most. */
function bestPath(gains) {
  const height = gains[0].length;
  const steps = gains.map(() => new Int8Array(height));
  let gathered = new Float32Array(height);
  for (const [strip, gain] of gains.entries()) {
    const next = new Float32Array(height).fill(-1e9);
    for (let y = STEEPEST; y < height - STEEPEST; y++) {
      let best = -1e9;
      let bestStep = 0;
      for (let step = -STEEPEST; step <= STEEPEST; step++) {
        const total = gathered[y + step] + gain[y] - 0.15 * step * step;
        if (total <= best) continue;
        best = Math.fround(total);
        bestStep = step;
      }
      next[y] = best;
      steps[strip][y] = bestStep;
    }
    gathered = next;
  }
  const path = [gathered.indexOf(Math.max(...gathered))];
  for (let strip = gains.length - 1; strip > 0; strip--)
    path.unshift(path[0] + steps[strip][path[0]]);
  return path;
}

/** A line is a function from x to y. They come from the top down, and never cross. */
export function linesAcross(ink, faintest, stripWidth) {
  const gains = crossings(ink, faintest, stripWidth);
  const paths = [];
  while (paths.length < MOST_LINES) {
    const path = bestPath(gains);
    const cover = path.filter((y, strip) => gains[strip][y] > 0).length / path.length;
    if (cover < LEAST_COVER) break;
    paths.push(path);
    const reach = cover > CREASE_COVER ? CREASE_REACH : LINE_REACH;
    for (const [strip, y] of path.entries()) {
      gains[strip].fill(-9, Math.max(y - reach, 0), y + reach + 1);
    }
  }
  return paths
    .sort((a, b) => a[a.length >> 1] - b[b.length >> 1])
    .map((path) => (x) => {
      const place = Math.min(Math.max(x / stripWidth - 0.5, 0), path.length - 1.001);
      const strip = Math.floor(place);
      return path[strip] + (path[strip + 1] - path[strip]) * (place - strip);
    });
}

/** A stretch of a line: the `share` of it that is inked, and how much ink makes its `weight`. */
export function stretchOf({ width, height, pixels }, faintest, line, from, to) {
  const [peaks, weights] = [[], []];
  for (let x = Math.round(Math.min(from, to)) + 3; x <= Math.max(from, to) - 3; x += 2) {
    const y = Math.min(Math.max(Math.round(line(x)), 4), height - 5);
    let [peak, weight] = [0, 0];
    for (let step = -4; step <= 4 && x >= 0 && x < width; step++) {
      const darkness = pixels[(y + step) * width + x];
      if (Math.abs(step) < 4) peak = Math.max(peak, darkness);
      weight += Math.max(darkness - faintest + 0.04, 0);
    }
    peaks.push(peak);
    weights.push(weight);
  }
  const share = peaks.filter((peak) => peak > faintest).length / (peaks.length || 1);
  return { share, weight: quantile(weights, 0.5) ?? 0 };
}
