format: 1
name: Harbor Day
cover: map.png
title_font: title.ttf
venues:
  - {name: North Hall, address: 12 Example Street, playbooks: 2, pads: 2}
  - {name: South Shed, playbooks: 2, pads: 2}
chapters:
  - ruleset: ferry.yaml
  - {title: Map, image: map.png}
  - title: Clue hunt
    markdown: hunt.md
    answers:
      - {label: The library, answer: OWL}
      - {label: Your best guess}
print: {large_print: true, games: 2}
