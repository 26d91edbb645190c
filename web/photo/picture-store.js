// @ts-check
// Stores the waiting photos, and the pictures of their boxes. They are too large for the save, so
// they lie beside it in this browser's database, and are never exported.

import { GAME } from "../shared/game.js";

const STORE_NAME = "pictures";

/** This holds, until a reload, what the database has not taken, as happens in a private tab. */
const inMemoryOnly = new Map();
/** These are the ids of what the database has refused. */
const refusedIds = new Set();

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
 * Do some work on the store in one transaction, and return its result once that is complete.
 * @template Result
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => Promise<Result>} work
 */
async function inTransaction(mode, work) {
  openedDatabase ??= openDatabase();
  const database = await openedDatabase;
  const transaction = database.transaction(STORE_NAME, mode);
  const completion = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const working = (async () => work(transaction.objectStore(STORE_NAME)))();
  const [result] = await Promise.all([working, completion]);
  return result;
}

/**
 * Do some work on the store. If it fails, try once more on a new connection, since iOS may close
 * one while the page is in the background.
 * @template Result
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => Promise<Result>} work
 */
async function withStore(mode, work) {
  try {
    return await inTransaction(mode, work);
  } catch {
    openedDatabase = undefined;
    return inTransaction(mode, work);
  }
}

/**
 * Store a photo, or a pad's pictures, under an id. It can be got again at once.
 * @param {string} id
 * @param {unknown} value
 * @returns {Promise<boolean>} It is false if the value will last only until a reload.
 */
export async function putInStore(id, value) {
  inMemoryOnly.set(id, value);
  try {
    // iOS has damaged files that were stored as such, so a photo is stored as its bytes.
    const stored = value instanceof Blob ? await value.arrayBuffer() : value;
    await withStore("readwrite", (store) => resultOfRequest(store.put(stored, id)));
    inMemoryOnly.delete(id);
    return true;
  } catch {
    refusedIds.add(id);
    return false;
  }
}

/**
 * Tell whether the database refused what has this id, so that a reload would lose it.
 * @param {string} id
 */
export const wasRefused = (id) => refusedIds.has(id);

/**
 * Return what was stored under an id, or undefined if it is gone.
 * @param {string} id
 */
export async function getFromStore(id) {
  if (inMemoryOnly.has(id)) return inMemoryOnly.get(id);
  try {
    const stored = await withStore("readonly", (store) => resultOfRequest(store.get(id)));
    return stored instanceof ArrayBuffer ? new Blob([stored]) : stored;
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
    await withStore("readwrite", async (store) => {
      const storedIds = await resultOfRequest(store.getAllKeys());
      for (const id of storedIds) {
        if (!neededIds().includes(id)) store.delete(id);
      }
    });
  } catch {
    // Whatever is left is deleted the next time.
  }
}
