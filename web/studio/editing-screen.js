// @ts-check
// Runs the screen on which a ruleset or an event is edited beside its pages.

import { setText } from "../shared/dom.js";
import {
  addressOfKit,
  followLinkInPage,
  isAtKitAddress,
  putSpotInAddress,
  spotInAddress,
} from "./addresses.js";
import { showBalance } from "./balance.js";
import { saveAndBuild } from "./building.js";
import { takeDroppedFiles } from "./controls/file-field.js";
import { askAndDiscard } from "./discarding.js";
import { area, keepIndent, numberLines, showText } from "./editor.js";
import { drawFaultList } from "./fault-list.js";
import { asList } from "./file-data.js";
import { drawFileNotice } from "./file-notice.js";
import { tabLabelOf } from "./file-titles.js";
import { listenForDroppedFiles } from "./file-transfer.js";
import { showForm } from "./form.js";
import {
  chapterBeingEdited,
  chooseGroup,
  keysByGroup,
  showGroupWith,
  shownGroup,
} from "./form-groups.js";
import { formState } from "./form-state.js";
import { showKitScreen } from "./kit-screen.js";
import { morph } from "./morph.js";
import { switchToFile } from "./navigation.js";
import {
  currentFile,
  fileAt,
  hasUnsavedFiles,
  isEditingAnEvent,
  mainFile,
  showsText,
  workspace,
} from "./open-files.js";
import { followChapter } from "./page-preview.js";
import { LOOK_FOR_CHANGES_MS, refreshPagesAndFaults } from "./refreshing.js";
import { dropUnwrittenTyping, hasUnwrittenTyping, save } from "./saving.js";
import { callServer, MAIN_FILE } from "./server.js";
import { hasUnsentWork, setFileText, syncWithServer, undoOrRedo } from "./syncing.js";
import { showTryLink } from "./try-link.js";
import { hasStepTo } from "./undo-history.js";
import { drawUnwrittenNames } from "./unwritten-names.js";
import { drawTab, elementById, oncePerDoubleClick, showScreen } from "./widgets.js";

/** @import { OpenFile } from "./types.js" */

/** This says which game, in which state, the Balance card was last asked to show. */
let lastBalanceKey = "";

/** Open this tab's file, and show the screen once the server has sent it. */
export async function showEditingScreen() {
  workspace.redrawScreen = redrawScreen;
  workspace.refreshPages = refreshPagesAndFaults;
  listenToControls();
  setInterval(syncWithServer, LOOK_FOR_CHANGES_MS);
  await refreshListing();
  await syncWithServer();
  if (!currentFile()) return;
  const isBlankGame = !isEditingAnEvent() && !asList(mainFile().data?.categories).length;
  if (isBlankGame) showGroupWith("categories");
  goToSpotInAddress();
  addEventListener("popstate", showScreenInAddress);
  showScreenInAddress();
}

/** Show the kit's page or the editing screen, whichever the address names. */
function showScreenInAddress() {
  if (isAtKitAddress()) {
    showKitScreen();
    return;
  }
  const comesFromKit = !elementById("kit").hidden;
  showScreen("desk");
  redrawScreen();
  if (comesFromKit) elementById("kit-link").focus();
}

/** Choose the tab and the group that were on show before the page was reloaded. */
function goToSpotInAddress() {
  const { path, group, asText } = spotInAddress();
  if (fileAt(path)) workspace.currentPath = path;
  workspace.wantsText = asText;
  if (!showsText() && Object.hasOwn(keysByGroup(), group)) chooseGroup(group);
}

function listenToControls() {
  area.oninput = () => {
    setFileText(currentFile(), area.value, "text");
    numberLines([]);
  };
  area.onkeydown = keepIndent;
  elementById("save").onclick = save;
  elementById("build").onclick = oncePerDoubleClick(saveAndBuild);
  elementById("discard").onclick = oncePerDoubleClick(askAndDiscard);
  elementById("kit-link").href = addressOfKit(MAIN_FILE);
  elementById("kit-link").onclick = followLinkInPage;
  elementById("undo").onclick = undo;
  elementById("redo").onclick = () => undoOrRedo("redo");
  listenForDroppedFiles(addDroppedFiles);
  addEventListener("keydown", runShortcut);
  addEventListener("beforeunload", (event) => {
    if (hasUnsentWork() || hasUnwrittenTyping()) event.preventDefault();
  });
  addEventListener("focus", () => refreshListing().then(syncWithServer));
}

/** Ask the server again which games there are, for the menu in an event's chapter. */
async function refreshListing() {
  const answer = await callServer("listing");
  formState.listedFiles = answer.files ?? formState.listedFiles;
}

/**
 * Add dropped files to the event, and show its chapters unless they were dropped on a file's field.
 * @param {File[]} files
 * @param {Element} target
 */
async function addDroppedFiles(files, target) {
  if (!isEditingAnEvent()) {
    setText("message", "Files are added to an event, and this is a game.");
    return;
  }
  const isOnFileField = target.closest(".field.file") !== null;
  await takeDroppedFiles(files, target);
  if (!isOnFileField && workspace.currentPath === MAIN_FILE) showGroupWith("chapters");
  redrawScreen();
}

/**
 * Save, undo or redo if the key is S, Z or Y with Ctrl or Command.
 * @param {KeyboardEvent} event
 */
function runShortcut(event) {
  const hasModifier = (event.ctrlKey || event.metaKey) && !event.altKey;
  if (!hasModifier || elementById("desk").hidden || elementById("ask").open) return;
  const key = event.key.toLowerCase();
  if (!["s", "y", "z"].includes(key)) return;
  event.preventDefault();
  if (key === "s") save();
  else if (key === "y" || event.shiftKey) undoOrRedo("redo");
  else undo();
}

/** Take back typing that is not yet in the file, or else the last change. */
function undo() {
  if (!dropUnwrittenTyping()) undoOrRedo("undo");
}

/** Bring all of the screen but the pictures of the pages up to date with the workspace. */
function redrawScreen() {
  const file = currentFile();
  if (!file || isAtKitAddress()) return;
  showTabs(file);
  const notice = drawFileNotice(file);
  morph(elementById("notice"), notice);
  elementById("notice").hidden = !notice;
  showTextOrForm(file);
  morph(elementById("faults"), drawUnwrittenNames(), drawFaultList());
  const hasChanges = hasUnsavedFiles() || hasUnwrittenTyping();
  setText("save", hasChanges ? "Save" : "Saved");
  elementById("discard").setAttribute("aria-disabled", !hasChanges);
  elementById("undo").setAttribute("aria-disabled", !hasStepTo("undo") && !hasUnwrittenTyping());
  elementById("redo").setAttribute("aria-disabled", !hasStepTo("redo"));
  elementById("kit-link").hidden = !workspace.hasKit;
  const group = showsText() ? "" : shownGroup();
  const spot = { path: file.path, group, asText: workspace.wantsText };
  // Until the screen is first shown, the address says where to go.
  if (!elementById("desk").hidden) putSpotInAddress(spot);
  document.title = `${tabLabelOf(MAIN_FILE)} · Scorepad studio`;
  followChapter(chapterBeingEdited());
  showBalanceOf(file);
  showTryLink(file);
}

/**
 * Show a tab for each open file and, unless the current one is Markdown, for Form and Text.
 * @param {OpenFile} current
 */
function showTabs(current) {
  const fileTabs = workspace.files.map(({ path, isUnsaved }) => {
    const label = isUnsaved ? `${tabLabelOf(path)} •` : tabLabelOf(path);
    return drawTab(label, () => switchToFile(path), { isChosen: path === current.path });
  });
  morph(elementById("tabs"), fileTabs);
  const viewTabs = [
    drawTab("Form", () => switchToFile(current.path, { asText: false }), {
      isChosen: !showsText(),
    }),
    drawTab("Text", () => switchToFile(current.path, { asText: true }), { isChosen: showsText() }),
  ];
  morph(elementById("views"), current.kind === "markdown" ? [] : viewTabs);
}

/** @param {OpenFile} file */
function showTextOrForm(file) {
  elementById("editor").hidden = !showsText();
  elementById("form").hidden = showsText();
  elementById("groups").hidden = showsText();
  // Text that is no longer YAML would otherwise turn back into the form as it is mended.
  const isBrokenYaml = !file.data && file.kind !== "markdown";
  if (isBrokenYaml && document.activeElement === area) workspace.wantsText = true;
  showText(file.path, file.text);
  area.readOnly = Boolean(file.lock);
  if (showsText()) numberLines(workspace.faults.filter((fault) => fault.file === file.path));
  else showForm();
}

/**
 * Point the Balance card at this file if it is a game, or else hide it.
 * @param {OpenFile} file
 */
function showBalanceOf(file) {
  // While the text is no YAML, it is taken to be the game that it was.
  const hasCategories = !file.data || asList(file.data.categories).length > 0;
  const gamePath = file.kind === "ruleset" && hasCategories ? file.path : "";
  const balanceKey = [gamePath, file.version, file.isUnsaved].join();
  if (balanceKey !== lastBalanceKey) showBalance(gamePath);
  lastBalanceKey = balanceKey;
}
