format: 1
name: Starter
players: 2+   # 2, 2-4 or 2+
dice: 5
sides: 6
rolls: 3      # the most rolls in one turn

# Each player has one turn for each category.
# A category pays its `score` when its `when` holds, and 0 otherwise.
categories:
  - name: Sixes
    score: {sum: [6]}
  - name: Triple
    when: {of_a_kind: 3}
    score: {sum: matched}
  - name: Run
    when: {straight: 4}
    score: 20
  - name: Anything
    score: {sum: all}
