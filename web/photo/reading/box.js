// What one box says, from its picture alone.

import { UNKNOWN } from "../../shared/cells.js";
import { grown, partOf } from "../geometry.js";
import { inkOf, paperOf } from "../ink.js";
import { flatten, flattenTo, quantile } from "../picture.js";
import { explains, shapeOf } from "./ink-shape.js";
import { model, slicesOf } from "./network.js";
import { spellingsOf } from "./spelling.js";

/** Writing strays over the lines. As a share of a box's shorter side, like the next. */
const BOX_MARGIN = 0.16;
/** So much of a box's edge is taken by its lines. */
const BOX_EDGE = 0.1;
/** A first look that is less sure than this is followed by others. */
const SURE_AT_A_GLANCE = 0.9;
/** The room around the writing, and the margin at the sides, where a line can pass for a 1. */
const LOOKS = [
  [1, 0.02],
  [0.84, 0.02],
  [1.25, BOX_MARGIN],
];
/** Paper this much darker than the rest of its box is covered, and nothing there is sure. */
const COVERED = 0.35;
/** The share of a stroke that is away from its edges. */
const FAT = 0.3;
const LEAST_CHANCE = 1e-7;
const [TOO_DARK, TOO_BLURRED] = [0.06, 7];

/** The span that holds all but specks of the ink, as shares of the box. */
function extentOf(counts) {
  const inked = [...counts.keys()].filter((place) => counts[place] > 1);
  return inked.length ? [inked[0] / counts.length, (inked.at(-1) + 1) / counts.length] : null;
}

/** `extents` of the writing across and down, or null if none is seen, within the box's lines. */
export function writingIn({ photo, corners }) {
  const inside = grown(corners, -BOX_EDGE);
  const picture = flattenTo(photo, inside, 96);
  const paper = paperOf(picture);
  const ink = inkOf(picture, 0.01, paper);
  const { width, height, pixels } = ink;
  const darkness = Math.max(0.35 * quantile(pixels, 1), 0.07 + 1.5 * quantile(pixels, 0.5));
  const counts = [new Uint8Array(width), new Uint8Array(height)];
  for (let i = 0; i < pixels.length; i++) {
    if (pixels[i] < darkness) continue;
    counts[0][i % width]++;
    counts[1][Math.floor(i / width)]++;
  }
  const extents = counts.map(extentOf);
  const [dimmest, lightest] = [0.06, 1].map((share) => quantile(paper.pixels, share));
  return {
    sides: [width, height],
    extents: extents.some(Boolean) ? extents : null,
    isCovered: dimmest < COVERED * lightest,
    isMurky: lightest < TOO_DARK || blurOf(picture, paper, ink) > TOO_BLURRED,
    shape: shapeOf(ink, darkness),
  };
}

/** How many pixels the darkest stroke takes to fade into paper. */
function blurOf({ width, pixels }, paper, ink) {
  let [steepest, deepest] = [0, 0];
  for (let i = width; i < pixels.length; i++) {
    if (ink.pixels[i] < 0.15) continue;
    const step = Math.max(
      Math.abs(pixels[i] - pixels[i - 1]),
      Math.abs(pixels[i] - pixels[i - width]),
    );
    [steepest, deepest] = [
      Math.max(steepest, step),
      Math.max(deepest, paper.pixels[i] - pixels[i]),
    ];
  }
  return deepest / (steepest || 1);
}

/** The part of a box that the network is shown: around the writing, and twice as wide as high. */
function windowOn(corners, { sides, extents }, room, beside) {
  const inside = grown(corners, -BOX_EDGE);
  const short = Math.min(...sides) / (1 - 2 * BOX_EDGE);
  const margins = [beside, BOX_MARGIN].map((share) => (BOX_EDGE + share) * short);
  const spans = sides.map((side, axis) => (extents?.[axis] ?? [0, 1]).map((share) => share * side));
  const [wide, high] = spans.map(([from, to]) => to - from);
  const fitting = Math.min(Math.max(sides[0] / 2 + margins[1], 1.5 * high), 1.9 * high);
  const height = Math.min(Math.max(fitting, 0.55 * short), sides[1] + 2 * margins[1]) * room;
  const sizes = [Math.max(2 * height, 1.2 * wide + 0.1 * short), Math.max(height, high * 1.1)];
  const [[left, right], [top, bottom]] = sides.map((side, axis) => {
    const margin = margins[axis];
    const size = Math.min(sizes[axis], side + 2 * margin);
    const centered = (spans[axis][0] + spans[axis][1] - size) / 2;
    const from = Math.min(Math.max(centered, -margin), side + margin - size);
    return [from / side, (from + size) / side];
  });
  return partOf(inside, left, top, right, bottom);
}

/** As `as_ink` in training/boxes.py: the darkest ink in the middle becomes black. */
function lookAt(photo, corners) {
  const { width, height, signs } = model();
  const ink = inkOf(flatten(photo, corners, width, height));
  const isMiddle = (i) =>
    Math.abs((i % width) + 0.5 - width / 2) < width / 2 - 10 &&
    Math.abs(Math.floor(i / width) + 0.5 - height / 2) < height / 2 - 8;
  const darkest = Math.max(0.25, ...ink.pixels.filter((_, i) => isMiddle(i)));
  // A dim photo's grain would be read as well.
  const grain = Math.min(1.5 * quantile(ink.pixels, 0.5), darkest / 2);
  const shades = ink.pixels.map((shade) => within((shade - grain) / (darkest - grain)));
  return spellingsOf(slicesOf({ width, height, pixels: thinned(shades, width) }), signs);
}

const within = (share) => Math.min(Math.max(share, 0), 1);

/** The network learned a ballpoint's line, so a marker's or a blurred one is pared down to it. */
function thinned(pixels, width) {
  const isInk = (i) => pixels[i] > 0.5;
  const isInside = (i) => [0, 1, -1, width, -width].every((step) => isInk(i + step));
  const places = [...pixels.keys()].filter(isInk);
  if (!(places.filter(isInside).length > FAT * places.length)) return pixels;
  const lightest = (i) => Math.min(pixels[i], pixels[i + 1] ?? 0, pixels[i + width] ?? 0);
  const pared = pixels.map((_, i) => lightest(i) ** 1.5);
  const darkest = Math.max(...pared);
  return pared.map((shade) => shade / darkest);
}

/** A spelling as a person would type it. A cross may be a tick where bonuses are ticked. */
function typedFor(spelling, row) {
  if (/^(-?[1-9]\d*|0\d?)$/.test(spelling)) return String(Number(spelling));
  if (/^✓*$/.test(spelling) || (row.kind === "joker" && /^x+$/.test(spelling))) return spelling;
  return /^[-/x]$/.test(spelling) ? "0" : UNKNOWN;
}

/**
 * `readings` are each `{ text, chance }`, the likeliest first, and a blank box has the text "".
 * `isOdd` if the picture itself calls for a look, however sure the network is.
 */
export function readBox(box, writing = writingIn(box)) {
  const [chances, looks] = [new Map(), []];
  for (const look of LOOKS) {
    looks.push(lookAt(box.photo, windowOn(box.corners, writing, ...look)));
    if (looks[0][0][1] > SURE_AT_A_GLANCE) break;
  }
  if (!writing.extents) looks.push(...looks.map(() => [["", 1]]));
  if (writing.isCovered) looks.push(...looks.map(() => [[UNKNOWN, 0.7]]));
  for (const [spelling, chance] of looks.flat()) {
    const text = typedFor(spelling, box.row);
    chances.set(text, (chances.get(text) ?? 0) + chance / looks.length);
  }
  const readings = [...chances]
    .map(([text, chance]) => ({ text, chance }))
    .filter(({ chance }) => chance > LEAST_CHANCE)
    .sort((a, b) => b.chance - a.chance);
  const [spelling] = looks.flat().find(([own]) => typedFor(own, box.row) === readings[0].text);
  const isUnexplained = writing.extents && !explains(spelling, writing.shape);
  return { readings, isOdd: Boolean(writing.isCovered || writing.isMurky || isUnexplained) };
}
