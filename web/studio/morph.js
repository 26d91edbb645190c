// @ts-check
// Redraws part of the page in place, so that the focus, the cursor, typed text and a click that is
// under way all survive.
//
// The usual libraries are made for HTML from a server, and suit `el` badly. morphdom 2.7 and
// Idiomorph 0.8 both reset fields and menus, and leave an old handler on an element that they keep.
// Idiomorph also clones new elements, which drops their handlers. The hooks that would undo all
// that are about as long as this file.

import { el } from "../shared/dom.js";

/** `el` sets handlers as properties, so they do not come along with the attributes. */
const HANDLERS = /** @type {const} */ (["onclick", "oninput", "onchange", "onkeydown", "onblur"]);

/**
 * Make an element hold these children, keeping each node that has the same position, tag and id.
 * What a field holds is never touched.
 * @param {Element} parent
 * @param {...unknown} children
 */
export function morph(parent, ...children) {
  morphChildren(parent, el("div", {}, children));
}

/**
 * @param {Element} shownParent
 * @param {Element} wantedParent
 */
function morphChildren(shownParent, wantedParent) {
  const wantedNodes = [...wantedParent.childNodes];
  for (const [index, wanted] of wantedNodes.entries()) {
    const shown = shownParent.childNodes[index];
    if (shown) morphNode(shown, wanted);
    else shownParent.append(wanted);
  }
  while (shownParent.childNodes.length > wantedNodes.length) shownParent.lastChild?.remove();
}

/**
 * Change a node on the page to match the wanted one, or replace it if it is of another kind.
 * @param {ChildNode} shown
 * @param {ChildNode} wanted
 */
function morphNode(shown, wanted) {
  if (shown instanceof Text && wanted instanceof Text) {
    if (shown.data !== wanted.data) shown.data = wanted.data;
    return;
  }
  const areElements = shown instanceof HTMLElement && wanted instanceof HTMLElement;
  if (!areElements || shown.tagName !== wanted.tagName || shown.id !== wanted.id) {
    shown.replaceWith(wanted);
    return;
  }
  copyAttributes(wanted, shown);
  for (const handler of HANDLERS) Object.assign(shown, { [handler]: wanted[handler] });
  morphChildren(shown, wanted);
}

/**
 * Give the target exactly the source's attributes, without setting any that it already has.
 * @param {Element} source
 * @param {Element} target
 */
function copyAttributes(source, target) {
  for (const name of target.getAttributeNames()) {
    if (!source.hasAttribute(name)) target.removeAttribute(name);
  }
  for (const { name, value } of source.attributes) {
    if (target.getAttribute(name) !== value) target.setAttribute(name, value);
  }
}
