"""Proves who the champion is, from the plain values that the reader proposes.

`proof` runs the steps. Whatever stops one becomes one of the `concerns`, with its `answers`, and
`weighing` turns those that are not among the `acceptances` into doubts.

1. Everyone is in: `missing_cards` looks for a file, a venue or a player with no cards.
   `leftover_concerns` looks among the `leftover_cells` and the `unknown_fields` for
   `stray_figures`, which could beat the champion and are not `explained_figures`.
2. Every line is accounted for: the reader has made a card of each line that sums up no others.
   `phone_exports` and `repeated_cards` see that each card counts once, and
   `added_up_players` that it counts for the right player, among any `look_alike_names`.
3. Every game could have been played: see `whole_games`, `endings`, `last_turns` and `days`.
4. No reading beats the champion: `uncertain_cards` asks about each total that is not known, and
   `misplaced_jokers` about a bonus that has no box.
5. Nothing singles it out: see `doubtful_cards`, `marks`, `remarks`, `mentions` and
   `worksheet_names`, which pass over `harmless_words` and look for `trial_names`.
   `singling_out` words what they find.
"""
