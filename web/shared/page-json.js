// @ts-check
// Reads the data that the generator wrote into the page.

/**
 * Return the JSON in the element with this id. A worker has no page, and is given `pageTexts`.
 * @param {string} id
 */
export function readPageJson(id) {
  const { pageTexts } = /** @type {{pageTexts?: Record<string, string>}} */ (globalThis);
  return JSON.parse(pageTexts?.[id] ?? document.getElementById(id)?.textContent ?? "");
}
