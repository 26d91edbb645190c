"""Labels the games and events on offer, so that two of one name can be told apart."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from generator.files.errors import ScorepadError
from generator.game.loading import load_game
from generator.wording.numbers_and_lists import counted

ListedFile = dict[str, Any]


def labels_for(files: Sequence[ListedFile]) -> list[str]:
    """Return each file's name, with as little after it as makes it differ from the others."""

    def owner(file: ListedFile) -> str:
        """Return the event in whose own folder a game is, or "yours" if it is not shipped."""
        folders = Path(file["path"]).parents
        for event in files:
            if event["isEvent"] and Path(event["path"]).with_suffix("") in folders:
                return f"for {event['name']}"
        return "" if file["isShipped"] else "yours"

    differences: list[Callable[[ListedFile], str]] = [
        owner,
        _turns,
        lambda file: file["stem"],
        lambda file: file["path"],
    ]
    remarks: list[list[str]] = [[] for _ in files]
    for difference in differences:
        for positions in _alike_positions(files, remarks):
            found = [difference(files[position]) for position in positions]
            if len(set(found)) == 1:
                continue
            for position, remark in zip(positions, found, strict=True):
                if remark:
                    remarks[position].append(remark)
    return [
        f"{file['name']} ({', '.join(own_remarks)})" if own_remarks else file["name"]
        for file, own_remarks in zip(files, remarks, strict=True)
    ]


def _alike_positions(files: Sequence[ListedFile], remarks: list[list[str]]) -> list[list[int]]:
    """Return the positions of each group of games, or of events, whose labels are still alike."""
    groups = defaultdict(list)
    for position, file in enumerate(files):
        groups[file["isEvent"], file["name"].casefold(), *remarks[position]].append(position)
    return [positions for positions in groups.values() if len(positions) > 1]


def _turns(file: ListedFile) -> str:
    """Return words such as "6 turns" for a saved game, or none if it cannot be loaded."""
    if file["isEvent"]:
        return ""
    try:
        return counted(load_game(Path(file["path"])).rules.turns, "turn")
    except ScorepadError:
        return ""
