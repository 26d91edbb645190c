// @ts-check
// Turns a file into pixels, and pixels into a picture's address. Before iOS 16.4 a worker has no
// canvas, so the page does both.

import { el } from "../shared/dom.js";

/** @import { Point, Print } from "./types.js" */

/** This is about ten pixels to a millimeter of pad, and within what a phone's canvas allows. */
const LONGEST_SIDE_PX = 2400;
const JPEG_QUALITY = 0.85;
const OUTLINE_COLOR = "#0a7d33";
const OUTLINE_FILL = "#0a7d3326";
const OUTLINE_WIDTH_SHARE = 0.012;

/**
 * Return the pen of a new canvas.
 * @param {number} width
 * @param {number} height
 * @returns {CanvasRenderingContext2D}
 */
const newPen = (width, height) =>
  el("canvas", { width, height }).getContext("2d", { willReadFrequently: true });

/**
 * Empty a canvas, since Safari otherwise keeps its memory long after its last use.
 * @param {CanvasRenderingContext2D} pen
 */
const release = (pen) => Object.assign(pen.canvas, { width: 0, height: 0 });

/**
 * Return a photo's pixels, made no larger than this. Throw if the file is no picture.
 * @param {Blob} file
 */
export async function decodePhoto(file, longestSide = LONGEST_SIDE_PX) {
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, longestSide / Math.max(bitmap.width, bitmap.height));
  const width = Math.ceil(bitmap.width * scale);
  const height = Math.ceil(bitmap.height * scale);
  const pen = newPen(width, height);
  pen.imageSmoothingQuality = "high";
  pen.fillStyle = "white";
  pen.fillRect(0, 0, width, height);
  pen.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  const { data } = pen.getImageData(0, 0, width, height);
  release(pen);
  return { width, height, data };
}

/**
 * Return a print as the address of a JPEG, with these outlines drawn on it.
 * @param {Print} print
 * @param {Point[][]} outlines Their corners are shares of the print's width and height.
 */
export function addressOf({ width, height, shades }, outlines = []) {
  const image = new ImageData(width, height);
  const { data } = image;
  data.fill(255);
  for (let pixel = 0; pixel < shades.length; pixel++) {
    data[4 * pixel] = data[4 * pixel + 1] = data[4 * pixel + 2] = shades[pixel];
  }
  const pen = newPen(width, height);
  pen.putImageData(image, 0, 0);
  pen.strokeStyle = OUTLINE_COLOR;
  pen.fillStyle = OUTLINE_FILL;
  pen.lineWidth = OUTLINE_WIDTH_SHARE * Math.max(width, height);
  for (const outline of outlines) {
    pen.beginPath();
    for (const [x, y] of outline) pen.lineTo(x * width, y * height);
    pen.closePath();
    pen.fill();
    pen.stroke();
  }
  const address = pen.canvas.toDataURL("image/jpeg", JPEG_QUALITY);
  release(pen);
  return address;
}
