"""Photos whose contents are known: python -m benchmarks.photo_cases FOLDER"""

import json
import statistics
import sys
from base64 import b64encode
from collections import Counter
from itertools import groupby
from pathlib import Path

from playwright.sync_api import Page

import generator
from benchmarks.handwriting import page_for

FIELDS = (
    *("pads", "found", "found_with_taps", "lost", "invented"),
    *("boxes", "marked", "wrong_unmarked", "wrong_winners"),
)
_READ = """async ([data, corners]) => {
  const file = new Blob([Uint8Array.from(atob(data), (c) => c.charCodeAt())]);
  const start = performance.now();
  const { pads, trouble } = await readPhoto([file], corners ?? undefined);
  const seconds = (performance.now() - start) / 1000;
  window.read = pads;
  const texts = pads.map(({ cards }) => cards.map(({ boxes }) => boxes.map(textOfBox)));
  return { trouble, seconds, pads: texts };
}"""
# The person puts right each box that is marked, and no other.
_REVIEW = """([index, truth]) => {
  const result = { boxes: 0, marked: 0, wrong: [] };
  const { cards } = read[index];
  const truly = (card, place) => ({ v: "1" })[card?.[place]] ?? String(card?.[place] ?? "");
  for (const [seat, { boxes }] of cards.entries()) {
    const marked = new Set();
    for (let now = boxesNeedingALook(boxes); now.length; now = boxesNeedingALook(boxes)) {
      for (const box of now) marked.add(box);
      now[0].answer = truly(truth[seat], boxes.indexOf(now[0]));
    }
    result.boxes += boxes.length;
    result.marked += marked.size;
    for (const [place, box] of boxes.entries()) {
      const written = truly(truth[seat], place);
      if (textOfBox(box) !== written) {
        result.wrong.push([seat, box.row.label, textOfBox(box), written]);
      }
    }
  }
  const { boxes } = cards[0];
  for (const [seat, card] of truth.entries()) {
    if (!cards[seat]) result.wrong.push(...card.map((text) => [seat, "missed", "", text]));
  }
  const winners = (all) => {
    const verdicts = judgeGame(all.map((some) => ({ player: "", cells: cellsFromBoxes(some) })));
    return contestOf(verdicts).winners.map((winner) => verdicts.indexOf(winner)).join();
  };
  const real = truth.map((card) => boxes.map((box, n) => ({ ...box, answer: truly(card, n) })));
  return { ...result, isRight: winners(cards.map((card) => card.boxes)) === winners(real) };
}"""


def _likeness(read: list[list[str]], written: list[list[object]]) -> int:
    pairs = (zip(*cards, strict=False) for cards in zip(read, written, strict=False))
    return sum(text == str(truth) for card in pairs for text, truth in card)


def _counts(page: Page, file: Path, answer: dict) -> tuple[Counter, float]:
    """Return a photo's counts, and how many seconds it took to read without taps."""
    data, written = b64encode(file.read_bytes()).decode(), list(answer["pads"])
    read, counts = page.evaluate(_READ, [data, None]), Counter()
    alone, trouble = len(read["pads"]), read["trouble"]
    seconds = read["seconds"]
    # To say that a pad looks empty is not to tell of one that is written on.
    if trouble in (None, "photo_blank"):
        counts["lost"] = max(len(written) - alone, 0)
    if not alone and written and answer.get("corners"):
        read = page.evaluate(_READ, [data, answer["corners"]])
    if not answer.get("may_refuse"):
        with_taps = min(len(read["pads"]), len(written))
        counts.update(pads=len(written), found=min(alone, len(written)), found_with_taps=with_taps)
    wrong = []
    for index, cards in enumerate(read["pads"]):
        if not written:
            counts["invented"] += 1
            continue
        written.remove(truth := max(written, key=lambda pad: _likeness(cards, pad)))
        result = page.evaluate(_REVIEW, [index, truth])
        wrong += result["wrong"]
        counts.update(boxes=result["boxes"], marked=result["marked"])
        counts.update(wrong_unmarked=len(result["wrong"]), wrong_winners=int(not result["isRight"]))
    summary = f"{file.name}: {seconds:.1f} s, {counts['marked']} of {counts['boxes']} marked"
    print(summary, trouble or "", *wrong)
    return counts, seconds


def figures(folder: Path) -> dict[str, float]:
    answers = json.loads((folder / "answers.json").read_text(encoding="utf-8"))
    counts, names = Counter(), sorted(answers, key=lambda name: answers[name]["game"])
    times = []
    for game, some in groupby(names, lambda name: answers[name]["game"]):
        with page_for(generator.load(game)) as page:
            for name in some:
                counts_of_photo, seconds = _counts(page, folder / name, answers[name])
                counts.update(counts_of_photo)
                times.append(seconds)
    slowest = round(max(times) / statistics.median(times), 2)
    return {field: counts[field] for field in FIELDS} | {"slowest": slowest}


if __name__ == "__main__":
    if len(sys.argv) != 2 or not (Path(sys.argv[1]) / "answers.json").is_file():
        sys.exit("Name a folder that holds answers.json. docs/benchmarks.md describes it.")
    print(json.dumps(figures(Path(sys.argv[1]))))
