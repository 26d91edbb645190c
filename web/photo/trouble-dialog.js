// @ts-check
// When no pad is found: say why, and take four corners or another photo.

import { ask } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { GAME, say } from "../shared/game.js";
import { cornerPicker } from "./corner-picker.js";
import { addressOf, cornersOf, flattenTo, openPicture } from "./picture.js";
import { kept } from "./picture-store.js";

/**
 * @import { Waiting } from "../shared/types.js"
 * @import { Point } from "./ink-patches.js"
 * @typedef {{corners?: Point[], files?: File[], goesOn?: boolean}} Answer An empty one drops it.
 */

/**
 * One for the photo library and one for the camera, which Android offers only if it is asked for.
 * @type {(selector: string, label: string, onPicked: (files: File[]) => unknown) => HTMLElement[]}
 */
export function photoButtons(selector, label, onPicked) {
  const onchange = (/** @type {any} */ { target }) => {
    const files = [...target.files];
    target.value = "";
    if (files.length) onPicked(files);
  };
  const picker = { type: "file", accept: "image/*", hidden: "", onchange };
  const library = el("input", { ...picker, multiple: "" });
  const camera = el("input", { ...picker, capture: "environment" });
  return [
    el(selector, { onclick: () => library.click() }, label),
    el("button.photo", { onclick: () => camera.click() }, say("camera")),
    library,
    camera,
  ];
}

/** @type {(src: string, answer: (answer: Answer) => void) => unknown[]} */
function cornerTools(src, answer) {
  const go = el("button.main", { "aria-disabled": true }, say("read_corners"));
  const picker = cornerPicker(src, (corners) => {
    go.setAttribute("aria-disabled", String(!corners));
    go.onclick = () => corners && answer({ corners });
  });
  return [picker, el("div.actions", {}, go)];
}

/**
 * Null if the person cancels. `hasNext` if the photo after it could be its next page.
 * @type {(photo: Waiting, hasNext: boolean) => Promise<Answer | null>}
 */
export async function askAboutTrouble({ trouble = "", rows, name, pictures }, hasNext) {
  const photo = await openPicture(await kept(pictures[pictures.length - 1])).catch(() => null);
  const src = photo && addressOf(flattenTo(photo, cornersOf(photo), 1100));
  const goesOn = trouble === "photo_few_rows";
  const another = say(goesOn ? "next_page" : "another_photo");
  const body = (/** @type {(answer: Answer) => void} */ answer) => [
    el("p.small", {}, name, src && [". ", say("tap_corners")]),
    src && cornerTools(src, answer),
    el(
      "div.actions",
      {},
      goesOn &&
        hasNext &&
        el("button", { onclick: () => answer({ goesOn }) }, say("next_photo_continues")),
      photoButtons("button", another, (files) => answer({ files, goesOn })),
      el("button", { onclick: () => answer({}) }, say("type_instead")),
    ),
  ];
  return ask(say(trouble, { rows, wanted: GAME.rows.length }), null, /** @type {any} */ (body));
}
