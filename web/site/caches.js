// @ts-check
// Where a site is kept on the phone. The page and the service worker both use this.

// These are functions because a page that is a single file loads this module too, and may stand at
// an address that has no folder, such as about:blank.
export const siteAddress = () => new URL("./", location.href).href;
const shelfPrefix = () => `scorepad ${siteAddress()} `;

/** Put on a shelf last, to show that it is whole. */
export const SEAL = "whole";

/** Release 1.1 put its manifest last. */
const SEALS = [SEAL, "app.webmanifest"];

/** Each game's page under each rules code that it has had, for the games saved under that code. */
export const earlierPagesCacheName = () => `scorepad-earlier ${siteAddress()}`;

/** @param {string} version */
export const shelfOf = (version) => shelfPrefix() + version;

export const everyShelf = async () =>
  (await caches.keys()).filter((key) => key.startsWith(shelfPrefix()));

/** The whole ones. The first is in use, and a second is an update that waits to be taken. */
export async function shelves() {
  const whole = [];
  for (const cacheName of await everyShelf()) {
    const seals = await Promise.all(
      SEALS.map((seal) => caches.match(siteAddress() + seal, { cacheName })),
    );
    if (seals.some(Boolean)) whole.push(cacheName);
  }
  return whole;
}

/**
 * Some hosts drop the ending from a page's address.
 * @param {string} cacheName
 * @param {string} address
 */
export async function keptOn(cacheName, address, query = "") {
  const { origin, pathname } = new URL(address);
  for (const ending of ["", "index.html", ".html"]) {
    const kept = await caches.match(origin + pathname + ending + query, { cacheName });
    if (kept) return kept;
  }
}

/**
 * What the host has now.
 * @returns {Promise<{version: string, files: string[], codes: Record<string, string>}>}
 */
export async function latestSite() {
  const text = await (await fetch(`${siteAddress()}version.html`, { cache: "no-store" })).text();
  return JSON.parse(text.split(/<\/?pre>/)[1]);
}
