"""Looks on the best cards' own lines for something that most cards lack, and may mean "void"."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence

from generator.checking.audit.answers import leave_out_cards
from generator.checking.audit.concerns import CardsByGame, Concern, grid_of, label, spots_of
from generator.checking.audit.doubtful_cards import CardsByTable
from generator.checking.audit.harmless_words import HarmlessWords
from generator.checking.audit.leftover_cells import Leftovers
from generator.checking.audit.look_alike_names import is_longer_form, parts_of
from generator.checking.audit.remarks import remarks_beside
from generator.checking.audit.singling_out import LONGEST_QUOTE, is_rare, singled_out
from generator.checking.cards import Card
from generator.checking.cell_names import CellPosition, cell_name
from generator.checking.game_facts import day_of, is_title
from generator.checking.verdicts import Verdict
from generator.files.grouping import grouped
from generator.files.message_words import quoted
from generator.game.name_matching import name_key

_MARK_ON_A_NAME = re.compile(
    r"[*?!†‡~^()\[\]{}]|\s[-–—/]+\s|^[-–—]|[-–—]$|[a-z] +[A-Z]{2,}\b|^[A-Z].* [a-z]+$"
)
"""This finds a star, a bracket, a dash that adds something, or an added word in another case."""
_SHORTEST_NAME = 2
"""A single letter begins too many names to be taken for the short form of one."""
_MOST_LEADERS_COMPARED = 50
"""No real game has more winners, and comparing them all with each other would be slow."""


def marks_on_cards(
    leaders: Sequence[Verdict],
    tables: CardsByTable,
    games: CardsByGame,
    leftovers: Leftovers,
    harmless: HarmlessWords,
) -> Iterator[Concern]:
    """Yield a concern for each remark, comment, color, title or name that singles out a leader."""
    leaders_by_table = grouped(leaders, lambda verdict: verdict.card.layout)
    every_card = [verdict for cards in tables.values() for verdict in cards]
    for field in leftovers.fields:
        if field.layout in leaders_by_table:
            yield from remarks_beside(field, leaders_by_table[field.layout], harmless)
    for layout, in_table in leaders_by_table.items():
        # A pad that holds a single card is compared with all the other cards.
        peers = tables[layout] if len(tables[layout]) > 1 else every_card
        yield from _comments(in_table, peers, harmless)
        yield from _colors(in_table, peers)
    # Nothing can be written on a phone's cards, and a phone keeps similar names apart.
    typed_leaders = [verdict for verdict in leaders if not verdict.card.played.export]
    yield from _words_in_place_of_sums(typed_leaders)
    yield from _marked_names(typed_leaders, every_card)
    yield from _odd_titles(typed_leaders, every_card, harmless)
    for played, in_game in grouped(typed_leaders, lambda verdict: verdict.card.played).items():
        yield from _similar_names(in_game, games[played])


def _comments(
    leaders: list[Verdict], peers: Sequence[Verdict], harmless: HarmlessWords
) -> Iterator[Concern]:
    grid = grid_of(leaders[0].card)
    if not grid.comments:
        return
    commented_count = sum(1 for verdict in peers if _spots_among(verdict.card, "comments"))
    if not (is_rare(commented_count, len(peers)) or len(peers) == 1):
        return
    for verdict in leaders:
        for spot in _spots_among(verdict.card, "comments"):
            if not harmless.only_repeats_cards(grid.comments[spot]):
                comment = quoted(grid.comments[spot], LONGEST_QUOTE)
                yield singled_out(
                    verdict, grid, spot, f"A comment on the best card says {comment}."
                )


def _spots_among(card: Card, kind: str) -> list[CellPosition]:
    """Return the cells on a card's lines that have a comment or a color, as `kind` says."""
    having: Collection[CellPosition] = getattr(grid_of(card), kind)
    return [cell.spot for cell in card.cells() if cell.spot in having] if having else []


def _colors(leaders: list[Verdict], peers: Sequence[Verdict]) -> Iterator[Concern]:
    """Yield a concern for each leader that has a color which most cards lack."""
    grid = grid_of(leaders[0].card)
    if not grid.colors:
        return
    places_by_color: dict[str, list[int]] = {}
    for place, verdict in enumerate(peers):
        colors = grid_of(verdict.card).colors
        for color in {colors[spot] for spot in _spots_among(verdict.card, "colors")}:
            places_by_color.setdefault(color, []).append(place)
    rare_colors = {
        color
        for color, places in places_by_color.items()
        if is_rare(len(places), len(peers)) and not _are_stripes(places, len(peers))
    }
    for verdict in leaders:
        spots = [s for s in _spots_among(verdict.card, "colors") if grid.colors[s] in rare_colors]
        if spots:
            what = "The best card has a color that most cards lack."
            yield singled_out(verdict, grid, spots[0], what)


def _are_stripes(places: list[int], card_count: int) -> bool:
    """Tell whether a color is on every other card, and on more than one."""
    return len(places) > 1 and places == list(range(places[0] % 2, card_count, 2))


def _words_in_place_of_sums(leaders: list[Verdict]) -> Iterator[Concern]:
    """Yield a concern for each leader that has a word where a total or a bonus belongs."""
    for verdict in leaders:
        for finding in verdict.findings:
            spot = verdict.card.columns[finding.column_index].spot(finding.slot)
            if spot is None or finding.expected is None:
                continue
            text = grid_of(verdict.card).text(*spot).strip()
            is_crossed_total = finding.kind == "total" and text in ("x", "X")
            if is_crossed_total or (isinstance(finding.written, str) and text[:1].isalpha()):
                what = f"The best card has {quoted(text)} for its {finding.field}."
                yield singled_out(verdict, grid_of(verdict.card), spot, what)


def _marked_names(leaders: list[Verdict], every_card: Sequence[Verdict]) -> Iterator[Concern]:
    marked = [verdict for verdict in leaders if _has_marked_name(verdict.card)]
    if not marked:
        return
    marked_count = sum(1 for verdict in every_card if _has_marked_name(verdict.card))
    if is_rare(marked_count, len(every_card)):
        for verdict in marked:
            what = "The name on the best card has a mark that most names lack."
            yield singled_out(
                verdict, grid_of(verdict.card), _spot_of(verdict.card, "player"), what
            )


def _has_marked_name(card: Card) -> bool:
    if card.is_nameless:
        return False
    has_symbol = any(unicodedata.category(letter) == "So" for letter in card.player)
    return has_symbol or bool(_MARK_ON_A_NAME.search(card.player))


def _odd_titles(
    leaders: list[Verdict], every_card: Sequence[Verdict], harmless: HarmlessWords
) -> Iterator[Concern]:
    """Yield a concern for each leader that stands under words, where most cards do not."""

    def words_over(card: Card) -> list[str]:
        played = card.played
        # A title that gave the date has been understood.
        texts = [title for title in card.titles if not (played.date and played.date in title)]
        texts += filter(None, [played.number, played.round, played.table])
        if played.date and not day_of(played.date):
            texts.append(played.date)
        worded = [text for text in texts if sum(map(str.isalpha, text)) > 1 and not is_title(text)]
        return [text for text in worded if not harmless.has_only_harmless_words(text)]

    titled = [verdict for verdict in leaders if words_over(verdict.card)]
    if not titled:
        return
    titled_count = sum(1 for verdict in every_card if words_over(verdict.card))
    if titled_count * 2 <= len(every_card):
        for verdict in titled[:_MOST_LEADERS_COMPARED]:
            card = verdict.card
            title = label(words_over(card)[-1])
            what = f"The best card stands under {title}, and most cards do not."
            concern = singled_out(verdict, grid_of(card), _spot_of(card, "number"), what)
            alike = [each.card for each in every_card if words_over(each.card) == words_over(card)]
            concern.place = card.place
            concern.options = [*concern.options, leave_out_cards(alike)]
            yield concern


def _similar_names(leaders: list[Verdict], game: list[Verdict]) -> Iterator[Concern]:
    """Yield a concern for each leader whose name is part of another in its game, or the reverse."""
    by_start = grouped(game, lambda verdict: name_key(verdict.player)[:_SHORTEST_NAME])
    by_word: dict[str, list[Verdict]] = {}
    for verdict in game:
        for word in parts_of(verdict.player).words:
            by_word.setdefault(word, []).append(verdict)
    for leader in leaders[:_MOST_LEADERS_COMPARED]:
        words = sorted(parts_of(leader.player).words)
        sharing_a_word = [other for word in words for other in by_word[word]]
        candidates = [*by_start[name_key(leader.player)[:_SHORTEST_NAME]], *sharing_a_word]
        others = [other for other in candidates if _may_be_one_player(leader.card, other.card)]
        if others:
            yield _about_similar_names(leader, others[0])


def _may_be_one_player(one: Card, other: Card) -> bool:
    if one.is_nameless or other.is_nameless:
        return False
    return is_longer_form(parts_of(one.player), parts_of(other.player), _SHORTEST_NAME)


def _about_similar_names(leader: Verdict, other: Verdict) -> Concern:
    names = f"{label(leader.player)} and {label(other.player)}"
    return Concern(
        topic="similar names",
        grid=grid_of(leader.card),
        place=cell_name(_spot_of(leader.card, "player")),
        question=f"{names} are in one game. Are they two players, or one whose card is in twice?",
        accepting=f"Count {names} as two players",
        options=[leave_out_cards([other.card]), leave_out_cards([leader.card])],
        spots=spots_of([leader.card, other.card]),
        unsure=[leader],
    )


def _spot_of(card: Card, role: str) -> CellPosition:
    """Return a card's cell under the heading with this role or, if it has none, its first."""
    assert card.layout is not None
    spot = card.layout.table.spot(card.records[0], card.layout.field_by_role.get(role))
    return spot or next(card.cells()).spot
