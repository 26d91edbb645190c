"""The cards in some files."""

from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path

from generator.checking.cards import Card
from generator.checking.form import Form
from generator.checking.reading.context import Context, shipped_games
from generator.checking.reading.grids import NotATableError, read_grids
from generator.checking.reading.headings import Headings
from generator.checking.reading.layouts import Layout
from generator.files.errors import ScorepadError, quoted
from generator.files.shipped import is_litter
from generator.wording.numbers_and_lists import counted, listed

_MOST_NOTES = 12


def read_cards(
    form: Form, paths: Iterable[Path], mapping: Mapping[str, str], may_be_empty: bool = False
) -> tuple[list[Card], list[str]]:
    """The cards, and notes on what was left unread."""
    context = Context(form, mapping)
    cards: list[Card] = []
    paths = list(dict.fromkeys(paths))
    # *.xlsx also matches what lies beside the files.
    for path in [path for path in paths if not is_litter(path)] or paths:
        grids = read_grids(path)
        context.notes += [f"{grid.file}: {grid.note}" for grid in grids if grid.note]
        layouts = [Layout(grid, context.headings) for grid in grids]
        if not any(layout.has_cards for layout in layouts):
            raise _no_headings(path, layouts, context)
        before = len(cards)
        has_this_game = any(layout.is_complete for layout in layouts)
        for layout in layouts:
            beside_it = has_this_game and not layout.is_complete and any(layout.cells)
            if beside_it and (fits := context.other_games({*layout.cells})):
                context.notes.append(f"{layout.name}: Skipped. {fits}")
            elif layout.has_cards:
                cards += layout.cards(context)
            elif any(layout.cells):
                context.notes.append(f"{layout.name}: Skipped, as it has no headings of this game.")
        if len(cards) == before:
            context.notes.append(f"{path}: There are no cards under its headings.")
    if not cards and not may_be_empty:
        raise ScorepadError(f"{context.notes[-1]} Enter some scores, then check it again.")
    return cards, _notes(context, _skip_uncalculated_sums(form, cards)) + _merged(context, cards)


def holds_cards(path: Path, form: Form, mapping: Mapping[str, str]) -> bool:
    """Whether a file has the headings of this game or a shipped one. A damaged table may."""
    known = [Headings(form, mapping), *(Headings(Form(game), {}) for game in shipped_games())]
    try:
        return any(
            Layout(grid, headings).has_cards for headings in known for grid in read_grids(path)
        )
    except ScorepadError as error:
        return not isinstance(error, NotATableError)


def _skip_uncalculated_sums(form: Form, cards: list[Card]) -> int:
    """Nobody added these up by hand, so there is nothing to judge."""
    sums = [
        slot for slot, row in enumerate(form.rows) if row.kind in ("subtotal", "bonus", "total")
    ]
    skipped = 0
    for card in cards:
        for slot in sums:
            if isinstance(cell := card.cells[slot], str) and cell.startswith("="):
                card.cells[slot] = None
                skipped += 1
    return skipped


def _notes(context: Context, formulas: int) -> list[str]:
    notes = context.notes[:_MOST_NOTES]
    if len(context.notes) > len(notes):
        notes.append(f"And {counted(len(context.notes) - len(notes), 'more note')} like these.")
    if ignored := list(context.ignored):
        names = ignored[:_MOST_NOTES] + ["others"] * (len(ignored) > _MOST_NOTES)
        notes.append(
            f'Ignored {listed(names)}. If a heading is a row, say so: --map "HEADING=Row".'
        )
    if formulas:
        notes.append(
            f"Not judged: {counted(formulas, 'sum')} written as a formula with no saved result. "
            "Open the file in a spreadsheet and save it."
        )
    unseen = context.headings.unseen.values()
    return notes + [f"--map: No heading is called {quoted(heading)}." for heading in unseen]


def _merged(context: Context, cards: list[Card]) -> list[str]:
    """Signs that the cards of separate games are being ranked together."""
    signs = [f"{name}: Its headings come again further on" for name in context.repeats_headings]
    names = Counter((card.source, card.game_id, card.player) for card in cards)
    if twice := next((key for key, count in names.items() if count > 1), None):
        source, game_id, player = twice
        game = f"game {game_id}" if game_id else "one game"
        signs.append(f"{source.name}: {quoted(player)} has more than one card in {game}")
    mend = "If those are separate games, give each its own game number or worksheet."
    return [f"{sign}. {mend}" for sign in signs[:_MOST_NOTES]]


def _no_headings(path: Path, layouts: list[Layout], context: Context) -> ScorepadError:
    game = context.form.game
    cells = list(dict.fromkeys(cell for layout in layouts for cell in layout.cells if cell.strip()))
    name = layouts[0].name if len(layouts) == 1 else path
    if not cells:
        return ScorepadError(f"{name}: It is empty. It needs a line of headings and some cards.")
    mend = context.other_games(cells) or (
        f"It needs headings for {listed(game.categories)}; name others with "
        f'--map "HEADING={game.categories[0]}".'
    )
    return ScorepadError(
        f"{name}: The categories of {game.name} are missing from its headings. {mend}"
    )
