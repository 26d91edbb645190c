// A pad that has been found, as readings and small pictures. The photo itself is not kept.

import { footerOf } from "../finding/footer.js";
import { addressOf, flattenTo } from "../picture.js";
import { breathe } from "../progress.js";
import { readingsOf, viewOf, writingIn } from "./box.js";
import { tickedIn } from "./circles.js";

const cropOf = (box) => addressOf(flattenTo(box.photo, viewOf(box), 280));

function readBox(box) {
  const { row, column } = box;
  if (row.kind === "spare") return { row, column, answer: String(tickedIn(box) || "") };
  return { row, column, crop: cropOf(box), readings: readingsOf(box) };
}

export async function readPad({ cards, areGames, pages }) {
  const read = [];
  for (const [seat, { name, boxes }] of cards.entries()) {
    const card = { boxes: [], name: { crop: cropOf(name), text: "" } };
    card.name.isWritten = Boolean(writingIn(name).extents);
    if (areGames && seat) card.name = read[0].name;
    for (const [index, box] of boxes.entries()) {
      if (box.row.kind !== "saved") card.boxes.push(readBox(box));
      await breathe((seat + (index + 1) / boxes.length) / cards.length);
    }
    read.push(card);
  }
  return { cards: read, areGames, footer: addressOf(footerOf(pages[0])) };
}
