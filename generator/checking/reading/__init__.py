"""From files as people save them to cards, with every filled cell accounted for.

grids       a file's cells as text, with merged cells filled
tables      the orientation settled and the headings joined; `long` folds a row per category
roles       what each field stands for, by `headings` first; `sums` places the totals
lines       each line a card or, as `no_cards` decides, set aside; `facts` says of which game
gathering   lines made into cards, each with a name
doubts      what could still change a winner or hide a slip

`files` runs these steps, and `account` records what they set aside. A *line* is the row or column
in which a card stands, and a *field* runs across the lines, under one heading.
"""
