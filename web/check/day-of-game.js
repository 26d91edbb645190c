// @ts-check
// Decides which day a pad counts toward: it may be left over from a day of play that has just been.

import { latestDay } from "../day/day-results.js";
import { nameOfDay } from "../day/game-titles.js";
import { ask } from "../shared/dialog.js";
import { byId, el } from "../shared/dom.js";
import { GAME, say } from "../shared/game.js";
import { daysSince } from "../shared/save.js";
import { state, update } from "../shared/store.js";

/** This is less than a week, so that a weekly game night is never asked. */
const MOST_DAYS_LATE = 5;
/** An answer lasts for a stack of pads, and not until that evening's new games. */
const ANSWER_LASTS_MS = 60 * 60 * 1000;
const ANSWER_KEY = `scorepad-late-pads:${GAME.code}`;

/**
 * Return the day of a new game, which is undefined for today, or null if the person cancels.
 * If the latest games on paper are of the past few days, ask once whether it belongs with them.
 * @returns {Promise<string | undefined | null>}
 */
export async function pickDayOfNewGame() {
  const day = latestDay(state);
  const daysLate = daysSince(day);
  const isRecent = daysLate > 0 && daysLate <= MOST_DAYS_LATE;
  if (!isRecent || state.games.every((game) => game.onScreen)) return undefined;
  if (!wasJustPicked(day)) {
    const facts = { day: nameOfDay(day) };
    const answers = [say("of_that_day", facts), say("of_today")];
    const answer = await ask(say("ask_day", facts), answers, [el("p", {}, say("ask_day_why"))]);
    if (!answer) return null;
    // From now on the latest games are today's, so this answer needs no remembering.
    if (answer === say("of_today")) return undefined;
  }
  rememberPick(day);
  return day;
}

/** @param {string} day */
function wasJustPicked(day) {
  try {
    const pick = JSON.parse(localStorage.getItem(ANSWER_KEY) ?? "{}");
    return pick.day === day && Date.now() - pick.at < ANSWER_LASTS_MS;
  } catch {
    return false;
  }
}

/** @param {string} day */
function rememberPick(day) {
  try {
    localStorage.setItem(ANSWER_KEY, JSON.stringify({ day, at: Date.now() }));
  } catch {} // The next pad is then asked about too.
}

/** Show the day of the game that is being corrected, in a field that changes it. */
export function renderDayField() {
  const game = state.draft?.game;
  const field = /** @type {HTMLInputElement} */ (byId("game-day"));
  /** @type {HTMLElement} */ (field.parentElement).hidden = !game;
  if (!game) return;
  if (document.activeElement !== field) field.value = game.date;
  field.onblur = renderDayField;
  field.onchange = () => {
    // A day to come would hide the real day's standings. A half-typed date is no date.
    if (!field.validity.valid || !(daysSince(field.value) >= 0)) return;
    const moveToDay = () => {
      if (state.draft?.game) state.draft.game = { ...state.draft.game, date: field.value };
    };
    update(say("day"), moveToDay, "day");
  };
}
