format: 1
name: Fete
venues:
  - {name: Hall, playbooks: 2, pads: 2}
chapters:
  - ruleset: skiff
  - {title: Hello, markdown: hello.md}
