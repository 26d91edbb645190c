"""The poster of a day's results, which is always one page."""

import random
import re

import pytest

from tests.support import pdfs
from tests.support.files import FAIR, event, ruleset, write

HEAD = "Venue,Game,Player,1s,3s,5s,135,Odzee\n"
NAMES = ["Mom", "Dad", "Ana", "Ben", "Grandma Jo", "Priya", "Mateo", "Zoë"]
LONG_NAMES = ["Long " * 200, "W" * 90, "李明", "Bo"]
BEST_CARD = "4,12,20,15,21"


def day_of(games, venues, names=NAMES):
    """Games for four. Zed, in game 1, has the day's best card."""
    chance = random.Random(games)
    lines = [f"Hall 0,1,Zed,{BEST_CARD}\n"]
    for game in range(games):
        for name in chance.sample(names, 4):
            scores = [step * chance.randint(0, 3) for step in (1, 3, 5)]
            scores += [chance.choice([0, 15]), chance.randrange(9, 22, 2)]
            lines.append(f"Hall {game % venues},{game + 1},{name},{','.join(map(str, scores))}\n")
    return HEAD + "".join(lines)


def tie_of(cards, venues=1):
    lines = (f"Hall {n // 2 % venues},{n // 2 + 1},P{n},3,9,15,15,17\n" for n in range(cards))
    return HEAD + "".join(lines)


@pytest.fixture
def poster(run):
    def text_of_poster(cards, *flags, game="odzee"):
        assert run("check", game, write("a.csv", cards), *flags, "-o", "wall.pdf").code < 2
        [text] = pdfs.page_texts("wall.pdf")
        assert pdfs.print_faults("wall.pdf") == []
        return text

    return text_of_poster


@pytest.mark.parametrize(
    ("language", "paper", "theme"),
    [
        ("en", "a4", "mono"),
        ("de", "letter", "color"),
        ("es", "a4", "color"),
        ("fr", "letter", "mono"),
    ],
)
def test_any_day_is_one_page(poster, language, paper, theme):
    fair = event(language=language, print={"paper": paper, "theme": theme})
    for cards in tie_of(1), day_of(50, 50), day_of(4, 2, LONG_NAMES), tie_of(300, 150):
        poster(cards, "--event", fair)
    assert round(pdfs.pages("wall.pdf")[0].width) == (595 if paper == "a4" else 612)
    assert bool(pdfs.color_operators("wall.pdf")) == (theme == "color")


def test_a_day_of_300_families_can_be_read_from_afar(poster):
    text = poster(day_of(300, 6))
    assert re.search("Champion Zed Game 1 · Hall 0 72.*Best scores 1 Zed.*each venue", text)
    assert not re.search("Winners|Games|Wins", text)
    capitals = [char for char in pdfs.pages("wall.pdf")[0].chars if char["text"] == "Z"]
    champion, first_place = (char["size"] for char in capitals[:2])
    assert (champion >= 60, first_place >= 18) == (True, True)


def test_fifty_venues_each_have_their_best(poster):
    venues = poster(day_of(100, 50)).partition("each venue")[2]
    assert len(set(re.findall(r"Hall \d+", venues))) == 50


def test_a_large_tie_names_every_card(poster):
    text = poster(tie_of(70))
    assert "A tie of 70 cards" in text
    assert len(set(re.findall(r"P\d+", text))) == 70


def test_a_tie_for_a_later_place_is_never_cut(poster):
    assert "2 A tie of 40 cards 59" in poster(f"{tie_of(40)}Hall 0,1,Zed,{BEST_CARD}")


def test_a_small_day_has_its_games_winners_and_no_slips(poster):
    cards = f"{HEAD.strip()},Total\nInn,1,李明,3,9,15,15,17,49\n,,Ben,1,3,5,0,9\n"
    cards += "Inn,2,Cy,2,3,5,0,9\n,,Di,3,3,5,0,9"
    logo = str(FAIR.with_name("logo.png"))
    text = poster(cards, "--event", event(date="July 25", venues=[{"name": "Inn"}], logo=logo))
    assert re.search("Fair · July 25.*LiMing Game 1 · Inn.*Game 1 LiMing 59 Game 2 Di 20", text)
    assert not re.search("csv|corrected|49|ranked", text)
    assert len(pdfs.pages("wall.pdf")[0].images) == 1


def test_an_events_labels_replace_the_posters_words(poster):
    assert "Star P0" in poster(
        tie_of(1).replace("Hall 0", ""), "--event", event(labels={"champion": "Star"})
    )


def test_two_top_cards_with_one_name_tie_and_long_totals_stay_whole(poster):
    cards = "Game,Player,R1,R2\n1,Ana,6000,4500\n1,Ben,2500,0\n2,Ana,9000,1500\n2,Di,500,0"
    assert "Champions Ana Game 1 Ana Game 2 10,500," in poster(cards, game="ten-thousand")
    assert "10.500" in poster(cards, "--event", event(language="de"), game="ten-thousand")


def test_an_open_champion_is_only_the_best_so_far(poster):
    text = poster(f"{HEAD},1,Ana,3,9,15,15,17\n,1,Ben,3,9,99,15,17")
    assert ("The result is not final. Ana" in text, "Champion" in text) == (True, False)


def test_an_uncertain_total_is_given_at_its_worst(poster):
    text = poster(f"{HEAD},1,Ana,7,12,20,15,21\n,1,Ben,1,3,5,0,9")
    assert re.search("Champion Ana Game 1 At least 68.*1 Ana Game 1 ≥ 68 2 Ben", text)


def test_where_the_lowest_wins_the_worst_total_is_the_highest(poster):
    categories = [{"name": "Ones", "score": {"sum": [1]}}, {"name": "All", "score": {"sum": "all"}}]
    game = ruleset(categories=categories, wins="lowest")
    text = poster("Player,Ones,All\nAna,?,6\nBen,2,25\nCy,0,20", game=game)
    assert re.search("Champion Ana At most 11.*1 Ana ≤ 11 2 Cy 20 3 Ben 27", text)


@pytest.mark.parametrize(
    ("rank_by", "words"),
    [
        ("total", "Champion Ana 95, the best sum of totals.*1 Ana Games 3 · Wins 1 95"),
        ("wins", "Champion Ben Most games won: 2.*1 Ben Games 3 · Total 57 2"),
    ],
)
def test_players_are_added_up_when_that_is_asked_for(poster, rank_by, words):
    games = "".join(f",{n},Ana,1,3,5,0,9\n,{n},Ben,2,3,5,0,9\n" for n in (2, 3))
    cards = f"{HEAD},1,Ana,3,9,15,15,17\n,1,Ben,2,3,5,0,9\n{games}"
    assert re.search(words, poster(cards, "--rank-by", rank_by))
