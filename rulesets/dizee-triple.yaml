format: 1
name: Triple Dizee
tagline: Three columns at once. Save your best rolls for the last.
players: 2
dice: 5
rolls: 3
turns: 39

# Players write plain scores. Each column's total, bonuses included, is multiplied at the end.
columns:
  - {name: Single}
  - {name: Double, times: 2}
  - {name: Triple, times: 3}

# A category pays its `score` when its `when` holds, and 0 otherwise.
# `aliases` are other headings that it goes by in a spreadsheet.
categories:
  - name: Ones
    section: Upper
    score: {sum: [1]}
    aliases: [Aces, 1s, 1, One]
  - name: Twos
    section: Upper
    score: {sum: [2]}
    aliases: [Deuces, 2s, 2, Two]
    examples:
      - {dice: [1, 2, 2, 2, 2], score: 8}
  - name: Threes
    section: Upper
    score: {sum: [3]}
    aliases: [3s, 3, Three]
  - name: Fours
    section: Upper
    score: {sum: [4]}
    aliases: [4s, 4, Four]
  - name: Fives
    section: Upper
    score: {sum: [5]}
    aliases: [5s, 5, Five]
  - name: Sixes
    section: Upper
    score: {sum: [6]}
    aliases: [6s, 6, Six]
  - name: Three of a kind
    section: Lower
    when: {of_a_kind: 3}
    score: {sum: all}
    aliases: [3 of a kind, 3K, 3 kind, Three kind, 3oaK, 3x, Trips]
  - name: Four of a kind
    section: Lower
    when: {of_a_kind: 4}
    score: {sum: all}
    aliases: [4 of a kind, 4K, 4 kind, Four kind, 4oaK, 4x, Quads]
  - name: Full house
    section: Lower
    when: {of_a_kind: [3, 2]}  # two different faces, so five alike is not one
    score: 25
    aliases: [FH, House]
  - name: Small straight
    section: Lower
    when: {straight: 4}
    score: 30
    aliases: [Sm. Straight, Sm Str, Small str, S Straight, SS, Low straight, Little straight]
  - name: Large straight
    section: Lower
    when: {straight: 5}
    score: 40
    aliases: [Lg. Straight, Lg Str, Lrg Straight, Large str, L Straight, LS, High straight, Big straight]
  - name: Dizee
    section: Lower
    when: {of_a_kind: 5}
    score: 50
    aliases: [Yahtzee, Five of a kind, 5 of a kind, 5K]
  - name: Chance
    section: Lower
    score: {sum: all}
    aliases: [Choice, Ch]

bonuses:
  - name: Bonus
    section: Upper
    at_least: 63
    points: 35
    aliases: [Upper bonus, Upper section bonus, Top bonus]

# Five alike when Dizee is already filled. With `forced: false` it may go in any open category.
joker:
  name: Dizee bonus
  category: Dizee
  bonus: 100
  forced: true
  aliases: [Yahtzee bonus, Bonus Yahtzee, Extra Yahtzee, Joker bonus]
