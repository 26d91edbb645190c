"""Some rules are only printed, so the figures of a game leave them out."""

from generator.game.game import Game


def uncounted_rules_notice(game: Game) -> str | None:
    """Return a sentence to show beside a game's figures, or None if it needs none."""
    printed_only = {"house rules": game.as_written.notes, "own steps": game.as_written.steps}
    kinds = [kind for kind, texts in printed_only.items() if texts]
    if not kinds or game.why_unplayable:
        return None
    return (
        f"These figures do not count {game.name}’s {' or '.join(kinds)}, which are only printed. "
        "If those change how the dice are kept or scored, real games will differ."
    )
