// @ts-check
// This is the service worker. A new one takes over at once but serves the old version until the
// person updates. A browser would otherwise swap versions when the last tab closes, even mid-game.

import {
  COMPLETE_MARK,
  cacheNameFor,
  completeCacheNames,
  earlierPagesCacheName,
  fetchLatestSite,
  findInCache,
  siteAddress,
  versionCacheNames,
} from "./caches.js";

/** @import { SiteListing } from "./caches.js" */

/**
 * The type checker knows only a page's globals, and not a service worker's.
 * @type {any}
 */
const worker = self;

/**
 * Fetch one of the site's files, and throw if it is a page that is missing or of another version.
 * Return null for an icon or the manifest that the host refuses, since the site works without them.
 * @param {string} name
 * @param {string} version
 */
async function fetchSiteFile(name, version) {
  const response = await fetch(name, { cache: "reload" });
  const body = await response.blob();
  if (name.endsWith(".html")) {
    // An upload may be half done.
    const isOfThisVersion = response.ok && (await body.text()).includes(version);
    if (!isOfThisVersion) throw new Error(`${name} is missing, or of another version`);
  }
  if (!response.ok) return null;
  // The response is copied, because one that was redirected cannot answer a navigation.
  return new Response(body, { headers: { "Content-Type": body.type } });
}

/**
 * Fetch all files of a version into its cache, and also keep each game's page under its rules code.
 * @param {SiteListing} site
 */
async function cacheSite({ version, files, codes }) {
  const responses = await Promise.all(files.map((name) => fetchSiteFile(name, version)));
  const versionCache = await caches.open(cacheNameFor(version));
  const earlierPages = await caches.open(earlierPagesCacheName());
  for (const [index, name] of files.entries()) {
    const response = responses[index];
    if (!response) continue;
    const rulesCode = codes[name];
    if (rulesCode) await earlierPages.put(`${name}?rules=${rulesCode}`, response.clone());
    await versionCache.put(name, response);
  }
  await versionCache.put(COMPLETE_MARK, new Response(version));
}

/**
 * Delete every version's cache but the one in use and the latest one that is complete.
 * @param {string} hostsCacheName This names the cache of the version that the host has now.
 */
async function deleteUnneededCaches(hostsCacheName) {
  const completeNames = await completeCacheNames();
  const [inUse] = completeNames;
  const latest = completeNames.includes(hostsCacheName) ? hostsCacheName : completeNames.at(-1);
  for (const name of await versionCacheNames()) {
    if (name !== inUse && name !== latest) await caches.delete(name);
  }
}

/**
 * Cache the version that the host has now, unless that is done, and take over from the old worker.
 */
async function install() {
  const site = await fetchLatestSite();
  const cacheName = cacheNameFor(site.version);
  try {
    const completeNames = await completeCacheNames();
    if (!completeNames.includes(cacheName)) await cacheSite(site);
  } finally {
    await deleteUnneededCaches(cacheName);
  }
  await worker.skipWaiting();
}

/**
 * Answer a request from the caches if they can, or else from the host.
 * @param {Request} request
 */
async function respondTo(request) {
  const rulesCode = new URL(request.url).searchParams.get("rules");
  if (rulesCode) {
    const query = `?rules=${rulesCode}`;
    const earlierPage = await findInCache(earlierPagesCacheName(), request.url, query);
    if (earlierPage) return earlierPage;
  }
  const cacheNames = await completeCacheNames();
  for (const cacheName of cacheNames) {
    const cached = await findInCache(cacheName, request.url);
    if (cached) return cached;
  }
  if (request.mode !== "navigate" || !cacheNames.length) return fetch(request);
  // A game may have left the site since its page was opened or put on the home screen.
  const fromHost = await fetch(request).catch(() => null);
  if (!fromHost || fromHost.status === 404) return Response.redirect(siteAddress());
  return fromHost;
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(worker.clients.claim());
worker.onfetch = (/** @type {any} */ event) => {
  if (event.request.method === "GET") event.respondWith(respondTo(event.request));
};
