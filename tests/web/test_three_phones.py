"""Three phones enter, correct, delete and import in any order, with the page's own modules."""

import json
import random

import generator
from tests.support.files import game_of, write

MODULES = [
    "shared/save",
    "shared/start-of-day",
    "shared/versions",
    "day/day-results",
    "day/export",
    "day/merge",
    "day/read-export",
]
PLAY = """async (steps) => {
  const phones = ["A", "B", "C"].map((venue) => ({ ...emptySave(), venue }));
  const [files, entered, deleted] = [[], [], []];
  const cardsOf = (n) => ["Ana", "Ben"].map((name, seat) => {
    const scores = [n % 6, 3 * ((n >> 2) % 6), 5 * ((n >> (4 + seat)) % 6), 15 * seat, n % 21];
    const cells = scores.map((score, row) => [`category ${row}`, String(score)]);
    return { player: `${name} ${n}`, cells: Object.fromEntries(cells) };
  });
  const take = async (save, text, n) => {
    const entries = await readExport(new File([text], "a.csv"));
    const asked = entries.filter((entry) => chooseCopy(save, entry) === "ask");
    mergeIntoSave(save, entries, new Map(asked.map(({ id }) => [id, n % 2 === 0])));
    return asked.length;
  };
  let questions = 0;
  for (const [who, what, n] of steps) {
    const save = phones[who];
    const [before, game] = [snapshotGames(save), save.games[n % save.games.length]];
    if (what === "enter") entered.push(addGame(save, cardsOf(n)).id);
    if (what === "correct" && game) game.cards = cardsOf(n);
    if (what === "delete" && game) deleted.push(game.id);
    if (what === "delete") save.games = save.games.filter((other) => other !== game);
    if (what === "move") save.venue = `Hall ${n}`;
    raiseChangedVersions(save, before);
    if (what === "export") files.push(exportText(save));
    const file = files[n % files.length];
    if (what === "import" && file) questions += await take(save, file, n);
  }
  // Twice around, since an answer to a question must travel too.
  for (const from of [...phones, ...phones]) {
    for (const to of phones) await take(to, exportText(from), phones.indexOf(from));
  }
  const shown = (save) =>
    save.games.map((game) => [game.id, venueOf(game, save), exportLinesOfCards(game.cards)]).sort();
  const settled = phones.map(shown);
  for (const text of files) await take(phones[0], text, 0);
  const champions = judgeDay(phones[0], today()).paper.contest.leaders.map((v) => v.player).sort();
  files.push(exportText(phones[0]));
  return JSON.stringify(
    { settled, again: shown(phones[0]), entered, deleted, files, champions, questions },
  );
}"""
ACTS = ["enter", "correct", "delete", "move", "export", "import"]


def test_they_agree_lose_nothing_and_name_the_commands_champion(visit):
    page, questions = visit("odzee", modules=MODULES), 0
    for seed in range(60):
        chance = random.Random(seed)
        acts = ["enter", *chance.choices(ACTS, [3, 4, 1, 0.3, 5, 6], k=60), "enter"]
        steps = [[chance.randrange(3), act, chance.randrange(9999)] for act in acts]
        end = json.loads(page.evaluate(PLAY, steps))
        assert end["settled"] == [end["again"]] * 3, seed
        assert {*end["entered"]} - {*end["deleted"]} <= {game[0] for game in end["again"]}, seed
        # The command asks about a file that has no cards.
        with_cards = [text for text in end["files"] if '"paper"' in text]
        files = [write(f"{n}.csv", text) for n, text in enumerate(with_cards)]
        day = generator.check(game_of("odzee"), *chance.sample(files, len(files))).day
        assert (sorted(v.player for v in day.champions), day.open_because) == (
            end["champions"],
            "",
        ), seed
        questions += end["questions"]
    assert questions > 20
