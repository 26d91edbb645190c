// Making elements. Text only ever becomes a text node, so nobody's name can be markup.

export const byId = (id) => document.getElementById(id);

const present = (children) => children.flat(3).filter((child) => child || child === 0);

/** `el("button.chip", { onclick }, "Text")`. A child or an attribute may be left out as null. */
export function el(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element[name] = value;
    else if (value !== null && value !== undefined) element.setAttribute(name, value);
  }
  element.append(...present(children));
  return element;
}

/** Replace what an element holds, and hand the focus on to the new element with the same id. */
export function redraw(parent, ...children) {
  const focused = parent.contains(document.activeElement) && document.activeElement.id;
  parent.replaceChildren(...present(children));
  if (focused) byId(focused)?.focus({ preventScroll: true });
}

/** Tell a screen reader. */
export function announce(text) {
  byId("announcer").textContent = text;
}

/** Run `action` only if the user agrees. */
export function askFirst(question, verb, action) {
  const dialog = byId("ask");
  byId("ask-question").textContent = question;
  byId("ask-yes").textContent = verb;
  byId("ask-no").onclick = () => dialog.close();
  byId("ask-yes").onclick = () => {
    dialog.close();
    action();
  };
  dialog.showModal();
}
