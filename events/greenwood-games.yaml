format: 1
name: Greenwood Games
date: July 25
hours: 1–6 PM
place: Greenwood Ave, 65th to 80th, Phinney Ridge, Seattle
about: >-
  Greenwood Games is a free community game event, and you are your own guide. With this playbook
  in hand, gather clues, solve puzzles and get to know games made in Washington.

# What to do with a finished card. It prints on pads and signs, so say what is true at your venues:
#hand_in: Hand your finished card in at the bar.

# The counts are our guesses, not the organizer's: set your own before you print.
# `pads` is the number of scorepads for each dice game.
venues:
  - {name: Ridgewood Bottle & Tap, playbooks: 50, pads: 100}
  - {name: Holy Mountain Brewing, playbooks: 50, pads: 100}

# Places that players visit, in walking order, for the puzzles below. These two are made up.
#stops:
#  - {name: The library, address: 12 Example Street, hours: 1–5 PM}
#  - {name: The bakery}

# The playbook, in order. Paths are relative to this file.
chapters:
  # READ BEFORE PRINTING. The event's rules give Odzee six turns but only five categories.
  # `odzee` keeps both numbers by adding a spare turn, which scores nothing. The spare is our
  # addition. For five turns and no spare, change the next line to `ruleset: odzee-five`.
  - ruleset: odzee

  # To add the other three games, remove the # from lines like these.
  # The stops, as a list or with a map:
  #- {title: The route, route: {}}
  # A hunt, with its signs and its answer key:
  #- title: Clue hunt
  #  hunt:
  #    secret: LOW RYE
  #    clues:
  #      - {stop: The library, ask: Name the bird over the door., answer: OWL}
  #      - {stop: The bakery, ask: Solve the riddle., sign: I rhyme with pie., answer: RYE}
  # A message whose key is spread over the stops, a word search and a page for stamps:
  #- {title: Code, cipher: {message: MEET AT THE PARK, stops: [The library, The bakery]}}
  #- {title: Word search, word_search: {words: [DICE, ROLL, LUCK], secret: WELL DONE}}
  #- {title: Passport, stamps: all}
  # Your own pages: Markdown with six answer lines, a picture, or a PDF of any size:
  #- {title: Riddles, markdown: riddles.md, answers: 6}
  #- {title: Map, image: map.png}
  #- {title: Crossword, pdf: crossword.pdf}
  # Another dice game, shipped or in your rulesets folder:
  #- ruleset: dizee

print:
  paper: letter         # or a4
  theme: color          # or mono, for a black-and-white shop
  players: 4            # players on a pad
  per_sheet: 2          # pads on a sheet: 1, 2 or 4
  large_print: false    # true sets pads and rules in type of 14 pt or more
  serial: false         # true numbers every pad
  rules_on_back: false  # true prints the rules behind each pad
  flip: short-edge      # or long-edge: how the printer turns a two-sided sheet
  table_tent: false     # true adds a sign that folds to stand on a table

# Optional:
#language: es          # or de or fr: the whole kit. Write this file's own texts in it too.
#accent: "#1d6b4a"
#logo: logo.png
#cover: cover.png
#playbook: {front: art.pdf, back: sponsors.md, welcome: false, contents: false}
#labels: {thanks: See you next time!}
#checker_url: https://example.org/odzee.html   # where you host the web page; adds QR codes
