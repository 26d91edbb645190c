"""Words what `check --explain` prints: how each table of each file was read."""

from collections.abc import Iterable, Iterator

from generator.checking.audit.proof import AuditOutcome
from generator.checking.card_plan import CardPlan
from generator.checking.cards import Card
from generator.checking.cell_names import cell_name
from generator.checking.layout import CardTable, TableLayout
from generator.checking.notes import quoted_label
from generator.checking.proposal import Proposal, TableReading
from generator.checking.reading.refusals import role_in_words
from generator.files.grouping import grouped


def explain_reading(outcome: AuditOutcome, proposal: Proposal, plan: CardPlan) -> Iterator[str]:
    """Yield lines of text that give each table's shape, headings, skipped lines and games."""
    cards = [verdict.card for verdict in outcome.verdicts]
    cards_by_layout = grouped(cards, lambda card: card.layout)
    for part in proposal.tables:
        yield _describe_shape(part.layout.table)
        yield from _describe_headings(part.layout, plan)
        yield from _describe_lines_set_aside(part)
        yield from _describe_games(cards_by_layout.get(part.layout, ()))


def _describe_shape(table: CardTable) -> str:
    """Say whether each card of a table takes a row, a column or several of them."""
    line = "column" if table.is_turned else "row"
    has_several = any(len(record.pieces) > 1 for record in table.records)
    lines = f"several {line}s" if has_several else f"a {line}"
    return f"{table.grid.name}: {lines} for each card"


def _describe_headings(layout: TableLayout, plan: CardPlan) -> Iterator[str]:
    """Yield a line for each heading, with its cell and what it was taken to mean."""
    for index, role in layout.roles.items():
        cell = cell_name(layout.table.heading_spot(index))
        heading = quoted_label(layout.table.header.text(index))
        yield f"  {cell} {heading}: {role_in_words(role, plan)}"


def _describe_lines_set_aside(part: TableReading) -> Iterator[str]:
    """Yield a line for each row or column that was not read as a card, with the reason."""
    for aside in part.asides:
        label = f" ({quoted_label(aside.card.player)})" if aside.card.player else ""
        yield f"  {aside.card.place}{label}: set aside, {aside.why.value}"


def _describe_games(cards: Iterable[Card]) -> Iterator[str]:
    """Yield a line for each game, with its number, venue and so on, and its players."""
    for played, its_cards in grouped(cards, lambda card: card.played).items():
        facts = ", ".join(f"{fact} {text}" for fact, text in played.facts.items())
        title = f"game ({facts})" if facts else "game"
        players = ", ".join(card.player for card in its_cards)
        yield f"  {title}: {players}"
