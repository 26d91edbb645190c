"""A table's lines gathered into cards, each with a name."""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from generator.checking.cards import Card, PlayedGame, name_key, read_name
from generator.checking.form import Form
from generator.checking.reading.account import Account
from generator.checking.reading.lines import Entry, Lines
from generator.wording.numbers_and_lists import capitalized

Gathered = list[tuple[Card, list[Entry]]]


def gather(entries: Iterable[Entry], form: Form) -> Gathered:
    if not form.rules.has_columns:
        return [(Card(e.played, e.player, [e.line], e.winner), [e]) for e in entries]
    gathered, columns = [], range(len(form.rules.columns))
    for own in _by_card(entries):
        first = next(iter(own.values()))
        lines = [own[n].line if n in own else form.blank_line() for n in columns]
        winner = next((entry.winner for entry in own.values() if entry.winner), "")
        if first.player or any(any(line.cells) for line in lines):  # or else the place was unused
            gathered.append((Card(first.played, first.player, lines, winner), [*own.values()]))
    return gathered


def _by_card(entries: Iterable[Entry]) -> list[dict[int, Entry]]:
    """A blank name beside a column that the card above still lacks belongs to that card."""
    cards: list[dict[int, Entry]] = []
    latest: dict[tuple[PlayedGame, str], dict[int, Entry]] = {}
    own: dict[int, Entry] = {}
    for entry in entries:
        key = entry.played, name_key(entry.player)
        if entry.player:
            own = latest.get(key, {})
        if not own or entry.column in own or next(iter(own.values())).played != entry.played:
            own = latest[key] = {}
            cards.append(own)
        own[entry.column] = entry
    return cards


def name_the_nameless(gathered: Gathered, lines: Lines, account: Account) -> None:
    """Where one player's games stand side by side, the name is written once, or not at all."""
    cards, has_names = [card for card, _ in gathered], "player" in lines.fields
    if all(card.player for card in cards):
        return
    sizes, owner = Counter(card.played for card in cards), _owner(lines, account)
    nameless: dict[Card, str] = {}
    for index, (card, entries) in enumerate(gathered):
        if card.player:
            continue
        nearby = [other.played for other in cards[max(index - 2, 0) : index + 2]]
        games_change = all(a != b for a, b in pairwise(nearby))
        if has_names and games_change and index and cards[index - 1] not in nameless:
            card.player = cards[index - 1].player
        elif not has_names and sizes[card.played] == 1 and (owner or any(card.played[1:])):
            card.player = owner or account.form.game.say("player")
        else:
            nameless[card] = lines.source.line(entries[0].position)
            card.player = capitalized(nameless[card])
    if has_names:
        for card, place in nameless.items():
            message = "This card has no name. Write the player's name."
            account.doubt(lines.source, place, message, card)
    elif nameless:
        these = "This card has" if len(nameless) == 1 else f"{len(nameless):,} cards have"
        message = f'{these} no name. Add a Player heading, or name it: --map "HEADING=Player".'
        account.doubt(lines.source, next(iter(nameless.values())), message, *nameless)


def _owner(lines: Lines, account: Account) -> str:
    """The name in a cell such as "Name: Ana", among the headings or before them."""
    table = lines.table
    above = [text for at, texts in table.records if at < table.at for text in texts]
    for text in [*table.header, *above]:
        label, _, name = text.partition(":")
        if name.strip() and account.headings.meaning(label) == "player":
            return read_name(name)
    return ""
