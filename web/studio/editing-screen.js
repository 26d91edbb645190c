// @ts-check
// The screen on which a ruleset or an event is edited beside its pages.

import { el, setText } from "../shared/dom.js";
import { showBalance } from "./balance.js";
import { dropped } from "./controls/new-chapters.js";
import { listOf, view } from "./controls/single-values.js";
import { area, goToLine, keepIndent, numberLines, showText } from "./editor.js";
import { chapterAtHand, inFormsWords, placeOf, reveal, showForm } from "./form.js";
import { showKit } from "./kit-screen.js";
import { morph } from "./morph.js";
import { desk, inTurn, isBusy, openFile, step, sync, write } from "./open-files.js";
import { followChapter, markPages, redrawPages } from "./page-preview.js";
import { call, MAIN, oneAtATime, succeeded } from "./server.js";
import { button, part, showScreen, takeDrops } from "./widgets.js";

/** @import { Fault, OpenFile, Place } from "./open-files.js" */

const LOOK_FOR_CHANGES_MS = 1000;
/** The whole kit is tried only once the typing has paused. */
const PAUSE_MS = 350;

let wantsText = false;
let balanced = "";

const showsText = () => wantsText || !openFile().data;
const isEvent = () => desk.files[0].kind === "event";

/** @type {(path: string, asText?: boolean) => void} */
function switchTo(path, asText = wantsText) {
  [desk.path, wantsText] = [path, asText];
  show();
}

/** @param {Place} place */
async function goToText(place) {
  await sync(); // the form is ahead of the text
  switchTo(desk.path, true);
  const leadsThere = (/** @type {Place} */ at) => at.every((key, depth) => key === place[depth]);
  const nearest = openFile()
    .lines.filter(([at]) => at.length && leadsThere(at))
    .at(-1);
  goToLine(nearest?.[1] ?? area.value.split("\n").length);
}

/** @param {OpenFile} file */
function noticeFor(file) {
  const { path, name, lock, theirs, clash, vanished, isMissing } = file;
  const words = (/** @type {string} */ text) => el("span", {}, text);
  const adopt = async () => {
    const answer = await call("adopt", { main: MAIN, file: path });
    if (!succeeded(answer)) return;
    if (path === MAIN) location.search = `?${new URLSearchParams({ file: answer.path })}`;
    desk.path = answer.path;
    sync();
  };
  const settle = (/** @type {string} */ text) => () => {
    [file.clash, desk.isOverwritten] = [null, true];
    write(file, text);
  };
  if (lock === "installed")
    return [
      words(`${name} comes with Scorepad.`),
      button("Make my own copy to change", adopt, {}, ".main"),
    ];
  if (lock) return words(lock);
  if (clash !== null) {
    return [
      words(`${name} was also changed in another tab or program.`),
      button("Keep mine", settle(file.text)),
      button("Take theirs", settle(clash)),
    ];
  }
  if (theirs !== null) {
    const keep = () => inTurn(() => call("keep", { main: MAIN, file: path }));
    const what = isMissing ? "moved or deleted" : "changed";
    return [
      words(`Another program ${what} ${name}.`),
      button("Keep mine", keep),
      button(isMissing ? "Let it go" : "Take theirs", settle(theirs)),
    ];
  }
  if (vanished)
    return [words(`${name} was moved or deleted.`), button("Bring it back", settle(vanished))];
  return (
    !wantsText &&
    !file.data &&
    file.kind !== "markdown" &&
    words("The form needs the text mended first.")
  );
}

/** @param {Fault} fault */
function faultLine(fault) {
  const { file, line, warning } = fault;
  const isInForm = file === openFile().path && !showsText();
  const { message, where: item } = isInForm ? inFormsWords(fault) : { ...fault, where: "" };
  const go = () => {
    switchTo(file);
    if (!showsText() && reveal(placeOf(fault))) return show();
    switchTo(file, true);
    goToLine(line);
  };
  const where = [
    file !== openFile().path && file.replace(/^.*[\\/]/, ""),
    showsText() && `Line ${line}`,
  ];
  const label = [...where, item, warning && "Warning"].filter(Boolean).join(", ");
  return button(
    el("span", {}, label && el("strong", {}, `${label}: `), message),
    go,
    {},
    warning ? ".warning" : ".error",
  );
}

function show() {
  const file = openFile();
  if (!file) return;
  const tab = (/** @type {OpenFile} */ { path, name, isUnsaved }) =>
    button([name, isUnsaved && " •"], () => switchTo(path), {
      "aria-pressed": path === file.path,
      title: path,
    });
  const viewTab = (/** @type {string} */ name, /** @type {boolean} */ asText) =>
    button(name, () => switchTo(file.path, asText), { "aria-pressed": asText === showsText() });
  morph(part("tabs"), desk.files.map(tab));
  morph(part("views"), file.kind !== "markdown" && [viewTab("Form", false), viewTab("Text", true)]);
  morph(part("notice"), noticeFor(file));
  part("notice").hidden = !noticeFor(file);
  part("editor").hidden = !showsText();
  part("form").hidden = part("groups").hidden = showsText();
  // Text that is no longer YAML would otherwise turn back into the form as it is mended.
  if (!file.data && file.kind !== "markdown" && document.activeElement === area) wantsText = true;
  showText(file.path, file.text);
  area.readOnly = Boolean(file.lock);
  if (showsText()) numberLines(desk.faults.filter((fault) => fault.file === file.path));
  else showForm();
  morph(part("faults"), desk.faults.map(faultLine));
  const isUnsaved = desk.files.some((each) => each.isUnsaved);
  setText("save", isUnsaved ? "Save" : "Saved");
  for (const way of /** @type {const} */ (["undo", "redo"]))
    part(way).setAttribute("aria-disabled", !desk[way].length);
  document.title = `${desk.files[0].name} · Scorepad studio`;
  followChapter(chapterAtHand());
  showGame();
}

/** Balance and Try it are for the game that is open. */
function showGame() {
  const { kind, path, version, isUnsaved, data } = openFile();
  const file =
    kind === "ruleset" && listOf(data?.categories ?? (data ? [] : [1])).length ? path : "";
  part("try").hidden = !file || listOf(data?.categories).some((category) => category?.written);
  part("try").href = `try?${new URLSearchParams({ main: MAIN, file })}#play`;
  const wanted = [file, version, isUnsaved].join();
  if (wanted !== balanced) showBalance(file);
  balanced = wanted;
}

const refresh = oneAtATime(async (isOvertaken) => {
  const [key, advice] = isEvent()
    ? ["chapters", "Add a chapter, and the playbook shows here."]
    : ["categories", "Add a category, and the pad shows here."];
  const { data } = desk.files[0];
  const isBlank = Boolean(data) && !listOf(data[key]).length;
  const withFaults = (/** @type {Fault[]} */ faults) => {
    desk.faults = faults.filter(({ place }) => !(isBlank && place.join() === key));
    show();
  };
  const { pages, faults, sentences, isStopped } = await redrawPages(isEvent(), isOvertaken);
  if (isStopped) return void setTimeout(refresh, LOOK_FOR_CHANGES_MS);
  view.sentences = pages ? (sentences ?? view.sentences) : {};
  const hasPages = part("page").children.length > 0;
  const stale = hasPages
    ? "These are the last good pages. Mend what is marked."
    : "Mend what is marked, and the pages show here.";
  markPages(pages ? "" : isBlank ? advice : stale);
  withFaults(faults ?? desk.faults.filter(({ warning }) => warning));
  await new Promise((resolve) => {
    const start = performance.now();
    const wait = () =>
      isOvertaken() || performance.now() - start > PAUSE_MS ? resolve(null) : setTimeout(wait, 10);
    wait();
  });
  if (!isOvertaken()) withFaults((await call("faults", { main: MAIN })).faults ?? desk.faults);
});

const save = () => inTurn(() => call("save", { main: MAIN }));

const build = oneAtATime(async () => {
  await save();
  if (isBusy() || desk.files.some((file) => file.isUnsaved)) return;
  setText("build", "Building…");
  const kit = await call("build", { main: MAIN });
  setText("build", "Build");
  if (succeeded(kit.error ? { error: `Not built. ${kit.error}` } : kit)) showKit(kit);
});

/** @param {KeyboardEvent} event */
function shortcut(event) {
  const redo = () => step("redo");
  const acts = { s: save, z: event.shiftKey ? redo : () => step("undo"), y: redo };
  const act = acts[/** @type {keyof typeof acts} */ (event.key.toLowerCase())];
  if (!act || !(event.ctrlKey || event.metaKey) || event.altKey || part("desk").hidden) return;
  event.preventDefault();
  act();
}

export async function openDesk() {
  const listGames = async () => {
    view.listing = (await call("listing")).files ?? view.listing;
  };
  Object.assign(desk, { onState: show, onChange: refresh });
  Object.assign(view, { show, goToText });
  area.oninput = () => {
    write(openFile(), area.value, "text");
    numberLines([]);
  };
  area.onkeydown = keepIndent;
  part("save").onclick = save;
  part("build").onclick = (/** @type {MouseEvent} */ event) => event.detail < 2 && build();
  part("undo").onclick = () => step("undo");
  part("redo").onclick = () => step("redo");
  takeDrops(async (files, target) => {
    if (!isEvent()) return setText("message", "Files are added to an event, and this is a game.");
    const isForField = target.closest(".field.file");
    await dropped(files, target);
    if (!isForField && desk.path === MAIN) reveal(["chapters"], false);
    show();
  });
  addEventListener("keydown", shortcut);
  addEventListener("beforeunload", (event) => isBusy() && event.preventDefault());
  addEventListener("focus", () => listGames().then(sync));
  setInterval(sync, LOOK_FOR_CHANGES_MS);
  await listGames();
  await sync();
  if (!openFile()) return;
  if (!isEvent() && !listOf(openFile().data?.categories).length) reveal(["categories"], false);
  showScreen("desk");
  show();
}
