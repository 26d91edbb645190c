"""The format's meaning, written as plainly as possible over raw YAML keys."""

from itertools import combinations_with_replacement, groupby, permutations


def rolls_of(keys):
    return list(combinations_with_replacement(range(1, keys.get("sides", 6) + 1), keys["dice"]))


def among(die, faces):
    if isinstance(faces, list):
        return die in faces
    return {"all": True, "odd": die % 2 == 1, "even": die % 2 == 0}[faces]


def matchings(groups, roll):
    groups = groups if isinstance(groups, list) else [groups]
    return [
        [face for face, size in zip(faces, groups, strict=True) for _ in range(size)]
        for faces in permutations(set(roll), len(groups))
        if all(roll.count(face) >= size for face, size in zip(faces, groups, strict=True))
    ]


def holds(when, roll):
    def total(want):
        ends = want if isinstance(want, dict) else {"at_least": want, "at_most": want}
        return ends.get("at_least", 0) <= sum(roll) <= ends.get("at_most", 10**9)

    tests = {
        "has": lambda dice: all(roll.count(die) >= dice.count(die) for die in dice),
        "of_a_kind": lambda groups: bool(matchings(groups, roll)),
        "straight": lambda n: any(all(low + i in roll for i in range(n)) for low in roll),
        "total": total,
        "only": lambda faces: all(among(die, faces) for die in roll),
        "any": lambda parts: any(holds(part, roll) for part in parts),
        "all": lambda parts: all(holds(part, roll) for part in parts),
        "not": lambda part: not holds(part, roll),
    }
    return all(tests[key](value) for key, value in when.items())


def score(category, roll, as_joker=False):
    when, formula = category.get("when", {}), category["score"]
    if not as_joker and not holds(when, roll):
        return 0
    if isinstance(formula, int):
        return formula
    measure = sum if "sum" in formula else len
    faces = formula.get("sum", formula.get("count"))
    if faces == "matched":
        groups = when["of_a_kind"]
        size = sum(groups) if isinstance(groups, list) else groups
        points = max(map(sum, matchings(groups, roll)), default=size * roll[0])
    else:
        points = measure([die for die in roll if among(die, faces)])
    points -= measure([die for die in roll if among(die, formula.get("minus", []))])
    return max(points, 0) * formula.get("times", 1) + formula.get("plus", 0)


def members(keys, bonus):
    return [
        index
        for index, category in enumerate(keys["categories"])
        if category["name"] in bonus.get("categories", [])
        or ("section" in bonus and category.get("section") == bonus["section"])
    ]


def pays(bonus, total):
    tiers = bonus.get("tiers") or {bonus["at_least"]: bonus["points"]}
    reached = [needed for needed in tiers if total >= needed]
    return tiers[max(reached)] if reached else 0


def moves(keys, filled, roll):
    """Where a roll may go and for how much, and the joker bonus that comes with it.

    `filled` maps a category's index to its score.
    """
    categories, joker = keys["categories"], keys.get("joker")
    free = [index for index in range(len(categories)) if index not in filled]
    plain = {index: score(categories[index], roll) for index in free}
    names = [category["name"] for category in categories]
    if not joker or len(set(roll)) > 1 or names.index(joker["category"]) not in filled:
        return plain, 0
    bonus = joker["bonus"] if filled[names.index(joker["category"])] > 0 else 0
    by_face = {
        face: index
        for face in range(1, keys.get("sides", 6) + 1)
        for index, category in enumerate(categories)
        if category["score"] == {"sum": [face]} and "when" not in category
    }
    own = by_face[roll[0]]
    lower = {
        i: score(categories[i], roll, as_joker=True) for i in free if i not in by_face.values()
    }
    if not joker.get("forced", True):
        return (plain if own in free else plain | lower), bonus
    if own in free:
        return {own: plain[own]}, bonus
    return lower or dict.fromkeys(free, 0), bonus


def total(keys, filled):
    bonuses = keys.get("bonuses", [])
    sums = (sum(filled.get(index, 0) for index in members(keys, bonus)) for bonus in bonuses)
    return sum(filled.values()) + sum(map(pays, bonuses, sums))


def rows_of(keys):
    """The pad's rows, for a ruleset whose categories are listed section by section."""
    rows, joker = [], keys.get("joker", {})
    for section, group in groupby(keys["categories"], lambda category: category.get("section")):
        names = [str(category["name"]) for category in group]
        rows += names + [f"{section} subtotal"] * bool(section)
        rows += [bonus["name"] for bonus in keys.get("bonuses", []) if bonus["section"] == section]
        rows += [joker["name"]] if joker.get("category") in names else []
    return rows + ["Spare turn"] * bool(keys.get("spare_turns")) + ["Total"]
