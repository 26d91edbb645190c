// @ts-check
// Names and searches the caches in which a phone keeps a site: one for each version, and one for
// the pages of earlier rules. The page and the service worker both use this.

/**
 * @typedef {object} SiteListing
 * @property {string} version
 * @property {string[]} files
 * @property {Record<string, string>} codes Each game's rules code is under its page's file name.
 */

/** An entry of this name is put into a cache last, to show that the cache is complete. */
export const COMPLETE_MARK = "whole";

/** Phones still hold caches from release 1.1, which put its manifest in last. */
const COMPLETE_MARKS = [COMPLETE_MARK, "app.webmanifest"];

/**
 * Return the address of the site's folder.
 *
 * This is no constant because a page that is a single file loads this module too, and may stand at
 * an address that has no folder, such as about:blank.
 */
export const siteAddress = () => new URL("./", location.href).href;

/** Return the name of the cache that keeps each game's page under every rules code it has had. */
export const earlierPagesCacheName = () => `scorepad-earlier ${siteAddress()}`;

/** @param {string} version */
export const cacheNameFor = (version) => `scorepad ${siteAddress()} ${version}`;

/** Return the names of the caches of this site's versions, complete or not, the oldest first. */
export async function versionCacheNames() {
  const prefix = cacheNameFor("");
  const allNames = await caches.keys();
  return allNames.filter((name) => name.startsWith(prefix));
}

/**
 * Return the names of the complete caches. The first is in use, and a second is a waiting update.
 */
export async function completeCacheNames() {
  const completeNames = [];
  for (const cacheName of await versionCacheNames()) {
    const lookups = COMPLETE_MARKS.map((mark) => caches.match(siteAddress() + mark, { cacheName }));
    const marks = await Promise.all(lookups);
    if (marks.some(Boolean)) completeNames.push(cacheName);
  }
  return completeNames;
}

/**
 * Return what a cache holds for this address, if anything. The address's own query is ignored.
 * @param {string} cacheName
 * @param {string} address
 */
export async function findInCache(cacheName, address, query = "") {
  const { origin, pathname } = new URL(address);
  // Some hosts drop the ending from a page's address.
  for (const ending of ["", "index.html", ".html"]) {
    const response = await caches.match(origin + pathname + ending + query, { cacheName });
    if (response) return response;
  }
}

/**
 * Ask the host which version of the site it has now, and which files belong to it.
 * @returns {Promise<SiteListing>}
 */
export async function fetchLatestSite() {
  const response = await fetch(`${siteAddress()}version.html`, { cache: "no-store" });
  const html = await response.text();
  const [, json] = html.split(/<\/?pre>/);
  return JSON.parse(json);
}
