# A made-up event, to show a four-game playbook. Build it with:
#   scorepad build examples/pretend-fair/pretend-fair.yaml --preview
format: 1
name: The Pretend Harbor Fair
date: The 32nd of Never
hours: Noon to dusk
place: Example Quay, Nowhere-by-the-Sea
about: |
  Four games are hidden around a harbor that does not exist. Two need dice, one needs sharp eyes
  and one needs only a pencil.

  Play them in any order, alone or with friends.

venues:
  - {name: The Imaginary Anchor, address: 1 Example Quay, playbooks: 30, pads: 40}
  - {name: Café Make-Believe, address: 12 Sample Lane, playbooks: 20, pads: 25}

chapters:
  - {title: Map, image: map.png}
  - title: Harbor hunt
    markdown: hunt.md
    answers:
      - {label: The north slipway, answer: GRAPNEL}
      - {label: The old tower, answer: LAMP}
      - {label: The fish market, answer: TRAWL NET}
      - {label: The south steps, answer: HIGH WATER}
      - {label: The fifth word}
  - ruleset: ../lighthouse.yaml
  - {title: Word search, pdf: word-search.pdf}
  - ruleset: ../three-wishes.yaml
  - {title: Our sponsors, markdown: sponsors.md}

print: {serial: true, rules_on_back: true}
accent: "#1f4e8c"
logo: logo.png
labels:
  thanks: Fair winds!
checker_url: https://example.org/pretend-fair/
