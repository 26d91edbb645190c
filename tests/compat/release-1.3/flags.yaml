format: 1
name: Flags
dice: 3
faces: [N, E, S, W]
categories:
  - {name: Norths, score: {count: [N], times: 5}}
  - {name: About turn, when: {has: [E, W]}, score: 8}
  - {name: Sweep, when: {straight: 3}, score: 12}
