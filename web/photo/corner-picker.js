// @ts-check
// Four corners on a photo: tapped, and then dragged under a magnifier.

import { el } from "../shared/dom.js";
import { say } from "../shared/game.js";
import { hullOf } from "./geometry.js";

/** @import { Point } from "./ink-patches.js" */

const FINGER_PX = 28;
const ZOOM = 4;

/**
 * `onMoved` gets them as shares of the picture, once they make a four-sided shape, or else null.
 * @type {(src: string, onMoved: (corners: Point[] | null) => void) => HTMLElement}
 */
export function cornerPicker(src, onMoved) {
  const image = el("img", { src, alt: say("the_photo"), draggable: false });
  const magnifier = el("div.magnifier", { hidden: "" });
  const picker = el("div.corners", {}, image, magnifier);
  magnifier.style.backgroundImage = `url(${src})`;
  /** @type {Map<HTMLElement, Point>} */
  const marks = new Map();
  /** @type {HTMLElement | undefined} */
  let held;

  /** @param {PointerEvent} event */
  function move({ clientX, clientY }) {
    if (!held) return;
    const { left, top, width, height } = image.getBoundingClientRect();
    const within = (/** @type {number} */ share) => Math.min(Math.max(share, 0), 1);
    const [x, y] = [within((clientX - left) / width), within((clientY - top) / height)];
    marks.set(held, [x, y]);
    Object.assign(held.style, { left: `${100 * x}%`, top: `${100 * y}%` });
    magnifier.hidden = false;
    // On the other side from the finger.
    magnifier.classList.toggle("right", x < 0.5);
    const half = magnifier.clientWidth / 2;
    magnifier.style.backgroundSize = `${ZOOM * width}px`;
    magnifier.style.backgroundPosition = `${half - ZOOM * width * x}px ${half - ZOOM * height * y}px`;
  }

  picker.onpointerdown = (/** @type {PointerEvent} */ event) => {
    const gap = (/** @type {HTMLElement} */ mark) => {
      const { x, y, width } = mark.getBoundingClientRect();
      return Math.hypot(x + width / 2 - event.clientX, y + width / 2 - event.clientY);
    };
    [held] = [...marks.keys()].sort((a, b) => gap(a) - gap(b));
    if (marks.size < 4 && !(held && gap(held) < FINGER_PX)) held = picker.appendChild(el("span"));
    picker.setPointerCapture(event.pointerId);
    move(event);
  };
  picker.onpointermove = move;
  picker.onlostpointercapture = () => {
    [held, magnifier.hidden] = [undefined, true];
    const corners = hullOf([...marks.values()]);
    onMoved(corners.length === 4 ? corners : null);
  };
  return picker;
}
