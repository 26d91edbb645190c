// @ts-check
// Asking the studio's server.

import { setText } from "../shared/dom.js";

const STOPPED =
  "The studio has stopped. Start it again in the same folder, and this page will go on. " +
  "Keep the page open until then, or copy anything that you typed since it stopped.";

/** The ruleset or event that this browser tab holds. */
export const MAIN = new URLSearchParams(location.search).get("file") ?? "";

/**
 * An answer may hold an `error` in place of the rest, and then `isStopped`. A file is a `blob`.
 * @type {(address: string, body: BodyInit) => Promise<any>}
 */
async function post(address, body) {
  try {
    const response = await fetch(address, { method: "POST", body });
    if (response.status === 403) throw new Error("Another folder's studio has this address now.");
    setText("stopped", "");
    if (!response.ok) return { error: await response.text() };
    const isJson = response.headers.get("content-type") === "application/json";
    return isJson ? await response.json() : { blob: await response.blob() };
  } catch {
    setText("stopped", STOPPED);
    return { error: "", isStopped: true };
  }
}

/** @type {(what: string, fields?: object) => Promise<any>} */
export const call = (what, fields = {}) => post(what, JSON.stringify(fields));

/** @type {(what: string, file: File, fields?: object) => Promise<any>} */
export const send = (what, file, fields = {}) =>
  post(`${what}?${new URLSearchParams({ name: file.name, ...fields })}`, file);

/** Shows an answer's error, or takes the last one away. @type {(answer: any) => boolean} */
export function succeeded(answer) {
  setText("message", answer.error ?? "");
  return answer.error === undefined;
}

/**
 * Calls that come while `work` runs make it run once more, afterward.
 * @param {(isOvertaken: () => boolean) => Promise<unknown>} work
 */
export function oneAtATime(work) {
  /** @type {Promise<void> | null} */
  let running = null;
  let isWanted = false;
  const run = async () => {
    try {
      while (isWanted) {
        isWanted = false;
        await work(() => isWanted);
      }
    } finally {
      running = null;
    }
  };
  return () => {
    isWanted = true;
    running ??= run();
    return running;
  };
}
