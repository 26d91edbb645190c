// @ts-check
// These types are shared by the modules that find a pad in a photo and those that read it.

/** @import { Row } from "../shared/types.js" */

/**
 * A picture's pixels run line by line. In a photo 0 is black and 1 is white. In a picture of ink,
 * as `inkOf` gives it, 0 is bare paper and 1 is black.
 * @typedef {{width: number, height: number, pixels: Float32Array}} Picture
 */

/**
 * A print is a gray picture for a person to look at, with a byte for each pixel.
 * @typedef {{width: number, height: number, shades: Uint8Array}} Print
 */

/**
 * A point is `[x, y]`. Corners are four points, clockwise from the top left.
 * @typedef {number[]} Point
 */

/**
 * A ruled grid is the printed lines that were found in a photo.
 * @typedef {object} RuledGrid
 * @property {Point[][]} nodes `nodes[row][column]` is where two lines meet in the photo.
 * @property {Point[][]} [shares] These are the nodes on the flattened pad. A forced grid has none.
 * @property {object[]} across These are the horizontal lines, as finding/grid.js measures them.
 * @property {object[]} down These are the vertical lines.
 * @property {boolean} [isForced] It is true if no lines showed, and they were laid between taps.
 */

/**
 * A page is one photo of a pad, with its grid upright. A long pad has several.
 * @typedef {{photo: Picture, grid: RuledGrid}} PadPage
 */

/**
 * An area is a part of a page. It covers the grid's `cells`, each given as `[row, column]`.
 * @typedef {PadPage & {corners: Point[], cells: number[][]}} GridArea
 * @typedef {GridArea & {row: Row, column: number}} FoundBox
 * @typedef {{name: GridArea, boxes: FoundBox[]}} FoundCard
 */

/**
 * A found pad is a grid taken as this game's pad. Unless it has a `trouble`, it has `cards`.
 * @typedef {object} FoundPad
 * @property {PadPage[]} pages
 * @property {number} rows This counts the rows to write in.
 * @property {boolean} fits It is true if the rows are this game's, as far as they go.
 * @property {FoundCard[]} [cards]
 * @property {boolean} [areGames] It is true if the cards are one player's several games.
 * @property {string} [trouble] This phrase says why the pad cannot be read.
 * @property {FoundPad} [mirrored] This is the pad as a mirror shows it, if that fits as well.
 * @property {boolean} [hasOtherRows] It is true if a grid was forced over one of another game.
 */

export {};
