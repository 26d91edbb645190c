// @ts-check
// Taking in other phones' games: all of a file's or, if anything is wrong or cancelled, none.

import { ask } from "../shared/dialog.js";
import { byId, el, redraw } from "../shared/dom.js";
import { say } from "../shared/game.js";
import { outcomeOf } from "../shared/outcome.js";
import { judgeGame } from "../shared/ranking.js";
import { state, update } from "../shared/store.js";
import { EXPORTED_ROWS, linesOf, localName } from "./export.js";
import { fullTitle } from "./game-titles.js";
import { gameIn, merge, rulingOn } from "./merge.js";
import { BadExport, entriesIn } from "./read-export.js";

/**
 * @import { Game } from "../shared/types.js"
 * @import { ExportedGame } from "./read-export.js"
 */

const MOST_DIFFERENCES = 4;
const MOST_NAMED = 5;

/**
 * One version of a game: its result, and where it differs from the other.
 * @type {(phrase: string, game: Game | null, other: Game | null) => HTMLElement}
 */
function versionOf(phrase, game, other) {
  const heading = el("h3", {}, say(phrase));
  if (!game) return el("div.version", {}, heading, el("p", {}, say("is_deleted")));
  const theirs = linesOf((other ?? game).cards);
  const differences = linesOf(game.cards).flatMap((line, index) => {
    const player = localName(line[0]);
    if (line[0] !== theirs[index]?.[0]) return [player];
    return line.flatMap((value, at) =>
      value === theirs[index][at]
        ? []
        : `${player}: ${EXPORTED_ROWS.at(at - line.length).label} ${value || "–"}`,
    );
  });
  const details = [game.venue ?? state.venue, ...new Set(differences)].filter(Boolean);
  return el(
    "div.version",
    {},
    heading,
    el("p", {}, outcomeOf(judgeGame(game.cards), true).text),
    el("p.small", {}, details.slice(0, MOST_DIFFERENCES + 1).join(" · ")),
  );
}

/** Null if the person cancels. @param {ExportedGame[]} entries */
async function answersFor(entries) {
  /** @type {Map<string, boolean>} */
  const answers = new Map();
  for (const { id, game } of entries.filter((entry) => rulingOn(state, entry) === "ask")) {
    const ours = /** @type {Game} */ (gameIn(state, id));
    const choices = [say("keep_ours"), say("take_theirs")];
    const versions = [versionOf("on_this_phone", ours, game), versionOf("in_file", game, ours)];
    const answer = await ask(
      say("ask_which", { title: fullTitle(ours, state) }),
      choices,
      versions,
    );
    if (!answer) return null;
    answers.set(id, answer === choices[1]);
  }
  return answers;
}

/** @param {Record<string, Game[]>} news */
function showNews(news) {
  const counts = Object.entries(news).map(([kind, games]) => [kind, games.length]);
  const lists = Object.entries(news).map(([kind, games]) => {
    const titles = games.slice(0, MOST_NAMED).map((game) => fullTitle(game, state));
    const text = `${titles.join("; ")}${games.length > MOST_NAMED ? "; …" : ""}`;
    return games.length > 0 && el("p.small", {}, el("b", {}, say(`games_${kind}`)), " ", text);
  });
  const summary = say(
    lists.some(Boolean) ? "import_done" : "import_same",
    Object.fromEntries(counts),
  );
  redraw(byId("import-news"), el("p", {}, summary), lists);
}

/** @param {File[]} files */
export async function importFiles(files) {
  /** @type {Record<string, Game[]>} */
  const news = { added: [], changed: [], removed: [] };
  for (const file of files) {
    /** @type {ExportedGame[]} */
    let entries;
    try {
      entries = await entriesIn(file);
    } catch (error) {
      const reason = error instanceof BadExport ? error.message : say("import_other_file");
      await ask(say("import_failed", { file: file.name }), [], [el("p", {}, reason)]);
      continue;
    }
    const answers = await answersFor(entries);
    if (!answers) return;
    update(say("import"), () => {
      for (const [kind, games] of Object.entries(merge(state, entries, answers))) {
        news[kind].push(...games);
      }
    });
    showNews(news);
  }
}
