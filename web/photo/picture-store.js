// @ts-check
// Stores the waiting photos, and the pictures of their boxes. They are too large for the save, so
// they lie beside it in this browser's database, and are never exported.

import { GAME } from "../shared/game.js";

const STORE_NAME = "pictures";

/** This holds, until a reload, what the database has not taken, as happens in a private tab. */
const inMemoryOnly = new Map();

/** @type {Promise<IDBDatabase> | undefined} */
let openedDatabase;

/**
 * Wait for a request to the database, and return its result.
 * @param {IDBRequest} request
 * @returns {Promise<any>}
 */
function resultOfRequest(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @returns {Promise<IDBDatabase>} */
async function openDatabase() {
  const request = indexedDB.open(`scorepad:${GAME.code}`);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE_NAME);
  return resultOfRequest(request);
}

/**
 * Return the store of pictures, in a new transaction.
 * @param {IDBTransactionMode} mode
 */
async function openStore(mode) {
  openedDatabase ??= openDatabase();
  const database = await openedDatabase;
  return database.transaction(STORE_NAME, mode).objectStore(STORE_NAME);
}

/**
 * Store a photo, or a pad's pictures, under an id. It can be got again at once.
 * @param {string} id
 * @param {unknown} value
 */
export async function putInStore(id, value) {
  inMemoryOnly.set(id, value);
  try {
    const store = await openStore("readwrite");
    store.put(value, id);
    store.transaction.oncomplete = () => inMemoryOnly.delete(id);
  } catch {
    // The value stays in memory.
  }
}

/**
 * Return what was stored under an id, or undefined if it is gone.
 * @param {string} id
 */
export async function getFromStore(id) {
  if (inMemoryOnly.has(id)) return inMemoryOnly.get(id);
  try {
    const store = await openStore("readonly");
    return await resultOfRequest(store.get(id));
  } catch {
    return undefined;
  }
}

/**
 * Delete everything in the store whose id is not needed any more.
 * @param {() => string[]} neededIds This is asked anew after each wait, as photos may have come.
 */
export async function pruneStore(neededIds) {
  for (const id of inMemoryOnly.keys()) {
    if (!neededIds().includes(id)) inMemoryOnly.delete(id);
  }
  try {
    const store = await openStore("readwrite");
    const storedIds = await resultOfRequest(store.getAllKeys());
    for (const id of storedIds) {
      if (!neededIds().includes(id)) store.delete(id);
    }
  } catch {
    // Whatever is left is deleted the next time.
  }
}
