format: 1
name: Quoits
dice: 2
rounds: 3
categories:
  - {name: Points, written: [1, 3, 6, 10]}
steps:
  - Roll until you choose to stop.
