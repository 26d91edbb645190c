// @ts-check
// Changes the stack of photos and pads that wait in the save until each is finished or dropped.

import { keyOf, range, say } from "../shared/game.js";
import { state, update } from "../shared/store.js";
import { wideKeyOf } from "./box-pictures.js";
import { getFromStore } from "./picture-store.js";
import { withProgress } from "./progress.js";
import { readPhoto } from "./read-photo.js";
import { cellsFromBoxes, MOST_READINGS_WEIGHED } from "./reading/marked-boxes.js";
import { storeOrWarn } from "./storage-notice.js";

/**
 * @import { PhotographedCard, Waiting } from "../shared/types.js"
 * @import { PadPictures } from "./box-pictures.js"
 * @import { ReadCard, ReadPad } from "./reading/read-pad.js"
 * @import { Point } from "./types.js"
 */

const randomId = () => Math.random().toString(36).slice(2);

/**
 * Tell whether an entry is a photo in which no pad has been looked for yet.
 * @param {Waiting} entry
 */
export const isUnread = (entry) => !entry.cards && !entry.trouble;

/**
 * Put photos into the picture store, and return an entry for each, to go on the stack.
 * @param {File[]} files
 * @returns {Waiting[]}
 */
export function storePhotos(files, batch = randomId()) {
  return files.map((file) => {
    const id = randomId();
    storeOrWarn(id, file);
    return { id, batch, name: file.name, pictures: [id] };
  });
}

/**
 * Take the old entries off the stack, and put the new ones where the first of them was.
 * All such changes to one batch are a single step for Undo.
 * @param {Waiting[]} oldEntries
 * @param {Waiting[]} newEntries
 */
export function replaceWaiting(oldEntries, newEntries) {
  const [first] = oldEntries;
  const oldIds = new Set(oldEntries.map((entry) => entry.id));
  const change = () => {
    state.waiting = state.waiting.flatMap((entry) => {
      if (entry.id === first.id) return newEntries;
      return oldIds.has(entry.id) ? [] : [entry];
    });
  };
  update(say("read_photo"), change, first.batch);
}

/**
 * Read a photo under a progress bar, and replace it on the stack with its pads or note its trouble.
 * If something in it still looks like a grid, the photo goes on waiting behind its pads.
 * Return false if the person cancels, which leaves it waiting.
 * @param {Waiting} photo
 * @param {Point[]} [tappedCorners]
 */
export async function readWaitingPhoto(photo, tappedCorners) {
  const count = state.waiting.filter(isUnread).length;
  const title = say(count > 1 ? "reading_photo" : "reading_last", { count });
  const result = await withProgress(title, async (watcher) => {
    const files = await Promise.all(photo.pictures.map(getFromStore));
    if (!files.every(Boolean)) return { pads: [], trouble: "photo_gone" };
    return readPhoto(files, tappedCorners, watcher, photo.outlines);
  });
  if (!result) return false;

  const { pads, trouble, rows, overview, outlines } = result;
  const source = { ...photo, trouble, rows, outlines };
  const isOneOfSeveral = pads.length > 1 || Boolean(photo.outlines?.length);
  const entries = pads.map((pad, index) => {
    const number = (photo.outlines?.length ?? 0) + index + 1;
    const name = isOneOfSeveral ? say("pad_of_photo", { file: photo.name, number }) : photo.name;
    return storePad(pad, name, source, overview);
  });
  replaceWaiting([photo], trouble ? [...entries, source] : entries);
  return true;
}

/**
 * Put a pad's pictures into the picture store, and return its entry, to go on the stack.
 * @param {ReadPad<string>} pad
 * @param {string} name
 * @param {Waiting} source
 * @param {string | undefined} overview
 * @returns {Waiting}
 */
function storePad(pad, name, source, overview) {
  const id = randomId();
  storeOrWarn(id, { ...picturesOfPad(pad), overview });
  const cards = pad.cards.map((card) => cardForSave(card, id));
  const { skipped, areGames, warning } = pad;
  const { batch } = source;
  return { id, batch, name, pictures: [id], cards, skipped, areGames, warning, source };
}

/** @param {ReadPad<string>} pad */
function picturesOfPad(pad) {
  /** @type {PadPictures} */
  const pictures = { footer: pad.footer };
  for (const { seat, nameCrop, boxes } of pad.cards) {
    pictures[seat] = { name: nameCrop };
    for (const box of boxes) {
      const key = keyOf(box.row, box.column);
      pictures[seat][key] = box.crop;
      pictures[seat][wideKeyOf(key)] = box.wideCrop;
    }
  }
  return pictures;
}

/**
 * Return a card as the save holds it: with no name yet, and each box's likeliest few readings.
 * @param {ReadCard<string>} card
 * @param {string} padId
 * @returns {PhotographedCard}
 */
function cardForSave({ seat, boxes }, padId) {
  /** @type {PhotographedCard["read"]} */
  const read = {};
  for (const { row, column, readings, isOdd } of boxes) {
    read[keyOf(row, column)] = { readings: readings.slice(0, MOST_READINGS_WEIGHED), isOdd };
  }
  return { player: "", cells: cellsFromBoxes(boxes), pad: padId, seat, read };
}

/**
 * Replace a batch's pads that each hold one player's several games with an entry for each game.
 * Such pads, chosen together, are taken to be the players at one table.
 * @param {string} batch
 */
export function regroupIntoGames(batch) {
  const playersPads = state.waiting.filter((entry) => entry.batch === batch && entry.areGames);
  const cards = playersPads.flatMap((pad) => pad.cards ?? []);
  // On such a pad, a card's seat is the number of its game.
  const gameCount = 1 + Math.max(...cards.map((card) => card.seat));
  const games = range(gameCount).map((gameIndex) => ({
    id: randomId(),
    batch,
    name: playersPads.map((pad) => pad.name).join(", "),
    pictures: playersPads.map((pad) => pad.id),
    cards: cards.filter((card) => card.seat === gameIndex),
    skipped: [...new Set(playersPads.flatMap((pad) => pad.skipped ?? []))],
    warning: playersPads.find((pad) => pad.warning)?.warning,
  }));
  const playedGames = games.filter((game) => game.cards.length);
  replaceWaiting(playersPads, playedGames);
}
