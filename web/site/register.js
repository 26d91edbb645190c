// @ts-check
// Starts the service worker, and keeps it up with the host.

import { fetchLatestSite } from "./caches.js";

const ENDS_IN_SLASH_OR_INDEX = /\/(index(\.html)?)?$/;

/**
 * Register the service worker for the version that the host has now, and return its registration.
 * Return null where there is no signal, or where no service worker can run.
 */
export async function registerWorker() {
  // Without its final slash, a folder's address is outside what a service worker may answer for.
  const isIndexPage = document.querySelector('meta[name="index"]') !== null;
  if (isIndexPage && !ENDS_IN_SLASH_OR_INDEX.test(location.pathname)) {
    location.replace(`${location.pathname}/${location.search}${location.hash}`);
    return null;
  }
  try {
    // A new address starts an install, even where the host still serves the old script.
    const { version } = await fetchLatestSite();
    return await navigator.serviceWorker.register(`worker.js?v=${version}`);
  } catch {
    return null;
  }
}
