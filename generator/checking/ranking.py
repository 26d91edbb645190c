"""Ranks one game's cards and names its winners. web/shared/ranking.js repeats it for the page."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter

from generator.checking.card_plan import CardPlan
from generator.checking.cards import PlayedGame
from generator.checking.doubt import Doubt
from generator.checking.findings import Finding
from generator.checking.named_winners import read_winner_boxes
from generator.checking.open_results import contest_among, why_open
from generator.checking.verdicts import Verdict, names_of
from generator.files.message_words import quoted

_MERIT = attrgetter("merit")
_MOST_UNKNOWN_WINNERS_NOTED = 3
"""Every card of a large game might name a different stranger, and each gets a sentence."""


@dataclass(slots=True)
class Standings:
    """Holds the cards of one game in order of rank, and says who won."""

    played: PlayedGame
    cards: list[Verdict]
    """The winners come first. After them, the cards that cannot be ranked come last."""
    winners: list[str]
    """This is empty while the winner is open."""
    note: str | None = None
    doubt: Doubt | None = None
    """This doubt keeps the winner open."""
    contenders: Sequence[Verdict] = ()
    """The totals of these cards are uncertain enough to change who won."""

    @property
    def is_open(self) -> bool:
        """Tell whether the game's winner is still to be settled."""
        return self.doubt is not None or not self.winners


def rank_game(plan: CardPlan, verdicts: list[Verdict]) -> Standings:
    """Return one game's standings.

    This also sets each card's rank, and adds a finding to any that is wrongly named as the winner.
    """
    played = verdicts[0].card.played
    ranked = _assign_ranks(verdicts)
    leaders = [verdict for verdict in ranked if verdict.rank == 1]
    winners = [verdict.player for verdict in leaders]
    if _has_nothing_to_note(verdicts):
        return Standings(played, ranked, winners)

    named = read_winner_boxes(verdicts)
    _add_wrong_winner_findings(plan, verdicts, named.cards, leaders)
    notes = [
        f"The winner is given as {quoted(name)}, who has no card here."
        for name in named.unknown_names[:_MOST_UNKNOWN_WINNERS_NOTED]
    ]
    target = plan.rules.target
    if target and all(verdict.total < target for verdict in verdicts):
        notes.append(f"No card adds up to the target of {target:,}.")

    unranked = [verdict for verdict in verdicts if not verdict.rankable]
    cards = ranked + unranked
    contest = contest_among(verdicts)
    if contest.contenders:
        notes.append(f"The winner is open{why_open(plan, contest.contenders)}")
        winners = []
    elif contest.leaders[0].rank is None:
        [winner] = contest.leaders
        notes.append(f"{winner.player} wins, whatever the faulty boxes on that card should hold.")
        winners = [winner.player]
        cards.sort(key=lambda verdict: verdict is not winner)
    elif any(verdict.findings for verdict in verdicts):
        leaders_on_paper = named.cards or _leaders_by_written_total(plan, verdicts)
        if set(leaders_on_paper) != set(leaders):
            notes.append(_changed_winner_note(leaders, leaders_on_paper))
    note = " ".join(notes) or None
    return Standings(played, cards, winners, note, contenders=contest.contenders)


def _assign_ranks(verdicts: list[Verdict]) -> list[Verdict]:
    """Rank the cards that can be ranked, and return them best first. Equal totals share a rank."""
    ranked = [verdict for verdict in verdicts if verdict.rankable]
    ranked.sort(key=_MERIT, reverse=True)
    previous = None
    for place, verdict in enumerate(ranked, 1):
        if previous is not None and verdict.total == previous.total:
            verdict.rank = previous.rank
        else:
            verdict.rank = place
        previous = verdict
    return ranked


def _has_nothing_to_note(verdicts: list[Verdict]) -> bool:
    """Tell whether no card has a finding, is uncertain or names a winner, as in most games."""
    for verdict in verdicts:
        if verdict.findings or verdict.merits or verdict.card.winner:
            return False
    return True


def _add_wrong_winner_findings(
    plan: CardPlan, verdicts: list[Verdict], named_cards: list[Verdict], leaders: list[Verdict]
) -> None:
    """Add a finding to each of the cards named as the winner that is ranked below the leaders."""
    losers = [verdict for verdict in named_cards if verdict.rank not in (1, None)]
    if not losers:
        return
    first_entry = next(verdict.card.winner for verdict in verdicts if verdict.card.winner)
    for verdict in losers:
        message = (
            f"{verdict.player} is named as the winner with {verdict.total}, "
            f"but {names_of(leaders)} scored {leaders[0].total}."
        )
        # The name may be written on another player's card.
        written = verdict.card.winner or first_entry
        finding = Finding("winner", plan.game.say("winner"), written, message=message)
        verdict.findings.append(finding)


def _leaders_by_written_total(plan: CardPlan, verdicts: list[Verdict]) -> list[Verdict]:
    """Return the cards that would lead if every total were taken as it is written."""
    written_totals = {verdict: _written_total(plan, verdict) for verdict in verdicts}
    best_total = max(written_totals.values(), key=plan.rules.merit)
    return [verdict for verdict, total in written_totals.items() if total == best_total]


def _written_total(plan: CardPlan, verdict: Verdict) -> int:
    """Return the total that is written on a card, or its true total if none is."""
    for column in verdict.card.columns:
        written = column.cells[plan.card_total_slot]
        if isinstance(written, int):
            return written
    return verdict.total


def _changed_winner_note(leaders: list[Verdict], leaders_on_paper: list[Verdict]) -> str:
    verb = "wins" if len(leaders) == 1 else "tie"
    return (
        f"The correction changes the winner: {names_of(leaders)} {verb} with "
        f"{leaders[0].total}, where the paper has {names_of(leaders_on_paper)}."
    )
