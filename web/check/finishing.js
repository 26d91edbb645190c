// How a pad ends: finished, or wiped. And how a draft does: saved, or cancelled.

import { fullTitle, locationAndPlayers } from "../day/game-titles.js";
import { showDay } from "../day/standings-view.js";
import { pickVenueOnce } from "../day/venue.js";
import { offerNextPad } from "../photo/work-through-stack.js";
import { ask } from "../shared/dialog.js";
import { byId, el, sentences, toast } from "../shared/dom.js";
import { nameKey, say } from "../shared/game.js";
import { namesOf, outcomeOf } from "../shared/outcome.js";
import { judgeGame } from "../shared/ranking.js";
import { addGame, hasWriting, newCard, replaceGame } from "../shared/save.js";
import { goTo } from "../shared/screens.js";
import { openCards, state, update } from "../shared/store.js";
import { versionByScores } from "../shared/versions.js";
import { cardsWithEnding, confirmEnding } from "./confirm-ending.js";
import { cursor, moveTo, moveToMarked } from "./cursor.js";
import { pickDayOfNewGame } from "./day-of-game.js";
import { confirmRoundsArePoints } from "./misplaced-totals.js";
import { isReviewing, markedBoxes } from "./review.js";
import { shownSoFar } from "./review-view.js";

const blankPad = (cards) => cards.map(({ player }) => newCard(player));

function leaveFor(screen) {
  Object.assign(cursor, { box: null, player: 0 });
  byId("check-sheet").scrollTop = 0;
  goTo(screen);
}

/** What keeps a card in the game, or null if the person would rather go on typing. */
async function whomToKeep() {
  const absent = judgeGame(openCards()).filter(({ used, hasScores }) => used && !hasScores);
  if (!absent.length) return () => true;
  const answers = [say("leave_out"), say("keep_unranked")];
  const answer = await ask(say("no_scores", { names: namesOf(absent) }), answers, [
    el("p", {}, say("no_scores_why")),
  ]);
  return answer && ((verdict) => verdict.hasScores || answer === answers[1]);
}

/** The open cards as they will be saved. */
const cardsToSave = (ending) => cardsWithEnding(openCards(), ending);

function kept(cards, keeps) {
  const verdicts = judgeGame(cards);
  return cards.map((card, index) => (keeps(verdicts[index]) ? card : newCard()));
}

const hasScores = (cards) => judgeGame(cards).some((verdict) => verdict.hasScores);

/** Two cards of one name would count as one player's, here and in `scorepad check`. */
function hasTwins() {
  const names = judgeGame(openCards())
    .filter(({ used }) => used)
    .map(({ player }) => player);
  const player = names.find((name, index) => names.map(nameKey).indexOf(nameKey(name)) < index);
  if (player) ask(say("twins", { player }), []);
  return Boolean(player);
}

/** An empty box leaves a card unranked, unless its total shows a zero. */
function maySaveWithGaps(ending) {
  if (ending === "open") return true;
  const gaps = judgeGame(cardsToSave(ending)).flatMap(({ player, arithmetic, hasScores }) => {
    const blanks = arithmetic.findings.filter((f) => f.kind === "blank" && !arithmetic.isZero(f));
    return hasScores && blanks.length ? say("empty_boxes", { player, count: blanks.length }) : [];
  });
  const lines = gaps.map((text) => el("p", {}, text));
  return !gaps.length || ask(say("ask_unfinished"), [say("save_anyway")], lines);
}

/** The same pad may have been photographed twice. */
function maySaveAgain() {
  const scoresOf = (game) => JSON.stringify(versionByScores(game));
  const twin = state.draft?.photo && state.games.find((g) => scoresOf(g) === scoresOf(state.draft));
  return !twin || ask(say("ask_again", { title: fullTitle(twin, state) }), [say("save_anyway")]);
}

/** True if the pad is clean, and may be finished with the same tap. */
function endReview() {
  const verdicts = judgeGame(openCards());
  const faulty = [...verdicts.keys()].filter(
    (player) => verdicts[player].arithmetic.findings.length,
  );
  const unseen = faulty.find((player) => !shownSoFar.players.has(player));
  if (markedBoxes().length) {
    cursor.box = null;
    moveToMarked(1);
  } else if (unseen !== undefined) {
    cursor.player = unseen;
    moveTo(null);
  } else {
    update(say("all_as_written"), ({ draft }) => Object.assign(draft.photo, { isReviewed: true }));
    return !faulty.length;
  }
  return false;
}

/** A player's own pad has several games, and its name is typed once. */
function passNamesOn(cards) {
  for (const card of state.waiting.flatMap((entry) => entry.cards ?? [])) {
    card.player ||= cards.find(({ pad }) => pad === card.pad)?.player ?? "";
  }
}

async function finish() {
  if ((isReviewing() && !endReview()) || !hasScores(openCards()) || hasTwins()) return;
  if (!(await confirmRoundsArePoints())) return;
  const ending = await confirmEnding(openCards());
  if (!ending || !(await maySaveWithGaps(ending)) || !(await maySaveAgain())) return;
  const keeps = await whomToKeep();
  if (!keeps || !(await pickVenueOnce())) return;
  const day = state.draft?.game ? undefined : await pickDayOfNewGame();
  if (day === null) return;
  let saved;
  update(say(state.draft?.game ? "save" : "finish_game"), ({ draft }) => {
    if (draft?.game) {
      saved = replaceGame(state, { ...draft.game, cards: kept(cardsToSave(ending), keeps) });
    } else if (hasScores(openCards())) {
      saved = addGame(state, kept(cardsToSave(ending), keeps), day);
      passNamesOn(openCards());
      if (!draft) state.pad = blankPad(saved.cards);
    }
    state.draft = null;
  });
  if (saved) showDay(saved.date);
  leaveFor("standings");
  if (!saved) return;
  const facts = { ...saved, details: locationAndPlayers(saved, state) };
  const news = sentences(say("game_saved", facts), outcomeOf(judgeGame(saved.cards), true).text);
  toast(news);
  offerNextPad(news);
}

export function startFinishing() {
  byId("finish").onclick = finish;
  byId("cancel-edit").onclick = () => {
    const { game, photo, cards } = state.draft;
    update(say(photo ? "later" : "cancel"), () => {
      if (photo) state.waiting.push({ ...photo, cards });
      state.draft = null;
    });
    leaveFor(game ? "standings" : "check");
  };
  byId("drop-pad").onclick = () => {
    update(say("drop_pad"), () => {
      state.draft = null;
    });
    leaveFor("check");
    toast(say("pad_dropped"));
  };
  byId("wipe").onclick = async () => {
    const hasNamesOnly = !hasWriting(state.pad);
    if (!hasNamesOnly && !(await ask(say("ask_wipe"), [say("wipe")]))) return;
    update(say("wipe"), () => {
      state.pad = hasNamesOnly ? state.pad.map(() => newCard()) : blankPad(state.pad);
    });
    leaveFor("check");
  };
}
