// The ruled grid inside an outline, whatever game it is for and whichever way up it lies.

import { range } from "../../shared/game.js";
import { grown, hullOf, pointIn, sidesOf } from "../geometry.js";
import { inkOf } from "../ink.js";
import { flattenTo, quantile, smoothed, transposed } from "../picture.js";
import { faintestInk, linesAcross, stretchOf } from "./lines.js";

const FLAT_SIDE = 1400;
/** The lines of a far pad would no longer be thin if it were enlarged more than this. */
const MOST_ENLARGED = 1.6;
/**
 * The first is quick, and finds most grids. A curled pad bulges past its corners, and the lines of
 * a dim or blurred one show only once the picture is smoothed along them.
 */
export const WAYS_TO_LOOK = [
  { margin: 0.09, strip: 16, smoothing: 0, slack: 0 },
  { margin: 0.2, strip: 6, smoothing: 0, slack: 0 },
  { margin: 0.09, strip: 16, smoothing: 4, slack: 0 },
  { margin: 0.09, strip: 16, smoothing: 8, slack: 0.02 },
];
const DRAWN = 0.8;
/** How far past the frame to look for a line that goes on, in pixels. */
const PAST_THE_FRAME = [5, 28];

/** Where a line meets one that runs the other way, measured along the first. */
const meeting = (line, other) => other(line(other(line(other(FLAT_SIDE / 4)))));

/** The lines that run one way, each with its stretches between those that run the other way. */
function measured({ ink, faintest, lines }, others) {
  return lines.map((line) => {
    const stops = others.map((other) => meeting(line, other));
    const between = (from, to) => stretchOf(ink, faintest, line, from, to);
    const stretches = stops.slice(1).map((stop, index) => between(stops[index], stop));
    const drawn = stretches.map(({ share }) => share > DRAWN);
    const weights = stretches.filter((_, index) => drawn[index]).map(({ weight }) => weight);
    const past = (stop, way) => between(...PAST_THE_FRAME.map((far) => stop + way * far));
    const beyond = [past(stops[0], -1), past(stops.at(-1), 1)];
    return { line, drawn, weight: quantile(weights, 0.5) ?? 0, beyond };
  });
}

const isMostlyDrawn = ({ drawn }) => drawn.filter(Boolean).length >= 0.45 * drawn.length;

/** A crease goes on past the frame, and is as dark there. */
const isCrease = ({ weight, beyond }) =>
  beyond.every((past) => past.share > 0.5 && past.weight > 0.6 * weight);

const heavyOnes = (lines) => {
  const heaviest = quantile(
    lines.map(({ weight }) => weight),
    1,
  );
  return lines.filter(({ weight }) => weight > 0.45 * heaviest);
};

/** From one side of the frame to the other: heavy lines, joined to the rest by heavy lines. */
function framed(own, others) {
  const [heavy, heavyOthers] = [heavyOnes(own), heavyOnes(others)];
  const crossing = (lines, gap) => lines.filter(({ drawn }) => drawn[gap]).length;
  // Where thumbs hide the sides of the frame, the thin lines still show that the grid goes on.
  const isJoined = (gap) =>
    crossing(heavyOthers, gap) > 1 || crossing(others, gap) >= Math.max(others.length / 2, 3);
  const first = own.findIndex((line, index) => heavy.includes(line) && isJoined(index));
  const last = own.findLastIndex((line, index) => heavy.includes(line) && isJoined(index - 1));
  return first < 0 ? [] : own.slice(first, last + 1);
}

/** The thin printed lines are all alike, so a much fainter one is something else. */
function printedOnes(lines) {
  const heavy = heavyOnes(lines);
  const thin = lines.filter((line) => !heavy.includes(line)).map(({ weight }) => weight);
  const isFaint = ({ weight }) => weight < 0.55 * quantile(thin, 0.5);
  const drawn = lines.filter(isMostlyDrawn);
  const sure = drawn.filter((line) => !isCrease(line) && !isFaint(line));
  const gap = (a, b) => Math.abs(a.line(FLAT_SIDE / 4) - b.line(FLAT_SIDE / 4));
  const gaps = sure.slice(1).map((line, index) => gap(line, sure[index]));
  // A crease that leaves a whole row on each side lies on a printed line, and hides it.
  const hidesALine = (line) => sure.every((own) => gap(line, own) > 0.7 * quantile(gaps, 0.5));
  return drawn.filter((line) => sure.includes(line) || hidesALine(line));
}

/** The margin around a lopsided outline may reach to the horizon, or come back from beyond it. */
const isSensible = (area, { width, height }) =>
  hullOf(area).length === 4 && area.every(([x, y]) => Math.hypot(x, y) < 3 * (width + height));

const PRUNINGS = [(own) => own.filter(isMostlyDrawn), framed, printedOnes, (own) => own];

/**
 * Null if there is none. `nodes[row][column]` is where two lines meet in the photo, and `shares`
 * is the same on the flattened pad. `across` and `down` are the lines, as `measured` gives them.
 */
export function gridIn(photo, outline, { margin, strip, smoothing, slack } = WAYS_TO_LOOK[0]) {
  const area = grown(outline, margin);
  if (!isSensible(area, photo)) return null;
  const side = Math.min(FLAT_SIDE, MOST_ENLARGED * Math.max(...sidesOf(area)));
  const flat = flattenTo(photo, area, side);
  if (Math.min(flat.width, flat.height) < Math.max(side / 8, 40)) return null;
  const ink = inkOf(smoothing ? smoothed(flat, smoothing) : flat, smoothing ? 0.04 : 0.15);
  const turned = smoothing ? inkOf(smoothed(transposed(flat), smoothing), 0.04) : transposed(ink);
  const ways = [];
  for (const own of [ink, turned]) {
    const faintest = faintestInk(smoothing ? own : ink) - slack;
    ways.push({ ink: own, faintest, lines: linesAcross(own, faintest, strip) });
  }
  let found;
  for (const prune of PRUNINGS) {
    if (ways.some(({ lines }) => lines.length < 3)) return null;
    found = ways.map((way, index) => measured(way, ways[1 - index].lines));
    for (const [index, way] of ways.entries()) {
      way.lines = prune(found[index], found[1 - index]).map(({ line }) => line);
    }
  }
  const [across, down] = found;
  const shares = across.map((row) =>
    down.map((column) => [
      (meeting(row.line, column.line) + 0.5) / ink.width,
      (meeting(column.line, row.line) + 0.5) / ink.height,
    ]),
  );
  const nodes = shares.map((row) => row.map((share) => pointIn(area, ...share)));
  return { nodes, shares, across, down };
}

/** A quarter turn: the bottom row becomes the left column. */
export function turnedGrid({ nodes, shares, across, down }) {
  const turn = (table) => range(down.length).map((x) => table.map((row) => row[x]).reverse());
  return {
    nodes: turn(nodes),
    shares: turn(shares),
    across: down.map((line) => ({ ...line, drawn: [...line.drawn].reverse() })),
    down: [...across].reverse(),
  };
}

/** Upside down with its labels still on the left, as a mirror shows a pad that is turned over. */
export const mirroredGrid = ({ nodes, shares, across, down }) => ({
  nodes: [...nodes].reverse(),
  shares: [...shares].reverse(),
  across: [...across].reverse(),
  down: down.map((line) => ({ ...line, drawn: [...line.drawn].reverse() })),
});

/** Whether its lines go on past its edge, so that there may be more of it. */
export function goesOn({ across, down }) {
  const goOn = (lines, end) =>
    lines.filter(({ beyond }) => beyond[end].share > DRAWN).length > lines.length / 2;
  return [across, down].some((own) => goOn(own, 0) || goOn(own, 1));
}

export const leaves = ({ nodes }, { width, height }) =>
  nodes.flat().some(([x, y]) => Math.min(x, y, width - x, height - y) < 3);
