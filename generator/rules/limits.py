"""Each number here is the most that a file may ask for.

The limits are set above any real game. They exist so that no file can take long.
"""

# These limit what a ruleset's keys may say.
DICE = 12
SIDES = 20
FACE_NAME = 3
"""This limits the characters in the name of a face, which must fit on a small die."""
ROLLS = 10
CATEGORIES = 60
COLUMNS = 6
ROUNDS = 30
ROUNDS_PLAYED = 100
"""This limits the rounds on a card of a game with a target, which may outgrow its pad."""
SPARE_TURNS = 10
BONUSES = 10
"""This limits the bonuses of a game, and also the tiers of one bonus."""
SCORE_TIERS = 20
"""This limits the tiers of one category."""
SCORE = 100_000
"""This limits a number of points, whether it is positive or negative."""
TIMES = 1000
"""This limits the multiplier of a formula or a column."""
LIST_ITEMS = 40
"""This limits any list that has no limit of its own."""

# These limit what the keys come to together.
BOXES = 150
"""This limits the categories times the columns."""
WRITTEN_VALUES = 20_000
"""This limits the legal scores of a written category, not counting 0."""
DISTINCT_ROLLS = 15_000
TABLE_CELLS = 400_000
"""This limits the distinct rolls times the categories."""
CONDITION_CHECKS = 1_500_000
"""This limits the distinct rolls times the conditions in all categories."""

# These limit what is printed.
PADS = 20_000
PLAYERS = 20
GAMES_ON_A_PAD = 12
"""This limits the games on one pad."""
