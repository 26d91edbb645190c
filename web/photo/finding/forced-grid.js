// @ts-check
// Lays this game's grid where it fits best between four tapped corners, when no grid shows there.

import { clamp } from "../../shared/clamp.js";
import { COLUMNS, GAME, range, sum } from "../../shared/game.js";
import { pointIn } from "../geometry.js";
import { inkOf } from "../ink.js";
import { flatten, quantile, smoothed, transposed } from "../picture.js";

/**
 * @import { Row } from "../../shared/types.js"
 * @import { Picture, Point, RuledGrid } from "../types.js"
 * @typedef {{kind: "head" | "section" | "row", height: number, row?: Row}} Band
 *   A band is the strip of a pad between two neighboring horizontal lines.
 * @typedef {{lines: number[], score: number}} LineFit
 *   Its lines are places on the flattened square, and a higher score is a better fit.
 */

/** The tapped area is flattened to a square with sides of this many pixels. */
const SIDE = 600;
/** Most photos are the right way up, and one that shows nothing is taken to be. */
const BONUS_FOR_UPRIGHT = 0.03;

/** A blurred line shows only once the picture is smoothed this far along it. */
const SMOOTHING_PX = 6;
/** Paper that is darker than this does not make its grain count for more. */
const DIMMEST_PAPER = 0.04;
/** A line darkens most of the pixels along it and writing does not, so a low quantile is taken. */
const LINE_QUANTILE = 0.4;
/** Strengths are capped, so that one heavy line cannot outweigh all the others. */
const GREATEST_STRENGTH = 0.08;
/** Taps that miss their corners make a column's line lean, by about one of these from end to end. */
const COLUMN_SLANTS_PX = [-24, -20, -16, -12, -8, -4, 0, 4, 8, 12, 16, 20, 24];
const SAMPLE_STEP_PX = 4;

/** These are the usual heights of a pad's bands, where a category's row is 1. */
const USUAL_HEIGHTS = { names: 0.6, columnNames: 0.4, section: 0.5, category: 1, otherRow: 0.85 };
// A band may be from half as high as usual to nearly twice as high, at a cost to the score.
const LOWEST_BAND = 0.5;
const HIGHEST_BAND = 1.8;
const COST_OF_ODD_HEIGHT = 0.04;

const MOST_SEATS = 8;
const WIDEST_LABELS_SHARE = 0.7;
const LABEL_WIDTH_STEP_PX = 2;
/** A column's line is looked for this far to each side of where equal columns would put it. */
const COLUMN_SLACK_PX = 4;
/** The frame's right side may lie this far from the taps, most of all where a thumb hides it. */
const RIGHT_SIDE_MISSES_PX = [0, -10, 10, -20, 20];
/** Each line costs this share of the strongest, or else more columns would always fit better. */
const COST_OF_A_COLUMN_LINE = 0.3;
// With nothing to go by, the pad is taken to be for four, with its labels in the first two fifths.
const USUAL_SEATS = 4;
const USUAL_LABELS_SHARE = 0.38;
const COST_OF_AN_ODD_SEAT = 0.002;
const COST_OF_ODD_LABELS = 0.02;

/**
 * Return a grid with the lines that this game's rows call for, in the outline where it fits best.
 * @param {Picture} photo
 * @param {Point[][]} outlines
 * @returns {RuledGrid}
 */
export function forceGrid(photo, outlines) {
  const bands = bandsOfPad();
  const fits = outlines.flatMap(eachWayUp).map((corners, index) => {
    const square = flatten(photo, corners, SIDE, SIDE);
    const rows = fitRowLines(lineStrengths(square), bands);
    const columns = fitColumnLines(lineStrengths(transposed(square), COLUMN_SLANTS_PX));
    const isUpright = index % 4 === 0;
    const bonus = isUpright ? BONUS_FOR_UPRIGHT : 0;
    return { corners, rows, columns, score: rows.score + columns.score + bonus };
  });
  const [{ corners, rows, columns }] = fits.sort((first, second) => second.score - first.score);
  return {
    nodes: rows.lines.map((y) => columns.lines.map((x) => pointIn(corners, x / SIDE, y / SIDE))),
    across: rows.lines.map(() => ({ weight: 1 })),
    down: columns.lines.map((_, lineIndex) => ({ drawn: bandsCrossedBy(lineIndex, bands) })),
    isForced: true,
  };
}

/**
 * Return the corners starting from each of the four in turn. The way that is most upright is first.
 * @param {Point[]} corners
 */
function eachWayUp(corners) {
  const turns = corners.map((_, start) => [...corners.slice(start), ...corners.slice(0, start)]);
  /** @param {Point[]} turn */
  const depthOfTopEdge = ([[, leftY], [, rightY]]) => leftY + rightY;
  return turns.sort((first, second) => depthOfTopEdge(first) - depthOfTopEdge(second));
}

/** Return the bands of this game's pad from the top, each with its usual height. */
function bandsOfPad() {
  /** @type {Band[]} */
  const bands = [{ kind: "head", height: USUAL_HEIGHTS.names }];
  if (GAME.hasColumns) bands.push({ kind: "head", height: USUAL_HEIGHTS.columnNames });
  let sectionAbove = null;
  for (const row of GAME.rows) {
    const startsSection = row.section && row.section !== sectionAbove;
    if (startsSection) bands.push({ kind: "section", height: USUAL_HEIGHTS.section });
    const height = row.kind === "category" ? USUAL_HEIGHTS.category : USUAL_HEIGHTS.otherRow;
    bands.push({ kind: "row", height, row });
    sectionAbove = row.section;
  }
  return bands;
}

/**
 * Tell for each band whether a vertical line is printed through it.
 * @param {number} lineIndex Line 0 is the frame's left side, and line 1 ends the labels.
 * @param {Band[]} bands
 */
function bandsCrossedBy(lineIndex, bands) {
  const isBetweenSeats = (lineIndex - 1) % COLUMNS.length === 0;
  return bands.map((band, bandIndex) => {
    if (band.kind === "section") return false;
    const isOneBoxPerSeat = bandIndex === 0 || band.row?.spansColumns;
    return isBetweenSeats || !isOneBoxPerSeat;
  });
}

/**
 * Return, for each height in the square, how strongly a line runs across there.
 * @param {Picture} square
 * @param {number[]} slants The line may lean by any of these.
 * @returns {number[]}
 */
function lineStrengths(square, slants = [0]) {
  const ink = inkOf(smoothed(square, SMOOTHING_PX), DIMMEST_PAPER);
  const darknesses = range(SIDE).map((y) =>
    Math.max(...slants.map((slant) => darknessOfLine(ink, y, slant))),
  );
  const usualDarkness = quantile(darknesses, 0.5);
  return darknesses.map((darkness) => clamp(darkness - usualDarkness, 0, GREATEST_STRENGTH));
}

/**
 * Return how dark the ink is along a line across the square, whose middle is at this height.
 * @param {Picture} ink
 * @param {number} middleY
 * @param {number} slant The line's right end is this many pixels lower than its left.
 */
function darknessOfLine({ pixels }, middleY, slant) {
  const samples = new Float32Array(SIDE / SAMPLE_STEP_PX);
  for (let index = 0; index < samples.length; index++) {
    const x = index * SAMPLE_STEP_PX;
    const y = Math.round(middleY + slant * (x / SIDE - 0.5));
    samples[index] = pixels[clamp(y, 0, SIDE - 1) * SIDE + x];
  }
  return quantile(samples, LINE_QUANTILE);
}

/**
 * Place the bands' lines from top to bottom, where they are strongest and nearest their usual
 * heights.
 * @param {number[]} strengths
 * @param {Band[]} bands
 * @returns {LineFit}
 */
function fitRowLines(strengths, bands) {
  const totalHeight = sum(bands.map((band) => band.height));
  let fitsByLastLine = new Map([[0, { score: 0, lines: [0] }]]);
  for (const band of bands) {
    const usualHeight = (band.height * SIDE) / totalHeight;
    fitsByLastLine = addBandToFits(fitsByLastLine, usualHeight, strengths);
  }
  return fitsByLastLine.get(SIDE) ?? { score: 0, lines: [] };
}

/**
 * Extend the fits by one more band, and return the best for each place where that band can end.
 * @param {Map<number, LineFit>} fitsByLastLine
 * @param {number} usualHeight
 * @param {number[]} strengths
 */
function addBandToFits(fitsByLastLine, usualHeight, strengths) {
  /** @type {Map<number, LineFit>} */
  const longerFits = new Map();
  for (const [top, fit] of fitsByLastLine) {
    const firstBottom = Math.ceil(top + LOWEST_BAND * usualHeight);
    const lastBottom = Math.min(top + HIGHEST_BAND * usualHeight, SIDE);
    for (let bottom = firstBottom; bottom <= lastBottom; bottom++) {
      const oddness = Math.log((bottom - top) / usualHeight) ** 2;
      const score = fit.score + (strengths[bottom] ?? 0) - COST_OF_ODD_HEIGHT * oddness;
      const scoreToBeat = longerFits.get(bottom)?.score ?? -1;
      if (score > scoreToBeat) longerFits.set(bottom, { score, lines: [...fit.lines, bottom] });
    }
  }
  return longerFits;
}

/**
 * Place equal columns beside a wider one for the labels, trying every width and number of seats.
 * @param {number[]} strengths
 * @returns {LineFit}
 */
function fitColumnLines(strengths) {
  const strengthsNearby = range(SIDE).map((x) => strengths[strongestPlaceNear(x, strengths)]);
  const strengthsInsideFrame = strengths.slice(SIDE / 8, -SIDE / 16);
  const costOfLine = COST_OF_A_COLUMN_LINE * Math.max(...strengthsInsideFrame);
  let best = { score: -1, lines: [0] };
  for (let seats = 1; seats <= MOST_SEATS; seats++) {
    const columnCount = seats * COLUMNS.length;
    const narrowest = Math.ceil(SIDE / (columnCount + 1));
    const tooWide = WIDEST_LABELS_SHARE * SIDE;
    for (let labelWidth = narrowest; labelWidth < tooWide; labelWidth += LABEL_WIDTH_STEP_PX) {
      const costOfSeats = COST_OF_AN_ODD_SEAT * Math.abs(seats - USUAL_SEATS);
      const costOfLabels = COST_OF_ODD_LABELS * Math.abs(labelWidth / SIDE - USUAL_LABELS_SHARE);
      for (const miss of RIGHT_SIDE_MISSES_PX) {
        const lines = leftEdgesOfColumns(columnCount, labelWidth, SIDE + miss);
        const strength = sum(lines.map((x) => (strengthsNearby[x] ?? 0) - costOfLine));
        const score = strength - costOfSeats - costOfLabels;
        if (score > best.score) best = { score, lines };
      }
    }
  }
  const innerLines = best.lines.map((x) => strongestPlaceNear(x, strengths));
  return { score: best.score, lines: [0, ...innerLines, SIDE] };
}

/**
 * Return where equal columns begin, if they share the width that the labels leave.
 * @param {number} columnCount
 * @param {number} labelWidth
 * @param {number} rightSide
 */
const leftEdgesOfColumns = (columnCount, labelWidth, rightSide) =>
  range(columnCount).map((column) =>
    Math.round(labelWidth + (column * (rightSide - labelWidth)) / columnCount),
  );

/**
 * Return the place within a few pixels of this one where a line is strongest.
 * @param {number} place
 * @param {number[]} strengths
 */
function strongestPlaceNear(place, strengths) {
  let strongest = place;
  for (let offset = -COLUMN_SLACK_PX; offset <= COLUMN_SLACK_PX; offset++) {
    const nearby = clamp(place + offset, 0, SIDE - 1);
    if (strengths[nearby] > strengths[strongest]) strongest = nearby;
  }
  return strongest;
}
