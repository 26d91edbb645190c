// @ts-check
// These types are shared by the studio's modules.

/**
 * A place is the keys and list positions that lead to a value, such as ["categories", 2, "name"].
 * @typedef {(string | number)[]} Place
 */

/**
 * An edit sets the value at a place, puts the list there in a new `order`, or with neither removes
 * it.
 * @typedef {object} Edit
 * @property {Place} place
 * @property {any} [value]
 * @property {number[]} [order] These are the items' old positions, in their new order.
 * @property {string[]} [siblings] The keys that may stand beside it tell where a new key goes.
 */

/**
 * A fault is an error or a warning that the server found in a file.
 * @typedef {object} Fault
 * @property {string} file
 * @property {number} line
 * @property {Place} place
 * @property {string} message This speaks of the file's keys, as the terminal does.
 * @property {string} formMessage This says the same in the form's words.
 * @property {boolean} warning
 */

/**
 * A listed file is a ruleset or an event that the studio offers.
 * @typedef {object} ListedFile
 * @property {string} path
 * @property {string} stem
 * @property {string} name This is the name of the game or the event.
 * @property {boolean} isEvent
 * @property {string} label This is the name, with what tells it from any other of that name.
 * @property {string} tagline
 * @property {boolean} isShipped It is true if the file comes with Scorepad.
 * @property {boolean} isLocked It is true if only a copy of the file can be changed.
 * @property {boolean} isUnsaved It is true if the file, or one of its chapters, has unsaved changes.
 * @property {boolean} hasKit
 * @property {string[]} uses These are the paths of an event's rulesets and Markdown files.
 * @property {string[]} games These are the paths of an event's rulesets.
 */

/**
 * A served file is a file as the server describes it.
 * @typedef {object} ServedFile
 * @property {string} path
 * @property {string} name
 * @property {"ruleset" | "event" | "markdown"} kind
 * @property {string} lock It is "installed", or a sentence, if the file may not be changed.
 * @property {string} text
 * @property {string} savedText
 * @property {string} reminder This says what to read again in a copied game, until it is dismissed.
 * @property {string} version This is a digest of the text.
 * @property {any} data It is null unless the text is YAML. Every single value in it is a string.
 * @property {[Place, number][]} lines Each value's place comes with the line on which it starts.
 * @property {boolean} isMissing
 * @property {boolean} isUnsaved
 * @property {string | null} theirs This is what another program has saved under our unsaved text.
 */

/**
 * An open file's `text` and `data` may be ahead of the server's, so it also remembers those.
 * @typedef {object} TabsOwnState
 * @property {string} serverText
 * @property {any} serverData
 * @property {{edits: Edit[], isInText: boolean}[]} pendingEdits `serverData` still lacks these.
 * @property {string | null} clashingText This is the server's text, if both it and ours changed.
 * @property {string} vanishedText This is the last text of a file that was moved or deleted.
 * @typedef {ServedFile & TabsOwnState} OpenFile
 */

/**
 * A field describes one key of a format. templates/web/studio/forms.yaml shows its other settings.
 * Only a set of keys has `fields`, and only a list has an `item`.
 * @typedef {{key: string, kind: string, label: string, fields: Field[], item: Field,
 *   variants?: Field[], [setting: string]: any}} Field
 */

/**
 * A slot is one value in the form, with all that its control needs.
 * @typedef {object} Slot
 * @property {Field} field
 * @property {Place} place
 * @property {any} value It is null if the file does not set it.
 * @property {string[]} siblings These are the keys that may stand beside it.
 * @property {Control} drawControl This draws the right control for any other slot.
 */

/** @typedef {(slot: Slot) => unknown} Control A control draws a slot. */

/** @typedef {{value: string | number, label: string}} MenuOption */

export {};
