// A double tap or a held key is one press, whatever has moved under the finger since.

import { clearToast } from "./dom.js";

const DOUBLE_TAP_MS = 450;
/** The next row's keys come up under the finger, and a practiced one is quick. */
const NEXT_KEY_MS = 140;
const FINGER_PX = 32;

let last = null;

function pressOf(event) {
  const control = event.target.closest("button, a, input");
  return {
    at: event.timeStamp,
    spot: event.detail ? [event.clientX, event.clientY] : null,
    control: control?.id || control,
    // Two quick taps on a digit do mean 11.
    repeats: control?.hasAttribute("data-repeats"),
    isValue: Boolean(control?.closest("#keys")) && !control.hasAttribute("data-confirms"),
  };
}

function isStray({ at, spot, control, repeats, isValue }) {
  if (!last || (repeats && last.repeats)) return false;
  if (at - last.at > (isValue && last.isValue ? NEXT_KEY_MS : DOUBLE_TAP_MS)) return false;
  const moved = spot && last.spot && Math.hypot(spot[0] - last.spot[0], spot[1] - last.spot[1]);
  return control === last.control || (moved ?? Infinity) < FINGER_PX;
}

function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

/** Let the next tap count, however soon and however near it comes. */
function forgetLastPress() {
  last = null;
}

export function ignoreStrayTaps() {
  const onClick = (event) => {
    if (!event.isTrusted) return;
    const press = pressOf(event);
    if (isStray(press)) swallow(event);
    else if (press.control) last = press;
    if (!event.defaultPrevented) clearToast();
  };
  addEventListener("click", onClick, true);
  // This is what moves the focus.
  addEventListener("mousedown", (event) => isStray(pressOf(event)) && swallow(event), true);
  addEventListener("keydown", (e) => e.repeat && e.key === "Enter" && swallow(e), true);
  // Two taps with typing between them were both meant, however quick.
  addEventListener("beforeinput", forgetLastPress, true);
}
