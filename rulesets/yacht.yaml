format: 1
name: Yacht
tagline: Twelve categories and no bonus.
players: 1+
dice: 5
rolls: 3
turns: 12

# A category pays its `score` when its `when` holds, and 0 otherwise.
# `aliases` are other headings that it goes by in a spreadsheet.
categories:
  - name: Ones
    score: {sum: [1]}
    aliases: [Aces, 1s, 1, One]
  - name: Twos
    score: {sum: [2]}
    aliases: [Deuces, 2s, 2, Two]
  - name: Threes
    score: {sum: [3]}
    aliases: [3s, 3, Three]
  - name: Fours
    score: {sum: [4]}
    aliases: [4s, 4, Four]
  - name: Fives
    score: {sum: [5]}
    aliases: [5s, 5, Five]
  - name: Sixes
    score: {sum: [6]}
    aliases: [6s, 6, Six]
  - name: Full house
    when: {of_a_kind: [3, 2]}
    score: {sum: all}
    aliases: [FH, House]
  - name: Four of a kind
    when: {of_a_kind: 4}
    score: {sum: matched}
    aliases: [4 of a kind, 4K, 4 kind, Four kind, 4oaK, 4x, Quads]
  - name: Little straight
    when: {has: [1, 2, 3, 4, 5]}
    score: 30
    aliases: [Small straight, Sm. Straight, Sm Str, Small str, S Straight, SS, Low straight]
  - name: Big straight
    when: {has: [2, 3, 4, 5, 6]}
    score: 30
    aliases: [Large straight, Lg. Straight, Lg Str, Lrg Straight, Large str, L Straight, LS, High straight]
  - name: Choice
    score: {sum: all}
    aliases: [Chance, Ch]
  - name: Yacht
    when: {of_a_kind: 5}
    score: 50
    aliases: [Yahtzee, Five of a kind, 5 of a kind, 5K]
