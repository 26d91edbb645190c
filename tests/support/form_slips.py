"""Files that hold the mistakes which a person can make in the studio's forms."""

from copy import deepcopy

from generator.studio.forms import describe_forms

LONG = "Word " * 5000
TEXT_SLIPS = [None, "", LONG, "bell\a", "{{ nothing }}", "{{ 1 +", "?!"]
NUMBER_SLIPS = [None, "", "lots", 0, -1, 10**9]
FACE_SLIPS = [[""], ["4 5 6s"], ["lots"], [0], [9], [1] * 30]
SLIPS_BY_KIND = {
    "text": TEXT_SLIPS,
    "paragraphs": TEXT_SLIPS,
    "typed": TEXT_SLIPS,
    "number": NUMBER_SLIPS,
    "counted": NUMBER_SLIPS,
    "goal": NUMBER_SLIPS,
    "dice-setting": [None, "lots", 0, 1, 99],
    "flag": [True, False],
    "faces": [None, *FACE_SLIPS],
    "lines": [None, [LONG], ["?!"], ["a"], ["cat", "cat"], ["a, b"], ["Name"] * 300],
    "list": [None],
    "pick": [None, "Gone"],
    "some": [None, ["Gone"]],
    "file": [None, "art/gone.png"],
    "game": ["", "gone", "../gone.yaml"],
    "color": ["#ffffff"],
    "pin": [None],
    "when": [
        None,
        *({key: faces} for key in ("has", "only") for faces in FACE_SLIPS),
        *({"total": number} for number in NUMBER_SLIPS[1:]),
        *({"total": {"at_least": number}} for number in NUMBER_SLIPS[1:]),
        *({"count": {"of": "odd", "at_least": number}} for number in NUMBER_SLIPS),
        {"count": {"of": [""], "at_least": 2}},
        {"count": {"of": "odd", "at_least": 2, "at_most": 1}},
        {"of_a_kind": 3, "straight": 3},
    ],
    "score": [
        *NUMBER_SLIPS,
        *({"sum": faces} for faces in FACE_SLIPS),
        *({"sum": "all", key: number} for key in ("times", "plus") for number in (0, "lots")),
        {"sum": "all", "minus": [""]},
        {"sum": "matched"},
        {"sum": "highest 4"},
    ],
    "written": [
        [""],
        [0],
        [5, 5],
        ["lots"],
        {"from": 1, "to": 10, "step": 4},
        {"from": 1, "to": 99999},
    ],
}
"""Each kind of control can write these values, of which most are wrong for most fields."""
SLIPS_IN_FACE_NAMES = [["A"], ["A", "a"], ["Aces", "K"], ["A"] * 30]
KINDS_WITH_NO_SLIPS = {"hidden", "other", "keys", "language"}

ANY = {"name": "Any", "score": {"sum": "all"}}
ALIKE = {"name": "Alike", "when": {"of_a_kind": 3}, "score": 30}
WRITTEN = {"name": "Points", "written": {"from": 1, "to": 10, "step": 1}}
FACES = [{"name": f"Face {face}", "score": {"sum": [face]}} for face in (1, 2, 3)]
JOKER = {"name": "Joker", "category": "Alike", "bonus": 50}
BONUS = {"name": "Bonus", "categories": ["Any"], "at_least": 5, "points": 5}
SMALL_GAME = {"format": 1, "name": "Trial", "dice": 3, "sides": 3, "categories": [ANY]}
WHOLE_GAME = SMALL_GAME | {
    "categories": [
        ALIKE | {"examples": [{"dice": [1, 1, 1], "score": 30}]},
        {"name": "Stairs", "score": [{"when": {"straight": 3}, "score": 20}]},
        ANY,
        *FACES,
    ],
    "columns": [{"name": "One"}],
    "bonuses": [BONUS],
    "joker": JOKER,
    "chart": [{"text": "Three alike", "dice": [1, 1, 1], "points": 30}],
    "steps": ["Roll."],
    "notes": ["Be kind."],
    "tips": ["Aim high."],
}
GAME_OF_ROUNDS = SMALL_GAME | {"categories": [WRITTEN], "rounds": 3, "steps": ["Roll."]}
CLUE = {"stop": "Mill", "ask": "Which bird?", "sign": "Hoot.", "answer": "Owl"}
SMALL_EVENT = {
    "format": 1,
    "name": "Fair",
    "venues": [{"name": "North", "playbooks": 1, "pads": 1}],
    "stops": [{"name": "Mill"}, {"name": "Dock"}],
    "chapters": [{"ruleset": "game.yaml"}],
}
CHAPTERS = [
    {"title": "Hello", "text": "Hello.", "answers": [{"label": "One"}]},
    {"title": "Notes", "markdown": "notes.md"},
    {"title": "Flyer", "pdf": "flyer.pdf"},
    {"title": "Photo", "image": "photo.png"},
    {"title": "Walk", "route": {"map": "photo.png"}},
    {"title": "Hunt", "hunt": {"clues": [CLUE], "secret": "Low"}},
    {"title": "Code", "cipher": {"message": "Look up", "stops": "all"}},
    {"title": "Find", "word_search": {"words": ["cat", "dog"]}},
    {"title": "Stamps", "stamps": "all"},
]

CLASHING_GAMES = [
    SMALL_GAME | changes
    for changes in [
        {"rolls": 1, "saved_rolls": True, "categories": [ANY | {"first_roll": 5}]},
        {"turns": 3},
        {"turns": 1, "categories": [ANY, ALIKE]},
        {"turns": 9, "rounds": 3},
        {"rounds": 3, "columns": 2, "spare_turns": 1, "order": "up", "bonuses": [BONUS]},
        {"rounds": 3, "categories": [ALIKE, *FACES], "joker": JOKER},
        {"target": 50, "wins": "lowest"},
        GAME_OF_ROUNDS | {"target": 500},
        {"dice": 12, "sides": 20},
        {"columns": 6, "categories": [ANY | {"name": f"Any {number}"} for number in range(59)]},
        {"columns": [{"name": "One"}, {"name": "one"}], "categories": [ANY, ANY | {"name": "ANY"}]},
        {"categories": [ANY | {"otherwise": -5}]},
        {"categories": [ANY, ANY | {"name": "Same"}]},
        {"categories": [ALIKE | {"text": "It pays 5 points in 9 turns, or the spare turn."}]},
        {"categories": [ALIKE | {"examples": [{"dice": [1], "score": 0}]}]},
        {"categories": [ALIKE, WRITTEN | {"when": {"straight": 2}}], "joker": JOKER},
        {"categories": [ALIKE], "joker": JOKER, "spare_turns": 1, "order": "down"},
        {"categories": [ALIKE | {"otherwise": -5}], "joker": JOKER},
        {"categories": [ANY | {"score": [{"when": {"straight": 2}, "score": 5}] * 2}]},
        {"bonuses": [{"name": "Low", "categories": ["Any"], "at_most": 1, "points": -5}]},
        {"bonuses": [{"name": "Top", "section": "Gone", "no_zeros": True, "points": 5}]},
        {"sides": None, "faces": ["J", "Q", "K"], "joker": JOKER},
        {"sides": None, "faces": ["J", "Q"], "categories": [ALIKE | {"when": {"total": "odd"}}]},
        {"sides": None, "faces": ["J", "Q"], "categories": [ALIKE | {"when": {"has": ["A"]}}]},
    ]
]
"""In these, each value is sound by itself."""

WIDE_PADS = {"players": 8, "per_sheet": 4, "rules_on_back": True, "large_print": True}
EVENTS_THAT_PRINT_BADLY = [
    SMALL_EVENT | changes
    for changes in [
        {"stops": None, "chapters": CHAPTERS[4:7]},
        {"stops": [{"name": "Mill"}, {"name": "mill"}], "language": "es", "name": "Fair 集"},
        {"chapters": [{"title": "Code", "cipher": {"message": "A", "stops": "all"}}]},
        {"chapters": [{"title": "Hunt", "hunt": {"clues": [CLUE] * 2, "secret": "O"}}]},
        {"chapters": [{"title": "Flyer", "pdf": "flyer.pdf", "pages": "7"}]},
        {"chapters": [{"title": "Flyer", "pdf": "flyer.pdf", "pages": "1-900"}]},
        {"chapters": [{"title": "Hello", "text": ""}, {"title": "Notes", "markdown": "notes.md"}]},
        {"checker_url": "http://0123abcd.fair.pages.dev", "logo": "photo.png"},
        {
            "about": "Hi.",
            "cover": "photo.png",
            "playbook": {"front": "photo.png", "welcome": False},
        },
        {"playbook": {"back": "long.md"}, "title_font": "photo.png", "logo": "notes.md"},
        {"place": "Far away. " * 190},
        {"print": WIDE_PADS},
        {"print": {"games": 8, "per_sheet": 4, "large_print": True, "blanks": ["Phone"]}},
        {"print": {"per_sheet": 4, "players": 2, "rules_on_back": True}},
        {
            "hand_in": "WWWW " * 39,
            "venues": [{"name": "WWWW " * 19, "address": "WWWW " * 19, "pads": 1, "playbooks": 1}],
            "checker_url": "https://example.org/",
            "print": {"table_tent": True},
        },
    ]
]
"""Most of the faults of these show only when their pages are laid out."""


def files_with_one_slip():
    """Yields a game or an event for each slip that can be made in each field of the forms."""
    forms = describe_forms()
    yield from _with_each_slip(WHOLE_GAME, forms["ruleset"], ())
    for start in ("categories", "rounds", "target"):
        yield from _with_each_slip(GAME_OF_ROUNDS, forms["ruleset"], (), only=start)
    yield from _with_each_slip(SMALL_EVENT, forms["event"], ())
    for chapter in CHAPTERS:
        event = SMALL_EVENT | {"chapters": [chapter]}
        yield from _with_each_slip(event, forms["event"], (), only="chapters")


def _with_each_slip(data, parent, place, only=None):
    for field in parent["fields"]:
        if only in (None, field["key"]):
            yield from _with_slips_in_field(data, field, (*place, field["key"]))


def _slips_for(field):
    if field.get("key") == "faces":
        return SLIPS_IN_FACE_NAMES
    return field["choices"] if field["kind"] == "choice" else SLIPS_BY_KIND[field["kind"]]


def _with_slips_in_field(data, field, place):
    kind = field["kind"]
    value = _value_at(data, place)
    if kind not in KINDS_WITH_NO_SLIPS:
        yield from (_with_value(data, place, slip) for slip in _slips_for(field))
    if kind == "keys" or (isinstance(value, dict) and kind == "written"):
        yield from _with_each_slip(data, field, place)
    if isinstance(value, list) and kind in ("list", "counted", "score"):
        # The second category is the one with tiers.
        for position in range(min(len(value), 2 if place == ("categories",) else 1)):
            variants = field["item"].get("variants", ())
            item = next((v for v in variants if v["key"] in value[position]), field["item"])
            yield from _with_slips_in_field(data, item, (*place, position))


def _value_at(data, place):
    for step in place:
        data = data[step] if isinstance(data, list) else (data or {}).get(step)
    return data


def _with_value(data, place, value):
    changed = deepcopy(data)
    parent = changed
    for step in place[:-1]:
        parent = parent[step] if isinstance(parent, list) else parent.setdefault(step, {})
    if value is not None:
        parent[place[-1]] = value
    elif isinstance(parent, list):
        del parent[place[-1]]
    else:
        parent.pop(place[-1], None)
    return changed
