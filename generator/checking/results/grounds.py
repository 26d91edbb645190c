"""Words what stands under every verdict: the champion's game, the counts and changes by hand."""

from collections.abc import Sequence

from generator.checking.accounting import CardCount
from generator.checking.report import Report
from generator.checking.results.champion import title_cards
from generator.checking.results.titles import title_of_game
from generator.checking.verdicts import Verdict
from generator.wording.numbers_and_lists import counted, listed

NAMES_ARE_NOT_PEOPLE = "Cards under one name may be those of different people."

# These limits keep the verdict short, however many cards tie or share a game.
_MOST_GAMES = 5
_MOST_CARDS_OF_A_GAME = 12


def describe_grounds(report: Report, most: int) -> list[str]:
    """Return the sentences that stand under the verdict, with at most `most` files and changes."""
    sentences = describe_champions_games(report)
    if report.accounts.counted:
        sentences.append(_describe_counts(report.accounts.counted, most))
    by_hand = report.accounts.by_hand
    sentences += by_hand[:most]
    if len(by_hand) > most:
        more_changes = counted(len(by_hand) - most, "more change")
        sentences.append(f"And {more_changes} by hand. The results list all when saved as .xlsx.")
    return sentences


def describe_champions_games(report: Report) -> list[str]:
    """Return a sentence for each of the champion's games, with every card's player and total."""
    champions_games = {verdict.card.played for verdict in title_cards(report)}
    games = [game for game in report.standings if game.played in champions_games]
    sentences = []
    for game in games[:_MOST_GAMES]:
        cards = [_name_and_total(report, verdict) for verdict in game.cards[:_MOST_CARDS_OF_A_GAME]]
        if len(game.cards) > len(cards):
            cards.append(counted(len(game.cards) - len(cards), "more card"))
        title = title_of_game(game.played, report.game.say)
        where = ", ".join(filter(None, [game.played.venue, title]))
        opening = f"The whole game ({where})" if where else "The whole game"
        sentences.append(f"{opening}: {listed(cards)}.")
    if len(games) > _MOST_GAMES:
        sentences.append(f"And {counted(len(games) - _MOST_GAMES, 'more game')}.")
    return sentences


def _name_and_total(report: Report, verdict: Verdict) -> str:
    """Return "Ana 59" or, for a card whose total is uncertain, "Ana 44 to 59"."""
    if verdict.merits is None:
        return f"{verdict.player} {verdict.total}"
    # Taking the merit of a merit gives back the total.
    lowest, highest = sorted(map(report.plan.rules.merit, verdict.merits))
    return f"{verdict.player} {lowest} to {highest}"


def _describe_counts(counts: Sequence[CardCount], most: int) -> str:
    """Say how many cards came from each file or worksheet.

    Of too many, those with the fewest cards are named, since a gap is likeliest to be there.
    """
    named = counts
    others: Sequence[CardCount] = ()
    if len(counts) > most:
        fewest_first = sorted(counts, key=lambda count: count.cards)
        named = fewest_first[: most - 1]
        others = fewest_first[most - 1 :]
    parts = [f"{counted(count.cards, 'card')} from {count.source}" for count in named]
    if others:
        other_cards = counted(sum(count.cards for count in others), "card")
        parts.append(f"{other_cards} from {len(others):,} other files or worksheets")
    return f"Counted {listed(parts)}."
