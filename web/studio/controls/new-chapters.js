// @ts-check
// What an event names: its games, its files, and its stops' places on the map.

import { el } from "../../shared/dom.js";
import { change, desk, openFile, write } from "../open-files.js";
import { call, MAIN, send, succeeded } from "../server.js";
import { ask, button, chooseFiles, FORMS } from "../widgets.js";
import { at, idOf, listOf, row, select, set, view } from "./single-values.js";

/** @import { Slot } from "./single-values.js" */

const CHAPTERS = FORMS.event.fields.find((/** @type {any} */ { key }) => key === "chapters");

/** Resolves to its name beside the event. @type {(file: File, if_taken?: string) => Promise<string | null>} */
async function uploaded(file, if_taken = "ask") {
  const answer = await send("upload", file, { main: MAIN, if_taken });
  if (!succeeded(answer)) return null;
  if (answer.name) return String(answer.name);
  const question = `There is already another file named ${file.name}.`;
  const choice = await ask(question, { rename: "Keep both", replace: "Replace it" });
  return choice ? uploaded(file, choice) : null;
}

/** It opens, with the cursor in its first field. @param {object} chapter */
function addChapter(chapter) {
  const [event] = desk.files;
  const place = ["chapters", listOf(event.data?.chapters).length];
  view.openItems[idOf(["chapters"])] = Number(place[1]);
  view.openItems[idOf([...place, "hunt", "clues"])] = 0;
  view.focus = idOf(place);
  const siblings = FORMS.event.fields.map((/** @type {any} */ { key }) => key);
  return change([{ place, value: chapter, siblings }], "", event);
}

/** Each becomes a chapter of its kind. @param {File[]} files */
async function addFiles(files) {
  for (const file of files) {
    const name = await uploaded(file);
    if (!name) return;
    const fields = CHAPTERS.item.variants.flatMap((/** @type {any} */ kind) => kind.fields);
    const ending = name.slice(name.lastIndexOf("."));
    const field = fields.find((/** @type {any} */ f) => f.accepts?.split(",").includes(ending));
    const words = file.name.replace(/\.\w+$/, "").replace(/[-_]+/g, " ");
    const title = words.charAt(0).toUpperCase() + words.slice(1);
    await (field
      ? addChapter({ title, [field.key]: name })
      : change([{ place: ["title_font"], value: name }], "", desk.files[0]));
  }
}

/** Under a name that no file has, and with a first line, so that it exists. @param {any} kind */
async function addText({ label, key }) {
  const answer = await call("free_name", { main: MAIN });
  if (!succeeded(answer)) return;
  await addChapter({ title: label, [key]: answer.name });
  const file = desk.files.find(({ name }) => name === answer.name);
  if (file) await write(file, "\n");
}

/** @param {any} kind */
export function startChapter(kind) {
  const { asks, key, label, starts, fields } = kind;
  const { accepts } = fields.find((/** @type {any} */ field) => field.key === key);
  if (asks === "file") return chooseFiles(accepts, addFiles, true);
  if (asks === "text") return addText(kind);
  return addChapter(asks === "game" ? { [key]: "" } : { title: label, [key]: starts });
}

/** @type {(slot: Slot, files: File[]) => Promise<void>} */
async function replaceFile(slot, [file]) {
  const name = file && (await uploaded(file));
  if (name) await set(slot, name);
}

/** Those on show, so that a drop can find its own. @type {Map<string, Slot>} */
const fileSlots = new Map();

/** On a file's field it goes there, and anywhere else it is a chapter. @type {(files: File[], target: Element) => unknown} */
export function dropped(files, target) {
  const slot = fileSlots.get(target.closest(".field.file")?.getAttribute("data-place") ?? "");
  return slot ? replaceFile(slot, files) : addFiles(files);
}

/** A chapter's own file, in a tab of its own. @type {(slot: Slot, words: string) => any} */
function opener({ place }, words) {
  const path = place.length === 3 && desk.chapterFiles[Number(place[1])];
  const open = () => {
    desk.path = path || desk.path;
    view.show();
  };
  return path && button(words, open);
}

/** @param {Slot} slot */
function file(slot) {
  const { field, place, value } = slot;
  fileSlots.set(JSON.stringify(place), slot);
  const choose = () => chooseFiles(field.accepts, (files) => replaceFile(slot, files));
  const controls = [
    el("span", {}, value ?? "Drop a file here, or"),
    opener(slot, "Write in it"),
    button(value ? "Choose another" : "Choose a file", choose),
    value && !field.isRequired && button("Remove", () => set(slot, null), {}, ".quiet"),
  ];
  return row(slot, el("div.drop", {}, controls), true);
}

/** @param {Slot} slot */
function game(slot) {
  const games = view.listing.filter(({ isEvent }) => !isEvent);
  const stem = (slot.value ?? "").toLowerCase();
  const readings = FORMS.readings.find((/** @type {any} */ { choices }) => stem in choices);
  const reading = (/** @type {[string, any]} */ [key, words]) => {
    const attributes = { type: "radio", name: idOf(slot.place), "data-value": key === stem };
    return el("label", {}, el("input", { ...attributes, onchange: () => set(slot, key) }), words);
  };
  const shared = (/** @type {string} */ name) =>
    games.filter((each) => each.name === name).length > 1;
  const isByName = (/** @type {any} */ { path }) => /(^|[\\/])rulesets[\\/][^\\/]+$/.test(path);
  const up = "../".repeat(MAIN.split(/[\\/]/).length - 1);
  const choices = games.map((each) => [
    isByName(each) ? each.stem : `${up}${each.path}`,
    shared(each.name) ? `${each.name} (${each.stem})` : each.name,
  ]);
  return select(slot, choices, [
    readings &&
      el(
        "fieldset.reading",
        {},
        el("legend", {}, readings.reason),
        Object.entries(readings.choices).map(reading),
      ),
    opener(slot, "See or change its rules"),
  ]);
}

/** @param {Slot} slot */
function pin(slot) {
  const { data, served } = openFile();
  // The picture comes from the server, which hears of a new map after the form does.
  const hasMap = listOf(served.chapters).some((chapter) => at(chapter, ["route", "map"]));
  const advice = "To place it, add a Route with a map under Chapters.";
  const remove = slot.value && button("Remove the pin", () => set(slot, null), {}, ".quiet");
  if (!hasMap) return row(slot, [el("p.small", {}, advice), remove], true);
  const pins = listOf(data.stops).map((stop, index) => {
    const shares = String(stop?.at ?? "").split(",");
    const [across, down] = shares.map((n) => Number.parseFloat(n) * (n.includes("%") ? 1 : 100));
    const kind = index === slot.place[1] ? "span.pin.ours" : "span.pin";
    return down >= 0 && el(kind, { "data-left": `${across}%`, "data-top": `${down}%` }, index + 1);
  });
  const onclick = (/** @type {any} */ { currentTarget, clientX, clientY, detail }) => {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    // The keyboard has no place to give, so its pin starts in the middle.
    const shares = detail ? [(clientX - left) / width, (clientY - top) / height] : [0.5, 0.5];
    set(
      slot,
      shares.map((share) => Math.min(Math.max(Math.round(share * 1000) / 1000, 0), 1)),
    );
  };
  const src = `map?${new URLSearchParams({ main: MAIN, stamps: desk.stamps })}`;
  const map = el(
    "button.map",
    { type: "button", onclick },
    el("img", { src, alt: "The map" }),
    pins,
  );
  return row(slot, [el("p.small", {}, "Click where this stop is."), map, remove], true);
}

export const NAMED = { file, game, pin };
