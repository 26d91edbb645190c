// @ts-check
// The service worker. A new one takes over at once but serves the old version until the person
// updates, since a browser would otherwise swap versions when the last tab closes, even mid-game.

import {
  earlierPagesCacheName,
  everyShelf,
  keptOn,
  latestSite,
  SEAL,
  shelfOf,
  shelves,
  siteAddress,
} from "./caches.js";

/** The page's types lack a service worker's. @type {any} */
const worker = self;

/**
 * Null for an icon or the manifest that the host refuses: the site works without them.
 * @param {string} name
 * @param {string} version
 */
async function fetched(name, version) {
  const response = await fetch(name, { cache: "reload" });
  const body = await response.blob();
  // An upload may be half done.
  if (name.endsWith(".html") && !(response.ok && (await body.text()).includes(version))) {
    throw new Error(`${name} is missing, or of another version`);
  }
  // A copy, because a response that was redirected cannot answer a navigation.
  return response.ok ? new Response(body, { headers: { "Content-Type": body.type } }) : null;
}

/** @param {Awaited<ReturnType<typeof latestSite>>} site */
async function fillShelf({ version, files, codes }) {
  const responses = await Promise.all(files.map((name) => fetched(name, version)));
  const [shelf, earlier] = await Promise.all(
    [shelfOf(version), earlierPagesCacheName()].map((name) => caches.open(name)),
  );
  for (const [index, name] of files.entries()) {
    const response = responses[index];
    if (response && codes[name])
      await earlier.put(`${name}?rules=${codes[name]}`, response.clone());
    if (response) await shelf.put(name, response);
  }
  await shelf.put(SEAL, new Response(version));
}

async function install() {
  const site = await latestSite();
  const wanted = shelfOf(site.version);
  try {
    if (!(await shelves()).includes(wanted)) await fillShelf(site);
  } finally {
    // The one in use stays, and so does the latest that is whole.
    const whole = await shelves();
    const kept = [whole[0], whole.includes(wanted) ? wanted : whole.at(-1)];
    for (const name of await everyShelf()) if (!kept.includes(name)) await caches.delete(name);
  }
  await worker.skipWaiting();
}

/** @param {Request} request */
async function answer(request) {
  const rules = new URL(request.url).searchParams.get("rules");
  const earlier = rules && (await keptOn(earlierPagesCacheName(), request.url, `?rules=${rules}`));
  if (earlier) return earlier;
  const names = await shelves();
  for (const name of names) {
    const kept = await keptOn(name, request.url);
    if (kept) return kept;
  }
  if (request.mode !== "navigate" || !names.length) return fetch(request);
  // A game may have left the site since its page was opened or put on the home screen.
  const found = await fetch(request).catch(() => null);
  return found && found.status !== 404 ? found : Response.redirect(siteAddress());
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(worker.clients.claim());
worker.onfetch = (/** @type {any} */ event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
};
