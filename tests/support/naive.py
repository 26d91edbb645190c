"""The format's meaning, written as plainly as possible over raw YAML keys."""

from collections import defaultdict
from itertools import combinations_with_replacement, groupby, permutations, product

_known_scores = defaultdict(dict)


def rolls_of(keys):
    return list(combinations_with_replacement(range(1, keys.get("sides", 6) + 1), keys["dice"]))


def among(die, faces):
    if isinstance(faces, list):
        return die in faces
    return {"all": True, "odd": die % 2 == 1, "even": die % 2 == 0}[faces]


def picked(faces, roll):
    end, _, number = faces.partition(" ") if isinstance(faces, str) else ("", "", "")
    if end in ("highest", "lowest"):
        return sorted(roll, reverse=end == "highest")[: int(number or 1)]
    return [die for die in roll if among(die, faces)]


def matchings(groups, roll):
    groups = groups if isinstance(groups, list) else [groups]
    return [
        [face for face, size in zip(faces, groups, strict=True) for _ in range(size)]
        for faces in permutations(set(roll), len(groups))
        if all(roll.count(face) >= size for face, size in zip(faces, groups, strict=True))
    ]


def holds(when, roll):
    def count(want):
        shown = sum(among(die, want["of"]) for die in roll)
        return want.get("at_least", 0) <= shown <= want.get("at_most", 10**9)

    def total(want):
        if isinstance(want, str):
            return among(sum(roll), want)
        ends = want if isinstance(want, dict) else {"at_least": want, "at_most": want}
        return ends.get("at_least", 0) <= sum(roll) <= ends.get("at_most", 10**9)

    tests = {
        "has": lambda dice: all(roll.count(die) >= dice.count(die) for die in dice),
        "of_a_kind": lambda groups: bool(matchings(groups, roll)),
        "straight": lambda n: any(all(low + i in roll for i in range(n)) for low in roll),
        "total": total,
        "count": count,
        "only": lambda faces: all(among(die, faces) for die in roll),
        "any": lambda parts: any(holds(part, roll) for part in parts),
        "all": lambda parts: all(holds(part, roll) for part in parts),
        "not": lambda part: not holds(part, roll),
    }
    return all(tests[key](value) for key, value in when.items())


def score(category, roll, first_roll=False, as_joker=False):
    """Each score is worked out once. A category is known by its text, so it may be edited."""
    known, case = _known_scores[repr(category)], (tuple(roll), first_roll, as_joker)
    if case not in known:
        known[case] = _score(category, roll, first_roll, as_joker)
    return known[case]


def _score(category, roll, first_roll, as_joker):
    when, formula = category.get("when", {}), category["score"]
    is_made = as_joker or holds(when, roll)
    if is_made and isinstance(formula, list):
        tiers = [tier for tier in formula if as_joker or holds(tier["when"], roll)]
        is_made = bool(tiers)
        if tiers:
            when, formula = tiers[0]["when"], tiers[0]["score"]
    if not is_made:
        formula = category.get("otherwise", 0)
    elif first_roll:
        formula = category.get("first_roll", formula)
    if isinstance(formula, int):
        return formula
    measure = sum if "sum" in formula else len
    faces = formula.get("sum", formula.get("count"))
    if faces == "matched":
        groups = when["of_a_kind"]
        size = sum(groups) if isinstance(groups, list) else groups
        points = max(map(sum, matchings(groups, roll)), default=size * roll[0])
    else:
        points = measure(picked(faces, roll))
    points -= measure(picked(formula.get("minus", []), roll))
    return max(points, 0) * formula.get("times", 1) + formula.get("plus", 0)


def members(keys, bonus):
    return [
        index
        for index, category in enumerate(keys["categories"])
        if category["name"] in bonus.get("categories", [])
        or ("section" in bonus and category.get("section") == bonus["section"])
    ]


def pays(bonus, scores):
    total = sum(scores)
    if bonus.get("no_zeros"):
        return 0 if 0 in scores else bonus["points"]
    if "at_most" in bonus:
        return bonus["points"] if total <= bonus["at_most"] else 0
    tiers = bonus.get("tiers") or {bonus["at_least"]: bonus["points"]}
    reached = [needed for needed in tiers if total >= needed]
    return tiers[max(reached)] if reached else 0


def legal_values(keys, category):
    return {score(category, roll, first) for roll in rolls_of(keys) for first in (False, True)}


def columns_of(keys):
    columns = keys.get("columns", 1)
    named = [{"name": str(n + 1)} for n in range(columns)] if isinstance(columns, int) else columns
    return [{"times": 1, "order": keys.get("order", "free")} | column for column in named]


def has_columns(keys):
    return sum(column["times"] for column in columns_of(keys)) > 1


def boxes_of(keys):
    """Each is a column's index and a category's."""
    return list(product(range(len(columns_of(keys))), range(len(keys["categories"]))))


def printed_order(keys):
    sections = [category.get("section") for category in keys["categories"]]
    firsts = [sections.index(own) if own else index for index, own in enumerate(sections)]
    return sorted(range(len(sections)), key=firsts.__getitem__)


def free_boxes(keys, filled):
    free = []
    for index, column in enumerate(columns_of(keys)):
        own = [(index, c) for c in printed_order(keys) if (index, c) not in filled]
        free += {"free": own, "down": own[:1], "up": own[-1:]}[column["order"]]
    return free


def moves(keys, filled, roll, first_roll=False):
    """Where a roll may go and for how much, and the joker bonus that comes with it.

    `filled` maps a box to its score. Nothing is multiplied yet.
    """
    categories, joker, free = keys["categories"], keys.get("joker"), free_boxes(keys, filled)
    plain = {box: score(categories[box[1]], roll, first_roll) for box in free}
    if not joker or len(set(roll)) > 1:
        return plain, 0
    alike = [box for box in boxes_of(keys) if categories[box[1]]["name"] == joker["category"]]
    if not all(box in filled for box in alike):
        return plain, 0
    bonus = joker["bonus"] if all(filled[box] > 0 for box in alike) else 0
    face_of = {
        index: face
        for face in range(1, keys.get("sides", 6) + 1)
        for index, category in enumerate(categories)
        if category["score"] == {"sum": [face]} and "when" not in category
    }
    as_joker = {box: score(categories[box[1]], roll, as_joker=True) for box in free}
    own = {box: points for box, points in as_joker.items() if face_of.get(box[1]) == roll[0]}
    lower = {box: points for box, points in as_joker.items() if box[1] not in face_of}
    if not joker.get("forced", True):
        return (plain if own else as_joker), bonus
    return own or lower or dict.fromkeys(free, 0), bonus


def column_total(keys, filled, column):
    own = {category: points for (at, category), points in filled.items() if at == column}
    bonuses = keys.get("bonuses", [])
    scores = ([own.get(index, 0) for index in members(keys, bonus)] for bonus in bonuses)
    return sum(own.values()) + sum(map(pays, bonuses, scores))


def total(keys, filled):
    """Without joker bonuses."""
    columns = enumerate(columns_of(keys))
    return sum(column["times"] * column_total(keys, filled, index) for index, column in columns)


def rows_of(keys):
    """The pad's rows, for a ruleset whose categories are listed section by section."""
    rows, joker = [], keys.get("joker", {})
    for section, group in groupby(keys["categories"], lambda category: category.get("section")):
        names = [str(category["name"]) for category in group]
        rows += names + [f"{section} subtotal"] * bool(section)
        rows += [bonus["name"] for bonus in keys.get("bonuses", []) if bonus["section"] == section]
        rows += [joker["name"]] if joker.get("category") in names else []
    rows += ["Spare turn"] * bool(keys.get("spare_turns")) + ["Saved rolls"] * (
        "saved_rolls" in keys
    )
    multiplied = any(column["times"] > 1 for column in columns_of(keys))
    return rows + ["Total"] + ["Multiplied"] * multiplied + ["Grand total"] * has_columns(keys)
