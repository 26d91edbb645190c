// @ts-check
// The pictures of the open pad's boxes.

import { el } from "../shared/dom.js";
import { keyOf, say } from "../shared/game.js";
import { render } from "../shared/screens.js";
import { kept } from "./picture-store.js";

/** For each pad, its `footer`, and by seat each card's pictures. Null while they load. */
let loaded = new Map();

/** Those of any other pad are let go. @param {string[]} ids */
export function loadPictures(ids) {
  const before = loaded;
  loaded = new Map(ids.map((id) => [id, before.get(id) ?? null]));
  for (const id of ids.filter((id) => !before.has(id))) {
    kept(id).then((pictures) => {
      if (loaded.has(id)) loaded.set(id, pictures);
      render();
    });
  }
}

/** @param {string} id */
export const footerOf = (id) => loaded.get(id)?.footer;

/**
 * Of a box or, with no row, of the name. Nothing for a card that was typed.
 * @type {(card: any, row?: any, column?: number) => HTMLElement | undefined}
 */
export function pictureOf(card, row, column) {
  const src = loaded.get(card.pad)?.[card.seat]?.[row ? keyOf(row, column) : "name"];
  return src && el("img.crop", { src, alt: say("as_written") });
}
