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
  - {name: The Imaginary Anchor, playbooks: 30, pads: 40}
  - {name: Café Make-Believe, playbooks: 20, pads: 25}

chapters:
  - {title: Harbor hunt, markdown: hunt.md, answers: 4}
  - ruleset: ../lighthouse.yaml
  - {title: Word search, pdf: word-search.pdf}
  - ruleset: ../three-wishes.yaml

print: {serial: true, rules_on_back: true}
accent: "#1f4e8c"
logo: logo.png
labels:
  thanks: Fair winds!
checker_url: https://example.org/pretend-fair/
