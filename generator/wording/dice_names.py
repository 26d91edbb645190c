"""What to call some dice."""

from generator.rules.dice import Roll
from generator.rules.faces import Faces, listed_faces
from generator.wording.numbers_and_lists import listed, spelled

_MOST_LISTED = 4


def plural_dice_name(faces: Faces) -> str:
    if isinstance(faces, str):
        return "dice" if faces == "all" else f"{faces} dice"
    if ends := _long_run(faces):
        return f"{ends[0]}s to {ends[1]}s"
    return listed(f"{face}s" for face in listed_faces(faces))


def single_die_name(faces: Faces) -> str:
    if isinstance(faces, str):
        return "die" if faces == "all" else f"{faces} die"
    if ends := _long_run(faces):
        return f"{ends[0]} to {ends[1]}"
    return listed(listed_faces(faces), "or")


def _long_run(faces: Roll) -> tuple[int, int] | None:
    """The ends of faces that follow one another and are too many to list."""
    low, high = min(faces), max(faces)
    return (low, high) if len(set(faces)) == high - low + 1 > _MOST_LISTED else None


def face_with_article(face: int) -> str:
    return f"an {face}" if face in (8, 11, 18) else f"a {face}"


def alike_groups_name(groups: list[int]) -> str:
    """For groups of alike dice, the largest first."""
    size, number = groups[0], len(groups)
    if number == 1:
        return {1: "one die", 2: "a pair"}.get(size) or f"{spelled(size)} of a kind"
    if size == groups[-1]:
        sets = {1: "numbers", 2: "pairs"}.get(size) or f"sets of {spelled(size)} alike"
        return f"{spelled(number)} different {sets}"
    others = ["one number", "another", "a third", "a fourth", *["yet another"] * number]
    return listed(f"{spelled(n)} of {x}" for n, x in zip(groups, others, strict=False))
