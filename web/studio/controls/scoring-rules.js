// @ts-check
// What a category needs and what it scores: a player's words, and the keys that they stand for.

import { el } from "../../shared/dom.js";
import { change, openFile } from "../open-files.js";
import { button, options } from "../widgets.js";
import { facesAsText, facesIn } from "./simple-lists.js";
import { at, idOf, input, row, set, typed, view } from "./single-values.js";

/** @import { Place } from "../open-files.js" */
/** @import { Slot } from "./single-values.js" */
/**
 * Its words and its keys. `asks` is a question whose answer goes at `into`, in those keys.
 * @typedef {{words: string, keys: any, asks?: string, into?: Place, read?: (text: string) => any}} Choice
 */

const COUNTS = "two three four five six seven eight nine ten eleven twelve".split(" ");
const WRITTEN = "players write their own points";

const setting = (/** @type {string} */ key, /** @type {number} */ usual) =>
  Math.min(Math.max(Number(openFile().data[key]) || usual, 1), 20);

/** @type {(most: number, words: string, key: string) => Choice[]} */
const upTo = (most, words, key) =>
  COUNTS.slice(0, most - 1).map((count, n) => ({
    words: `${count} ${words}`,
    keys: { [key]: n + 2 },
  }));

/** @returns {Choice[]} */
function whenChoices() {
  const [dice, sides] = [setting("dice", 5), setting("sides", 6)];
  const total = (/** @type {string} */ end, /** @type {number} */ each) => ({
    keys: { total: { [end]: each * dice } },
    into: ["total", end],
  });
  const faces = [1, 2, 3].slice(0, Math.min(dice, sides));
  return [
    { words: "any roll", keys: null },
    ...upTo(dice, "alike", "of_a_kind"),
    ...(dice > 3 ? [{ words: "two pairs", keys: { of_a_kind: [2, 2] } }] : []),
    ...(dice > 4 ? [{ words: "three alike and a pair", keys: { of_a_kind: [3, 2] } }] : []),
    ...(dice > 5 ? [{ words: "three pairs", keys: { of_a_kind: [2, 2, 2] } }] : []),
    ...upTo(Math.min(dice, sides), "in a row", "straight"),
    { words: "only odd dice", keys: { only: "odd" } },
    { words: "only even dice", keys: { only: "even" } },
    {
      words: "only certain numbers…",
      keys: { only: faces },
      asks: "Which numbers",
      into: ["only"],
      read: facesIn,
    },
    {
      words: "certain dice…",
      keys: { has: faces },
      asks: "Which dice",
      into: ["has"],
      read: facesIn,
    },
    { words: "a high total…", asks: "At least", ...total("at_least", Math.ceil(sides * 0.66)) },
    { words: "a low total…", asks: "At most", ...total("at_most", Math.ceil(sides / 3)) },
    {
      words: "an exact total…",
      keys: { total: dice * Math.ceil(sides / 2) },
      asks: "Exactly",
      into: ["total"],
    },
  ];
}

/** @type {(slot: Slot) => Choice[]} */
function scoreChoices({ field, place }) {
  const category = at(openFile().data, place.slice(0, -1));
  const certain = (/** @type {string} */ key) => ({
    keys: { [key]: [setting("sides", 6)] },
    asks: "Which numbers",
    into: [key],
    read: facesIn,
  });
  const hasAlike = category?.when?.of_a_kind && place.at(-1) !== "otherwise";
  return [
    ...(field.unset ? [{ words: field.unset, keys: null }] : []),
    { words: "add all the dice", keys: { sum: "all" } },
    ...(hasAlike ? [{ words: "add the dice that are alike", keys: { sum: "matched" } }] : []),
    { words: "add the odd dice", keys: { sum: "odd" } },
    { words: "add the even dice", keys: { sum: "even" } },
    { words: "add certain numbers…", ...certain("sum") },
    { words: "count certain numbers…", ...certain("count") },
    {
      words: "a fixed number of points…",
      keys: place.at(-1) === "otherwise" ? -10 : 25,
      asks: "Points",
      into: [],
    },
    ...(field.mayBeWritten ? [{ words: WRITTEN, keys: null }] : []),
  ];
}

/** As the file's data have it, without what a choice asks for. @type {(value: any, into?: Place) => any} */
function shapeOf(value, into) {
  if (into?.length === 0) return value?.constructor === Object ? value : "";
  if (value === null || typeof value !== "object") return value === null ? null : String(value);
  return Object.entries(value).map(([key, inner]) => [
    key,
    shapeOf(inner, into?.[0] === key ? into.slice(1) : undefined),
  ]);
}

/** @type {(slot: Slot, choices: Choice[], chosen?: Choice) => any} */
function chooser(slot, choices, chosen) {
  const { place, value, siblings } = slot;
  const fits = (/** @type {Choice} */ { keys, into }) =>
    JSON.stringify(shapeOf(keys, into)) === JSON.stringify(shapeOf(value, into));
  const now =
    chosen ??
    choices.find(
      (choice) => choice.words !== WRITTEN && (value !== null || !choice.into) && fits(choice),
    );
  const beside = (/** @type {string} */ key) => [...place.slice(0, -1), key];
  const onchange = (/** @type {any} */ { target }) => {
    const { words, keys } = choices.find((choice) => choice.words === target.value) ?? {
      keys: value,
    };
    if (!slot.field.mayBeWritten) return set(slot, keys);
    const written = words === WRITTEN ? { from: 1, to: 100 } : null;
    const dropped = written ? ["when", "first_roll", "otherwise", "examples"] : [];
    return change([
      { place: beside("written"), value: written, siblings },
      { place, value: keys, siblings },
      ...dropped.map((key) => ({ place: beside(key) })),
    ]);
  };
  const other = now
    ? []
    : [["", value === null ? "Choose…" : "a rule that only the text can show"]];
  const all = options([...other, ...choices.map(({ words }) => [words, words])]);
  const toText =
    !now &&
    value !== null &&
    button("Edit it in the text", () => view.goToText(place), {}, ".quiet");
  return row(slot, [
    input("select", slot, now?.words, { onchange }, all),
    now?.into && answer(slot, now),
    toText,
  ]);
}

/** @type {(slot: Slot, choice: Choice) => HTMLElement} */
function answer(slot, { asks, into = [], read = typed }) {
  const place = [...slot.place, ...into];
  // Empty text, since no value at all would unmake the choice.
  const oninput = (/** @type {any} */ { target }) =>
    change([{ place, value: read(target.value) ?? "" }], idOf(place));
  const shown = facesAsText(at(slot.value, into));
  const attributes = { id: `${idOf(slot.place)}-answer`, "data-value": shown, autocomplete: "off" };
  return el("label.answer", {}, asks, el("input", { ...attributes, oninput }));
}

/** @type {Record<string, (slot: Slot) => any>} */
export const RULES = {
  when: (slot) =>
    !at(openFile().data, [...slot.place.slice(0, -1), "written"]) && chooser(slot, whenChoices()),
  score: (slot) => {
    const choices = scoreChoices(slot);
    const isWritten = at(openFile().data, [...slot.place.slice(0, -1), "written"]);
    return chooser(
      slot,
      choices,
      isWritten ? choices.find(({ words }) => words === WRITTEN) : undefined,
    );
  },
};
