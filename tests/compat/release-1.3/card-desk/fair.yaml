format: 1
name: Harbor Fair
venues:
  - {name: North Hall, pads: 2}
  - {name: Old Mill, pads: 2}
chapters:
  - ruleset: odzee
