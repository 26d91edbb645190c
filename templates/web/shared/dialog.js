// A question that must be answered before anything else happens.

import { byId, el, redraw } from "./dom.js";
import { say } from "./game.js";

/** Resolves to the answer that was pressed, or to null. Cancel has the focus, so Enter is safe. */
export function ask(question, answers, body = []) {
  const dialog = byId("ask");
  return new Promise((resolve) => {
    const button = (selector, label, answer) => {
      const onclick = () => {
        dialog.close();
        resolve(answer);
      };
      return el(selector, { onclick }, label);
    };
    const cancel = button("button", say(answers.length ? "cancel" : "close"), null);
    redraw(
      dialog,
      el("h2", { id: "ask-question" }, question),
      body,
      el(
        "div.answers",
        {},
        answers.map((answer) => button("button.main", answer, answer)),
        cancel,
      ),
    );
    dialog.oncancel = () => resolve(null);
    dialog.showModal();
    (dialog.querySelector("input") ?? cancel).focus({ preventScroll: true });
  });
}
