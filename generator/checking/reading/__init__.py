"""Turns files, as people save them, into a proposal of cards, which `checking.audit` then checks.

`read_files.propose` runs these steps in turn.

1. `opening` makes grids of text from a file's bytes, with `csv_rows` or `worksheets`.
   `skip_and_set` then changes them as the options ask.
2. `finding_tables` finds each grid's tables. `heading_lines` looks for the words that `headings`
   knows, and `cutting_tables` gives every cell to one table. A card that stands in several lines
   becomes one in `category_rows`, `so_far_lines` or `section_tables`.
3. `field_meanings` says what each field of a table stands for, with `sum_fields` and
   `so_far_fields` for the sums. `refusals` words what cannot be read.
4. `reading_tables` makes the cards. `card_lines` reads each line, `game_titles` says of which game
   it is, and `lines_set_aside` and `finding_summaries` tell which lines are no cards.
5. `games_across_tables` and `game_spellings` bring each game's cards together.

A game with a target may outgrow its pad: see `long_games`, `second_pads` and `joining_pads`.
"""
