// @ts-check
// Has a worker read a photo's file, so that the page goes on answering and can stop it at any time.

import { byId } from "../shared/dom.js";
import { GAME } from "../shared/game.js";
import { addressOf, decodePhoto } from "./canvas.js";

/**
 * @import { Row } from "../shared/types.js"
 * @import { Watcher } from "./progress.js"
 * @import { PhotoReading } from "./read-pictures.js"
 * @import { ReadPad } from "./reading/read-pad.js"
 * @import { Point, Print } from "./types.js"
 */

/** A worker that reports no progress for this long is stopped. A search takes a second or two. */
const LONGEST_SILENCE_MS = 20_000;

/**
 * A worker is kept for the next photo, which it reads faster than its first.
 * @type {Worker | undefined}
 */
let idleWorker;
/** @type {string | undefined} */
let workerAddress;

/**
 * Find and read the pads in a photo. Each picture in the result is the address of a JPEG.
 * @param {Blob[]} files All but the last are the earlier pages of one pad.
 * @param {Point[]} [tappedCorners] They are on the last photo, as shares of its width and height.
 * @param {Watcher} [watcher]
 * @param {Point[][]} [earlierOutlines] These pads were found before, and stay outlined.
 * @returns {Promise<PhotoReading<string>>}
 */
export async function readPhoto(files, tappedCorners, watcher = {}, earlierOutlines = []) {
  const photos = [];
  for (const file of files) {
    const photo = await decodePhoto(file).catch(() => null);
    if (!photo) return { pads: [], trouble: "photo_unopened" };
    photos.push(photo);
  }
  if (watcher.signal?.aborted) return { pads: [] };
  const { pads, overview, ...rest } = await askWorker(photos, tappedCorners, watcher).catch(() =>
    unread("photo_failed"),
  );
  const outlines = [...earlierOutlines, ...(rest.outlines ?? [])];
  return {
    ...rest,
    outlines,
    pads: pads.map(padForPage),
    overview: overview && addressOf(overview, outlines),
  };
}

/**
 * @param {string} [trouble]
 * @returns {PhotoReading}
 */
const unread = (trouble) => ({ pads: [], trouble });

/** Start a worker from the script in the page. It has no page to read, so its data goes first. */
function startWorker() {
  /** @param {string} id */
  const textOf = (id) => byId(id)?.textContent ?? "";
  if (!workerAddress) {
    const pageTexts = JSON.stringify({ game: textOf("game"), model: textOf("model") });
    const parts = [`"use strict";self.pageTexts=${pageTexts};`, textOf("photo-reader")];
    workerAddress = URL.createObjectURL(new Blob(parts, { type: "text/javascript" }));
  }
  return new Worker(workerAddress);
}

/**
 * Return the worker's reading. Stop the worker if it fails, takes too long or is cancelled.
 * @param {{data: Uint8ClampedArray}[]} photos
 * @param {Point[] | undefined} tappedCorners
 * @param {Watcher} watcher
 * @returns {Promise<PhotoReading>}
 */
function askWorker(photos, tappedCorners, { signal, onProgress }) {
  return new Promise((resolve) => {
    const worker = idleWorker ?? startWorker();
    idleWorker = undefined;
    /** @type {number | undefined} */
    let timer;

    /** @param {PhotoReading} reading */
    function finish(reading) {
      clearTimeout(timer);
      signal?.removeEventListener("abort", cancel);
      resolve(reading);
    }
    /** @param {string} [trouble] */
    function giveUp(trouble) {
      worker.terminate();
      finish(unread(trouble));
    }
    function restartTimer() {
      clearTimeout(timer);
      // Tapped corners are the last resort, so a slow phone gets all the time that they take.
      if (tappedCorners) return;
      timer = setTimeout(() => giveUp("photo_slow"), LONGEST_SILENCE_MS);
    }
    const cancel = () => giveUp();

    signal?.addEventListener("abort", cancel);
    worker.onerror = () => giveUp("photo_failed");
    worker.onmessage = ({ data: { share, reading } }) => {
      if (reading) {
        idleWorker = worker;
        finish(reading);
      } else {
        restartTimer();
        onProgress?.(share);
      }
    };
    restartTimer();
    const buffers = photos.map((photo) => photo.data.buffer);
    worker.postMessage({ photos, tappedCorners }, buffers);
  });
}

/**
 * Return a pad with addresses for its prints, and with the page's own rows for the worker's copies.
 * @param {ReadPad<Print>} pad
 * @returns {ReadPad<string>}
 */
function padForPage(pad) {
  const cards = pad.cards.map((card) => ({
    ...card,
    nameCrop: addressOf(card.nameCrop),
    boxes: card.boxes.map((box) => ({
      ...box,
      row: GAME.rows.find((/** @type {Row} */ row) => row.key === box.row.key),
      crop: addressOf(box.crop),
      wideCrop: addressOf(box.wideCrop),
    })),
  }));
  return { ...pad, cards, footer: pad.footer && addressOf(pad.footer) };
}
