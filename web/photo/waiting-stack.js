// @ts-check
// The stack of photos and pads that wait in the save until each is finished or dropped.

import { keyOf, range, say } from "../shared/game.js";
import { state, update } from "../shared/store.js";
import { keep, kept } from "./picture-store.js";
import { withProgress } from "./progress.js";
import { readPhoto } from "./read-photo.js";
import { cellsOf, READINGS_WEIGHED } from "./reading/doubts.js";

/**
 * @import { Waiting } from "../shared/types.js"
 * @import { Point } from "./ink-patches.js"
 * @import { ReadPad } from "./reading/read-pad.js"
 */

const newId = () => Math.random().toString(36).slice(2);

/** @type {(files: File[], batch?: string) => Waiting[]} */
export const photosOf = (files, batch = newId()) =>
  files.map((file) => {
    const id = newId();
    keep(id, file);
    return { id, batch, name: file.name, pictures: [id] };
  });

/** Reading a stack is one step for Undo. @type {(old: Waiting[], ...fresh: Waiting[]) => void} */
export function replaceWaiting([first, ...others], ...fresh) {
  const change = () => {
    const rest = state.waiting.filter(({ id }) => !others.some((other) => other.id === id));
    state.waiting = rest.flatMap((entry) => (entry.id === first.id ? fresh : entry));
  };
  update(say("read_photo"), change, first.batch);
}

/** @type {(pad: ReadPad, photo: Waiting, name: string) => Waiting} */
function entryOf({ cards, footer, ...facts }, { batch }, name) {
  const id = newId();
  const byKey = (/** @type {any[]} */ boxes, /** @type {(box: any) => unknown} */ take) =>
    Object.fromEntries(boxes.map((box) => [keyOf(box.row, box.column), take(box)]));
  const pictures = cards.map(({ seat, nameCrop, boxes }) => [
    seat,
    { ...byKey(boxes, (box) => box.crop), name: nameCrop },
  ]);
  keep(id, { ...Object.fromEntries(pictures), footer });
  const written = cards.map(({ seat, boxes }) => ({
    player: "",
    cells: cellsOf(boxes),
    pad: id,
    seat,
    read: byKey(boxes, ({ readings, isOdd }) => ({
      readings: readings.slice(0, READINGS_WEIGHED),
      isOdd,
    })),
  }));
  return { id, batch, name, pictures: [id], cards: written, ...facts };
}

/**
 * It becomes its pads, or gets a `trouble`. False if the person cancels, which leaves it waiting.
 * @type {(photo: Waiting, corners?: Point[]) => Promise<boolean>}
 */
export async function read(photo, corners = undefined) {
  const count = state.waiting.filter(isUnread).length;
  const title = say(count > 1 ? "reading_photo" : "reading_last", { count });
  const result = await withProgress(title, async () =>
    readPhoto(await Promise.all(photo.pictures.map(kept)), corners),
  );
  if (!result) return false;
  const { pads, trouble, rows } = result;
  const nameOf = (/** @type {number} */ index) =>
    pads.length > 1 ? say("pad_of_photo", { file: photo.name, number: index + 1 }) : photo.name;
  const entries = pads.map((/** @type {ReadPad} */ pad, /** @type {number} */ n) =>
    entryOf(pad, photo, nameOf(n)),
  );
  replaceWaiting([photo], ...(trouble ? [{ ...photo, trouble, rows }] : entries));
  return true;
}

/** @param {Waiting} entry */
export const isUnread = ({ cards, trouble }) => !cards && !trouble;

/** Pads with a column for each game, chosen together, are one table's players. @param {Waiting} first */
export function joinPlayersOf({ batch }) {
  const pads = state.waiting.filter((entry) => entry.batch === batch && entry.areGames);
  const cards = pads.flatMap((pad) => pad.cards ?? []);
  const games = range(1 + Math.max(...cards.map(({ seat }) => seat))).map((round) => ({
    id: newId(),
    batch,
    name: pads.map(({ name }) => name).join(", "),
    pictures: pads.map(({ id }) => id),
    cards: cards.filter(({ seat }) => seat === round),
  }));
  replaceWaiting(pads, ...games.filter((game) => game.cards.length));
}
