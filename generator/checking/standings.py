"""One game's cards, ranked. web/shared/ranking.js repeats it for the page."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from operator import attrgetter

from generator.checking.card_plan import CardPlan
from generator.checking.cards import Card, Doubt, PlayedGame
from generator.checking.finding_messages import explain
from generator.checking.judging import CardArithmetic, Finding
from generator.files.errors import quoted
from generator.game.headings import key_of
from generator.wording.numbers_and_lists import listed

_MERIT, _FINDINGS, _NAMED_WINNER = map(attrgetter, ("merit", "findings", "card.winner"))
_YES = {"x", "yes", "y", "true", "1", "1.0", "w", "won", "win", "winner", "*", "✓", "✔", "tie"}
_NO = {"", "no", "n", "false", "0", "0.0", "-", "l", "lost"}


class Apart(Enum):
    """Why a phone's card is ranked in its game alone, and not for the day."""

    EARLIER = "of an earlier day"
    ON_SCREEN = "played on screen"


@dataclass(slots=True, eq=False)
class Verdict:
    """A card, judged."""

    card: Card = field(repr=False)
    total: int
    merit: int
    findings: list[Finding]
    rankable: bool
    name: str
    """What all spellings of its player's name have in common."""
    rank: int | None = None
    apart: Apart | None = None

    @property
    def player(self) -> str:
        return self.card.player

    @property
    def game_id(self) -> str | None:
        return self.card.played.game_id

    @property
    def venue(self) -> str | None:
        return self.card.played.venue

    @property
    def source(self) -> str:
        layout = self.card.layout
        return layout.table.grid.name if layout else self.card.played.source.name

    @property
    def place(self) -> str:
        return self.card.place

    @property
    def remarks(self) -> Sequence[str]:
        return self.card.remarks

    @property
    def ok(self) -> bool:
        return not self.findings

    @property
    def corrected(self) -> bool:
        """Whether one of its figures was wrong."""
        return any(finding.kind != "winner" for finding in self.findings)


@dataclass(slots=True)
class Standings:
    played: PlayedGame
    cards: list[Verdict]
    """By rank, with those that cannot be ranked last."""
    winners: list[str]
    """Empty while the winner is open."""
    note: str | None = None
    doubt: Doubt | None = None
    """The one that holds up its winner."""

    @property
    def is_open(self) -> bool:
        return bool(self.doubt or not self.winners)


def all_judged(plan: CardPlan, cards: Sequence[Card]) -> list[Verdict]:
    """Once a card has reached the target, its game is over for everyone."""
    target = plan.rules.target
    over = {card.played for card in cards if target and _claimed(plan, card) >= target}
    return [judged(plan, card, bool(over) and card.played in over) for card in cards]


def _claimed(plan: CardPlan, card: Card) -> int:
    """The table stopped at what the paper said, right or wrong."""
    sums = (card.lines[0].cells[slot] for slot in (*plan.so_far, plan.total))
    return max(
        [CardArithmetic(plan, card).total, *(cell for cell in sums if isinstance(cell, int))]
    )


def judged(plan: CardPlan, card: Card, is_over: bool = False) -> Verdict:
    arithmetic = CardArithmetic(plan, card, is_over)
    for finding in arithmetic.findings:
        finding.message = explain(finding, arithmetic)
    total, name = arithmetic.total, key_of(card.player)
    return Verdict(
        card, total, plan.rules.merit(total), arithmetic.findings, arithmetic.rankable, name
    )


def rank(plan: CardPlan, verdicts: list[Verdict]) -> Standings:
    """Set each card's rank, and add a finding to any that is wrongly named as the winner."""
    ranked = sorted([v for v in verdicts if v.rankable], key=_MERIT, reverse=True)
    for place, verdict in enumerate(ranked):
        tied = place and verdict.total == ranked[place - 1].total
        verdict.rank = ranked[place - 1].rank if tied else place + 1
    leaders = [verdict for verdict in ranked if verdict.rank == 1]
    played, winners = verdicts[0].card.played, [verdict.player for verdict in leaders]
    if not any(map(_FINDINGS, verdicts)) and not any(map(_NAMED_WINNER, verdicts)):
        return Standings(played, ranked, winners)

    unranked = [verdict for verdict in verdicts if not verdict.rankable]
    named, strangers = _named_winners(verdicts)
    entry = next((verdict.card.winner for verdict in verdicts if verdict.card.winner), "")
    for verdict in named:
        if verdict.rank not in (1, None):
            message = (
                f"{verdict.player} is named as the winner with {verdict.total}, "
                f"but {names_of(leaders)} scored {leaders[0].total}."
            )
            written = verdict.card.winner or entry
            verdict.findings.append(
                Finding("winner", plan.game.say("winner"), written, message=message)
            )
    notes = [f"The winner is given as {quoted(name)}, who has no card here." for name in strangers]
    if (target := plan.rules.target) and max(verdict.total for verdict in verdicts) < target:
        notes.append(f"No card adds up to the target of {target:,}.")
    if reason := why_open(plan, ranked, unranked):
        notes.append(f"The winner is open{reason}")
    elif any(verdict.findings for verdict in verdicts):
        on_paper = named or _leaders_on_paper(plan, verdicts)
        if {*on_paper} != {*leaders}:
            result = "wins" if len(leaders) == 1 else "tie"
            notes.append(
                f"The correction changes the winner: {names_of(leaders)} {result} with "
                f"{leaders[0].total}, where the paper has {names_of(on_paper)}."
            )
    return Standings(played, ranked + unranked, [] if reason else winners, " ".join(notes) or None)


def why_open(plan: CardPlan, ranked: list[Verdict], unranked: list[Verdict]) -> str:
    """The end of a sentence, if one of these cards could still change which is best."""
    if contenders := [v for v in unranked if not ranked or _ceiling(plan, v) >= ranked[0].merit]:
        cards = "card" if len(contenders) == 1 else "cards"
        return f": the {cards} of {names_of(contenders)} cannot be ranked."
    if claimants := [v for v in ranked if v.findings and _joker_bonus_matters(plan, v, ranked)]:
        return f" until {plan.rows[plan.joker or 0].label} is settled for {names_of(claimants)}."
    return ""


def names_of(verdicts: list[Verdict]) -> str:
    others = [f"{len(verdicts) - 4:,} others"] if len(verdicts) > 5 else []
    return listed([*(verdict.player for verdict in verdicts[: 4 if others else 5]), *others])


def _leaders_on_paper(plan: CardPlan, verdicts: list[Verdict]) -> list[Verdict]:
    def written(verdict: Verdict) -> int:
        cells = (line.cells[plan.last] for line in verdict.card.lines)
        return next((cell for cell in cells if isinstance(cell, int)), verdict.total)

    top = max(map(written, verdicts), key=plan.rules.merit)
    return [verdict for verdict in verdicts if written(verdict) == top]


def _ceiling(plan: CardPlan, verdict: Verdict) -> int:
    """The merit if every doubtful box held its best, or if two were only swapped."""
    doubtful = [f for f in verdict.findings if f.slot in plan.categories or f.slot == plan.joker]
    return max(_merit_with(plan.rules.merit, doubtful, plan, verdict), verdict.merit)


def _merit_with(
    best: Callable[[int], int], found: list[Finding], plan: CardPlan, verdict: Verdict
) -> int:
    lines = [replace(line, cells=list(line.cells)) for line in verdict.card.lines]
    for finding in found:
        lines[finding.line].cells[finding.slot] = max(plan.rows[finding.slot].values, key=best)
    return plan.rules.merit(CardArithmetic(plan, replace(verdict.card, lines=lines)).total)


def _joker_bonus_matters(plan: CardPlan, verdict: Verdict, ranked: list[Verdict]) -> bool:
    """An illegal one counts as 0, but a check mark or a 1 there probably means a real bonus."""
    unclear = [finding for finding in verdict.findings if finding.slot == plan.joker]
    if not unclear or len(ranked) == 1:
        return False
    rival = ranked[verdict is ranked[0]].merit
    low, high = sorted([verdict.merit, _merit_with(abs, unclear, plan, verdict)])
    return low < high and low <= rival <= high


def _named_winners(verdicts: list[Verdict]) -> tuple[list[Verdict], list[str]]:
    """The cards named by a mark or by name, and any names that no card has."""
    entries = [verdict.card.winner.casefold() for verdict in verdicts]
    if not any(entries):
        return [], []
    best_last = sorted(verdicts, key=lambda verdict: verdict.rank or 0)[::-1]
    by_name = {verdict.player.casefold(): verdict for verdict in best_last}
    # "X" on every card names the player X; on one card it is a mark.
    one_name = len({*entries}) == 1 and entries[0] in by_name
    named: dict[Verdict, None] = {}
    strangers: dict[str, None] = {}
    for verdict, entry in zip(verdicts, entries, strict=True):
        if entry in _YES | _NO and not one_name:
            named |= {verdict: None} if entry in _YES else {}
            continue
        parts = entry.replace(" and ", ",").replace("&", ",").replace("/", ",").split(",")
        for name in [entry] if entry in by_name else map(str.strip, parts):
            if name not in by_name:
                strangers[verdict.card.winner] = None
                continue
            # Of two players with one name, the better is meant unless the name is on a card.
            is_exact = name == verdict.player.casefold() and not one_name
            named[verdict if is_exact else by_name[name]] = None
    return list(named), list(strangers)[:3]
