# A made-up event, with a hunt and every other kind of puzzle. Build it with:
#   scorepad build examples/pretend-fair/pretend-fair.yaml --preview
format: 1
name: The Pretend Harbor Fair
date: The 32nd of Never
hours: Noon to dusk
place: Example Quay, Nowhere-by-the-Sea
about: |
  Games are hidden all around a harbor that does not exist. Two need dice, and the others need sharp eyes and a pencil.

  Play them in any order, alone or with friends.
hand_in: Hand your finished card in at the counter.

venues:
  - {name: The Imaginary Anchor, address: 1 Example Quay, playbooks: 30, pads: 40}
  - {name: Café Make-Believe, address: 12 Sample Lane, playbooks: 20, pads: 25}
  - {name: The ferry office, playbooks: 10}

stops:
  - name: The north slipway
    address: 2 Slipway Road
    at: [0.77, 0.075]
    about: Race paper boats in Regatta, a game by the harbor school.
    picture: stops/slipway.svg
  - name: The Imaginary Anchor
    hours: 1–6 PM
    at: [0.36, 0.28]
    about: Borrow dice here, and learn Lighthouse from its maker.
    picture: stops/anchor.svg
  - name: The old tower
    address: Top of Sample Lane
    hours: Until 4 PM
    at: [0.13, 0.35]
    about: Climb up for Signal Flags, a game for two teams.
    picture: stops/tower.svg
  - name: The fish market
    address: 9 Example Quay
    at: [0.34, 0.66]
    about: Try Catch of the Day, which takes ten minutes.
    picture: stops/market.svg
  - name: The south steps
    near: By the ferry office
    at: [0.76, 0.92]
    about: Stack pebbles in High Tide before the water comes.
    picture: stops/steps.svg

playbook: {front: cover.pdf, back: sponsors.md}

chapters:
  - {title: Your passport, stamps: all}
  - {title: The route, route: {map: map.png}}
  - title: Harbor hunt
    intro: Each stop gives you a word. Together they tell you what the harbor master has lost.
    hunt:
      secret: A WET PARROT
      clues:
        - stop: The north slipway
          ask: Solve the riddle on the boat shed.
          sign: I have arms but no hands, and I hold a small boat still.
          answer: GRAPNEL
        - stop: The Imaginary Anchor
          ask: What is painted over the door?
          answer: CAPTAIN'S HAT
        - stop: The old tower
          ask: Solve the riddle on the gate.
          sign: I wink all night and sleep all day.
          answer: BEACON
        - stop: The fish market
          ask: What hangs from the roof?
          answer: TRAWL NET
        - stop: The south steps
          ask: Which words are cut into the top step?
          answer: HIGH WATER
  - title: The smuggler’s note
    cipher:
      message: Look under the blue bench!
      stops: [The Imaginary Anchor, The old tower, The fish market]
  - title: Along the quay
    markdown: extras.md
    answers:
      - {label: The hidden bird, answer: PETREL}
      - {label: When the last ferry leaves, answer: "6:15"}
      - {label: Your favorite stop}
  - {title: Dot to dot, pdf: dot-to-dot.pdf}
  - ruleset: ../lighthouse.yaml
  - title: Word search
    word_search:
      words: [BUOY, CANVAS, COMPASS, GULL, JETTY, KEEL, MAST, OYSTER, RUDDER, SAIL, TIDE, WHARF]
      secret: SHIP AHOY
  - ruleset: ../three-wishes.yaml
  - title: Prize draw
    text: |
      Dear neighbors,

      Three names are drawn at dusk, on the south steps. To enter:
      1. Collect all five stamps in your passport.
      2. Fill in the slip below.
      3. Leave it in the barrel at the ferry office.

      You could win:
      • A trip around the harbor
      • A box of games made on the quay
      • A year of Friday buns

      - - - - - - - - - -

      Name: ________
      Phone or email: ________
      The harbor master lost: ________
      The smuggler’s note says: ________
      My favorite game: ________
      Next year I would like: ________

      [ ] Tell me about next year’s fair.
      [ ] I would like to help at a stop.

print: {serial: true, table_tent: true, blanks: [Table, Phone]}
accent: "#1f4e8c"
logo: logo.png
labels:
  notes_page: Ship’s log
checker_url: https://example.org/pretend-fair/
