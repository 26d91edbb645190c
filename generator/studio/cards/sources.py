"""Finds the game and the event of a desk, and lists those that can be chosen."""

from pathlib import Path
from typing import Any, NamedTuple

from generator.event.event import Event
from generator.event.loading import load_event
from generator.files.digests import digest_at
from generator.files.errors import ScorepadError
from generator.files.shipped import SHIPPED_DATA, is_shipped, stem_of
from generator.game.game import Game
from generator.game.loading import load_game
from generator.studio.cards.desk import Desk, DeskChoice
from generator.studio.drafts import text_on_disk
from generator.studio.offered_files import OfferedFiles
from generator.studio.paths import canonical_name, is_markdown
from generator.studio.snapshot import Snapshot
from generator.studio.stored_state import read_stored_state


class FaultySourceError(ScorepadError):
    """The saved game or event does not load."""

    def __init__(self, path: Path, noun: str) -> None:
        super().__init__(
            f"The cards cannot be checked while the {noun} has an error. "
            "Open it, mend that, and save it. Your files and decisions are kept."
        )
        self.path = path


class Rules(NamedTuple):
    """Holds the saved game by which cards are checked, and the event that they belong to."""

    game: Game
    event: Event | None


class Sources(NamedTuple):
    """Holds the files of a desk's game and event."""

    game: Path
    event: Path | None

    def load(self) -> Rules:
        """Load both as they are saved, since that is what the paper was printed from."""
        try:
            game = load_game(self.game)
        except ScorepadError:
            raise FaultySourceError(self.game, "game") from None
        if self.event is None:
            return Rules(game, None)
        try:
            return Rules(game, load_event(self.event))
        except ScorepadError:
            raise FaultySourceError(self.event, "event") from None

    def notices(self, rules: Rules) -> list[str]:
        """Say which rules are used, wherever the person may expect others."""
        game, event = rules
        notices = []
        if _has_unsaved_changes(self.game):
            notices.append(
                f"{game.name} has changes that are not saved. The cards are checked by its saved "
                f"rules, whose code is {game.code}."
            )
        if event and self.event and _has_unsaved_changes(self.event):
            notices.append(
                f"{event.keys.name} has changes that are not saved. The cards are checked by its "
                f"saved venues and rules, whose code is {game.code}."
            )
        if event and all(played.code != game.code for played in event.games):
            notices.append(
                f"As it is saved, {event.keys.name} has no game with these rules of {game.name}, "
                f"whose code is {game.code}."
            )
        return notices


def lasting_name(path: Path | str) -> str:
    """Return a name for a file that stays when Scorepad is upgraded, or the folder is moved.

    A shipped file shares it with the user's own copy, which takes its place once it is edited.
    """
    path = Path(path)
    if is_shipped(path):
        return f"{path.resolve().parent.name}/{path.name}"
    return Path(canonical_name(path)).as_posix()


def find_sources(choice: DeskChoice, offered: OfferedFiles) -> Sources:
    """Return the files of a desk, or raise an error unless the studio offers them."""
    if choice.event is None:
        return Sources(offered.snapshot_of(_name_now(choice.game)).main_file, None)
    event = offered.snapshot_of(_name_now(choice.event))
    saved_event = Snapshot(event.main_file, {})
    for path in (*saved_event.chapter_files.values(), *event.chapter_files.values()):
        if stem_of(path) == choice.game and not is_markdown(path):
            return Sources(path, event.main_file)
    # The event has been edited, and no longer has this game.
    for file in offered.describe_all():
        if stem_of(Path(file["path"])) == choice.game and not file["isEvent"]:
            return Sources(Path(file["path"]), event.main_file)
    raise ScorepadError(
        f"The game {choice.game} is no longer in the studio's folder. Your files and decisions are "
        "kept: choose another game, and copy them there."
    )


def stamp_of_sources(sources: Sources) -> str:
    """Return a value that differs when either file is saved, or gains or loses a draft."""
    return str([(digest_at(path), _has_unsaved_changes(path)) for path in sources if path])


def describe_choices(listed: list[dict[str, Any]], in_use: list[Desk]) -> list[dict[str, Any]]:
    """Describe each event's games, each game alone, and any other desk that still holds cards."""
    labels = {lasting_name(file["path"]): file["label"] for file in listed}

    # At an event, a desk knows its game only by the stem.
    game_names = {file["stem"]: file["label"] for file in listed if not file["isEvent"]}
    labels = game_names | labels

    def label_of(*names: str | None) -> str:
        return ": ".join(labels.get(name, Path(name).stem) for name in names if name)

    entries: dict[DeskChoice, dict[str, str]] = {}
    for file in listed:
        name = lasting_name(file["path"])
        for game in file["games"]:
            choice = DeskChoice(game=stem_of(Path(game)), event=name)
            entries[choice] = {"group": "At an event", "label": label_of(name, lasting_name(game))}
    for file in listed:
        name = lasting_name(file["path"])
        if not file["isEvent"]:
            entries[DeskChoice(game=name)] = {"group": "A game alone", "label": label_of(name)}
    for desk in in_use:
        label = label_of(desk.choice.event, desk.choice.game)
        entries.setdefault(desk.choice, {"group": "Kept from before", "label": label})
    return [{"choice": choice.model_dump(), **entry} for choice, entry in entries.items()]


def _name_now(name: str) -> str:
    """Return the studio's name for the file that a lasting name stands for today."""
    shipped = SHIPPED_DATA / name
    is_only_shipped = not Path(name).exists() and is_shipped(shipped) and shipped.exists()
    return canonical_name(shipped if is_only_shipped else name)


def _has_unsaved_changes(path: Path) -> bool:
    draft = read_stored_state().drafts.get(str(path))
    return draft is not None and draft.text != text_on_disk(path)
