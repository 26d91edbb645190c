"""These functions give English names to dice, such as "5s and 6s" or "a pair"."""

from itertools import chain, repeat

from generator.rules.dice import Roll
from generator.rules.faces import Faces, listed_faces
from generator.wording.numbers_and_lists import listed, spelled

# A longer run of faces is shorter to name by its ends, as in "1s to 5s".
_LONGEST_LISTED_RUN = 4
_FACES_SPOKEN_WITH_A_VOWEL_FIRST = (8, 11, 18)
_SINGLE_GROUP_NAMES = {1: "one die", 2: "a pair"}
_PLURAL_GROUP_NAMES = {1: "numbers", 2: "pairs"}
_NAMES_OF_DIFFERENT_FACES = ("one number", "another", "a third", "a fourth")


def plural_dice_name(faces: Faces) -> str:
    """Name all the dice that show these faces: "odd dice", "5s and 6s" or "1s to 5s"."""
    if isinstance(faces, str):
        return "dice" if faces == "all" else f"{faces} dice"
    if _is_long_run(faces):
        return f"{min(faces)}s to {max(faces)}s"
    return listed(f"{face}s" for face in listed_faces(faces))


def single_die_name(faces: Faces) -> str:
    """Name one die that shows any of these faces: "odd die", "5 or 6" or "1 to 5"."""
    if isinstance(faces, str):
        return "die" if faces == "all" else f"{faces} die"
    if _is_long_run(faces):
        return f"{min(faces)} to {max(faces)}"
    return listed(listed_faces(faces), "or")


def _is_long_run(faces: Roll) -> bool:
    """Tell whether the faces follow one another with no gap, and are too many to list."""
    span = max(faces) - min(faces) + 1
    return len(set(faces)) == span and span > _LONGEST_LISTED_RUN


def article_for_face(face: int) -> str:
    """Return "a" or "an", whichever goes before this number."""
    return "an" if face in _FACES_SPOKEN_WITH_A_VOWEL_FIRST else "a"


def alike_groups_name(group_sizes: list[int]) -> str:
    """Name groups of alike dice, given from the largest down: "a pair" or "two different pairs"."""
    largest = group_sizes[0]
    if len(group_sizes) == 1:
        return _SINGLE_GROUP_NAMES.get(largest, f"{spelled(largest)} of a kind")
    if largest == group_sizes[-1]:
        groups = _PLURAL_GROUP_NAMES.get(largest, f"sets of {spelled(largest)} alike")
        return f"{spelled(len(group_sizes))} different {groups}"
    # Groups of unequal sizes read as "three of one number and two of another".
    face_names = chain(_NAMES_OF_DIFFERENT_FACES, repeat("yet another"))
    return listed(
        f"{spelled(size)} of {face_name}"
        for size, face_name in zip(group_sizes, face_names, strict=False)
    )
