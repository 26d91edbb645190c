"""Seeded random rulesets, and cards from games played by the rules."""

from tests.support import naive


def random_faces(chance, sides):
    return chance.choice(
        ["all", "odd", "even", chance.sample(range(1, sides + 1), chance.randint(1, 2))]
    )


def random_when(chance, dice, sides, depth=0):
    def inner():
        return random_when(chance, dice, sides, depth + 1)

    low = chance.randint(dice, dice * sides)
    makers = {
        "has": lambda: chance.choices(range(1, sides + 1), k=chance.randint(1, min(dice, 3))),
        "of_a_kind": lambda: chance.choice(
            [chance.randint(1, dice), [2, chance.randint(1, 3)], [1, 2, 1]]
        ),
        "straight": lambda: chance.randint(2, 4),
        "total": lambda: chance.choice(
            [low, {"at_least": low}, {"at_most": low}, {"at_least": low, "at_most": low + 3}]
        ),
        "only": lambda: random_faces(chance, sides),
    }
    if depth < 2:
        makers |= {
            "any": lambda: [inner(), inner()],
            "all": lambda: [inner(), inner()],
            "not": inner,
        }
    return {key: makers[key]() for key in chance.sample(sorted(makers), chance.choice([1, 1, 2]))}


def random_category(chance, name, keys):
    dice, sides = keys["dice"], keys["sides"]
    while True:
        category = {"name": name, "score": chance.randint(1, 30)}
        if chance.random() < 0.7:
            category["when"] = random_when(chance, dice, sides)
        if chance.random() < 0.6:
            formula = {chance.choice(["sum", "count"]): random_faces(chance, sides)}
            if "of_a_kind" in category.get("when", {}) and chance.random() < 0.7:
                formula = {"sum": "matched"}
            extras = {"minus": random_faces(chance, sides), "times": 3, "plus": 4}
            category["score"] = formula | {k: v for k, v in extras.items() if chance.random() < 0.2}
        if any(naive.score(category, roll) for roll in naive.rolls_of(keys)):
            return category


def random_ruleset(chance, most_dice=5, most_sides=8, most_categories=8, joker=False):
    dice, sides = chance.randint(1 + joker, most_dice), chance.randint(2, most_sides)
    keys = {"name": "Random", "dice": dice, "sides": sides, "rolls": chance.randint(1, 4)}
    count = chance.randint(1, most_categories)
    categories = keys["categories"] = [
        random_category(chance, f"Cat {n}", keys) for n in range(count)
    ]
    if joker:
        for category in categories:  # a second category for one face would be refused
            category.setdefault("when", {"total": {"at_least": 1}})
        categories += [{"name": f"Face {f}", "score": {"sum": [f]}} for f in range(1, sides + 1)]
        categories.append({"name": "Alike", "when": {"of_a_kind": dice}, "score": 9})
        chance.shuffle(categories)
        keys["joker"] = {
            "name": "Again",
            "category": "Alike",
            "bonus": 7,
            "forced": chance.random() < 0.5,
        }
    else:
        keys["spare_turns"] = chance.choice([0, 0, 1, 2])
    for category in categories:
        if section := chance.choice([None, "Top", "Bottom"]):
            category["section"] = section
    keys["bonuses"] = []
    for number in range(chance.randint(0, 2)):
        counted = chance.sample(categories, chance.randint(1, len(categories)))
        most = sum(max(naive.score(c, roll) for roll in naive.rolls_of(keys)) for c in counted)
        tiers = {
            chance.randint(1, most): chance.randint(1, 20) for _ in range(chance.randint(1, 3))
        }
        names = [category["name"] for category in counted]
        keys["bonuses"].append({"name": f"Bonus {number}", "categories": names, "tiers": tiers})
    return keys


def random_roll(chance, keys):
    """Loaded towards many alike, so that bonuses and jokers come up."""
    faces = range(1, keys.get("sides", 6) + 1)
    favorite, pull = chance.choice(faces), chance.choice([0, 0.7, 0.9])
    dice = (
        favorite if chance.random() < pull else chance.choice(faces) for _ in range(keys["dice"])
    )
    return tuple(sorted(dice))


def played_card(chance, keys):
    """A legal card with every sum right, by the pad's row names."""
    categories, filled, extra = keys["categories"], {}, 0
    for _ in categories:
        moves, bonus = naive.moves(keys, filled, random_roll(chance, keys))
        choice = max(moves, key=lambda index: moves[index] * chance.random())
        filled[choice] = moves[choice]
        extra += bonus
    card = {str(category["name"]): filled[index] for index, category in enumerate(categories)}
    for section in dict.fromkeys(c["section"] for c in categories if "section" in c):
        members = naive.members(keys, {"section": section})
        card[f"{section} subtotal"] = sum(filled[index] for index in members)
    for bonus in keys.get("bonuses", []):
        card[bonus["name"]] = naive.pays(bonus, sum(filled[i] for i in naive.members(keys, bonus)))
    if "joker" in keys:
        card[keys["joker"]["name"]] = extra
    return card | {"Total": naive.total(keys, filled) + extra}


def slipped(chance, card):
    """The card as text, with up to three cells miswritten."""
    cells = {name: str(value) for name, value in card.items()}
    for name in chance.choices(list(cells), k=chance.choice([0, 1, 1, 2, 3])):
        other = chance.choice(list(card.values()))
        off = card[name] + chance.choice([1, -1, 10, -10, 35, -35, 50, 100])
        odd = ["", "", " ", "-", "X", "/", "?", "12.5", "15.0", "1,000", "l5", "１５", "-0"]
        cells[name] = str(chance.choice([other, off, off, chance.choice(odd)]))
    return cells
