# The studio's forms come from the formats' schema. This file only groups and words them, so a new
# key needs no line here: it shows under More, with its description as help.

groups:
  ruleset:
    Basics: [name, dice, sides, faces, rolls, spare_turns, saved_rolls, wins, players, tagline, intro]
    Categories: [categories]
    Sections: []
    Bonuses: [bonuses, joker]
    Columns: [columns, order]
    Rounds: [rounds, target, zero_words, steps, chart]
    Notes: [notes, tips, closing]
  event:
    Details: [name, date, hours, place, about, hand_in, language]
    Venues: [venues]
    Stops: [stops]
    Chapters: [chapters]
    Covers: [playbook]
    Printing: [print, checker_url]
    Look: [accent, logo, cover, title_font]

# Shipped games that are readings of one set of rules.
readings:
  - reason: >-
      Odzee’s rules give six turns but only five categories, so they can be read in two ways.
    choices:
      odzee: Six turns, one of them a spare that scores nothing, which is our addition
      odzee-five: Five turns, and no spare

# Within a category's rule, a message speaks of a key in these words.
rule_words:
  has: the list of dice
  only: the list of faces
  of: the list of faces
  of_a_kind: the number of dice alike
  straight: the number in a row
  total: the total
  at_least: “At least”
  at_most: “At most”
  sum: what is added up
  count: what is counted
  minus: “Take away”
  times: “Multiply by”
  plus: “Then add”

# By key, by Model.key, or by Model. `isRare` puts a field behind "More settings".
# A `kind` names a control in web/studio/controls/.
fields:
  format: {kind: hidden}
  intro: {kind: paragraphs}
  labels: {label: Changed wording, help: "Your words take the place of Scorepad’s own phrases on the pages."}
  aliases: {kind: lines, label: Other headings, help: "List what else a spreadsheet may call it, one to a line.", isRare: true}
  order:
    label: Order of filling
    help: ""
    choices: {free: Any order, down: From the top down, up: From the bottom up}

  Ruleset.name: {help: ""}
  Ruleset.players: {kind: text, help: "Say how many can play, such as 2, 2-4 or 2+."}
  Ruleset.dice: {kind: dice-setting, help: ""}
  sides: {kind: dice-setting, label: Sides of a die, help: ""}
  faces:
    kind: dice-setting
    label: Names of the faces
    help: Fill this in only for dice without numbers, such as 9 10 J Q K A. Put the lowest first.
  rolls: {label: Rolls in a turn, help: ""}
  wins: {label: Who wins, help: "", choices: {highest: The highest total, lowest: The lowest total}}
  saved_rolls: {label: Players keep unused rolls for later turns, help: ""}
  turns: {help: "You may leave this empty. It must equal the boxes to fill plus the spare turns."}
  Ruleset.categories: {noun: a category, starts: {name: New category}, startsWithScore: true, inherits: [section]}
  Category.name: {help: ""}
  when: {kind: when, label: It needs, help: ""}
  Category.score: {kind: score, label: To score it, help: "", noun: a tier, isMainScore: true}
  ScoreTier.score: {kind: score, label: To score it, help: ""}
  written: {kind: written, isShownOnlyIfSet: true, label: What may be written, help: Players may always write 0.}
  from: {label: Lowest score, help: ""}
  to: {label: Highest score, help: ""}
  step: {label: In steps of, help: ""}
  first_roll: {kind: score, label: On the first roll, help: "", unset: score it as usual, isRare: true}
  otherwise: {kind: score, label: If the dice do not fit, help: "", unset: score 0, isRare: true}
  Category.section: {suggests: sections}
  Category.text: {kind: paragraphs, label: Your own sentence, isRare: true}
  Category.hint: {label: Your own hint, isRare: true}
  examples: {noun: an example, isRare: true}
  Example.dice: {kind: faces, help: Type what each die shows.}
  bonuses: {noun: a bonus, starts: {name: Bonus, at_least: 40, points: 20}, countsAll: true}
  BonusKeys.name: {help: ""}
  BonusKeys.section: {kind: pick, from: sections, label: It counts, help: "", unset: the categories below, clears: categories}
  BonusKeys.categories: {kind: some, from: categories, label: These categories, help: "", clears: section}
  at_least: {kind: goal, label: At least, help: ""}
  at_most: {kind: hidden}
  no_zeros: {kind: hidden, label: if none of them holds 0}
  BonusKeys.points: {label: It pays, help: "Below 0, it is a penalty."}
  tiers: {isShownOnlyIfSet: true, help: Each tier gives a sum and what it pays.}
  joker: {noun: a joker, needsAllAlike: true, starts: {name: Joker bonus, bonus: 100}}
  JokerKeys.category: {kind: pick, from: categories}
  forced: {label: The roll must go in its own number’s category if that is open, help: ""}
  columns: {noun: a column, help: Each player fills this many columns., itemize: Name them or multiply them, naming: name}
  ColumnKeys.times: {label: Multiplied by, help: ""}
  ColumnKeys.order: {unset: As the game has it}
  rounds: {help: "Use this if the game has one category, which is filled once in each round."}
  target: {help: This total ends the game. Players must write their own points.}
  zero_words: {kind: lines, holdsWords: true, label: Words for a lost turn, help: "Put one on each line. On a card, such a word or its first letter counts as 0."}
  steps: {noun: a step, label: Steps of a turn, help: "They replace the usual ones. In any text, {{ dice }} or {{ target }} prints that number."}
  chart: {noun: a line, label: Chart of what scores}
  ChartLine.dice: {kind: faces, help: Type what each die shows.}
  notes: {noun: a house rule, label: House rules, help: "These are printed, but the checker does not enforce them."}
  tips: {noun: a tip}
  closing: {label: Closing line}

  EventKeys.name: {help: ""}
  language: {kind: language, help: "The whole kit is in this language. Your own texts print as you write them."}
  about: {kind: typed}
  RouteChapter.intro: {kind: typed}
  HuntChapter.intro: {kind: typed}
  CipherChapter.intro: {kind: typed}
  WordSearchChapter.intro: {kind: typed}
  StampsChapter.intro: {kind: typed}
  hand_in: {label: Handing in}
  venues: {noun: a venue, starts: {playbooks: 50, pads: 50}}
  Venue.name: {help: ""}
  Venue.address: {help: ""}
  EventKeys.stops: {noun: a stop}
  StopKeys.name: {help: ""}
  StopKeys.address: {help: ""}
  near: {help: "Name a cross street or a landmark. It prints on a route that has no map."}
  StopKeys.about: {label: What is here, help: It prints on the route and on the stop’s sign.}
  StopKeys.picture: {kind: file, takes: &artwork [picture, pdf], help: It prints beside those words.}
  at: {kind: pin, label: Its pin, help: ""}
  chapters: {noun: a chapter, help: "These make up the playbook, in order. Drop a picture, a PDF or a Markdown file here to add it."}
  title: {help: ""}
  answers: {noun: an answer, help: This many numbered lines follow the chapter., itemize: Give each a label, naming: label, isRare: true}
  GameChapter: {label: Dice game, key: ruleset, asks: game}
  GameChapter.answers: {kind: hidden}
  GameChapter.title: {isRare: true, help: The contents show this in place of the game’s name.}
  ruleset: {kind: game, label: Game, help: ""}
  TextChapter: {label: Text, key: text, starts: ""}
  TextChapter.text: {kind: typed, rows: 7, label: Its text, help: It prints as you type it. Type ___ for a line to write on.}
  MarkdownChapter: {label: Markdown, key: markdown, asks: markdown}
  markdown: {kind: file, takes: [markdown], label: Its text, help: ""}
  PdfChapter: {label: PDF, key: pdf, asks: file}
  pdf: {kind: file, takes: [pdf], label: The PDF, help: Its pages are fitted to the playbook’s.}
  pages: {kind: text, label: Only these pages, help: "Type pages such as 1 or 2-3. The others are left out of the kit."}
  ImageChapter: {label: Picture, key: image, asks: file}
  image: {kind: file, takes: [picture], label: The picture}
  turn: {label: Turn it sideways if it then prints larger, help: ""}
  RouteChapter: {label: Route, key: route, starts: {}}
  map: {kind: file, takes: *artwork, help: Place each stop’s pin on it under Stops.}
  HuntChapter: {label: Clue hunt, key: hunt, starts: {clues: [{}]}}
  clues: {noun: a clue}
  Clue.stop: {kind: pick, from: stops, unset: None}
  ask: {label: Question, help: ""}
  sign: {kind: typed, label: On the stop’s sign, help: "You may add a riddle or other words for the sign."}
  CipherChapter: {label: Cipher, key: cipher, starts: {}}
  Cipher.stops: {kind: some, from: stops, all: all, help: Their signs share the key.}
  WordSearchChapter: {label: Word search, key: word_search, starts: {}}
  words: {kind: lines, holdsWords: true, help: "Put one on each line, or commas between them."}
  hard: {label: Words also run diagonally and backward, help: ""}
  StampsChapter: {label: Stamp page, key: stamps, starts: all}
  stamps: {kind: some, from: stops, all: all, label: Stops, help: ""}
  front: {kind: file, takes: *artwork, label: Front cover, help: "Your own picture, or a PDF’s first page, is the cover. Nothing is printed over it."}
  back: {kind: file, takes: [picture, pdf, markdown], label: Back cover, help: "Use a picture, a PDF’s first page, or Markdown that fits one page."}
  welcome: {label: Print a welcome, help: ""}
  contents: {label: Print a table of contents, help: ""}
  print: {isAlways: true}
  route: {isAlways: true}
  paper: {help: "", choices: {letter: US Letter, a4: A4}}
  theme: {label: Ink, help: "", choices: {color: Color, mono: Black only}}
  PrintSettings.players: {label: Players on a pad, help: A game that needs another number gets the nearest.}
  per_sheet: {label: Pads on a sheet, help: ""}
  games: {label: Games on a pad}
  large_print: {label: Large print for pads and rules, help: ""}
  serial: {label: Number every pad, help: ""}
  rules_on_back: {label: Print the rules behind each pad, help: ""}
  flip: {label: Two-sided sheets flip on, help: "", choices: {short-edge: The short edge, long-edge: The long edge}}
  table_tent: {label: Add a sign that folds to stand on a table, help: ""}
  blanks: {kind: lines, label: Lines to write on, help: "Give up to three labels, one to a line, such as Table and Phone. They print at the foot of every pad."}
  checker_url: {label: The checker’s web address, help: This is where you uploaded the site. It prints as a QR code.}
  accent: {kind: color, label: Color, help: Titles and dice print in this color.}
  logo: {kind: file, takes: *artwork, help: "It prints on the cover, the pads and the signs."}
  cover: {kind: file, takes: *artwork, label: Picture on the cover, help: It takes the place of the dice. Finished cover art goes under Covers.}
  title_font: {kind: file, takes: [font], help: Titles are set in it.}
