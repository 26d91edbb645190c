"""These functions give English names to dice, such as "5s and 6s" or "a pair"."""

from itertools import chain, repeat

from generator.rules.dice import DiceSet, Roll
from generator.rules.faces import ExtremeDice, Faces, listed_faces
from generator.wording.numbers_and_lists import listed, spelled

# A longer run of faces is shorter to name by its ends, as in "1s through 5s".
_LONGEST_LISTED_RUN = 4
_NUMBERS_SPOKEN_WITH_A_VOWEL_FIRST = ("8", "11", "18")
_LETTERS_SPOKEN_WITH_A_VOWEL_FIRST = "AEFHILMNORSX"
_VOWELS = "AEIOU"
_ENDINGS_THAT_TAKE_ES = ("s", "x", "z", "sh", "ch")
_SINGLE_GROUP_NAMES = {1: "one die", 2: "a pair"}
_NAMES_OF_FURTHER_FACES = ("another", "a third", "a fourth")


def word_for_a_face(dice: DiceSet) -> str:
    """Return what a sentence calls one side of these dice: a "number", or a "face"."""
    return "face" if dice.face_names else "number"


def plural_of_face(face: int, dice: DiceSet) -> str:
    """Name several dice of one face, such as "5s", "Cats" or "A’s"."""
    name = dice.name_of(face)
    is_word = len(name) > 1 and name.isalpha() and name[-1].islower()
    if is_word and name.endswith(_ENDINGS_THAT_TAKE_ES):
        return f"{name}es"
    # Without an apostrophe, the plural of A would be "As".
    return f"{name}s" if is_word or name.isdigit() else f"{name}’s"


def article_for_face(face: int, dice: DiceSet) -> str:
    """Return "a" or "an", whichever goes before the number or the name of this face."""
    name = dice.name_of(face)
    if name.isdigit():
        return "an" if name in _NUMBERS_SPOKEN_WITH_A_VOWEL_FIRST else "a"
    is_one_letter = len(name) == 1
    vowel_sounds = _LETTERS_SPOKEN_WITH_A_VOWEL_FIRST if is_one_letter else _VOWELS
    return "an" if name[0].upper() in vowel_sounds else "a"


def plural_dice_name(faces: Faces, dice: DiceSet) -> str:
    """Name all the dice that show these faces: "odd dice", "5s and 6s" or "1s through 5s"."""
    if isinstance(faces, str):
        return "dice" if faces == "all" else f"{faces} dice"
    if _is_long_run(faces):
        return f"{plural_of_face(min(faces), dice)} through {plural_of_face(max(faces), dice)}"
    return listed(plural_of_face(face, dice) for face in listed_faces(faces))


def single_die_name(faces: Faces, dice: DiceSet) -> str:
    """Name one die that shows any of these faces: "odd die", "5 or 6" or "1 to 5"."""
    if isinstance(faces, str):
        return "die" if faces == "all" else f"{faces} die"
    if _is_long_run(faces):
        return f"{dice.name_of(min(faces))} to {dice.name_of(max(faces))}"
    return listed(map(dice.name_of, listed_faces(faces)), "or")


def extreme_dice_name(extreme: ExtremeDice) -> str:
    """Name the dice at one end of a roll: "highest die" or "three lowest dice"."""
    if extreme.count == 1:
        return f"{extreme.end} die"
    return f"{spelled(extreme.count)} {extreme.end} dice"


def _is_long_run(faces: Roll) -> bool:
    """Tell whether the faces follow one another with no gap, and are too many to list."""
    span = max(faces) - min(faces) + 1
    return len(set(faces)) == span and span > _LONGEST_LISTED_RUN


def alike_groups_name(group_sizes: list[int], dice: DiceSet) -> str:
    """Name groups of alike dice, given from the largest down: "a pair" or "two different pairs"."""
    largest = group_sizes[0]
    if len(group_sizes) == 1:
        return _SINGLE_GROUP_NAMES.get(largest, f"{spelled(largest)} of a kind")
    if largest == group_sizes[-1]:
        short_names = {1: f"{word_for_a_face(dice)}s", 2: "pairs"}
        groups = short_names.get(largest, f"sets of {spelled(largest)} alike")
        return f"{spelled(len(group_sizes))} different {groups}"
    # Groups of unequal sizes read as "three of one number and two of another".
    first_face = f"one {word_for_a_face(dice)}"
    face_names = chain([first_face], _NAMES_OF_FURTHER_FACES, repeat("yet another"))
    return listed(
        f"{spelled(size)} of {face_name}"
        for size, face_name in zip(group_sizes, face_names, strict=False)
    )
