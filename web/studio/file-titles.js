// @ts-check
// Calls each open file by the name of its event, its game or its chapter.

import { asList } from "./file-data.js";
import { formState } from "./form-state.js";
import { fileAt, mainFile, workspace } from "./open-files.js";

/** @import { OpenFile } from "./types.js" */

/**
 * Return the name in a file, or the title of the chapter that it is the text of, if it has one.
 * @param {OpenFile} file
 * @returns {unknown}
 */
function writtenTitleOf(file) {
  if (file.kind !== "markdown") return file.data?.name;
  if (file.path === workspace.backCoverFile) return "Back cover";
  const chapters = asList(mainFile().data?.chapters);
  return chapters.find((_, position) => workspace.chapterFiles[position] === file.path)?.title;
}

/** @param {OpenFile} file */
function titleOf(file) {
  const written = writtenTitleOf(file);
  if (typeof written === "string" && written) return written;
  // The name is being retyped, or the text cannot be read.
  const listed = formState.listedFiles.find(({ path }) => path === file.path);
  return listed?.name ?? "Untitled";
}

/**
 * Return the words on a file's tab. A file that has no tab, such as a picture, goes by its name.
 * @param {string} path
 */
export function tabLabelOf(path) {
  const file = fileAt(path);
  if (!file) return path.replace(/^.*[\\/]/, "");
  const title = titleOf(file);
  const namesakes = workspace.files.filter((other) => titleOf(other) === title);
  if (namesakes.length === 1) return title;
  const listed = formState.listedFiles.find((other) => other.path === path);
  if (listed?.name === title && listed.label !== title) return listed.label;
  const position = namesakes.indexOf(file);
  return position === 0 ? title : `${title} (${position + 1})`;
}

/**
 * Join names as a sentence does, as in "A, B, and C".
 * @param {string[]} names
 */
export const listInWords = (names) => new Intl.ListFormat("en-US").format(names);
