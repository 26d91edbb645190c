"""Three phones enter, correct, redate, delete, clear and import in any order."""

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
  const [files, entered, deleted, cleared] = [[], [], [], []];
  const dayOf = (n) => (n % 5 < 2 ? "2020-07-25" : "2020-07-26");
  const cardsOf = (n) => ["Ana", "Ben"].map((name, seat) => {
    const scores = [n % 6, 3 * ((n >> 2) % 6), 5 * ((n >> (4 + seat)) % 6), 15 * seat, n % 21];
    const cells = scores.map((score, row) => [`category ${row}`, String(score)]);
    return { player: `${name} ${n}`, cells: Object.fromEntries(cells) };
  });
  const answered = new Set();
  const take = async (save, text, n) => {
    const entries = await readExport(new File([text], "a.csv"));
    const asked = entries.filter((entry) => ["ask", "restore"].includes(chooseCopy(save, entry)));
    // A game may come back by an answer, but never unasked.
    const mayKeep = (entry) => n % 2 === 0 || chooseCopy(save, entry) === "ask";
    for (const { id } of asked.filter(mayKeep)) answered.add(id);
    mergeIntoSave(save, entries, new Map(asked.map(({ id }) => [id, n % 2 === 0])));
    return asked.length;
  };
  let questions = 0;
  for (const [who, what, n] of steps) {
    const save = phones[who];
    const [before, game] = [snapshotGames(save), save.games[n % save.games.length]];
    if (what === "enter") entered.push(addGame(save, cardsOf(n), dayOf(n)).id);
    if (what === "correct" && game) game.cards = cardsOf(n);
    if (what === "delete" && game) deleted.push(game.id);
    if (what === "delete") save.games = save.games.filter((other) => other !== game);
    if (what === "move") save.venue = `Hall ${n}`;
    if (what === "redate" && game) replaceGame(save, { ...game, date: dayOf(n >> 3) });
    if (what === "clear") {
      clearSave(save);
      cleared.push(...save.cleared);
    } else raiseChangedVersions(save, before);
    if (what === "export") files.push(exportText(save));
    const file = files[n % files.length];
    if (what === "import" && file) questions += await take(save, file, n);
  }
  // Twice around, since an answer to a question must travel too.
  for (const from of [...phones, ...phones]) {
    for (const to of phones) await take(to, exportText(from), phones.indexOf(from));
  }
  const shown = (save) =>
    save.games.map((game) => [
      game.id, game.date, game.number, venueOf(game, save), exportLinesOfCards(game.cards),
    ]).sort();
  const settled = phones.map(shown);
  for (const text of files) await take(phones[0], text, 1);
  const championsOf = (day) =>
    judgeDay(phones[0], day).paper.contest.leaders.map((v) => v.player).sort();
  const champions = [latestDay(phones[0]), "2020-07-25", ALL_DAYS].map(championsOf);
  const gone = cleared.filter((id) => !answered.has(id));
  files.push(exportText(phones[0]));
  const again = shown(phones[0]);
  return JSON.stringify(
    { settled, again, entered, deleted, cleared, gone, files, champions, questions },
  );
}"""
ACTS = ["enter", "correct", "delete", "move", "redate", "clear", "export", "import"]


def test_they_agree_lose_nothing_and_name_the_commands_champion(visit, run):
    page = visit("odzee", modules=MODULES)
    questions = days_asked = 0
    for seed in range(60):
        chance = random.Random(seed)
        acts = ["enter", *chance.choices(ACTS, [3, 4, 1, 0.3, 1, 0.4, 5, 6], k=60), "enter"]
        steps = [[chance.randrange(3), act, chance.randrange(9999)] for act in acts]
        end = json.loads(page.evaluate(PLAY, steps))
        assert end["settled"] == [end["again"]] * 3, seed
        kept = {game[0] for game in end["again"]}
        assert {*end["entered"]} - {*end["deleted"], *end["cleared"]} <= kept, seed
        assert not kept & {*end["gone"]}, seed
        # The command asks about a file that has no cards.
        with_cards = [text for text in end["files"] if '"paper"' in text]
        files = [write(f"{n}.csv", text) for n, text in enumerate(with_cards)]
        chance.shuffle(files)

        latest, earlier, both = end["champions"]
        days = [game[1] for game in end["again"]]
        report = generator.check(game_of("odzee"), *files)
        if any("another has deleted it" in doubt.question for doubt in report.doubts):
            # Clear all made a phone forget its correction, which only an old file still holds.
            assert "clear" in acts, seed
            files = [write("last.csv", with_cards[-1])]
            report = generator.check(game_of("odzee"), *files)
        if days.count(max(days)) < days.count(min(days)):
            [doubt] = report.doubts
            reached = [champions(run, *files, *answer.flags) for answer in doubt.answers]
            assert report.day.open_because, seed
            assert reached == [both, earlier, latest], seed
            days_asked += 1
        else:
            assert sorted(report.day.champion_names) == latest, seed
        questions += end["questions"]
    assert questions > 20
    assert 5 < days_asked < 55


def champions(run, *arguments):
    return sorted(run("check", "odzee", *arguments, "--json").json["champion_names"])
