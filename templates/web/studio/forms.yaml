# The studio's forms come from the formats' schema. This file only groups and words them, so a new
# key needs no line here: it shows under More, with its description as help.

groups:
  ruleset:
    Basics: [name, tagline, intro, players, dice, sides, rolls, spare_turns, saved_rolls, wins]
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
    Printing: [print, checker_url]
    Look: [accent, logo, cover, title_font]

# Shipped games that are readings of one set of rules.
readings:
  - reason: >-
      Odzee’s rules give six turns but only five categories, so they can be read in two ways.
    choices:
      odzee: Six turns, one of them a spare that scores nothing, which is our addition
      odzee-five: Five turns, and no spare

# By key, by Model.key, or by Model. `isRare` puts a field behind "More settings".
# A `kind` names a control in web/studio/controls/.
fields:
  format: {kind: hidden}
  intro: {kind: paragraphs}
  labels: {label: Changed wording, help: "Replaces the pages’ own phrases."}
  aliases: {kind: lines, label: Other headings, help: "What else a spreadsheet may call it, one to a line.", isRare: true}
  order:
    label: Order of filling
    help: ""
    choices: {free: Any order, down: From the top down, up: From the bottom up}

  Ruleset.name: {help: ""}
  Ruleset.players: {kind: text, help: "Such as 2, 2-4 or 2+."}
  dice: {help: ""}
  sides: {label: Sides of a die, help: ""}
  rolls: {label: Rolls in a turn, help: ""}
  wins: {label: Who wins, help: "", choices: {highest: The highest total, lowest: The lowest total}}
  saved_rolls: {label: Players keep unused rolls for later turns, help: ""}
  turns: {help: "Optional. It must be the boxes plus the spare turns."}
  Ruleset.categories: {noun: a category, starts: {name: New category, score: {sum: all}}, inherits: [section]}
  Category.name: {help: ""}
  when: {kind: when, label: It needs, help: ""}
  Category.score: {kind: score, label: To score it, help: "", mayBeWritten: true}
  written: {isShownOnlyIfSet: true, label: What may be written, help: 0 is always legal.}
  from: {label: Lowest score, help: ""}
  to: {label: Highest score, help: ""}
  step: {label: In steps of, help: ""}
  first_roll: {kind: score, label: On the first roll, help: "", unset: score it as usual, isRare: true}
  otherwise: {kind: score, label: If the dice do not fit, help: "", unset: score 0, isRare: true}
  Category.section: {suggests: sections}
  Category.text: {kind: paragraphs, label: Your own sentence, isRare: true}
  Category.hint: {label: Your own hint, isRare: true}
  examples: {noun: an example, isRare: true}
  Example.dice: {kind: faces, help: "Such as 1 1 3 5 5."}
  bonuses: {noun: a bonus, starts: {name: Bonus, at_least: 40, points: 20}, countsAll: true}
  BonusKeys.name: {help: ""}
  BonusKeys.section: {kind: pick, from: sections, label: It counts, help: "", unset: the categories below, clears: categories}
  BonusKeys.categories: {kind: some, from: categories, label: These categories, help: "", clears: section}
  at_least: {label: If they add up to at least, help: ""}
  BonusKeys.points: {label: It pays, help: ""}
  tiers: {isShownOnlyIfSet: true, help: Several sums and what each pays.}
  joker: {noun: a joker, needsAllAlike: true, starts: {name: Joker bonus, bonus: 100}}
  JokerKeys.category: {kind: pick, from: categories}
  forced: {label: The roll must go in its own number’s category if that is open, help: ""}
  columns: {noun: a column, help: How many columns each player fills., itemize: Name them or multiply them, naming: name}
  ColumnKeys.times: {label: Multiplied by, help: ""}
  ColumnKeys.order: {unset: As the game has it}
  rounds: {help: "For a game with one category, which is filled once in each round."}
  target: {help: The total that ends the game. Players must write their own points.}
  zero_words: {kind: lines, label: Words for a lost turn, help: "One to a line. A check reads each, or its first letter, as 0."}
  steps: {noun: a step, label: Steps of a turn, help: "They replace the usual ones. In any text, {{ dice }} or {{ target }} prints that number."}
  chart: {noun: a line, label: Chart of what scores}
  ChartLine.dice: {kind: faces, help: "Such as 1 1 1."}
  notes: {noun: a house rule, label: House rules, help: Printed but not checked.}
  tips: {noun: a tip}
  closing: {label: Closing line}

  EventKeys.name: {help: ""}
  language: {kind: language, help: "Of the whole kit. Your own texts print as you write them."}
  about: {kind: paragraphs}
  hand_in: {label: Handing in}
  venues: {noun: a venue, starts: {playbooks: 50, pads: 50}}
  Venue.name: {help: ""}
  Venue.address: {help: ""}
  EventKeys.stops: {noun: a stop}
  StopKeys.name: {help: ""}
  at: {kind: pin, label: Its pin, help: ""}
  chapters: {noun: a chapter, help: "The playbook, in order. Drop a picture, a PDF or a Markdown file here to add it."}
  title: {help: ""}
  answers: {noun: an answer, help: How many numbered lines follow the chapter., itemize: Give each a label, naming: label, isRare: true}
  GameChapter: {label: Dice game, key: ruleset, asks: game}
  GameChapter.answers: {kind: hidden}
  GameChapter.title: {isRare: true, help: For the contents. It is the game’s name unless you give one.}
  ruleset: {kind: game, label: Game, help: ""}
  MarkdownChapter: {label: Text, key: markdown, asks: text}
  markdown: {kind: file, accepts: ".md,.markdown,.txt", label: Its text, help: ""}
  PdfChapter: {label: PDF, key: pdf, asks: file}
  pdf: {kind: file, accepts: .pdf, label: The PDF, help: Its pages are fitted to the playbook’s.}
  pages: {kind: text, label: Only these pages, help: "Such as 1 or 2-3. Nothing of the others reaches the kit."}
  ImageChapter: {label: Picture, key: image, asks: file}
  image: {kind: file, accepts: &pictures ".png,.jpg,.jpeg", label: The picture}
  turn: {label: Turn it sideways if it then prints larger, help: ""}
  RouteChapter: {label: Route, key: route, starts: {}}
  map: {kind: file, accepts: *pictures, help: Place each stop’s pin on it under Stops.}
  HuntChapter: {label: Clue hunt, key: hunt, starts: {clues: [{}]}}
  clues: {noun: a clue}
  Clue.stop: {kind: pick, from: stops, unset: None}
  ask: {label: Question, help: ""}
  sign: {kind: paragraphs, label: On the stop’s sign, help: "Such as a riddle. Optional."}
  CipherChapter: {label: Cipher, key: cipher, starts: {}}
  Cipher.stops: {kind: some, from: stops, all: all, help: Their signs share the key.}
  WordSearchChapter: {label: Word search, key: word_search, starts: {}}
  words: {kind: lines, help: One to a line.}
  hard: {label: Words also run diagonally and backward, help: ""}
  StampsChapter: {label: Stamp page, key: stamps, starts: all}
  stamps: {kind: some, from: stops, all: all, label: Stops, help: ""}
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
  checker_url: {label: The checker’s web address, help: Where you uploaded the site. It prints as a QR code.}
  accent: {kind: color, label: Color, help: Of titles and dice.}
  logo: {kind: file, accepts: *pictures}
  cover: {kind: file, accepts: *pictures}
  title_font: {kind: file, accepts: .ttf}
