"""What the readers of all layouts share: the headings, the notes and the refusals."""

from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from functools import cache

from generator.checking.cards import Card, read_name
from generator.checking.form import Form
from generator.checking.reading.headings import Headings, Meaning
from generator.files.errors import ScorepadError, closest, quoted
from generator.files.shipped import DATA, yaml_files
from generator.game.game import Game
from generator.game.loading import load_game
from generator.rules.code import same_code
from generator.wording.numbers_and_lists import listed

MAX_CARDS = 250_000


@cache
def shipped_games() -> list[Game]:
    games = []
    for path in yaml_files(DATA / "rulesets").values():
        with suppress(ScorepadError):
            games.append(load_game(path))
    return games


def require_code(typed: str, game: Game, place: str) -> None:
    if same_code(typed, game.code):
        return
    other = next((other for other in shipped_games() if same_code(typed, other.code)), None)
    mend = (
        f"It is the code of {other.stem}: check these cards with that game."
        if other
        else "Look at the code again, or use the ruleset that the paper was printed from."
    )
    raise ScorepadError(
        f"{place}: The rules code {quoted(typed)} is not {game.stem}'s, which is {game.code}: "
        f"that paper was printed for other rules. {mend}"
    )


class Context:
    def __init__(self, form: Form, mapping: Mapping[str, str]) -> None:
        self.form, self.headings = form, Headings(form, mapping)
        self.notes: list[str] = []
        self.ignored: dict[str, None] = {}
        self.repeats_headings: dict[str, None] = {}
        self.count = 0
        self._good_codes = {""}

    def check_code(self, typed: str, place: str) -> None:
        if typed not in self._good_codes:
            if typed.strip():
                require_code(typed, self.form.game, place)
            self._good_codes.add(typed)

    def counted(self, card: Card) -> Card:
        self.count += 1
        if self.count > MAX_CARDS:
            raise ScorepadError(
                f"{card.source.name}: There are more than the limit of {MAX_CARDS:,} cards. "
                "Check them in parts."
            )
        return card

    def ignore(self, heading: str) -> None:
        self.ignored[quoted(read_name(heading), 30)] = None

    def require_categories(
        self, name: str, found: Collection[Meaning | None], headings: Iterable[str]
    ) -> None:
        form = self.form
        missing = [form.rows[slot].label for slot in form.categories if slot not in found]
        if not missing:
            return
        cells = [cell for cell in dict.fromkeys(headings) if cell.strip()][:200]
        unknown = [cell.strip() for cell in cells if self.headings.meaning(cell) is None]
        example = closest(missing[0], unknown) or "HEADING"
        what = "the category" if len(missing) == 1 else "the categories"
        raise ScorepadError(
            f"{name}: There is no heading for {what} {listed(map(quoted, missing))}. "
            + (
                self.other_games(cells)
                or f'Add it, or name its heading: --map "{example}={missing[0]}".'
            )
        )

    def other_games(self, cells: Collection[str]) -> str:
        """A sentence that names the shipped games that these headings fit, if any do."""
        fits = {}
        for game in shipped_games():
            other = Headings(Form(game), {})
            complete = len(other.categories_in(cells)) == len(game.categories)
            if complete and game.code != self.form.game.code:
                fits[game.stem] = sum(other.meaning(cell) is not None for cell in cells)
        best = [name for name, matched in fits.items() if matched == max(fits.values())]
        return (
            f"The headings fit {listed(best, 'or')}: try scorepad check {best[0]}." if best else ""
        )
