format: 1
name: Greenwood Games
date: July 25
hours: 1–6 PM
place: Greenwood Ave, 65th to 80th, Phinney Ridge, Seattle
about: >-
  Greenwood Games is a free community game event, and you are your own guide. With this playbook
  in hand, gather clues, solve puzzles and get to know games made in Washington.

# The counts are our guesses, not the organizer's: set your own before you print.
# `pads` is the number of scorepads for each dice game.
venues:
  - {name: Ridgewood Bottle & Tap, playbooks: 50, pads: 100}
  - {name: Holy Mountain Brewing, playbooks: 50, pads: 100}

# The playbook, in order. Paths are relative to this file.
chapters:
  # READ BEFORE PRINTING. The event's rules give Odzee six turns but only five categories.
  # `odzee` keeps both numbers by adding a spare turn, which scores nothing. The spare is our
  # addition. For five turns and no spare, change the next line to `ruleset: odzee-five`.
  - ruleset: odzee

  # To add the other three games, remove the # from lines like these.
  # A chapter in Markdown, followed by six numbered answer lines:
  # - {title: Clue hunt, markdown: hunt.md, answers: 6}
  # A picture that fills a page:
  # - {title: Map, image: map.png}
  # Pages made elsewhere, of any size:
  # - {title: Crossword, pdf: crossword.pdf}
  # Another dice game, shipped or in your rulesets folder:
  # - ruleset: dizee

print:
  paper: letter         # or a4
  theme: color          # or mono, for a black-and-white shop
  players: 4            # players on a pad
  per_sheet: 2          # pads on a sheet: 1, 2 or 4
  large_print: false    # true sets pads in type of 14 pt or more
  serial: false         # true numbers every pad
  rules_on_back: false  # true prints the rules behind each pad
  flip: short-edge      # or long-edge: how the printer turns a two-sided sheet

# Optional:
# accent: "#1d6b4a"
# logo: logo.png
# cover: cover.png
# labels: {thanks: See you next time!}
# checker_url: https://example.org/odzee.html   # where you host the web page; adds QR codes
