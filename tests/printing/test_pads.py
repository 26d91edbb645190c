import re
from math import hypot
from pathlib import Path

import pytest

import generator
from tests.support import naive, pdfs
from tests.support.cards import brief, check
from tests.support.files import EXAMPLES, SHIPPED, edited, event, game_of, keys_of, ruleset
from tests.support.photos import Paper


def assert_fit_to_print(pad):
    assert pdfs.unembedded_fonts(pad) == []
    assert pdfs.print_faults(pad) == []
    assert min(width for width, _ in pdfs.cells(pad)) >= 12 * pdfs.MM
    assert min(height for _, height in pdfs.cells(pad)) >= 7 * pdfs.MM


@pytest.mark.parametrize(("per_sheet", "theme"), [(1, "mono"), (2, "color"), (4, "mono")])
@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("name", SHIPPED)
def test_every_shipped_pad(name, paper, per_sheet, theme):
    game, options = game_of(name), {"paper": paper, "per_sheet": per_sheet, "theme": theme}
    most = 2 if name.startswith(("dizee", "yatzy", "maxi")) else 4
    if per_sheet > (most := 1 if (name, paper) == ("maxi-yatzy", "a4") else most):
        with pytest.raises(generator.ScorepadError, match=f"It fits with --per-sheet {most}"):
            generator.pad_pdf(game, **options)
        return
    pad = generator.pad_pdf(game, serial=True, **options)
    assert_fit_to_print(pad)
    [text] = pdfs.page_texts(pad)
    assert text.count(f"Rules {game.code}") == per_sheet
    assert re.search(".*".join(map(re.escape, naive.rows_of(keys_of(name)))), text)
    assert bool(pdfs.color_operators(pad)) == (theme == "color")


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("name", [*SHIPPED, *EXAMPLES])
def test_every_rules_page(name, paper):
    page = generator.rules_pdf(game_of(name), paper=paper)
    assert pdfs.print_faults(page) == []
    [text] = pdfs.page_texts(page)
    assert game_of(name).code in text
    assert [round(side) for side in pdfs.pages(page)[0].mediabox[2:]] == {
        "letter": [612, 792],
        "a4": [595, 842],
    }[paper]


def categories(count, name="Category {}"):
    return [
        {"name": name.format(n), "when": {"total": {"at_least": n}}, "score": n + 1}
        for n in range(count)
    ]


@pytest.mark.parametrize(
    ("keys", "players"),
    [
        ({"dice": 3, "categories": categories(1)}, 1),
        ({"dice": 6, "categories": categories(20)}, 4),
        ({"dice": 4, "sides": 8, "categories": categories(20)}, 6),
        (
            {
                "name": "The Very Long Name of a Game " * 3,
                "categories": categories(6, "A rather long name for category {}"),
            },
            8,
        ),
        ({"sides": 12, "spare_turns": 10, "categories": categories(3, "W" * 60 + "{}")}, 8),
    ],
)
def test_games_that_nobody_has_written_fit_half_a_sheet(keys, players):
    game = generator.load(ruleset(**keys))
    pad = generator.pad_pdf(game, players=players)
    assert_fit_to_print(pad)
    assert len(pdfs.cells(pad)) == 2 * players * (len(naive.rows_of(keys)) + 1)
    letters = pdfs.all_text(pad).replace(" ", "")
    assert all(name.replace(" ", "") in letters for name in naive.rows_of(keys))


def test_a_long_pad_is_refused_or_continued():
    game = generator.load(ruleset(dice=8, categories=categories(45)))
    with pytest.raises(generator.ScorepadError, match="It fits with --per-sheet 1"):
        generator.pad_pdf(game, per_sheet=2)
    for file in (generator.pad_pdf(game), generator.rules_pdf(game)):
        first, *rest = pdfs.page_texts(file)
        assert "continued" in rest[0]
        assert re.findall(r"Category (\d+)", " ".join([first, *rest])) == [
            str(n) for n in range(45)
        ]
        assert pdfs.print_faults(file) == []


def test_too_many_players_are_refused_with_what_fits():
    with pytest.raises(generator.ScorepadError, match="--per-sheet 1 or with --players 8"):
        generator.pad_pdf(game_of("odzee"), players=9)


def test_the_default_players_are_the_nearest_allowed():
    assert len(pdfs.cells(generator.pad_pdf(game_of("dizee"), per_sheet=1))) == 2 * 18
    six_or_more = generator.load(ruleset(players="6+"))
    assert len(pdfs.cells(generator.pad_pdf(six_or_more, per_sheet=1))) == 6 * 3


@pytest.mark.parametrize("text", ["B&B <Finals>", "Nguyễn", "Łódź", "Ωμέγα", "<img src=x>"])
def test_text_prints_as_typed(text):
    game = generator.load(ruleset(name=text))
    assert pdfs.all_text(generator.pad_pdf(game, venue=text, per_sheet=1)).count(text) == 2


@pytest.mark.parametrize(
    ("text", "words"), [("Dice 🎲", "U\\+1F3B2 GAME DIE"), ("שלום", "right-to-left")]
)
def test_a_character_that_cannot_print_is_named(text, words):
    game = generator.load(edited("odzee", ("name: Odzee", f"name: {text}")))
    with pytest.raises(generator.ScorepadError, match=f"edited.yaml:2: .*{words}"):
        generator.rules_pdf(game)


@pytest.mark.parametrize("per_sheet", [1, 2, 4])
def test_cut_piles_stack_in_sequence(per_sheet):
    piles = {}
    for page in pdfs.pages(
        generator.pad_pdf(game_of("odzee"), pads=11, per_sheet=per_sheet, serial=True)
    ):
        for serial in page.search(r"No\. (\d+)"):
            lower = per_sheet == 4 and serial["top"] > page.height / 2
            right = per_sheet > 1 and serial["x0"] > page.width / 2
            piles.setdefault((lower, right), []).append(int(serial["groups"][0]))
    stacked = [number for corner in sorted(piles) for number in piles[corner]]
    assert stacked == list(range(1, 12 if per_sheet == 1 else 13))


def test_each_half_keeps_marks_for_the_second_cut():
    page = pdfs.pages(generator.pad_pdf(game_of("odzee"), per_sheet=4))[0]
    marks = [line for line in page.lines if pdfs.is_cut_mark(line, page)]
    level = sorted((m["x0"], m["x1"]) for m in marks if m["height"] == 0)
    upright = sorted((m["top"], m["bottom"]) for m in marks if m["width"] == 0)
    for (near, middle, far), length in ((level, page.width), (upright, page.height)):
        assert near[1] < 30 < middle[0] < length / 2 < middle[1] < length - 30 < far[0]


def test_rules_on_the_back_lie_behind_each_pad():
    file = generator.pad_pdf(game_of("odzee"), pads=8, per_sheet=4, rules_on_back=True)
    assert ["Each turn" in text for text in pdfs.page_texts(file)] == [False, True, False, True]
    back = pdfs.pages(file)[1]
    corners = {
        (hit["x0"] > back.width / 2, hit["top"] > back.height / 2)
        for hit in back.search("Each turn")
    }
    assert len(corners) == 4
    assert pdfs.print_faults(file, 2) == []


@pytest.mark.parametrize(
    "options", [{"pads": 20_001}, {"pads": 0}, {"players": 0}, {"players": 10**9}]
)
def test_limits(options):
    with pytest.raises(generator.ScorepadError, match="limit"):
        generator.pad_pdf(game_of("odzee"), **options)


@pytest.mark.parametrize(
    ("name", "head", "boxes"),
    [("dizee-triple", "Single Double ×2 Triple ×3", 6), ("balut", "1 2 3 4", 8)],
)
def test_columns_stand_side_by_side_under_each_name(name, head, boxes):
    assert f"Column {head} {head} " in pdfs.page_texts(generator.pad_pdf(game_of(name)))[0]
    across = [len(row) for row in Paper(generator.pad_pdf(game_of(name))).rows]
    assert across == [2, *[boxes] * (len(across) - 2), 2]


def test_an_order_is_marked_with_an_arrow():
    assert "Front ↓ Back" in pdfs.all_text(generator.pad_pdf(game_of(EXAMPLES[2])))
    assert "↓ Fill from the top" in pdfs.all_text(generator.pad_pdf(game_of("yatzy-forced")))


def test_the_classic_card_has_one_name_and_numbered_games():
    pad = generator.pad_pdf(game_of("dizee"), games=6, per_sheet=1)
    assert "Player Game 1 2 3 4 5 6 Upper Ones" in pdfs.all_text(pad)
    assert len(pdfs.cells(pad)) == 1 + 6 * (1 + len(naive.rows_of(keys_of("dizee"))))
    assert_fit_to_print(pad)
    report = check("odzee", "Player,Ana\nGame,1,2\n1s,3,1\n3s,9,3\n5s,15,5\n135,15,0\nOdzee,17,9")
    assert (brief(report), report.doubts) == ([("Ana", 59, 1), ("Ana", 18, 1)], [])
    with pytest.raises(generator.ScorepadError, match="one player's card"):
        generator.pad_pdf(game_of("dizee"), games=3, players=2)


@pytest.mark.parametrize("name", ["odzee", "dizee", "balut", EXAMPLES[0]])
def test_large_print(name):
    pad = generator.pad_pdf(game_of(name), large_print=True, serial=True, venue="Hall")
    letters = [char for page in pdfs.pages(pad) for char in page.chars]
    assert min(hypot(*char["matrix"][:2]) * char["size"] for char in letters) > 13.99
    grays = {c["non_stroking_color"] for c in letters if len(c["non_stroking_color"]) == 1}
    assert grays <= {(0,), (1,)}
    assert pdfs.print_faults(pad) == []
    assert len(pdfs.pages(pad)) == 1 or name in ("balut", EXAMPLES[0])


def test_room_goes_to_first_names_and_hints():
    assert min(width for width, _ in pdfs.cells(generator.pad_pdf(game_of("odzee")))) > 20 * pdfs.MM
    for name in ("odzee", "generala", "balut", "yacht"):
        page = pdfs.pages(generator.pad_pdf(game_of(name)))[0]
        assert page.search("Add your 5s")[0]["chars"][0]["size"] >= 8, name


def test_a_pad_is_not_written_under_another_kinds_name(run):
    assert (run("pad", "odzee", "-o", "x.png").code, Path("x.png").exists()) == (2, False)
    assert run("pad", "odzee", "-o", "x.PDF").code == 0
    assert Path("x.PDF").read_bytes().startswith(b"%PDF-1.7")


@pytest.mark.parametrize(("settings", "count"), [({}, 1), ({"per_sheet": 1}, 0)])
def test_rules_on_the_back_that_double_the_paper_get_a_warning(run, settings, count):
    settings = settings | {"large_print": True, "rules_on_back": True}
    path = event(chapters=[{"ruleset": "odzee-five"}], print=settings)
    assert run("lint", path).out.count("twice the paper") == count
