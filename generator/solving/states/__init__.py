"""Number the states of a card: what must be remembered of it between two turns, and no more.

A card is divided into parts, and a turn changes just one of them. Each part numbers its own
substates, and a state's number has each part's substate as one digit. `state_space` joins them.

There are two kinds of part:

- A counter holds how many spare turns are left, or how many boxes of one category are open.
- A pool holds boxes that a bonus, a fixed order or the joker ties together. It has one ledger for
  each column, which says which of those boxes are open and how far each bonus has come.

Columns are alike if they have the same multiplier and the same order. Alike columns share their
parts, since it does not matter which of them is which.
"""
