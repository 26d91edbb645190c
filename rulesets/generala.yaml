format: 1
name: Generala
tagline: A first roll pays more.
players: 1+
dice: 5
rolls: 3
turns: 10

# A category pays its `score` when its `when` holds, and 0 otherwise.
# `aliases` are other headings that it goes by in a spreadsheet.
# `first_roll` replaces `score` when the turn ends on its first roll.
categories:
  - name: Ones
    score: {sum: [1]}
    aliases: [Aces, 1s, 1, One, Unos]
  - name: Twos
    score: {sum: [2]}
    aliases: [2s, 2, Two, Doses]
  - name: Threes
    score: {sum: [3]}
    aliases: [3s, 3, Three, Treses]
  - name: Fours
    score: {sum: [4]}
    aliases: [4s, 4, Four, Cuatros]
  - name: Fives
    score: {sum: [5]}
    aliases: [5s, 5, Five, Cincos]
  - name: Sixes
    score: {sum: [6]}
    aliases: [6s, 6, Six, Seises]
  - name: Straight
    when:
      any: [{straight: 5}, {has: [3, 4, 5, 6, 1]}]
    score: 20
    first_roll: 25
    text: 20 points for 1 to 5, 2 to 6, or 3-4-5-6-1. On the first roll, score 25 points.
    hint: "5 in a row, or 3-4-5-6-1: 20; first roll: 25"
    aliases: [Escalera, Run]
  - name: Full house
    when: {of_a_kind: [3, 2]}  # two different faces, so five alike is not one
    score: 30
    first_roll: 35
    aliases: [Full, FH, House]
  - name: Four of a kind
    when: {of_a_kind: 4}
    score: 40
    first_roll: 45
    aliases: [Poker, 4 of a kind, 4K, 4 kind, Four kind, 4oaK, Quads]
  - name: Generala
    when: {of_a_kind: 5}
    score: 50
    aliases: [Five of a kind, 5 of a kind, 5K]

notes:
  - A Generala on the first roll of a turn wins the game at once.
