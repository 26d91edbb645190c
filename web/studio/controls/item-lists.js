// @ts-check
// Sets of keys, and lists whose items can be added, opened, moved and removed.

import { el } from "../../shared/dom.js";
import { change, desk, openFile } from "../open-files.js";
import { button, part } from "../widgets.js";
import { startChapter } from "./new-chapters.js";
import { at, idOf, isKeys, listOf, namesFrom, row, set, textOnly, view } from "./single-values.js";

/** @import { Slot } from "./single-values.js" */

const STALE_WORDS =
  "Its own sentence, hint and translations do not follow the rule. If you change it, read them again.";

/** A slot for each of these fields. @type {(slot: Slot, fields: any[]) => any[]} */
export function drawFields({ field, place, value, draw }, fields) {
  const siblings = field.fields.map((/** @type {any} */ { key }) => key);
  return fields.map((inner) =>
    draw({
      field: inner,
      place: [...place, inner.key],
      value: at(value, [inner.key]),
      siblings,
      draw,
    }),
  );
}

/** @param {Slot} slot */
function allFields(slot) {
  const [id, { fields }] = [idOf(slot.place), slot.field];
  const rare = fields.filter((/** @type {any} */ field) => field.isRare);
  const isUnfolded = view.unfolded.has(id);
  const toggle = () => {
    if (!view.unfolded.delete(id)) view.unfolded.add(id);
    view.show();
  };
  return [
    drawFields(
      slot,
      fields.filter((/** @type {any} */ field) => !field.isRare),
    ),
    rare.length > 0 &&
      button("More settings", toggle, { "aria-expanded": isUnfolded }, ".quiet.fold"),
    isUnfolded && drawFields(slot, rare),
  ];
}

/** @param {Slot} slot */
function keys(slot) {
  const { field, place, value } = slot;
  if (value !== null && !isKeys(value)) return textOnly(slot);
  if (field.isRequired || field.isAlways || !field.noun) {
    return el("div.keys", { "data-place": JSON.stringify(place) }, allFields(slot));
  }
  const { categories, dice } = openFile().data;
  const allAlike = listOf(categories).find((category) => category?.when?.of_a_kind === dice);
  const starts = {
    ...field.starts,
    ...(field.needsAllAlike && { category: allAlike?.name ?? null }),
  };
  const add = button(`Add ${field.noun}`, () => set(slot, starts));
  const remove = button(`Remove ${field.noun.replace(/^an? /, "the ")}`, () => set(slot, null));
  return row(slot, value ? [el("div.keys", {}, allFields(slot)), remove] : add, true);
}

/** Up, down and remove. @type {(name: string, index: number, count: number, move: (to: number) => unknown, remove: () => unknown) => HTMLElement} */
export function itemButtons(name, index, count, move, remove) {
  /** @type {(sign: string, label: string, act: () => unknown, isOff?: boolean, way?: string) => HTMLElement} */
  const small = (sign, label, act, isOff, way = "") =>
    button(
      sign,
      act,
      { "aria-label": label, title: label, disabled: isOff ? "" : null },
      `.quiet${way}`,
    );
  return el(
    "span.moves",
    {},
    small("↑", `Move ${name} up`, () => move(index - 1), index === 0, ".up"),
    small("↓", `Move ${name} down`, () => move(index + 1), index === count - 1, ".down"),
    small("✕", `Remove ${name}`, remove),
  );
}

/** How a category or a bonus reads on the rules page. @param {Slot} slot */
function sentenceOf({ place, value }) {
  const hasWords =
    place[0] === "categories" && (value.text || value.hint || openFile().data.translations);
  const { text, example } = view.sentences[openFile().path]?.[place.join(" ")] ?? {};
  const die = (/** @type {number} */ face, /** @type {number} */ index) =>
    el(example.counts[index] ? "span.die" : "span.die.idle", { "data-face": face });
  const dice =
    example &&
    el("span.dice", { role: "img", "aria-label": example.dice.join(" ") }, example.dice.map(die));
  return (
    text &&
    el(
      "p.sentence",
      {},
      el("span", {}, text),
      example && el("span.tools", {}, dice, `scores ${example.score}`),
      hasWords && el("span.small", {}, STALE_WORDS),
    )
  );
}

/** @type {(list: Slot, index: number) => HTMLElement} */
function item(list, index) {
  const [value, place, id] = [list.value[index], [...list.place, index], idOf(list.place)];
  const { variants } = list.field.item;
  const field = variants
    ? variants.find((/** @type {any} */ { key }) => isKeys(value) && key in value)
    : list.field.item;
  const slot = { ...list, field, place, value };
  const noun = `${(list.field.noun ?? "an item").replace(/^an? /, "")} ${index + 1}`;
  const file = variants && desk.files.find(({ path }) => path === desk.chapterFiles[index]);
  const words = [
    ...["name", "title", "ask", "label", "text"].map((key) => value?.[key]),
    file?.data?.name,
  ];
  const name = words.find((text) => text && typeof text === "string") ?? noun;
  const isOpen = view.openItems[id] === index;
  const move = (/** @type {number} */ to) => {
    // The pad keeps a section together, so at its edge a category changes sections.
    const section = list.value[to]?.section;
    if (section && value?.section && section !== value.section) {
      return change([{ place: [...place, "section"], value: section }]);
    }
    const order = list.value.map((/** @type {any} */ _, /** @type {number} */ n) => n);
    [order[index], order[to]] = [to, index];
    view.openItems[id] = order.indexOf(view.openItems[id]);
    view.focus = `${idOf([...list.place, to])} .${to < index ? "up" : "down"}`;
    return change([{ place: list.place, order }]);
  };
  const remove = () => {
    view.openItems[id] = undefined;
    return change([{ place }]);
  };
  const buttons = itemButtons(name, index, list.value.length, move, remove);
  const attributes = { id: idOf(place), "data-place": JSON.stringify(place) };
  if (field && field.kind !== "keys") {
    const label = noun.charAt(0).toUpperCase() + noun.slice(1);
    const line = {
      ...field,
      kind: "paragraphs",
      label,
      isUnlabeled: true,
      isRequired: true,
      isItem: true,
    };
    return el("li.plain", {}, list.draw({ ...slot, field: line, value: value || null }), buttons);
  }
  const toggle = () => {
    view.openItems[id] = isOpen ? undefined : index;
    view.show();
    part(idOf(place)).scrollIntoView({ block: "nearest" });
  };
  const aside = variants ? field?.label : typeof value?.section === "string" && value.section;
  const title = button(
    [name, aside && el("span.small", {}, aside)],
    toggle,
    { "aria-expanded": isOpen },
    ".fold",
  );
  const body =
    field && isKeys(value) ? allFields(slot) : textOnly({ ...slot, field: { label: name } });
  return el(
    "li.item",
    attributes,
    el("div.line", {}, title, buttons),
    isOpen && el("div.keys", {}, body, sentenceOf(slot)),
  );
}

/** A name that the list does not have yet. @type {(wanted: string, taken: any[]) => string} */
export function unusedName(wanted, taken) {
  let name = wanted;
  for (let number = 2; taken.includes(name); number++) name = `${wanted} ${number}`;
  return name;
}

/** @type {(slot: Slot, given?: object) => Promise<void>} */
export function addItem({ field, place, siblings }, given = {}) {
  const items = listOf(at(openFile().data, place));
  const inherited = listOf(field.inherits).filter((key) => items.at(-1)?.[key]);
  const value = {
    ...field.starts,
    ...Object.fromEntries(inherited.map((key) => [key, items.at(-1)[key]])),
    ...(field.countsAll && { categories: namesFrom("categories") }),
    ...given,
  };
  const taken = items.map((other) => other?.name);
  if (value.name) value.name = unusedName(value.name, taken);
  view.openItems[idOf(place)] = items.length;
  view.focus = idOf([...place, items.length]);
  const added = field.item.kind === "keys" ? value : "";
  return change([{ place: [...place, items.length], value: added, siblings }]);
}

/** @param {Slot} slot */
function list(slot) {
  const { field, value } = slot;
  if (value !== null && !Array.isArray(value)) return textOnly(slot);
  const kinds = field.item.variants?.map((/** @type {any} */ kind) =>
    button(kind.label ?? "Other", () => startChapter(kind)),
  );
  const adder = kinds
    ? el(
        "div.tools",
        { role: "group", "aria-label": `Add ${field.noun}` },
        el("b", {}, "Add:"),
        kinds,
      )
    : button(`Add ${field.noun ?? "one"}`, () => addItem(slot));
  const items = el(
    "ul.items",
    {},
    listOf(value).map((_, index) => item(slot, index)),
  );
  return row({ ...slot, field: { ...field, isRequired: false } }, [items, adder], true);
}

/** A count, which may be spelled out as that many items. @param {Slot} slot */
function counted(slot) {
  const { field, value } = slot;
  if (Array.isArray(value)) return list({ ...slot, field: { ...field, help: "" } });
  const count = Math.min(Math.max(Number(value ?? field.default) || 1, 1), 100);
  const items = Array.from({ length: count }, (_, index) => ({ [field.naming]: index + 1 }));
  const number = slot.draw({ ...slot, field: { ...field, kind: "number" } });
  return el("div.keys", {}, number, field.itemize && button(field.itemize, () => set(slot, items)));
}

export const LISTS = { keys, list, counted };
