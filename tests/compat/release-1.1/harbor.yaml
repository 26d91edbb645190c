format: 1
name: Harbor
players: 1-4
dice: 3
rolls: 2
spare_turns: 1
wins: lowest
order: up
columns:
  - {name: Ebb, order: down}
  - {name: Flood, times: 2, order: free}
  - {name: Slack}
categories:
  - {name: Fours, score: {sum: [4], plus: -4}}
  - {name: Run, when: {straight: 3}, score: -5, first_roll: -10, otherwise: 6}
bonuses:
  - {name: Toll, categories: [Fours], tiers: {0: 1, 8: 3}}
