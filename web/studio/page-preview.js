// @ts-check
// One page, as large as fits. It turns to the page that an edit has changed.

import { el, setText } from "../shared/dom.js";
import { morph } from "./morph.js";
import { call, MAIN } from "./server.js";
import { button, part } from "./widgets.js";

/** @typedef {{address: string, words: string}} Page */

const NAMES = { pad: "Pad", rules: "Rules", playbook: "Playbook" };
/** @typedef {keyof typeof NAMES} Sheets */

/** @type {Partial<Record<Sheets, Page[]>>} */
const drawn = {};
/** @type {number[]} */
let chapterStarts = [];
/** @type {{sheets: Sheets | "", page: number, chapter?: number}} */
const shown = { sheets: "", page: 0 };

/** It turns once for a burst of edits, however many pages they change. */
let hasTurned = false;

/** @type {(sheets: Sheets, page: number) => Promise<void>} */
async function turnTo(sheets, page) {
  const pages = drawn[sheets] ?? [];
  Object.assign(shown, { sheets, page: Math.max(Math.min(page, pages.length - 1), 0) });
  const tabs = /** @type {Sheets[]} */ (Object.keys(drawn)).filter((key) => drawn[key]?.length);
  const turn = (
    /** @type {number} */ by,
    /** @type {string} */ sign,
    /** @type {string} */ label,
  ) =>
    el(
      "button.quiet",
      {
        onclick: () => turnTo(sheets, shown.page + by),
        "aria-label": label,
        disabled: pages[shown.page + by] ? null : "",
      },
      sign,
    );
  morph(
    part("pager"),
    tabs.map((key) => button(NAMES[key], () => turnTo(key, 0), { "aria-pressed": key === sheets })),
    pages.length > 1 && [
      turn(-1, "‹", "Page before"),
      el("span", {}, `${shown.page + 1} of ${pages.length}`),
      turn(1, "›", "Page after"),
    ],
  );
  // The picture stays until its successor has come, so nothing blinks.
  const src = pages[shown.page]?.address;
  const alt = `${NAMES[sheets]}, page ${shown.page + 1}`;
  morph(part("page"), src && el("a", { href: src, target: "_blank" }, el("img", { src, alt })));
  const image = part("page").querySelector("img");
  await image?.decode().catch(() => {});
  part("page").classList.toggle(
    "two-up",
    !drawn.playbook && image?.naturalWidth > image?.naturalHeight,
  );
}

/** @param {number | undefined} chapter */
export function followChapter(chapter) {
  if (chapter === shown.chapter || (chapter !== undefined && !(chapter in chapterStarts))) return;
  shown.chapter = chapter;
  if (chapter !== undefined) turnTo("playbook", chapterStarts[chapter] ?? 0);
}

/** The first whose words differ, looking from `start` on. @type {(before: Page[], now: Page[], start: number) => number} */
const firstChange = (before, now, start) =>
  now.findIndex(({ words }, page) => page >= start && words !== before[page]?.words);

/**
 * Those on show come first. Resolves to the last answer, whose `pages` are null after an error.
 * @type {(isEvent: boolean, isOvertaken: () => boolean) => Promise<any>}
 */
export async function redrawPages(isEvent, isOvertaken) {
  /** @type {Sheets[]} */
  const all = isEvent ? ["playbook", "pad"] : ["pad", "rules"];
  let answer = /** @type {any} */ ({});
  for (const sheets of shown.sheets === all[1] ? all.reverse() : all) {
    answer = { ...answer, ...(await call("pages", { main: MAIN, sheets })) };
    if (!answer.pages || answer.error !== undefined) return { ...answer, pages: null };
    const [before, now, isShown] = [
      drawn[sheets],
      answer.pages,
      sheets === (shown.sheets || all[0]),
    ];
    drawn[sheets] = now;
    if (sheets === "playbook") chapterStarts = answer.chapterStarts;
    const start = sheets === "playbook" ? (chapterStarts[shown.chapter ?? -1] ?? 0) : 0;
    const isHere =
      isShown && before?.[shown.page]?.words !== now[shown.page]?.words && shown.page >= start;
    const changed = !before ? -1 : isHere ? shown.page : firstChange(before, now, start);
    if (changed >= 0 && (isShown || !hasTurned)) await turnTo(sheets, changed);
    else await turnTo(shown.sheets || sheets, shown.page);
    hasTurned ||= changed >= 0;
    if (isOvertaken()) return answer;
  }
  hasTurned = false;
  return answer;
}

/** @param {string} reason */
export function markPages(reason) {
  setText("stale", reason);
  part("page").classList.toggle("is-stale", Boolean(reason));
}
