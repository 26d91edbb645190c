# The lowest total wins, and a miss costs strokes. One column must be played in order.
format: 1
name: Pocket Golf
tagline: Five holes, twice around.
players: 1-3
dice: 3
rolls: 2
wins: lowest

columns:
  - {name: Front, order: down}
  - {name: Back}

categories:
  - name: Drive
    score: {sum: all, plus: -6}
  - name: Bunker
    score: {count: [4, 5, 6], times: 2}
  - name: Pitch
    when: {of_a_kind: 2}
    score: 0
    otherwise: 5
  - name: Long putt
    when: {straight: 3}
    score: -3
    first_roll: -6
    otherwise: 4
  - name: Water
    when: {only: [1, 2, 3]}
    score: -2
    otherwise: {sum: [4, 5, 6]}
