"""One game's cards, ranked. templates/web/shared/ranking.js repeats it for the page."""

from dataclasses import dataclass, field, replace

from generator.checking.cards import Source
from generator.checking.form import Form
from generator.checking.judging import Finding, Tally, Verdict
from generator.files.errors import quoted
from generator.wording.numbers_and_lists import listed

_YES = {"x", "yes", "y", "true", "1", "1.0", "w", "won", "win", "winner", "*", "✓", "✔", "tie"}
_NO = {"", "no", "n", "false", "0", "0.0", "-", "l", "lost"}


@dataclass(slots=True)
class Standings:
    source: Source = field(repr=False)
    game_id: str | None
    cards: list[Verdict]
    """By rank, with those that cannot be ranked last."""
    winners: list[str]
    """Empty while the winner is open."""
    note: str | None = None


def rank(form: Form, verdicts: list[Verdict]) -> Standings:
    """Set each card's rank, and add a finding to any that is wrongly named as the winner."""
    ranked = sorted([v for v in verdicts if v.rankable], key=lambda verdict: -verdict.merit)
    for place, verdict in enumerate(ranked):
        tied = place and verdict.total == ranked[place - 1].total
        verdict.rank = ranked[place - 1].rank if tied else place + 1
    leaders = [verdict for verdict in ranked if verdict.rank == 1]
    unranked = [verdict for verdict in verdicts if not verdict.rankable]
    named, strangers = _named_winners(verdicts)
    for verdict in named:
        if verdict.rank not in (1, None):
            message = (
                f"{verdict.player} is named as the winner with {verdict.total}, "
                f"but {_names(leaders)} scored {leaders[0].total}."
            )
            written = next(v.card.winner for v in [verdict, *verdicts] if v.card.winner)
            verdict.findings.append(
                Finding("winner", form.game.say("winner"), written, message=message)
            )

    notes = [f"The winner is given as {quoted(name)}, who has no card here." for name in strangers]
    contenders = [v for v in unranked if not leaders or _ceiling(form, v) >= leaders[0].merit]
    claimants = [v for v in ranked if _may_win_by_joker_bonus(form, v, leaders)]
    if contenders:
        cards = "card" if len(contenders) == 1 else "cards"
        notes.append(f"The winner is open: the {cards} of {_names(contenders)} cannot be ranked.")
    elif claimants:
        row = form.rows[form.joker or 0].label
        notes.append(f"The winner is open until {row} is settled for {_names(claimants)}.")
    elif any(verdict.findings for verdict in verdicts):
        on_paper = named or _leaders_on_paper(form, verdicts)
        if {*map(id, on_paper)} != {*map(id, leaders)}:
            result = "wins" if len(leaders) == 1 else "tie"
            notes.append(
                f"The correction changes the winner: {_names(leaders)} {result} with "
                f"{leaders[0].total}, where the paper has {_names(on_paper)}."
            )
    card = verdicts[0].card
    winners = [] if contenders or claimants else [verdict.player for verdict in leaders]
    return Standings(card.source, card.game_id, ranked + unranked, winners, " ".join(notes) or None)


def _names(verdicts: list[Verdict]) -> str:
    others = [f"{len(verdicts) - 4:,} others"] if len(verdicts) > 5 else []
    return listed([*(verdict.player for verdict in verdicts[: 4 if others else 5]), *others])


def _leaders_on_paper(form: Form, verdicts: list[Verdict]) -> list[Verdict]:
    totals = [t if isinstance(t := v.card.cells[form.total], int) else v.total for v in verdicts]
    top = max(totals, key=form.merit)
    return [verdict for verdict, total in zip(verdicts, totals, strict=True) if total == top]


def _ceiling(form: Form, verdict: Verdict) -> int:
    """The merit if every doubtful category held its best, or if two were only swapped."""
    doubtful = [finding.slot for finding in verdict.findings if finding.slot in form.categories]
    return max(_merit_with_best_in(doubtful, form, verdict), verdict.merit)


def _merit_with_best_in(slots: list[int], form: Form, verdict: Verdict) -> int:
    cells = list(verdict.card.cells)
    for slot in slots:
        cells[slot] = max(form.rows[slot].values, key=form.merit)
    return form.merit(Tally(form, replace(verdict.card, cells=cells)).total)


def _may_win_by_joker_bonus(form: Form, verdict: Verdict, leaders: list[Verdict]) -> bool:
    """An illegal one counts as 0, but a check mark or a 1 there probably means a real bonus."""
    if form.joker is None or all(finding.slot != form.joker for finding in verdict.findings):
        return False
    most = _merit_with_best_in([form.joker], form, verdict)
    wins_anyway = len(leaders) == 1 and verdict is leaders[0]
    return not wins_anyway and most > verdict.merit and most >= leaders[0].merit


def _named_winners(verdicts: list[Verdict]) -> tuple[list[Verdict], list[str]]:
    """The cards named by a mark or by name, and any names that no card has."""
    entries = [verdict.card.winner.casefold() for verdict in verdicts]
    if not any(entries):
        return [], []
    by_name: dict[str, list[Verdict]] = {}
    for verdict in verdicts:
        by_name.setdefault(verdict.player.casefold(), []).append(verdict)
    # "X" on every card names the player X; on one card it is a mark.
    one_name = len({*entries}) == 1 and entries[0] in by_name
    named: dict[int, Verdict] = {}
    strangers: dict[str, None] = {}
    for verdict, entry in zip(verdicts, entries, strict=True):
        if entry in _YES | _NO and not one_name:
            named |= {id(verdict): verdict} if entry in _YES else {}
            continue
        parts = entry.replace(" and ", ",").replace("&", ",").replace("/", ",").split(",")
        for name in [entry] if entry in by_name else map(str.strip, parts):
            if name not in by_name:
                strangers[verdict.card.winner] = None
                continue
            # Of two players with one name, the better is meant unless the name is on a card.
            own = [verdict] if name == verdict.player.casefold() and not one_name else by_name[name]
            meant = min(own, key=lambda v: v.rank or 0)
            named[id(meant)] = meant
    return list(named.values()), list(strangers)[:3]
