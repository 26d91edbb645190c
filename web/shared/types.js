// @ts-check
// The types that the page's modules share. docs/web-page.md describes each field of a save.

/**
 * @typedef {object} Bonus This is what a bonus pays, as generator/rules/bonuses.py has it.
 * @property {"at_least" | "at_most" | "no_zeros"} kind
 * @property {[number, number][]} tiers Each gives the tally that it needs, and what it pays.
 * @property {number} basePoints A tally below every tier pays this.
 */

/**
 * A row is one line of the pad, as generator/web/page_data.py writes it into the page.
 * @typedef {object} Row
 * @property {string} key This names the row in a save.
 * @property {string} kind
 * @property {string} label This names the row in the page's language.
 * @property {string} heading This names the row in an export.
 * @property {string | null} section
 * @property {number[]} values These are the scores that may legally be written in it.
 * @property {boolean} isTally A tally counts something, such as spare turns, and holds no points.
 * @property {boolean} spansColumns
 * @property {number} [laterRound] This is the number of a round that the printed pad has no row for.
 */

/**
 * A column is one of those that each player fills. Its total is multiplied by `times`.
 * @typedef {{name: string, heading: string, times: number}} Column
 */

/**
 * A card is what one player wrote. `cells` holds each box's text under the key that `keyOf` gives.
 * `isEndingAccepted` says that its game is ranked as it stands, though it did not end properly.
 * @typedef {{player: string, cells: Record<string, string>, isEndingAccepted?: boolean}} Card
 */

/**
 * A verdict is what `judgeGame` makes of one card.
 * @typedef {object} Verdict
 * @property {string} player
 * @property {number} total
 * @property {number | null} rank It is null for a card that cannot be ranked.
 * @property {any} arithmetic This is what judge.js makes of the card's boxes.
 * @property {boolean} [isEndingAccepted]
 * @property {boolean} hasScores
 * @property {boolean} used It is false for a card with neither a name nor a score.
 */

/**
 * A version holds a count for each phone that has changed a game. versions.js compares them.
 * @typedef {Record<string, number>} Version
 */

/**
 * A game is one table's finished cards.
 * @typedef {object} Game
 * @property {string} id
 * @property {string} phone This is the id of the phone on which the game was entered.
 * @property {number} number
 * @property {string} date
 * @property {Card[]} cards
 * @property {string} [venue] Only an imported game has a venue of its own.
 * @property {boolean} [onScreen] It is true if the game was played on screen, and not on paper.
 */

/**
 * A photographed card also knows the id of its `pad` and its `seat` there. `read` holds the
 * possible readings of each box, until the person has changed that box or passed it.
 * @typedef {Card & {pad: string, seat: number, read: Record<string, any>}} PhotographedCard
 */

/**
 * A waiting entry is a photo or, if it has `cards`, a pad that was read from one.
 * @typedef {object} Waiting
 * @property {string} id
 * @property {string} batch Photos that were chosen together have the same batch.
 * @property {string} name
 * @property {string[]} pictures These are ids in the picture store.
 * @property {string} [trouble] This phrase says why no pad was found.
 * @property {number} [rows] This is how many rows were found, if they were not the game's.
 * @property {number[][][]} [outlines] These are the pads that have been found in a photo so far.
 * @property {Waiting} [source] This is the photo that a pad came from, which may hold another.
 * @property {PhotographedCard[]} [cards]
 * @property {boolean} [areGames] It is true if the cards are one player's several games.
 * @property {number[]} [skipped] These seats hold ink, but no card.
 * @property {string} [warning] This phrase is shown above the pad.
 * @property {boolean} [isReviewed]
 */

/**
 * A save is all that the page remembers under one rules code.
 * @typedef {object} Save
 * @property {number} version This is the version of the save's format.
 * @property {string} phone
 * @property {string | null} venue
 * @property {Game[]} games
 * @property {Record<string, Version>} versions Each game's version is kept under the game's id.
 * @property {string[]} cleared These are the ids of this phone's games that Clear deleted.
 * @property {Card[]} pad
 * @property {Waiting[]} waiting
 * @property {{game: Game | null, cards: Card[], photo?: Waiting} | null} draft
 * @property {string[] | null} names
 * @property {any} match This is the game that is being played on screen, as match.js keeps it.
 */

export {};
