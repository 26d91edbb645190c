# The pages' own phrases. `labels:` in a ruleset or an event replaces any of them by name.
# A replacement may use the lookups that the phrase here uses. Those under `game` and `web`
# may also use the game's facts, such as {{ turns }}.
#
# To add a language, copy this file under its code, such as it.yaml, and translate every value.

grammar:
  name: English
  thousands: ","
  zero_is_singular: false
  # Where "and" or "or" changes before some words: a regular expression, and what replaces it.
  respellings: {}

# What spreadsheets call things, besides the pad's own words. The first of each heads the entry sheet.
headings:
  player: [Player, Players, Name, Player name, Who, Names, First name, Your name, Full name]
  winner: [Winner, Won, Is winner]
  code: [Rules code, Code]
  number:
    [Game, Game ID, Game no, Game number, Game seq, Game num, Match, Pad, Pad no, Pad number, Pad ID,
     Serial, Serial no, Serial number]
  venue: [Venue, Location, Site]
  date: [Date, Day, Date played, Played on, Game date]
  round: [Round, Round no, Round number]
  table: [Table, Table no, Table number]
  surname: [Last name, Surname, Family name]
  column: [Column, Col]
  category: [Category, Category name, Row, Box, Combination]
  score: [Score, Points, Value, Pts]
  sum: [Sum, Total score, Total points, Totals]
  subtotal: [Subtotal, Section total]
  remark:
    [Note, Notes, Remark, Remarks, Comment, Comments, Hint, Hints, Rule, Rules, Description,
     How to score, Scoring, Values, Legal values, Timestamp, Submitted, Submitted at, Start time,
     Completion time, Email, Email address]
  so_far: [So far, Total so far, Running total, Running, Cumulative, Subtotal]
  column_total: [Total, Column total]
  grand_total: [Grand total, Recorded total, Final score, Final total]
  spare: [Spare turn, Spare turns, Spare]

words:
  # The pages' language, as a code such as de or pt-BR. Screen readers go by it.
  language: en-US
  once: once
  twice: twice
  times: "{{ count }} times"
  one_point: "{{ count }} point"
  points: "{{ count }} points"
  this_and_that: "{{ this }} and {{ that }}"
  this_or_that: "{{ this }} or {{ that }}"
  # What the lookup `chance` gives
  every_time: every time
  almost_every_time: almost every time
  never: never
  one_time_in: about 1 time in {{ tries }}
  times_in: about {{ hits }} times in {{ tries }}

game:
  # The pad
  scorepad: Scorepad
  player: Player
  winner: Winner
  winner_solo: Score to beat
  total: Total
  total_hint: Scores plus bonuses
  total_hint_penalties: Scores, bonuses and penalties
  best_total: best {{ points }}
  up_to: up to {{ points }}
  from_to: "{{ least }} to {{ points }}"
  column: Column
  game_row: Game
  order_down_hint: ↓ Fill from the top down
  order_up_hint: ↑ Fill from the bottom up
  multiplied: Multiplied
  multiplied_hint: Each total, times its multiplier
  grand_total: Grand total
  grand_total_hint: All columns added
  saved_rolls: Saved rolls
  saved_rolls_hint: A mark for each; cross out when used
  subtotal: "{{ section }} subtotal"
  section_total: "{{ section }} total"
  tier_hint: "{{ points }} for {{ at_least }} or more"
  at_most_hint: "{{ points }} for {{ at_most }} or less"
  no_zeros_hint: "{{ points }} if none is 0"
  joker_hint: "{{ points }} per extra {{ category }}"
  spare_turn: Spare turn
  spare_hint: No score, {{ spare_times }} a game
  reminder: Roll up to {{ rolls }} times, then fill {{ what }}.
  reminder_one_roll: Roll once, then fill {{ what }}.
  one_empty_category: one empty category
  one_empty_box: one empty box
  the_next_category: the next category
  the_next_round: the next round’s box
  reminder_length: "{{ length }}."
  so_far: So far
  so_far_number: So far {{ number }}
  reminder_to_win: Highest total wins.
  reminder_to_win_lowest: Lowest total wins.
  reminder_second_pad: If this pad is full, go on with a second one.
  rules_code: Rules {{ code }}
  serial: No. {{ number }}
  continued: "{{ name }}, continued"
  scan_to_check: Scan the code to check your scores.

  # The rules page. A step's first word prints bold, as does a paragraph's first sentence.
  rules: Rules
  fact_players: "{{ players }} players"
  fact_one_player: 1 player
  fact_dice: "{{ dice_in_words }}"
  dice_count: "{{ dice }} dice"
  one_die: 1 die
  dice_with_sides: "{{ dice_in_words }}, {{ sides }}-sided"
  fact_turns: "{{ turns }} turns each"
  fact_one_turn: 1 turn each
  fact_rounds: "{{ rounds }} rounds"
  fact_one_round: 1 round
  fact_target: Play to {{ target }}
  fact_rolls: "{{ rolls }} rolls a turn"
  fact_one_roll: 1 roll a turn
  each_turn: Each turn
  step_roll: Roll all the dice.
  step_roll_one_die: Roll the die.
  step_keep: Keep any you like and reroll the rest, {{ reroll_times }} at most. You may stop early.
  step_keep_one_die: Keep it or roll again, {{ reroll_times }} at most.
  step_fill: Fill one empty category, with a zero if nothing fits. Then pass the dice on.
  step_fill_solo: Fill one empty category, with a zero if nothing fits.
  step_fill_what: Fill {{ what }}, even if nothing fits. Then pass the dice on.
  step_fill_what_solo: Fill {{ what }}, even if nothing fits.
  faces_rule: The dice. From lowest to highest, they show {{ faces }}.
  order_down_rule: In order. Fill the categories from the top of the pad down, and skip none.
  order_up_rule: In order. Fill the categories from the bottom of the pad up, and skip none.
  columns_rule: Columns. You have {{ count }} columns, and each has a box for every category.
  columns_down: In {{ columns }}, go from the top down and skip no box.
  columns_up: In {{ columns }}, go from the bottom up and skip no box.
  columns_adding: At the end, add up each column.
  columns_adding_bonuses: At the end, add up each column, with the bonuses that it has earned by itself.
  columns_times: Only then multiply {{ multipliers }}.
  column_by: "{{ column }} by {{ factor }}"
  columns_total: Together they make your grand total.
  so_far_rule: So far. Beside each round’s points, keep your running total if you like.
  written_rule: "Write what you scored: {{ values }}."
  first_roll_rule: >-
    First roll. Some categories score differently if you stop after your first roll. Once you
    reroll a die, they score as usual.
  saved_rolls_rule: >-
    Saved rolls. If you stop early, you keep the rolls that you did not use. Mark them on the pad,
    and spend as many as you like as extra rerolls on your later turns.
  saved_rolls_not_first: A saved roll never counts as a first roll.
  negative_rule: Minus points. A score below 0 comes off your total, so write its minus sign clearly.
  spare_rule: >-
    Spare turn. {{ spare_times }} a game, after rolling, you may check the spare row and score
    nothing. When everything else is filled you are finished, spare used or not.
  joker_forced: >-
    Joker. If you roll all alike and {{ category }} is already filled, take that number’s own
    category. If that is filled too, take any category that is not a single number’s, and score it
    as if the dice fit. If none is left, take a zero.
  joker_free: >-
    Joker. If you roll all alike and {{ category }} is already filled, take any empty category.
    If that number’s own category is filled too, score as if the dice fit.
  joker_not_first: A joker never counts as a first roll.
  joker_columns: A category counts as filled only when it is filled in every column.
  joker_bonus_columns: >-
    The bonus needs more than 0 in every {{ category }} box, and goes in the column that took the roll.
  how_to_win_lowest: The lowest total wins. Equal totals share a place.
  how_to_win_solo_lowest: Add up your total. Then try for a lower one.
  how_to_win: The highest total wins. Equal totals share a place.
  how_to_win_solo: Add up your total. Then try to beat it.
  categories: Categories
  other_categories: Other categories
  scoring: Scoring
  chart: What scores
  example: Example
  best: Best
  section_scores: your {{ section }} scores
  all_scores: all your scores
  bonus_rule: "{{ points }} if {{ members }} add up to {{ at_least }} or more."
  bonus_rule_one: "{{ points }} if you score {{ at_least }} or more in {{ members }}."
  bonus_tier: "{{ points }} for {{ at_least }} or more"
  bonus_higher: That becomes {{ tiers }}.
  at_most_rule: "{{ points }} if {{ members }} add up to {{ at_most }} or less."
  at_most_rule_one: "{{ points }} if you score {{ at_most }} or less in {{ members }}."
  no_zeros_rule: "{{ points }} if there is no 0 among {{ members }}."
  no_zeros_rule_one: "{{ points }} if you do not take a 0 in {{ members }}."
  joker_bonus_rule: >-
    {{ points }} each time you roll all alike again, once {{ category }} holds more than 0.
  house_rules: House rules
  tips: Tips

  # The checking card, the sign and the standings
  checking_card: Checking card
  legal_values: Legal values
  check_values: Compare each score with the legal values below.
  check_sums: Add everything up again.
  check_so_far: Where a round has only a So far, take away the one above it.
  check_multipliers: See that each column’s total was multiplied.
  check_code: Match the rules code on the pad with {{ code }}.
  check_caveat: A legal number is no proof that it was rolled.
  sign_title: Play {{ name }} here
  sign_dice: Ask here for dice and a scorepad.
  sign_playbooks: You can get playbooks here, too.
  how_to_play: How to play
  standings: Standings
  best_scores: Best scores
  game_number: Game {{ number }}
  round_number: Round {{ number }}
  table_number: Table {{ number }}
  champion: Champion
  champions: Champions
  champion_open: Best so far. The result is not final.
  no_venue: No venue given
  still_open: Still open
  champion_total: "{{ points }}, the day’s best single total"
  champion_sum: "{{ points }}, the best sum of totals"
  champion_wins: "Most games won: {{ count }}"
  total_at_least: at least {{ points }}
  total_at_most: at most {{ points }}
  tied_cards: A tie of {{ count }} cards
  tied_players: A tie of {{ count }} players
  players_by_total: Players, by sum of totals
  players_by_wins: Players, by games won
  best_by_venue: Best at each venue
  game_winners: Winners of the games
  and_more: and {{ count }} more
  players: Players
  games: Games
  wins_count: Wins
  corrected: corrected
  unranked: not ranked

  # The entry sheet
  entry_sheet: "{{ name }} entry sheet"
  entry_cards: Cards
  entry_unlisted: Not on the list
  entry_expected: "Keep it only if the card says so. Expected: {{ values }}"

event:
  playbook: Playbook
  welcome: Welcome
  when: When
  where: Where
  contents: Contents
  get_dice: Where to get dice
  get_dice_text: "Ask for dice and a scorepad at:"
  get_playbook: Where to get a playbook
  get_playbook_text: "Ask for a playbook at:"
  game_scorepad: "{{ game }} scorepad"
  extra_scorepad: Extra {{ game }} scorepad
  extra_scorepads: Extra {{ game }} scorepads
  extra_scorepads_of_all: Extra scorepads
  on_pages: On pages {{ pages }}
  venues: Where to go
  answer_key: Answer key
  organizer_only: For the organizer alone. Do not hand this out.
  notes_page: Notes
  answers: Answers
  thanks: Thanks for playing!
  belongs_to: This playbook belongs to
  scan_for_checker: Scan for the score checker
  playbooks_here: Get your playbook here
  playbooks_ask: Ask here for a playbook.

  # Puzzles
  puzzle_code: Puzzle {{ code }}
  clue_signs: Signs for the stops
  sign_says: "On the sign: {{ text }}"
  secret: The secret
  hunt_secret_how: Copy each numbered letter here.
  cipher_how: Each number stands for a letter. The signs at the stops tell you which.
  cipher_stops: Where to find the key
  search_how: Words run across and down.
  search_how_hard: Words run across, down and diagonally, and some run backward.
  search_secret_how: Read the unused letters, row by row.
  stamps_how: Ask for a stamp or initials at each stop.

  # Call-outs in a Markdown chapter
  callout_note: Note
  callout_tip: Tip
  callout_important: Important
  callout_warning: Warning
  callout_caution: Caution

web:
  check: Check
  play: Play
  needs_script: Checking and playing need JavaScript. Open this file in a web browser.
  storage_blocked: >-
    This browser will not save anything, so a reload loses your cards. Export them before you leave.
  storage_unreadable: >-
    What was saved here is damaged, or from a newer page. It is left alone, and nothing new is
    saved until you choose Clear all under Standings.
  cancel: Cancel
  close: Close
  save: Save
  undo: Undo
  undone: "Undone: {{ what }}"

  # On a site
  not_found: There is no page at this address.
  go_to_site: Go to the score checker
  offline_saving: Getting ready…
  offline_ready: ✓ Works offline
  offline_failed: Needs a signal
  update_waits: Update waiting
  update_ready: A new version is ready. Your games are kept.
  update_after_pad: A new version is ready. To update, first finish the game under Check.
  update: Update
  earlier_games: Games under the earlier rules {{ theirs }}
  earlier_rules: These are earlier rules.
  current_rules: Current rules
  protect: Protect saved games
  protect_why: >-
    A browser that runs short of space may erase saved games. This asks it to keep them, and it may
    ask you in turn.
  protected: The browser will keep your games.
  not_protected: The browser would not promise to keep your games. Export them at the end of the day.

  # Check
  check_prompt: Tap a box, and enter each card as it is written. Empty sums are added up for you.
  unnamed: Player {{ number }}
  name_prompt: Name
  name_of: Name of player {{ number }}
  add_player: Add player
  remove: Remove
  remove_player: Remove {{ player }}
  ask_remove: Remove {{ player }} and the scores on that card?
  next: Next
  erase: Erase
  other_number: Other number
  change_sign: Add or remove the minus sign
  done: Done
  findings: "Findings: {{ count }}"
  found_impossible: "{{ row }} cannot be {{ written }}. It can only be {{ values }}."
  found_blank: "{{ row }} is blank. It can be {{ values }}."
  found_unknown: "{{ row }} is not known yet. Enter what the card says, or erase the question mark."
  found_difference: "Going by the So far boxes, {{ row }} comes to {{ written }}. It can only be {{ values }}."
  found_zero: "{{ row }} is blank. The total shows that it was a zero."
  found_sum: "{{ row }} should be {{ due }}, not {{ written }}."
  found_bonus: "{{ row }} should be {{ due }}, not {{ written }}: its scores add up to {{ reached }}."
  found_zeroed: "{{ row }} should be {{ due }}, not {{ written }}: there is a 0 in {{ category }}."
  found_no_zeros: "{{ row }} should be {{ due }}, not {{ written }}: none of its scores is 0."
  found_unearned: "{{ row }} should be 0, not {{ written }}: it needs a score in {{ category }}."
  found_unearned_columns: "{{ row }} should be 0, not {{ written }}: it needs a score in {{ category }} in every column."
  wins: "{{ names }} wins with {{ total }}."
  tie: "{{ names }} tie with {{ total }}."
  total_at_least: at least {{ points }}
  total_at_most: at most {{ points }}
  winner_changed: "That changes the winner: the paper has {{ names }}."
  ahead: "Ahead so far: {{ names }}, with {{ total }}."
  still_to_enter: "Still to enter: {{ names }}."
  winner_open: "The winner is open: {{ names }} cannot be ranked."
  winner_unsettled: The winner is open until {{ row }} is settled for {{ names }}.
  ask_about: Ask {{ player }} what was scored in {{ rows }}.
  ask_for_card: Ask {{ player }} what was scored in each box.
  finish_game: Finish game
  game_saved: Game {{ number }} ({{ details }}) is saved.
  perfect: "{{ player }} has the best score in every box. Look at the card again."
  ask_rising: These rounds keep rising. Are they running totals?
  are_so_far: Yes, running totals
  are_points: No, each round’s points
  ending_open: The winner is open.
  target_missed: Nobody reached {{ goal }}. Rounds may be missing.
  played_on: "{{ goal }} was reached in round {{ number }}, but {{ names }} played on after the last turn."
  stops_early: The card of {{ player }} stops at round {{ number }}, before the game’s end.
  ask_ending: Is this how the game ended?
  accept_ending: Yes, rank it as it stands
  leave_open: Save, and leave the winner open
  ask_unfinished: Save with empty boxes? A card that has any is not ranked.
  empty_boxes: "Empty boxes on the card of {{ player }}: {{ count }}"
  save_anyway: Save anyway
  ask_day: Does this game belong with those of {{ day }}?
  ask_day_why: Each day has its own champion.
  of_that_day: Yes, {{ day }}
  of_today: No, it is today’s
  no_scores: There are no scores for {{ names }}.
  no_scores_why: A player who is kept without scores leaves the winner open.
  leave_out: "Leave out: did not play"
  keep_unranked: "Keep: scores to come"
  twins: Two cards are named {{ player }}. Add an initial to tell them apart.
  wipe: Start over
  ask_wipe: Erase the scores on this pad?
  correcting: "Correcting game {{ number }} ({{ details }})"
  roll_worth: What is this roll worth?
  tap_dice: Tap each die that was rolled.
  worth_plain: Score
  worth_first_roll: First roll
  worth_joker: As a joker
  worth_joker_when: It can be a joker once {{ category }} is filled. The rules say where it may go.
  worth_joker_bonus: It pays {{ points }} extra unless {{ category }} holds a zero.

  # Reading a photo
  read_photo: Read a photo
  reading_photo: "Reading the photos: {{ count }} to go…"
  reading_last: Reading the photo…
  too_many_photos: Choose {{ most }} photos or fewer at a time.
  photo_unopened: This file is not a picture that this browser can open. Choose a JPEG or a PNG.
  photo_no_grid: No grid was found in this photo.
  photo_dark: This photo is too dark. Take another in better light.
  photo_cut_off: Part of the grid is cut off or covered. All four of its sides must show.
  photo_other_rows: This is not a Scorepad pad for {{ name }}. Its rows differ.
  photo_few_rows: >-
    This grid has {{ rows }} rows, and {{ name }} has {{ wanted }}. It is another game’s pad, unless
    it goes on over the page.
  photo_small: The boxes are too small to read. Move closer, so that the pad fills the photo.
  photo_blank: The outlined pad looks empty.
  photo_another_grid: Something else in this photo looks like a pad, and has not been read.
  photo_slow: This photo was taking too long to read.
  photo_failed: This photo could not be read.
  photo_gone: The browser no longer has this photo. Choose it again.
  photo_not_stored: >-
    This browser could not store the photos. Check them before you close or reload this page.
  tap_other_corners: If there is another pad, tap the four corners of its grid.
  add_missed_pad: Add a pad that is not outlined
  no_other_pad: No other pad
  tap_corners: If the whole grid shows, tap its four corners. They can be dragged.
  read_corners: Read between these corners
  tapped_unclear: The grid is not clear in this photo, so every box needs a look.
  may_be_mirrored: This photo may be a mirror image, so every box needs a look. If the handwriting is upside down, drop this pad and type it in.
  tapped_other_rows: This grid’s rows are not those of {{ name }}. It may be another game’s pad.
  the_photo: Your photo
  camera: Camera
  another_photo: Use another photo
  next_page: Add its next page
  next_photo_continues: The next photo continues it
  type_instead: Skip it, and type it in
  pad_of_photo: "{{ file }}, pad {{ number }}"
  from_photo: Game {{ number }}, from {{ file }}
  review_prompt: Compare the numbers with the handwriting, and type the names.
  ask_same_rules: Does the pad say {{ code }}?
  the_footer: The pad’s footer, with its rules code
  as_written: As written on the pad
  needs_a_look: "{{ box }}, needs a look"
  see_marked: "Look at the marked boxes: {{ count }}"
  all_as_written: Yes, all as written
  ok: OK
  back: Back
  is_blank: Nothing
  card_skipped: Card {{ number }} on the pad is skipped. If someone played there, press Add player and type it in.
  ask_again: "{{ title }} has the same scores. Save this pad too?"
  later: Later
  go_on: Go on
  drop: Drop
  ask_drop: Drop the {{ count }} that are waiting?
  drop_pad: Drop this pad
  pad_dropped: The pad is dropped. Undo brings it back.
  games_waiting: "Games still to check: {{ count }}"

  # Standings
  other_games: Other games, each with its own export
  no_games: Games that you finish collect here.
  next_game: Next game
  day: Day
  all_days: All days together
  no_date: Earlier games
  phone_number: Phone {{ number }}
  best_on_screen: Best on screen
  unfinished: Game {{ number }} is typed but not finished, so it is not counted or exported.
  mean: Mean
  on_screen: Played on screen.
  correct: Correct
  delete: Delete
  ask_delete: Delete game {{ number }} ({{ details }})?
  game_deleted: Game {{ number }} ({{ details }}) is deleted. Undo brings it back.
  pick_venue: Set this phone’s venue
  venue_is: "Venue: {{ venue }}"
  ask_venue: Where is this phone?
  venue_note: Every game that is entered on this phone counts for that venue.
  export: Export
  download: Download
  export_without: Export without it
  import: Import
  not_sent: Nothing was sent. Press Download to save the file on this phone.
  import_done: "Added: {{ added }}. Changed: {{ changed }}. Removed: {{ removed }}."
  import_same: Nothing is new in that file.
  games_added: "Added:"
  games_changed: "Changed:"
  games_removed: "Removed:"
  is_deleted: It was deleted.
  ask_which: "{{ title }} was changed here and on the other phone. Which is right?"
  on_this_phone: On this phone
  in_file: In the file
  keep_ours: Keep this phone’s
  take_theirs: Take the file’s
  ask_restore: This file has games that were removed here with Clear all. Bring them back?
  restore: Bring them back
  stay_cleared: Leave them out
  import_failed: "{{ file }} was not imported. Nothing has changed."
  import_other_file: It is not an export from this page. Choose the file that Export made.
  import_resaved: Another program has changed it. Export it again, and send it as it is.
  import_other_rules: It has the rules code {{ theirs }}, and this page has {{ ours }}. Open the same game on both phones, and press Update if it shows.
  import_no_heading: It has no heading “{{ heading }}”. Give both phones the same page.
  import_damaged: Line {{ line }} is cut short or was changed. Export the games again.
  import_empty: It holds no games. Finish them on the other phone, and export again.
  import_too_large: It is past the limit of {{ megabytes }} MB. Choose the file that Export made.
  clear: Clear all
  ask_clear: Clear every {{ name }} game and card saved in this browser?
  clear_travels: A phone that imports your next export also loses the games that were entered here.

  # Play
  cannot_play: This game is played with real dice, and not on the screen, since no single roll decides its points.
  cannot_read: The numbers on this pad are too long to read from a photo.
  who_plays: Who is playing?
  not_enforced: House rules are not enforced here. Those are up to you.
  start: Start game
  turn_of: "{{ player }}, turn {{ turn }} of {{ turns }}"
  last_turn: Last turn
  last_box: Last box
  roll: Roll
  rolls_left: "{{ count }} left"
  rolls_left_and_saved: "{{ count }} + {{ saved }} saved"
  rolls_saved: "Rolls saved: {{ count }}, for {{ total }} in all."
  rolls_spent: "Saved rolls spent: {{ count }}, leaving {{ total }}."
  spend_or_score: Pick a score, or spend a saved roll to go on.
  rolled: "Rolled {{ dice_shown }}."
  die: "Die {{ number }}: {{ face }}"
  kept: kept
  roll_to_start: Roll to start.
  hold_or_score: Tap dice to keep and roll again, or pick a score.
  must_score: No rolls left. Pick a score.
  joker_rolled: Joker! Pick one of the scores shown.
  joker_own: Joker! It must go in {{ row }}, since that is open.
  joker_lower: Joker! {{ row }} is filled, so the other numbers are closed.
  joker_zero: Joker! Only other numbers are left, so it scores a zero.
  joker_bonus_won: You get {{ points }} extra.
  joker_unpaid: No extra, as {{ category }} holds a zero.
  score_in: Score {{ score }} in {{ row }}
  use: Use
  progress: "{{ reached }}/{{ needed }}"
  took: "{{ player }} scored {{ score }} in {{ row }}."
  took_spare: "{{ player }} used a spare turn."
  bonus_lost: "{{ row }}: {{ points }} for {{ player }}."
  bonus_won: "{{ row }}: {{ points }} more for {{ player }}!"
  keys: "Keys: R rolls, 1 keeps the first die, 2 the second and so on, U undoes, and Tab reaches the scores."
  kept_in_standings: This game is kept under Standings.
  rematch: Rematch
  new_game: New game
  ask_quit: End this game and start a new one?
