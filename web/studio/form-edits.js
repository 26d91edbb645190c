// @ts-check
// A form's edit, made in the data at once, so that the form need not wait for the server.

/** @typedef {(string | number)[]} Place */
/** @typedef {{place: Place, value?: any, order?: number[], siblings?: string[]}} Edit */

/** In a file's data, every single value is text. @type {(value: any) => any} */
const asRead = (value) =>
  JSON.parse(
    JSON.stringify(value ?? null, (_, inner) =>
      typeof inner === "object" ? inner : String(inner),
    ),
  );

/** @type {(data: any, edit: Edit) => any} */
export function withEdit(data, { place: [key, ...below], value, order }) {
  if (key === undefined) return order ? order.map((index) => data?.[index]) : asRead(value);
  const inner = withEdit(data?.[key] ?? null, { place: below, value, order });
  if (typeof key === "string") return { ...data, [key]: inner };
  const items = Array.isArray(data) ? [...data] : [];
  items.splice(key, 1, ...(inner === null ? [] : [inner]));
  return items;
}
