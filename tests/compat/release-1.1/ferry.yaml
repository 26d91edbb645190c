format: 1
name: Ferry
dice: 2
saved_rolls: true
columns: 2
categories:
  - {name: Pair, when: {of_a_kind: 2}, score: 10}
  - {name: Fare, score: {sum: all}}
