// @ts-check
// Shows one printed page, as large as fits, and turns to the page that an edit has changed.

import { clamp } from "../shared/clamp.js";
import { el, setText } from "../shared/dom.js";
import { morph } from "./morph.js";
import { callServer, MAIN_FILE } from "./server.js";
import { booleanAttribute, drawTab, elementById } from "./widgets.js";

/**
 * @import { Fault } from "./types.js"
 * @typedef {"pad" | "rules" | "playbook"} Printout
 * @typedef {{address: string, words: string}} PagePicture Its `words` is a digest of its text.
 * @typedef {object} PagesAnswer
 * @property {PagePicture[] | null} [pages] There are none after an error.
 * @property {number[]} [chapterStarts]
 * @property {Record<string, any>} [sentences]
 * @property {Fault[]} [faults]
 * @property {string} [error]
 * @property {boolean} [isStopped]
 */

const PRINTOUT_NAMES = { pad: "Pad", rules: "Rules", playbook: "Playbook" };

/** @type {Map<Printout, PagePicture[]>} */
const pagesByPrintout = new Map();
/**
 * Each chapter of the playbook starts on the page with this index.
 * @type {number[]}
 */
let chapterStarts = [];
/** @type {{printout?: Printout, page: number, chapter?: number}} */
const shown = { page: 0 };
/** The preview turns to another printout only once for a burst of edits, whatever they change. */
let hasTurned = false;

/**
 * Fetch and show the pages of the main file's two printouts, starting with the one that is on show.
 * Return the server's answers as one, whose `pages` are null after an error.
 * @param {string} fileKind
 * @param {() => boolean} isOvertaken
 */
export async function fetchPages(fileKind, isOvertaken) {
  /** @type {Printout[]} */
  const printouts = fileKind === "event" ? ["playbook", "pad"] : ["pad", "rules"];
  if (shown.printout === printouts[1]) printouts.reverse();
  /** @type {PagesAnswer} */
  const answer = {};
  for (const printout of printouts) {
    Object.assign(answer, await callServer("pages", { main: MAIN_FILE, sheets: printout }));
    if (!answer.pages || answer.error !== undefined) return { ...answer, pages: null };
    if (printout === "playbook") chapterStarts = answer.chapterStarts ?? [];
    const isOnShow = printout === (shown.printout ?? printouts[0]);
    await showNewPages(printout, answer.pages, isOnShow);
    if (isOvertaken()) return answer;
  }
  hasTurned = false;
  return answer;
}

/**
 * Keep a printout's new pages, and turn to the one that has changed or else redraw the one on show.
 * @param {Printout} printout
 * @param {PagePicture[]} pages
 * @param {boolean} isOnShow
 */
async function showNewPages(printout, pages, isOnShow) {
  const changedPage = findChangedPage(printout, pages, isOnShow);
  pagesByPrintout.set(printout, pages);
  const mayTurn = isOnShow || !hasTurned;
  if (changedPage !== undefined && mayTurn) await turnTo(printout, changedPage);
  else await turnTo(shown.printout ?? printout, shown.page);
  if (changedPage !== undefined) hasTurned = true;
}

/**
 * Return the index of a page whose words differ from the last time, preferring the one on show.
 * In the playbook, the pages before the chapter that is being edited do not count.
 * @param {Printout} printout
 * @param {PagePicture[]} newPages
 * @param {boolean} isOnShow
 */
function findChangedPage(printout, newPages, isOnShow) {
  const oldPages = pagesByPrintout.get(printout);
  if (!oldPages) return undefined;
  let firstPage = 0;
  if (printout === "playbook" && shown.chapter !== undefined) {
    firstPage = chapterStarts[shown.chapter] ?? 0;
  }
  /** @param {number} page */
  const hasChanged = (page) => page >= firstPage && oldPages[page]?.words !== newPages[page]?.words;
  if (isOnShow && hasChanged(shown.page)) return shown.page;
  return [...newPages.keys()].find(hasChanged);
}

/**
 * Turn the playbook to a chapter's first page when the person starts to edit that chapter.
 * @param {number | undefined} chapter
 */
export function followChapter(chapter) {
  if (chapter === shown.chapter) return;
  if (chapter === undefined) {
    shown.chapter = undefined;
  } else if (chapter in chapterStarts) {
    shown.chapter = chapter;
    turnTo("playbook", chapterStarts[chapter] ?? 0);
  }
}

/**
 * Show a page of a printout, or the nearest page that it has.
 * @param {Printout} printout
 * @param {number} page
 */
async function turnTo(printout, page) {
  const pages = pagesByPrintout.get(printout) ?? [];
  const lastPage = Math.max(pages.length - 1, 0);
  shown.printout = printout;
  shown.page = clamp(page, 0, lastPage);
  morph(elementById("pager"), drawPrintoutTabs(), drawPageTurner(printout, pages));

  // The same image element is kept, so its picture stays until the next has come and nothing
  // blinks.
  const frame = elementById("page");
  const src = pages[shown.page]?.address;
  const alt = `${PRINTOUT_NAMES[printout]}, page ${shown.page + 1}`;
  morph(frame, src && el("a", { href: src, target: "_blank" }, el("img", { src, alt })));
  const image = frame.querySelector("img");
  await image?.decode().catch(() => {});
  const isLandscape = image?.naturalWidth > image?.naturalHeight;
  frame.classList.toggle("two-up", isLandscape && !pagesByPrintout.has("playbook"));
}

/** Draw a tab for each printout that has pages. */
function drawPrintoutTabs() {
  const tabs = [];
  for (const [printout, pages] of pagesByPrintout) {
    if (!pages.length) continue;
    const isChosen = printout === shown.printout;
    tabs.push(drawTab(PRINTOUT_NAMES[printout], () => turnTo(printout, 0), { isChosen }));
  }
  return tabs;
}

/**
 * Draw the page's number between buttons for the pages before and after it, if there are several.
 * @param {Printout} printout
 * @param {PagePicture[]} pages
 */
function drawPageTurner(printout, pages) {
  if (pages.length < 2) return null;
  /**
   * @param {number} step
   * @param {string} sign
   * @param {string} label
   */
  function drawArrow(step, sign, label) {
    const onclick = () => turnTo(printout, shown.page + step);
    const disabled = booleanAttribute(!pages[shown.page + step]);
    return el("button.quiet", { onclick, "aria-label": label, disabled }, sign);
  }
  return [
    drawArrow(-1, "‹", "Page before"),
    el("span", {}, `${shown.page + 1} of ${pages.length}`),
    drawArrow(1, "›", "Page after"),
  ];
}

/**
 * Mark the page as out of date, under this advice. An empty text takes the mark away.
 * @param {string} advice
 */
export function markPagesStale(advice) {
  setText("stale", advice);
  elementById("page").classList.toggle("is-stale", Boolean(advice));
}
