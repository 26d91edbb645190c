// @ts-check
// The photos and the pictures of boxes that are waiting. They are too large for the save, so they
// lie beside it in this browser's database, and are never exported.

import { GAME } from "../shared/game.js";

const STORE = "pictures";

/** What the database would not take, as in a private tab. It lasts until a reload. */
const unstored = new Map();

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/** @type {(request: IDBRequest) => Promise<any>} */
const outcomeOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {IDBTransactionMode} mode */
async function store(mode) {
  database ??= (async () => {
    const request = indexedDB.open(`scorepad:${GAME.code}`);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    return outcomeOf(request);
  })();
  return (await database).transaction(STORE, mode).objectStore(STORE);
}

/** @type {(id: string, value: unknown) => Promise<void>} */
export async function keep(id, value) {
  unstored.set(id, value);
  try {
    const pictures = await store("readwrite");
    pictures.put(value, id);
    pictures.transaction.oncomplete = () => unstored.delete(id);
  } catch {}
}

/** Undefined if it is gone. @param {string} id */
export const kept = async (id) =>
  unstored.get(id) ??
  store("readonly")
    .then((pictures) => outcomeOf(pictures.get(id)))
    .catch(() => {});

/** @param {() => string[]} needed */
export async function dropAllBut(needed) {
  for (const id of unstored.keys()) if (!needed().includes(id)) unstored.delete(id);
  try {
    const pictures = await store("readwrite");
    for (const id of await outcomeOf(pictures.getAllKeys())) {
      if (!needed().includes(id)) pictures.delete(id);
    }
  } catch {}
}
