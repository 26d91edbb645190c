// Play: the dice, and the choices that they give.

import { showDay } from "../day/standings-view.js";
import { ask } from "../shared/dialog.js";
import { dieFace } from "../shared/dice.js";
import { announce, byId, el, redraw, sentences, setText } from "../shared/dom.js";
import { faceName, GAME, range, say, signed } from "../shared/game.js";
import { arithmeticInPlay } from "../shared/judge.js";
import {
  canHold,
  canRoll,
  choicesOf,
  choose,
  isOver,
  newMatch,
  replay,
  roll,
  toggleHold,
  writtenCard,
} from "../shared/match.js";
import { outcomeOf } from "../shared/outcome.js";
import { placeList } from "../shared/places.js";
import { byRank, judgeGame } from "../shared/ranking.js";
import { addMatchAsGame, isPlaying } from "../shared/save.js";
import { today } from "../shared/start-of-day.js";
import { state, update } from "../shared/store.js";
import { choiceTiles, HAS_FEW_CHOICES, showBestChoice } from "./choice-tiles.js";
import { adviceOn, nameOfChoice, rollsInWords, turnOf } from "./commentary.js";
import { renderPlayPad } from "./play-pad.js";
import { renderSetup } from "./play-setup.js";
import { showScrollHints } from "./scroll-hints.js";

/** Until the next move, the player that the pad is paged to. */
let pagedTo = null;

/** The roll whose best choice has been brought into view. */
let shownRoll = "";

/** A phone shows the pad in place of the choices. It is a step in the history, so Back closes it. */
const showsPad = () => Boolean(history.state?.showsPad);

function togglePad() {
  if (showsPad()) return history.back();
  history.pushState({ showsPad: true }, "");
  renderPlay();
}

function act(what, move) {
  pagedTo = null;
  update(what, ({ match }) => match && move(match));
  if (showsPad()) history.back();
}

function rollDice() {
  if (!canRoll(state.match)) return;
  act(say("roll"), roll);
  for (const die of document.querySelectorAll('.hand [aria-pressed="false"]')) {
    die.classList.add("rolling");
  }
  const rolled = say("rolled", { dice_shown: state.match.hand.dice.map(faceName).join(", ") });
  announce(sentences(rolled, byId("advice").textContent));
}

function take(choice) {
  act(nameOfChoice(choice), (match) => {
    if (isOver(match)) return;
    choose(match, choice);
    if (isOver(match)) addMatchAsGame(state);
  });
  if (!isPlaying(state)) showDay(today());
  const ranking = [...document.querySelectorAll("#ranking li > *")].map((part) => part.textContent);
  announce(sentences(byId("advice").textContent, byId("turn").textContent, ranking));
  byId(isPlaying(state) ? "roll" : "turn").focus({ preventScroll: true });
}

function dieButton(match, index) {
  const { dice, held } = match.hand;
  const label = say("die", { number: index + 1, face: faceName(dice[index]) ?? "" });
  const attributes = {
    id: `die-${index}`,
    "aria-label": label,
    "aria-pressed": Boolean(held[index]),
    "aria-disabled": !canHold(match),
    onclick: () => act(label, (latest) => toggleHold(latest, index)),
  };
  const kept = el("span.kept", { "aria-hidden": true }, say("kept"));
  return el("button.face", attributes, dieFace(dice[index]), kept);
}

function renderTurn(match, card) {
  const { scores } = choicesOf(match);
  redraw(
    byId("hand"),
    range(GAME.dice).map((index) => dieButton(match, index)),
  );
  byId("roll").setAttribute("aria-disabled", !canRoll(match));
  setText("rolls-left", rollsInWords(match, card));
  redraw(byId("choices"), choiceTiles(card, scores, take));
  // With no button in it, a keyboard could not scroll it.
  byId("choices").tabIndex = scores.size ? -1 : 0;
  const thisRoll = [
    match.started,
    match.turns.length,
    match.hand.rolls,
    showsPad(),
    innerWidth,
  ].join();
  if (thisRoll !== shownRoll) showBestChoice(scores);
  shownRoll = thisRoll;
}

export function renderPlay() {
  const { match } = state;
  byId("setup").hidden = Boolean(match);
  byId("match").hidden = !match;
  if (!match) return renderSetup();
  const { cards, current } = replay(match);
  const writtenCards = cards.map(writtenCard);
  const verdicts = judgeGame(writtenCards);
  const soFar = writtenCards.map(({ cells }, index) => ({
    player: verdicts[index].player,
    arithmetic: arithmeticInPlay(cells),
  }));
  const card = cards[current];
  byId("match").classList.toggle("over", !card);
  byId("match").classList.toggle("shows-pad", showsPad());
  byId("show-pad").setAttribute("aria-pressed", showsPad());
  setText("turn", card ? turnOf(card) : outcomeOf(verdicts, true).text);
  setText("advice", adviceOn(match));
  const total = ({ player, arithmetic }, index) =>
    el(
      index === current ? "li.current" : "li",
      {},
      `${player}: `,
      el("b", {}, signed(arithmetic.total)),
    );
  redraw(byId("totals"), soFar.map(total));
  redraw(byId("ranking"), !card && placeList([...verdicts].sort(byRank)));
  if (card) renderTurn(match, card);
  renderPlayPad(soFar, current, pagedTo ?? current ?? 0, (player) => {
    pagedTo = player;
    renderPlay();
  });
  showScrollHints();
}

async function quit() {
  const isUnderWay = isPlaying(state) && state.match.turns.length;
  if (isUnderWay && !(await ask(say("ask_quit"), [say("new_game")]))) return;
  act(say("new_game"), () => {
    state.match = null;
  });
  byId("play-screen").focus();
}

function pressOnKey(event) {
  const isOn = byId("match").offsetParent && !byId("ask").open;
  if (!isOn || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  const shortcut = { r: "roll", u: "undo" }[event.key.toLowerCase()];
  byId(shortcut ?? `die-${Number(event.key) - 1}`)?.click();
}

export function startPlay() {
  byId("hand").style.setProperty("--dice", GAME.dice);
  byId("choices").classList.toggle("few", HAS_FEW_CHOICES);
  byId("choices").classList.toggle("columns", GAME.hasColumns);
  byId("choices").style.setProperty("--across", GAME.columns.length);
  byId("roll").onclick = rollDice;
  byId("show-pad").onclick = togglePad;
  byId("quit").onclick = quit;
  byId("new-players").onclick = quit;
  byId("rematch").onclick = () => {
    act(say("rematch"), (match) => {
      if (isOver(match)) state.match = newMatch(match.players);
    });
    byId("roll").focus();
  };
  byId("match").addEventListener("scroll", showScrollHints, true);
  addEventListener("resize", showScrollHints);
  document.onkeydown = pressOnKey;
}
