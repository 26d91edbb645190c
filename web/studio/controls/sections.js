// @ts-check
// A section is only a word on its categories, so each change to one is a change to them all.

import { el } from "../../shared/dom.js";
import { change, openFile } from "../open-files.js";
import { button } from "../widgets.js";
import { addItem, itemButtons, unusedName } from "./item-lists.js";
import { listOf, namesFrom, refuseName } from "./single-values.js";

/** @import { Slot } from "./single-values.js" */

const HELP =
  "A section groups categories on the pad, with a subtotal. Put a category in one under Categories.";

/** @type {(data: any, list: string, section: string) => number[]} */
const within = (data, list, section) =>
  listOf(data[list]).flatMap((item, index) => (item?.section === section ? [index] : []));

/** With no new name, a bonus goes on counting the same categories. @type {(old: string, value: string | null) => Promise<void>} */
function rename(old, value) {
  const { data } = openFile();
  const members = within(data, "categories", old);
  const names = members.map((index) => data.categories[index].name);
  return change([
    ...members.map((index) => ({ place: ["categories", index, "section"], value })),
    ...within(data, "bonuses", old).flatMap((index) => [
      ...(value ? [] : [{ place: ["bonuses", index, "categories"], value: names }]),
      { place: ["bonuses", index, "section"], value },
    ]),
  ]);
}

/** @type {(upper: string, lower: string) => Promise<void>} */
function swap(upper, lower) {
  const { data } = openFile();
  const moved = within(data, "categories", lower);
  const order = [...data.categories.keys()].filter((index) => !moved.includes(index));
  order.splice(order.indexOf(within(data, "categories", upper)[0]), 0, ...moved);
  return change([{ place: ["categories"], order }]);
}

/** @param {Slot} categories */
export function sections(categories) {
  const names = namesFrom("sections");
  const line = (/** @type {string} */ name, /** @type {number} */ index) => {
    const onchange = (/** @type {any} */ { target }) => {
      const typed = target.value.trim();
      return typed && !names.includes(typed) ? rename(name, typed) : refuseName(target, name);
    };
    const members = within({ categories: categories.value }, "categories", name);
    const attributes = {
      id: `section-${index}`,
      "aria-label": `Section ${index + 1}`,
      "data-value": name,
    };
    const move = (/** @type {number} */ to) =>
      swap(names[Math.min(index, to)], names[Math.max(index, to)]);
    return el(
      "li.plain",
      {},
      el(
        "div.field",
        {},
        el("input", { ...attributes, onchange }),
        el("p.small", {}, members.map((n) => categories.value[n].name).join(", ")),
      ),
      itemButtons(name, index, names.length, move, () => rename(name, null)),
    );
  };
  const add = () => {
    const section = unusedName("New section", names);
    const loose = listOf(categories.value).flatMap((item, n) => (item?.section ? [] : [n]));
    if (!loose.length) return addItem(categories, { section });
    return change(loose.map((n) => ({ place: ["categories", n, "section"], value: section })));
  };
  return el(
    "div.field",
    {},
    el("p.small", {}, HELP),
    el("ul.items", {}, names.map(line)),
    button("Add a section", add),
  );
}
