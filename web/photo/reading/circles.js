// How many of the printed circles in a box are ticked. They stand three to a line, in its middle.

import { range, sum } from "../../shared/game.js";
import { inkOf, paperOf } from "../ink.js";
import { cornersOf, flatten, flattenTo, quantile } from "../picture.js";

const CIRCLES_ACROSS = 3;
/** As a share of the distance between two circles. */
const CIRCLE_RADIUS = 0.38;
/** In a picture of a box this small, even a circle that is colored in is thin enough to be ink. */
const COARSE_SIDE = 20;

/** Like `inkOf`, but with blots as well as strokes. */
function blotsOf(picture) {
  const paper = paperOf(flattenTo(picture, cornersOf(picture), COARSE_SIDE));
  return inkOf(picture, 0.01, flatten(paper, cornersOf(paper), picture.width, picture.height));
}

/** `pen` is the darkness of the pad's writing. A smudge is fainter, or wider than a stroke. */
export function readCircles({ photo, corners, row }, pen) {
  const picture = flattenTo(photo, corners, 120);
  const { width, height, pixels: strokes } = inkOf(picture);
  const blots = blotsOf(picture).pixels;
  const count = row.values.at(-1);
  const [across, down] = [Math.min(count, CIRCLES_ACROSS), Math.ceil(count / CIRCLES_ACROSS)];
  const ring = (circle, step, share, pixels = strokes) =>
    range(32).map((spoke) => {
      const [angle, radius] = [(spoke * Math.PI) / 16, share * CIRCLE_RADIUS];
      const x =
        width / 2 + ((circle % across) - (across - 1) / 2 + radius * Math.cos(angle)) * step;
      const line = Math.floor(circle / across) - (down - 1) / 2;
      const y = height / 2 + (line + radius * Math.sin(angle)) * step;
      return pixels[Math.floor(y) * width + Math.floor(x)];
    });
  const inkOnRings = (step) => sum(range(count).flatMap((circle) => ring(circle, step, 1)));
  const widest = Math.min(width / across, height / down);
  const steps = range(60).map((less) => widest * (1 - less / 80));
  const step = steps.reduce((best, own) => (inkOnRings(own) > inkOnRings(best) ? own : best));
  const within = (circle) => [0.2, 0.4, 0.55].flatMap((share) => ring(circle, step, share));
  const hits = (darkness) =>
    range(count).map((circle) => within(circle).filter((ink) => ink > darkness).length);
  // A circle that is colored in hides its ring, so it is sized by where its darkness ends.
  const edgeAt = (own) =>
    sum(
      range(count).map((n) => sum(ring(n, own, 0.9, blots)) - sum(ring(n, own, 1.3, blots)) || 0),
    );
  const edges = steps.map(edgeAt);
  const blotStep = steps[edges.indexOf(Math.max(...edges))];
  const fills = range(count).map((circle) => {
    const inside = [0.2, 0.4, 0.55].flatMap((share) => ring(circle, blotStep, share, blots));
    return quantile(inside, 0.4);
  });
  const darkest = Math.max(0.55 * pen, 0.2);
  const ticks = hits(darkest).filter((hit, circle) => hit > 3 || fills[circle] > darkest).length;
  // A tick may be faint, or may miss its circle.
  const outside = range(count).flatMap((circle) =>
    [1.45, 1.8].flatMap((share) => ring(circle, step, share)),
  );
  const isMissed = !ticks && outside.filter((ink) => ink > 0.8 * pen).length > 1;
  const faintest = 0.3 * pen + 0.05;
  const faintTicks = hits(faintest).filter((hit, circle) => hit > 2 || fills[circle] > faintest);
  const isOdd = isMissed || faintTicks.length !== ticks;
  return { readings: [{ text: String(ticks || ""), chance: 1 }], isOdd };
}
