"""From files as people save them to cards, with every filled cell accounted for.

grids       a file's cells as text, with merged cells filled
tables      the orientation settled and the headings joined; `long` folds a row per category
roles       what each field stands for; `sums` places the totals
lines       each line a card or, as `no_cards` decides, set aside
gathering   lines made into cards, and the doubts about one card or field
grouping    the doubts about which cards are one game

`files` runs these steps, and `account` records what they set aside.
"""
