// @ts-check
// Sends requests to the studio's server, and shows its errors.

import { setText } from "../shared/dom.js";

const STOPPED_MESSAGE =
  "The studio has stopped. Start it again in the same folder, and this page will go on. " +
  "Keep the page open until then, or copy anything that you typed since it stopped.";
const BUG_MESSAGE =
  "That failed because of a bug in Scorepad. Please report it, with what is printed in the " +
  "terminal where you started the studio.";
const FORBIDDEN = 403;
const SERVER_ERROR = 500;
const UNAVAILABLE = 503;

/** This is the path of the ruleset or event that this browser tab holds, or "". */
export const MAIN_FILE = new URLSearchParams(location.search).get("file") ?? "";

/**
 * Post a request and return the answer: its JSON, or a file as `{blob}`.
 * A refusal comes back as `{error}`, which also has `isStopped` if the server is gone.
 * @param {string} address
 * @param {BodyInit} body
 * @returns {Promise<any>}
 */
async function post(address, body) {
  try {
    const response = await fetch(address, { method: "POST", body });
    if (response.status === FORBIDDEN) {
      throw new Error("Another folder's studio has this address now.");
    }
    if (response.status === UNAVAILABLE) throw new Error("The studio is stopping.");
    setText("stopped", "");
    if (response.status === SERVER_ERROR) return { error: BUG_MESSAGE };
    if (!response.ok) return { error: await response.text() };
    const isJson = response.headers.get("content-type") === "application/json";
    return isJson ? await response.json() : { blob: await response.blob() };
  } catch {
    setText("stopped", STOPPED_MESSAGE);
    return { error: "", isStopped: true };
  }
}

/**
 * Call one of the server's routes with these arguments, and return its answer or `{error}`.
 * @param {string} route
 */
export const callServer = (route, fields = {}) => post(route, JSON.stringify(fields));

/**
 * Upload a file to one of the server's routes, and return its answer or `{error}`.
 * @param {string} route
 * @param {File} file
 */
export function sendFile(route, file, fields = {}) {
  const query = new URLSearchParams({ name: file.name, ...fields });
  return post(`${route}?${query}`, file);
}

/**
 * Show an answer's error, or take the last one away if it has none. Return true if it has one.
 * @param {{error?: string}} answer
 */
export function showErrorIfAny(answer) {
  setText("message", answer.error ?? "");
  return answer.error !== undefined;
}
