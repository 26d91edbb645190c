"""From files as people save them to cards, with every filled cell accounted for.

grids     a file's cells as text
tables    the orientation settled and the headings joined; `long` folds a row per category
roles     what each heading stands for
lines     which lines are cards
games     lines gathered into cards, and how those are grouped
"""
