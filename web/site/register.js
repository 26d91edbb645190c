// @ts-check
// Starts the service worker, and keeps it up with the host.

import { latestSite } from "./caches.js";

/** Resolves to null where there is no signal, or no service worker can run. */
export async function keepSite() {
  // Without its final slash, a folder's address is outside what a service worker may answer for.
  const isBare = !/\/(index(\.html)?)?$/.test(location.pathname);
  if (isBare && document.querySelector('meta[name="index"]')) {
    location.replace(`${location.pathname}/${location.search}${location.hash}`);
    return null;
  }
  try {
    // A new address starts an install, even where the host still serves the old script.
    const { version } = await latestSite();
    return await navigator.serviceWorker.register(`worker.js?v=${version}`);
  } catch {
    return null;
  }
}
