// @ts-check
// Lets the person tap a pad's four corners on a photo, and then drag them under a magnifier.

import { clamp } from "../shared/clamp.js";
import { el } from "../shared/dom.js";
import { say } from "../shared/game.js";
import { hullOf } from "./geometry.js";

/** @import { Point } from "./types.js" */

const CORNER_COUNT = 4;
/** A tap this near a mark takes hold of it, and makes no new one. */
const FINGER_RADIUS_PX = 28;
const MAGNIFICATION = 4;

/**
 * Draw a photo on which four corners can be marked.
 *
 * Whenever a mark is let go, `onMoved` gets the corners as shares of the photo's width and height.
 * It gets null until the marks make a four-sided shape.
 * @param {string} photoAddress
 * @param {(corners: Point[] | null) => void} onMoved
 */
export function drawCornerPicker(photoAddress, onMoved) {
  /** @type {HTMLElement} */
  const image = el("img", { src: photoAddress, alt: say("the_photo"), draggable: false });
  /** @type {HTMLElement} */
  const magnifier = el("div.magnifier", { hidden: "" });
  /** @type {HTMLElement} */
  const picker = el("div.corners", {}, image, magnifier);
  magnifier.style.backgroundImage = `url(${photoAddress})`;
  /** @type {Map<HTMLElement, Point>} */
  const marks = new Map();
  /** @type {HTMLElement | null} */
  let heldMark = null;

  /** @param {PointerEvent} event */
  function moveHeldMark(event) {
    if (!heldMark) return;
    const photoBox = image.getBoundingClientRect();
    const x = clamp((event.clientX - photoBox.left) / photoBox.width, 0, 1);
    const y = clamp((event.clientY - photoBox.top) / photoBox.height, 0, 1);
    marks.set(heldMark, [x, y]);
    heldMark.style.left = `${100 * x}%`;
    heldMark.style.top = `${100 * y}%`;
    showMagnified(magnifier, photoBox, [x, y]);
  }

  picker.onpointerdown = (event) => {
    const [nearest] = [...marks.keys()].sort(
      (first, second) => distanceToPointer(first, event) - distanceToPointer(second, event),
    );
    const isOnAMark = nearest && distanceToPointer(nearest, event) < FINGER_RADIUS_PX;
    const makesNewMark = marks.size < CORNER_COUNT && !isOnAMark;
    heldMark = makesNewMark ? picker.appendChild(el("span")) : nearest;
    picker.setPointerCapture(event.pointerId);
    moveHeldMark(event);
  };
  picker.onpointermove = moveHeldMark;
  picker.onlostpointercapture = () => {
    heldMark = null;
    magnifier.hidden = true;
    const corners = hullOf([...marks.values()]);
    onMoved(corners.length === CORNER_COUNT ? corners : null);
  };
  return picker;
}

/**
 * Return how many pixels the pointer is from the middle of a round mark.
 * @param {HTMLElement} mark
 * @param {PointerEvent} pointer
 */
function distanceToPointer(mark, pointer) {
  const { x, y, width } = mark.getBoundingClientRect();
  const radius = width / 2;
  return Math.hypot(x + radius - pointer.clientX, y + radius - pointer.clientY);
}

/**
 * Center the magnifier on a point of the photo, and put it on the other side from the finger.
 * @param {HTMLElement} magnifier
 * @param {DOMRect} photoBox
 * @param {Point} shares
 */
function showMagnified(magnifier, photoBox, [x, y]) {
  magnifier.hidden = false;
  magnifier.classList.toggle("right", x < 0.5);
  const radius = magnifier.clientWidth / 2;
  const width = MAGNIFICATION * photoBox.width;
  const height = MAGNIFICATION * photoBox.height;
  magnifier.style.backgroundSize = `${width}px`;
  magnifier.style.backgroundPosition = `${radius - width * x}px ${radius - height * y}px`;
}
