"""Work out best play exactly from the compiled rules.

Start with `solver`, which finds the mean total. `analysis` and `advice` turn its solution into
what the commands report, and `estimating` stands in for it where a game cannot be solved.

The package uses these words throughout:

- Merit is points times their column's multiplier, negated where the lowest total wins. So best
  play always seeks the most merit.
- A state is all that must be remembered of a card between two turns. `states` numbers them.
- A layer is all the states with the same number of turns left. A chunk is as many states of one
  layer as are solved together.
- A keep is a set of dice that a player holds back from a reroll.
- An ending is one way to end a turn, such as writing 12 in Fours.
- The worth of a move is its merit now, plus the merit still to come after it.
"""
