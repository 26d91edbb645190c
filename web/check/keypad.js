// The page's own keypad. It never moves or changes size, and unlike a phone's it has a minus.

import { drawWideBoxPicture } from "../photo/box-pictures.js";
import { withOtherSign } from "../shared/cells.js";
import { byId, el, redraw } from "../shared/dom.js";
import { GAME, say, signed } from "../shared/game.js";
import { render } from "../shared/screens.js";
import { openCards } from "../shared/store.js";
import { boxId, textIn } from "./boxes.js";
import { cursor, leavePad, moveOn, titleOf, type } from "./cursor.js";
import { isReviewing } from "./review.js";

const MOST_VALUES = 10;
const MOST_DIGITS = 9;
const HAS_NEGATIVES = GAME.rows.some((row) => row.values[0] < 0);

let drawnKeys = "";

// Typing is the keyboard's way, so these stay out of the tab order.
const keyButton = (selector, label, onclick, more = {}) =>
  el(`button${selector}`, { tabindex: -1, onclick, ...more }, label);

const edit = (change) => () => type(cursor.box, change(textIn(cursor.box)).slice(0, MOST_DIGITS));

function digitKeys() {
  const repeats = { "data-repeats": "" };
  const digit = (n) =>
    keyButton(
      "",
      n,
      edit((text) => (cursor.isFresh ? n : text + n)),
      repeats,
    );
  const erase = edit((text) => text.slice(0, -1));
  return [
    [..."123"].map(digit),
    keyButton("", "⌫", erase, { ...repeats, "aria-label": say("erase") }),
    [..."4560789"].map(digit),
  ];
}

function valueKeys(row) {
  const pick = (value) => () => {
    type(cursor.box, String(value));
    moveOn(1, true);
  };
  const other = () => {
    cursor.wantsDigits = true;
    render();
  };
  return [
    row.values.map((value) => keyButton(".chip", signed(value), pick(value))),
    keyButton(".other", say("other_number"), other),
  ];
}

export function renderKeypad() {
  const { box } = cursor;
  byId("keypad").hidden = !box?.row;
  byId("check-screen").classList.toggle("entering", Boolean(box?.row));
  if (!box?.row) return;
  const { row } = box;
  const hasValues = !cursor.wantsDigits && row.values.length && row.values.length <= MOST_VALUES;
  byId("keypad-title").textContent = titleOf(box);
  byId("keypad-hint").textContent = hasValues ? row.hint : row.shortValues || row.hint;
  const picture = drawWideBoxPicture(openCards()[box.player], row, box.column);
  redraw(
    byId("keypad-crop"),
    picture,
    picture && el("b", {}, signed(textIn(box)) || say("is_blank")),
  );
  if (picture) byId("keypad-hint").textContent = "";
  byId("sign").hidden = hasValues || !HAS_NEGATIVES;
  if (drawnKeys === `${boxId(box)} ${hasValues} ${isReviewing()}`) return;
  drawnKeys = `${boxId(box)} ${hasValues} ${isReviewing()}`;
  const next = keyButton(".main.next", say(isReviewing() ? "ok" : "next"), () => moveOn(1, true), {
    id: "next",
    // A stray tap must not pass a marked box unseen.
    "data-confirms": isReviewing() || null,
  });
  redraw(byId("keys"), hasValues ? valueKeys(row) : digitKeys(), next);
}

export function startKeypad() {
  // The focus stays in the box.
  byId("keypad").onmousedown = () => false;
  byId("hide-keypad").onclick = leavePad;
  byId("back").onclick = () => moveOn(-1);
  byId("empty-box").onclick = () => {
    type(cursor.box, "");
    moveOn(1);
  };
  byId("sign").onclick = edit(withOtherSign);
}
