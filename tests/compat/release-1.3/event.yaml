format: 1
name: Dock Day
about: |
  Bring:
  - a pencil
  - a friend
venues:
  - {name: Boathouse, playbooks: 2, pads: 4}
stops:
  - {name: Pier, near: By the crane, about: Play Quoits here., picture: buoy.svg}
  - {name: Boathouse}
playbook: {front: front.png, back: back.md, welcome: true, contents: false}
chapters:
  - {title: The route, route: {}}
  - ruleset: regatta.yaml
  - title: Raffle
    text: |
      Stars *stay* as typed.
      Name: ________
      [ ] Write to me.
print: {serial: true, blanks: [Table, Phone]}
