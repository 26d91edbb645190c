format: 1
name: Skiff
dice: 3
categories:
  - {name: All, score: {sum: all}}
