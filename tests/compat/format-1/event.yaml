format: 1
name: Made-Up Regatta
date: July 25
hours: 1–6 PM
place: Example Quay
about: Two dice games and two puzzles.
venues:
  - {name: Boathouse & Bar, playbooks: 5, pads: 3}
  - {name: Café Nord, playbooks: 2, pads: 2}
chapters:
  - ruleset: lighthouse.yaml
  - {title: Hunt, markdown: hunt.md, answers: 2}
  - {title: Maze, pdf: maze.pdf}
  - ruleset: odzee-five
print:
  {paper: a4, theme: mono, players: 3, per_sheet: 2, serial: true, rules_on_back: true, flip: long-edge}
accent: "#1f4e8c"
logo: logo.png
labels: {thanks: Fair winds!}
checker_url: https://example.org/regatta/
