// Play: the dice, and the pad that they fill.

import { dieFace } from "../shared/dice.js";
import { announce, askFirst, byId, el, redraw } from "../shared/dom.js";
import { BOXES, boxName, boxOf, GAME, range, say, signed } from "../shared/game.js";
import { padTable, pager, visiblePlayers } from "../shared/pad.js";
import { judgeGame, outcomeOf } from "../shared/ranking.js";
import { addGame, state, update } from "../shared/store.js";
import {
  canHold,
  canRoll,
  canUndo,
  choicesOf,
  choose,
  newMatch,
  replay,
  roll,
  rollsLeft,
  SPARE,
  toggleHold,
  undo,
  writtenCard,
} from "./match.js";
import { renderSetup } from "./play-setup.js";

/** The player paged to, until the next move shows whose turn it is again. */
let pagedTo = null;

function act(move) {
  pagedTo = null;
  update(({ match }) => match && move(match));
}

function rollDice() {
  if (!canRoll(state.match)) return;
  act(roll);
  for (const die of document.querySelectorAll('.hand [aria-pressed="false"]')) {
    die.classList.add("rolling");
  }
  const { hand } = state.match;
  announce(`${say("rolled", { dice_shown: hand.dice.join(", ") })} ${byId("advice").textContent}`);
}

function takeBack() {
  act(undo);
  announce(byId("turn").textContent);
  byId("roll")?.focus();
}

function take(choice) {
  act((match) => choose(match, choice));
  announce(`${byId("advice").textContent} ${byId("turn").textContent}`);
  (byId("roll") ?? byId("rematch"))?.focus({ preventScroll: true });
}

function playCell(row, column, tally, moves) {
  const choice = { category: boxOf(row, column), spare: SPARE }[row.kind];
  const written = tally.cell(row, column);
  if (moves?.scores.has(choice)) {
    const score = moves.scores.get(choice);
    const label =
      choice === SPARE ? row.label : say("score_in", { score, row: boxName(row, column) });
    const attributes = { id: `take-${choice}`, "aria-label": label, onclick: () => take(choice) };
    const text = choice === SPARE ? `${"✓".repeat(written)} ${say("use")}` : signed(score);
    return el("td", {}, el(score ? "button.take" : "button.take.zero", attributes, text));
  }
  if (row.kind === "category" || row.kind === "saved") return el("td", {}, signed(written ?? ""));
  if (row.kind === "spare") return el("td", {}, "✓".repeat(written));
  const [needed] = row.tiers.find(([atLeast]) => atLeast > tally.reached(row, column)) ?? [];
  const progress = needed && say("progress", { reached: tally.reached(row, column), needed });
  return el(
    "td",
    {},
    signed(tally.due(row, column)),
    progress && [" ", el("span.small", {}, progress)],
  );
}

/** What just happened, or what to do next. */
function adviceOn(match, cards, moves) {
  const { hand, turns } = match;
  if (hand.rolls) {
    const joker = moves.step ? say("joker_rolled") : "";
    const bonus = moves.bonus ? say("joker_bonus_won", { points: moves.bonus }) : "";
    return `${joker} ${bonus}`.trim() || say(canHold(match) ? "hold_or_score" : "must_score");
  }
  if (!turns.length) return say("roll_to_start");
  const { choice } = turns.at(-1);
  const { player, filled } = cards[replay({ ...match, turns: turns.slice(0, -1) }).current];
  if (choice === SPARE) return say("took_spare", { player });
  return say("took", {
    player,
    score: filled[choice],
    row: boxName(BOXES[choice].row, BOXES[choice].column),
  });
}

function handOf(match) {
  const { dice, held } = match.hand;
  const die = (index) => {
    const attributes = {
      id: `die-${index}`,
      "aria-label": say("die", { number: index + 1, face: dice[index] ?? "" }),
      "aria-pressed": Boolean(held[index]),
      "aria-disabled": !canHold(match),
      onclick: () => act((latest) => toggleHold(latest, index)),
    };
    const kept = el("span.kept", { "aria-hidden": true }, say("kept"));
    return el("button.face", attributes, dieFace(dice[index]), kept);
  };
  const attributes = { id: "roll", "aria-disabled": !canRoll(match), onclick: rollDice };
  const left = el("span.left", {}, say("rolls_left", { count: rollsLeft(match) }));
  return [
    el("div.hand", {}, range(GAME.dice).map(die)),
    el("div.actions", {}, undoButton(match), el("button.main", attributes, say("roll"), " ", left)),
  ];
}

const undoButton = (match) =>
  el("button", { id: "undo", "aria-disabled": !canUndo(match), onclick: takeBack }, say("undo"));

function endOf(match) {
  const record = () => {
    act((latest) => {
      if (!latest.recorded) addGame(replay(latest).cards.map(writtenCard), true);
      latest.recorded = true;
    });
    location.hash = "standings";
  };
  const rematch = () => {
    act(({ players }) => {
      state.match = newMatch(players);
    });
    byId("roll").focus();
  };
  return el(
    "div.actions",
    {},
    !match.recorded && undoButton(match),
    !match.recorded && el("button", { id: "record", onclick: record }, say("add_to_standings")),
    el("button.main", { id: "rematch", onclick: rematch }, say("rematch")),
  );
}

export function renderPlay() {
  const { match } = state;
  byId("setup").hidden = Boolean(match);
  byId("match").hidden = !match;
  if (!match) return renderSetup();
  const { cards, current } = replay(match);
  const verdicts = judgeGame(cards.map(writtenCard));
  const moves = choicesOf(match);
  const shown = visiblePlayers(byId("play-pad"), cards.length, pagedTo ?? current ?? 0);
  const pageTo = (player) => {
    pagedTo = player;
    renderPlay();
  };
  const head = (player) =>
    el(
      "th",
      { scope: "col", "aria-current": player === current },
      cards[player].player,
      " ",
      el("span.small", {}, verdicts[player].total),
    );
  const cell = (row, player, column) =>
    playCell(row, column, verdicts[player].tally, player === current ? moves : null);
  redraw(byId("play-pad"), pager("play", shown, cards.length, pageTo), padTable(shown, head, cell));
  const card = cards[current];
  byId("turn").textContent = card
    ? say("turn_of", { player: card.player, turn: card.turns + 1 })
    : outcomeOf(verdicts, true);
  byId("advice").textContent = adviceOn(match, cards, moves);
  byId("dock").classList.toggle("over", !card);
  redraw(byId("controls"), card ? handOf(match) : endOf(match));
}

export function startPlay() {
  const quit = () => {
    act(() => {
      state.match = null;
    });
    byId("seat-0").focus();
  };
  byId("quit").onclick = () => {
    const underWay = state.match.turns.length && replay(state.match).current !== null;
    return underWay ? askFirst(say("ask_quit"), say("new_game"), quit) : quit();
  };
  document.onkeydown = (event) => {
    const playing = byId("match").offsetParent && !byId("ask").open;
    if (!playing || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const shortcut = { r: "roll", u: "undo" }[event.key.toLowerCase()];
    byId(shortcut ?? `die-${Number(event.key) - 1}`)?.click();
  };
}
