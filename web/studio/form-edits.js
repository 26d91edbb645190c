// @ts-check
// Makes a form's edit in a file's data at once, so that the form need not wait for the server.

/** @import { Edit } from "./types.js" */

/**
 * Return a value as the server would read it back from the file, with every single value as text.
 * @param {unknown} value
 */
function asReadBack(value) {
  const json = JSON.stringify(value ?? null, (_key, inner) =>
    typeof inner === "object" ? inner : String(inner),
  );
  return JSON.parse(json);
}

/**
 * Return a copy of the data with the edit made in it.
 * @param {any} data
 * @param {Edit} edit
 * @returns {any}
 */
export function withEdit(data, edit) {
  if (edit.place.length === 0) {
    if (edit.order) return edit.order.map((index) => data?.[index]);
    return asReadBack(edit.value);
  }
  const [key, ...restOfPlace] = edit.place;
  const newValue = withEdit(data?.[key] ?? null, { ...edit, place: restOfPlace });
  if (typeof key === "string") return { ...data, [key]: newValue };

  const items = Array.isArray(data) ? [...data] : [];
  if (newValue === null) items.splice(key, 1);
  else items.splice(key, 1, newValue);
  return items;
}
