"""Two small games that use tiers, the highest dice, counts and the rarer bonuses."""

STAIRCASE = {
    "name": "Staircase",
    "categories": [
        {
            "name": "Stairs",
            "score": [
                {"when": {"straight": 5}, "score": 40},
                {"when": {"straight": 4}, "score": 25},
                {"when": {"straight": 3}, "score": 10},
            ],
        },
        {"name": "Top step", "score": {"sum": "highest"}},
        {"name": "Best three", "score": {"sum": "highest 3"}},
        {"name": "Even total", "when": {"total": "even"}, "score": 10},
        {"name": "Three odds", "when": {"count": {"of": "odd", "at_least": 3}}, "score": 10},
    ],
}
TASTING = {
    "name": "Tasting",
    "categories": [
        {"name": "Fives", "score": {"sum": [5]}},
        {"name": "Threes", "score": {"sum": [3]}},
        {"name": "Ones", "score": {"sum": [1]}},
    ],
    "bonuses": [
        {
            "name": "Full flight",
            "categories": ["Fives", "Threes", "Ones"],
            "no_zeros": True,
            "points": 10,
        },
        {"name": "Spill", "categories": ["Fives"], "at_most": 5, "points": -10},
    ],
}
