"""A layout's lines in turn: each is a card's, or is set aside and may title those after it."""

from collections.abc import Sequence
from itertools import pairwise
from operator import contains, itemgetter
from typing import NamedTuple

from generator.checking import game_facts as facts
from generator.checking.cards import Card, CardColumn, GapBeforeCard, PlayedGame
from generator.checking.cell_text import is_figure, read_cell, read_name
from generator.checking.layout import GAME_FACTS, TableLayout, TableLine
from generator.checking.proposal import SetAsideLine, WhySetAside
from generator.checking.reading.headings import Headings, printed_code
from generator.checking.reading.lines_set_aside import LIKE_A_SUMMARY, SUMMARY, why_no_card
from generator.checking.reading.other_games import require_code
from generator.checking.reading.refusals import shifted_line

_LONGEST_FACT = 4
"""In words. More make a sentence, which names no game."""


class Reader(NamedTuple):
    """What the game, the event and --map give to every step."""

    headings: Headings
    venues: facts.Venues


class Under(NamedTuple):
    """What holds for the cards that follow."""

    played: PlayedGame
    titles: tuple[str, ...] = ()
    gap: GapBeforeCard = GapBeforeCard.NOTHING


def read_lines(
    layout: TableLayout, under: Under, reader: Reader
) -> tuple[list[Card], list[SetAsideLine]]:
    """A card for each line, which in a game with columns is only one of them."""
    table, headings, fields = layout.table, reader.headings, layout.field_by_role
    plan, header = headings.plan, table.header
    # What the table lacks is read from an empty cell, added after the last.
    padding = ("",) * (max(layout.roles) + 2)
    pick_cells = itemgetter(*(fields.get(slot, -1) for slot in range(len(plan.rows))))
    pick_texts = itemgetter(*(fields.get(r, -1) for r in ("player", "surname", "winner", "code")))
    pick_scores = itemgetter(*plan.category_slots, plan.total_slot)
    played, titles, gap = opening = _opening(layout, under, reader)
    before, codes, no_names = header.position, {""}, {"", header.text(fields.get("player"))}
    cards, asides = list[Card](), list[SetAsideLine]()
    for record in table.records:
        texts = (*record.texts, *(padding[len(record.texts) :] or ("",)))
        line = CardColumn([*map(read_cell, pick_cells(texts))], layout, record)
        name, surname, winner, code = pick_texts(texts)
        name = read_name(f"{name} {surname}") if facts.is_written(name) else ""
        if record.position > before + 1 and gap is GapBeforeCard.NOTHING and not record.pieces:
            gap = GapBeforeCard.EMPTY_LINE
        is_below, before = record.position > header.position, max(before, record.position)
        # Nearly every line is a name and legal scores, and needs no closer look.
        is_legal = all(map(contains, plan.legal_scores, pick_scores(line.cells)))
        is_plain = (
            is_legal and is_below and name not in no_names and not LIKE_A_SUMMARY.fullmatch(name)
        )
        is_plain = is_plain and not headings.mapped
        if why := None if is_plain else why_no_card(line, name, layout, headings, gap):
            if is_below:
                after = _after(Under(played, titles, gap), why, record, layout, reader)
                played, titles, gap = after._replace(titles=_with_free(after, opening))
            asides.append(SetAsideLine(why, Card(played, name, [line])))
            continue
        if not (is_legal or record.pieces) and is_figure(record.text(len(header.texts))):
            raise shifted_line(table, record)
        played = _with_facts(played, texts, layout, reader.venues)
        if code not in codes and code.strip():
            require_code(
                read_name(code), plan.game, f"{table.grid.name}, {table.name_place([record])}"
            )
            codes.add(code)
        cards.append(Card(played, name, [line], winner and read_name(winner), titles, gap))
        gap = GapBeforeCard.NOTHING
    return cards, asides


def _opening(layout: TableLayout, under: Under, reader: Reader) -> Under:
    """What the words among the headings say, and the lines before them."""
    header, played, meaning = layout.table.header, under.played, reader.headings.meaning
    lines = [record.texts for record in layout.table.records if record.position < header.position]
    for texts in [header.texts, *lines]:
        played = _titled(played, texts, layout, reader)
    # Over a pad, a title's first cell stands among the headings, whatever is beside it.
    first = min(n for n, role in layout.roles.items() if reader.headings.is_category(role))
    above = {*range(first if layout.table.is_turned else 0)} - layout.used_fields
    unlabeled = (n for n in range(len(header.texts)) if layout.roles.get(n, "player") == "player")
    corner = [header.text(index) for index in sorted({*unlabeled, *above})]
    words = facts.words_in([text for texts in [*lines, corner] for text in texts])
    titles = tuple(word for word in words if ":" in word.rstrip(":") or meaning(word) is None)
    return Under(played, titles or under.titles, under.gap)


def _after(
    under: Under, why: WhySetAside, record: TableLine, layout: TableLayout, reader: Reader
) -> Under:
    """A line that is no card may still say which game comes next."""
    (played, titles, gap), words = under, facts.words_in(record.texts)
    if why is WhySetAside.HEADINGS:
        return Under(_titled(played, words, layout, reader), titles, GapBeforeCard.HEADINGS)
    if why is WhySetAside.TITLE:
        # "Game 2" replaces "Game 1", but not words such as "Practice" above them both.
        is_plain = facts.is_title(" ".join(words))
        titles = (*(title for title in titles if is_plain and not facts.is_title(title)), *words)
        played = _titled(played, words, layout, reader)
        if is_plain or played != under.played:
            return Under(played, titles, gap)
    # A sentence or a summary's label names no game, and a merged cell names at most one fact.
    texts = [record.text(index) for index in range(max(layout.roles) + 1)]
    texts = ["" if len(t.split()) > _LONGEST_FACT or SUMMARY.fullmatch(t) else t for t in texts]
    if len(words) == 1:
        texts = [text if text != left else "" for left, text in pairwise(["", *texts])]
    return Under(_with_facts(played, texts, layout, reader.venues), titles, gap)


def _with_free(under: Under, opening: Under) -> tuple[str, ...]:
    """Words over the whole table hold for all its cards, unless they named an earlier game."""
    over_all = (title for title in opening.titles if not facts.is_title(title))
    return tuple(dict.fromkeys([*over_all, *under.titles]))


def _with_facts(
    played: PlayedGame, texts: Sequence[str], layout: TableLayout, venues: facts.Venues
) -> PlayedGame:
    for index, fact in layout.game_fact_fields:
        if fact == "title":
            played = facts.with_title_facts(played, texts[index], venues)
        elif texts[index] != getattr(played, fact):
            played = facts.written(played, fact, texts[index])
    return played


def _titled(
    played: PlayedGame, texts: Sequence[str], layout: TableLayout, reader: Reader
) -> PlayedGame:
    meaning, words = reader.headings.meaning, facts.words_in(texts)
    for code in printed_code().findall(" ".join(words)):
        require_code(code, reader.headings.plan.game, layout.table.grid.name)
    # "Game" and "4" may stand in two cells.
    pairs = [(a, b) for a, b in pairwise(words) if meaning(a) in GAME_FACTS and meaning(b) is None]
    for title in [*(w for w in words if not isinstance(meaning(w), int)), *map(" ".join, pairs)]:
        played = facts.with_title_facts(played, title, reader.venues)
    return played
