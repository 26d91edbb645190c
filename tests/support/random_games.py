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
    few = chance.randint(1, dice)
    makers = {
        "has": lambda: chance.choices(range(1, sides + 1), k=chance.randint(1, min(dice, 3))),
        "of_a_kind": lambda: chance.choice(
            [chance.randint(1, dice), [2, chance.randint(1, 3)], [1, 2, 1]]
        ),
        "straight": lambda: chance.randint(2, 4),
        "total": lambda: chance.choice(
            [
                low,
                {"at_least": low},
                {"at_most": low},
                {"at_least": low, "at_most": low + 3},
                "odd",
                "even",
            ]
        ),
        "count": lambda: (
            {"of": random_faces(chance, sides)}
            | chance.choice(
                [{"at_least": few}, {"at_most": few - 1}, {"at_least": few, "at_most": few + 1}]
            )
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


def random_end(chance, dice):
    return chance.choice(["highest", "lowest"]) + chance.choice(["", f" {chance.randint(1, dice)}"])


def random_score(chance, dice, sides, may_match, negatives):
    if chance.random() < 0.4:
        return chance.randint(-20 if negatives else 1, 30)
    formula = {chance.choice(["sum", "count"]): random_faces(chance, sides)}
    if chance.random() < 0.25:
        formula = {"sum": random_end(chance, dice)}
    if may_match and chance.random() < 0.7:
        formula = {"sum": "matched"}
    extras = {"minus": random_faces(chance, sides), "times": 3, "plus": 4}
    if "sum" in formula and chance.random() < 0.5:
        extras["minus"] = random_end(chance, dice)
    formula |= {key: value for key, value in extras.items() if chance.random() < 0.2}
    return formula | ({"plus": -5} if negatives and chance.random() < 0.5 else {})


def random_tiers(chance, keys, gate, negatives):
    """Each tier pays for some roll that no earlier one takes."""
    dice, sides = keys["dice"], keys["sides"]
    left = [roll for roll in naive.rolls_of(keys) if naive.holds(gate, roll)]
    tiers = []
    for _ in range(4):
        when = random_when(chance, dice, sides, depth=1)
        if any(naive.holds(when, roll) for roll in left):
            left = [roll for roll in left if not naive.holds(when, roll)]
            score = random_score(chance, dice, sides, "of_a_kind" in when, negatives)
            tiers.append({"when": when, "score": score})
    return tiers


def random_category(chance, name, keys, share):
    dice, sides, rolls = keys["dice"], keys["sides"], naive.rolls_of(keys)
    while True:
        when = random_when(chance, dice, sides) if chance.random() < 0.7 else {}
        negatives, may_match = chance.random() < share, "of_a_kind" in when
        category = {"name": name, "score": random_score(chance, dice, sides, may_match, negatives)}
        if chance.random() < 0.25 and (tiers := random_tiers(chance, keys, when, negatives)):
            category["score"] = tiers
            may_match = all("of_a_kind" in tier["when"] for tier in tiers)
        category |= {"when": when} if when else {}
        if not any(naive.score(category, roll) for roll in rolls):
            continue
        if keys["rolls"] > 1 and chance.random() < share:
            category["first_roll"] = random_score(chance, dice, sides, may_match, negatives)
        if (when or isinstance(category["score"], list)) and chance.random() < share:
            category["otherwise"] = random_score(chance, dice, sides, False, True)
        return category


def random_columns(chance, most, orders):
    if chance.random() < 0.3:
        return chance.randint(2, most)
    return [
        {"name": f"Col {n}", "times": chance.choice([1, 1, 2, 3])}
        | ({"order": chance.choice(orders)} if chance.random() < 0.5 else {})
        for n in range(chance.randint(1, most))
    ]


def random_ruleset(
    chance, most_dice=5, most_sides=8, most_categories=8, joker=False, share=0.4, most_columns=3
):
    """`share` is how often each key that a classic game lacks is used."""
    dice, sides = chance.randint(1 + joker, most_dice), chance.randint(2, most_sides)
    keys = {"name": "Random", "dice": dice, "sides": sides, "rolls": chance.randint(1, 4)}
    count = chance.randint(1, most_categories)
    categories = keys["categories"] = [
        random_category(chance, f"Cat {n}", keys, share) for n in range(count)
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
    orders = ["free"] if joker else ["free", "down", "up"]
    optional = {"columns": random_columns(chance, most_columns, orders), "wins": "lowest"}
    optional |= {
        "order": chance.choice(orders),
        "saved_rolls": keys["rolls"] > 1 and chance.random() < 0.3,
    }
    keys |= {key: value for key, value in optional.items() if value and chance.random() < share}
    keys["bonuses"] = []
    for number in range(chance.randint(0, 2)):
        counted = chance.sample(categories, chance.randint(1, len(categories)))
        most = sum(max(naive.score(c, roll) for roll in naive.rolls_of(keys)) for c in counted)
        least = 1 if most > 0 and chance.random() >= share else min(most, 0) - 5
        needs = [chance.randint(least, most) for _ in range(chance.randint(1, 3))]
        sign = -1 if chance.random() < share else 1
        points = sign * chance.randint(1, 20)
        fewest = sum(min(naive.legal_values(keys, c)) for c in counted)
        terms = chance.choice(
            [
                {
                    "tiers": {
                        needed: chance.choice([1, sign]) * chance.randint(1, 20) for needed in needs
                    }
                },
                {"tiers": {needed: chance.randint(1, 20) for needed in needs}},
                {"no_zeros": True, "points": points},
                {"at_most": chance.randint(fewest, most), "points": points},
            ]
        )
        names = [category["name"] for category in counted]
        keys["bonuses"].append({"name": f"Bonus {number}", "categories": names} | terms)
    return keys


def random_roll(chance, keys):
    """Loaded towards many alike, so that bonuses and jokers come up."""
    faces = range(1, keys.get("sides", 6) + 1)
    favorite, pull = chance.choice(faces), chance.choice([0, 0.7, 0.9])
    dice = (
        favorite if chance.random() < pull else chance.choice(faces) for _ in range(keys["dice"])
    )
    return tuple(sorted(dice))


def played_columns(chance, keys):
    """A legal card with every sum right: for each column, its cells by the pad's row names."""
    categories, columns = keys["categories"], naive.columns_of(keys)
    filled, extra = {}, [0] * len(columns)
    for _ in naive.boxes_of(keys):
        moves, bonus = naive.moves(keys, filled, random_roll(chance, keys), chance.random() < 0.3)
        choice = max(moves, key=lambda box: moves[box] * chance.random())
        filled[choice] = moves[choice]
        extra[choice[0]] += bonus
    lines = []
    for at, column in enumerate(columns):
        own = [filled[at, index] for index in range(len(categories))]
        line = {"Column": column["name"]} if naive.has_columns(keys) else {}
        line |= {str(c["name"]): points for c, points in zip(categories, own, strict=True)}
        for section in dict.fromkeys(c["section"] for c in categories if "section" in c):
            members = naive.members(keys, {"section": section})
            line[f"{section} subtotal"] = sum(own[index] for index in members)
        for bonus in keys.get("bonuses", []):
            line[bonus["name"]] = naive.pays(bonus, [own[i] for i in naive.members(keys, bonus)])
        if "joker" in keys:
            line[keys["joker"]["name"]] = extra[at]
        lines.append(line | {"Total": naive.column_total(keys, filled, at) + extra[at]})
    if naive.has_columns(keys):
        grand = sum(line["Total"] * c["times"] for line, c in zip(lines, columns, strict=True))
        lines = [line | {"Grand total": "" if at else grand} for at, line in enumerate(lines)]
    return lines


def played_card(chance, keys):
    """The same, for a game of one column."""
    [card] = played_columns(chance, keys)
    return card


def slipped(chance, card, slips=True):
    """The card as text, with up to three cells miswritten."""
    cells = {name: str(value) for name, value in card.items()}
    card = {name: value for name, value in card.items() if isinstance(value, int)}
    for name in chance.choices(list(card), k=chance.choice([0, 1, 1, 2, 3]) * slips):
        other = chance.choice(list(card.values()))
        off = card[name] + chance.choice([1, -1, 10, -10, 35, -35, 50, 100, -2 * card[name]])
        odd = ["", "", " ", "-", "X", "/", "?", "12.5", "15.0", "1,000", "l5", "１５", "-0"]
        cells[name] = str(chance.choice([other, off, off, chance.choice(odd)]))
    return cells
