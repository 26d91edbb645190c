// Check: one pad, judged as it is typed.

import { announce, askFirst, byId, el, redraw } from "../shared/dom.js";
import { GAME, LAST, nameOf, say } from "../shared/game.js";
import { messageOf } from "../shared/messages.js";
import { pager, visiblePlayers } from "../shared/pad.js";
import { judgeGame, outcomeOf } from "../shared/ranking.js";
import { addGame, newCard, openGame, state, update } from "../shared/store.js";
import { cellId, checkGrid, closeTray, fillColumn, notesId } from "./check-grid.js";

let wantedPlayer = 0;
let drawnGrid = "";
let announced = [];

function showPlayer(player) {
  wantedPlayer = player;
  renderCheck();
}

/** Blanks are no fault while a card is still being filled in; nor is "1" on the way to "15". */
function worthShowing({ kind, row, column, written }, { tally, used }, player, finished) {
  if (kind === "blank") return used && (finished || tally.cell(LAST) !== null);
  if (document.activeElement.id !== cellId(row, player, column)) return true;
  const right =
    row.kind === "category" || row.kind === "joker" ? row.values : [tally.due(row, column)];
  return !right.some((value) => value !== written && String(value).startsWith(written));
}

function removePlayer(player) {
  const remove = () => {
    update(() => openGame().cards.length > 1 && openGame().cards.splice(player, 1));
    byId("add-player").focus();
  };
  const card = openGame().cards[player];
  if (!Object.values(card.cells).some(Boolean)) return remove();
  askFirst(say("ask_remove", { player: nameOf(card.player, player) }), say("remove"), remove);
}

function drawGrid(game, shown) {
  const grid = checkGrid(shown);
  const remover = (player) => {
    const attributes = { id: `remove-${player}`, onclick: () => removePlayer(player) };
    return el("td", { colspan: GAME.columns.length }, el("button.quiet", attributes, "✕"));
  };
  if (game.cards.length > 1) {
    const label = el("th", { scope: "row" }, say("remove"));
    grid.append(el("tfoot", {}, el("tr", {}, label, shown.map(remover))));
  }
  redraw(byId("check-pad"), pager("check", shown, game.cards.length, showPlayer), grid);
}

export function renderCheck() {
  const game = openGame();
  const shown = visiblePlayers(byId("check-pad"), game.cards.length, wantedPlayer);
  const grid = JSON.stringify([game.number, game.cards.length, shown]);
  if (grid !== drawnGrid) {
    drawnGrid = grid;
    drawGrid(game, shown);
  }
  const verdicts = judgeGame(game.cards);
  const notes = verdicts.flatMap((verdict, player) =>
    verdict.tally.findings
      .filter((finding) => worthShowing(finding, verdict, player, game.finished))
      .map((finding) => {
        const text = `${verdict.player}: ${messageOf(finding, verdict.tally)}`;
        return { row: finding.row, column: finding.column, player, text };
      }),
  );
  for (const player of shown) {
    const { tally, used, player: name } = verdicts[player];
    const flagged = notes.filter((note) => note.player === player);
    fillColumn(player, game.cards[player], used ? tally : null, flagged);
    byId(`remove-${player}`)?.setAttribute("aria-label", say("remove_player", { player: name }));
  }
  for (const row of GAME.rows) {
    const own = notes.filter((note) => note.row === row).map(({ text }) => el("p.fault", {}, text));
    byId(notesId(row)).replaceChildren(...own);
  }
  const texts = notes.map(({ text }) => text);
  const fresh = texts.filter((text) => !announced.includes(text));
  if (fresh.length || texts.length < announced.length) announce(fresh.join(" "));
  announced = texts;

  const title = game.finished ? "correcting" : "game_number";
  byId("check-title").textContent = say(title, { number: game.number });
  const outcome = outcomeOf(verdicts, game.finished) || say("check_prompt");
  if (byId("outcome").textContent !== outcome) byId("outcome").textContent = outcome;
  byId("finish").textContent = say(game.finished ? "done" : "finish_game");
  byId("finish").disabled = !game.finished && !verdicts.some(({ used }) => used);
  byId("add-player").disabled = game.cards.length >= GAME.mostCards;
}

function finishGame() {
  closeTray();
  wantedPlayer = 0;
  update(() => {
    const game = openGame();
    if (!game.finished) addGame(game.cards.map(newCard), false);
    game.finished = true;
    state.open = null;
  });
  location.hash = "standings";
}

export function startCheck() {
  byId("finish").onclick = finishGame;
  byId("add-player").onclick = () => {
    update(() => {
      wantedPlayer = openGame().cards.push(newCard()) - 1;
    });
    byId(`name-${wantedPlayer}`).focus();
  };
  // Waiting lets the tap that took the focus land before any message moves the page.
  byId("check-pad").addEventListener("focusout", () =>
    setTimeout(() => byId("check-screen").hidden || renderCheck(), 150),
  );
}
