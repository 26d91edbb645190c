format: 1
name: Forced Yatzy
tagline: Yatzy from the top down, with no choice of category.
players: 1+
dice: 5
rolls: 3
turns: 15
order: down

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
  - name: One pair
    section: Lower
    when: {of_a_kind: 2}
    score: {sum: matched}
    aliases: [Pair, 1 pair, 1P]
  - name: Two pairs
    section: Lower
    when: {of_a_kind: [2, 2]}
    score: {sum: matched}
    aliases: [Two pair, 2 pairs, 2 pair, 2P]
  - name: Three of a kind
    section: Lower
    when: {of_a_kind: 3}
    score: {sum: matched}
    aliases: [3 of a kind, 3K, 3 kind, Three kind, 3oaK, 3x, Trips]
  - name: Four of a kind
    section: Lower
    when: {of_a_kind: 4}
    score: {sum: matched}
    aliases: [4 of a kind, 4K, 4 kind, Four kind, 4oaK, 4x, Quads]
  - name: Small straight
    section: Lower
    when: {has: [1, 2, 3, 4, 5]}
    score: 15
    aliases: [Sm. Straight, Sm Str, Small str, S Straight, SS, Low straight, Little straight]
  - name: Large straight
    section: Lower
    when: {has: [2, 3, 4, 5, 6]}
    score: 20
    aliases: [Lg. Straight, Lg Str, Lrg Straight, Large str, L Straight, LS, High straight, Big straight]
  - name: Full house
    section: Lower
    when: {of_a_kind: [3, 2]}
    score: {sum: all}
    aliases: [FH, House]
  - name: Chance
    section: Lower
    score: {sum: all}
    aliases: [Choice, Ch]
  - name: Yatzy
    section: Lower
    when: {of_a_kind: 5}
    score: 50
    aliases: [Yahtzee, Five of a kind, 5 of a kind, 5K]

bonuses:
  - name: Bonus
    section: Upper
    at_least: 42
    points: 50
    aliases: [Upper bonus, Upper section bonus, Top bonus]
