import re
from pathlib import Path

import pytest
import yaml
from openpyxl import load_workbook
from pypdf import PdfReader

import generator
from generator.wording.page_phrases import Phrases
from tests.support import pdfs
from tests.support.files import (
    EXAMPLES,
    FULL_BOAT,
    LANGUAGES,
    ROOT,
    event,
    game_of,
    line_of,
    ruleset,
    text_of,
    write,
)
from tests.support.foreign import ENGLISH, GROUPS, english_in, translated_game
from tests.support.puzzles import code_in

PAIR = {"name": "Pair", "when": {"of_a_kind": 2}, "score": 25}
IN_SPANISH = {"names": {"Pair": "Par"}, "categories": {"Pair": {"text": "Dos.", "hint": "Dos"}}}


def lookups(text):
    return set(re.findall(r"\{\{ (\w+) \}\}", text))


@pytest.mark.parametrize(
    "path", sorted((ROOT / "templates/languages").iterdir()), ids=lambda p: p.stem
)
def test_each_file_has_the_names_and_lookups_of_english(path):
    language = yaml.safe_load(text_of(path))
    assert {g: [*names] for g, names in language.items()}.keys() == ENGLISH.keys()
    for group in ENGLISH:
        assert language[group].keys() == ENGLISH[group].keys()
    for group in GROUPS:
        for name, text in ENGLISH[group].items():
            assert lookups(language[group][name]) == lookups(text), name
    assert path.stem == "en" or "Model-written" in text_of(path)


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("en", ["0 points", "1 point", "10,000 points", "Al, Bo and Inés", "7 or 8"]),
        ("es", ["0 puntos", "1 punto", "10.000 puntos", "Al, Bo e Inés", "7 u 8"]),
        ("de", ["0 Punkte", "1 Punkt", "10.000 Punkte", "Al, Bo und Inés", "7 oder 8"]),
        ("fr", ["0 point", "1 point", "10\u00a0000 points", "Al, Bo et Inés", "7 ou 8"]),
    ],
)
def test_numbers_and_lists(code, words):
    say = Phrases({}, {}, code)
    said = [*map(say.points, (0, 1, 10_000)), say.listed(["Al", "Bo", "Inés"]), say.values([7, 8])]
    assert said == words


@pytest.mark.parametrize("language", LANGUAGES[1:])
@pytest.mark.parametrize(
    "name", ["odzee", "odzee-five", "dizee", "ten-thousand", "ship-captain-crew"]
)
def test_the_translated_games_are_whole_and_keep_their_code(run, name, language):
    assert run("lint", name, "--language", language).out == f"{name}: OK.\n"
    pdf = generator.pad_pdf(game_of(name), language=language, rules_on_back=True, per_sheet=1)
    text = pdfs.all_text(pdf)
    assert game_of(name).code in text
    assert not {"the", "your", "and", "Player"} & {*text.split()}
    assert not pdfs.print_faults(pdf)


@pytest.mark.parametrize(
    "name", ["dizee-triple", "maxi-yatzy", "yatzy-forced", "ten-thousand", FULL_BOAT, *EXAMPLES]
)
def test_a_fifth_language_leaves_no_english_in_a_game(run, fifth_language, name):
    path = translated_game(name)
    keys = {"name": "Γιορτή", "chapters": [{"ruleset": path.name}], "print": {"serial": True}}
    built = run(
        "build", event(venues=[{"name": "Αυλή", "pads": 1}], language="el", **keys), "-o", "kit"
    )
    assert (built.code, "untranslated" in built.err) == (0, False)
    assert_no_english(generator.load(path).code)


def test_nor_in_a_playbook_its_signs_or_the_poster(run, fifth_language):
    write("α.md", "> [!TIP]\n> Ναι")
    clue = {"stop": "Φάρος", "ask": "Τι;", "sign": "Εδώ", "answer": "ΝΑΙ"}
    chapters = [
        {"ruleset": translated_game("odzee").name},
        {"title": "Α", "route": {}},
        {"title": "Β", "hunt": {"secret": "ΝΑ", "clues": [clue]}},
        {"title": "Γ", "cipher": {"message": "ΓΕΙΑ", "stops": ["Φάρος"]}},
        {"title": "Δ", "word_search": {"words": ["ΖΑΡΙ", "ΦΑΡΟΣ"], "secret": "ΝΑΙ"}},
        {"title": "Ε", "stamps": "all"},
        {"title": "Ζ", "markdown": "α.md", "answers": 2},
    ]
    venues = [{"name": "Αυλή", "pads": 1}, {"name": "Μώλος", "playbooks": 1}]
    keys = {"name": "Γιορτή", "date": "Αύριο", "place": "Εδώ", "print": {"table_tent": True}}
    path = event(language="el", chapters=chapters, venues=venues, stops=[{"name": "Φάρος"}], **keys)
    generator.build(path, "kit")
    sheet = load_workbook("kit/game-entry-sheet.xlsx")
    assert english_in(str([cell.value for cell in sheet.active[1]]), "MDP-7T6") == []
    for row in ([1, "Άννα", 3, 9, 15, 15, 17], [1, "Βάσω", 2, 6, 20, 0, 13], [2, "Άννα", 3]):
        for column, value in enumerate(row, 1):
            sheet.active.cell(2 + (row[1] == "Βάσω") + 2 * (row[0] - 1), column, value)
    sheet.save("cards.xlsx")
    ran = run("check", "game.yaml", "cards.xlsx", "--event", path, "-o", "kit/poster.pdf")
    assert "Best so far: Άννα, with 59" in ran.out
    assert_no_english("MDP-7T6")


def assert_no_english(code):
    files = {*Path("kit").glob("*.pdf")} - {Path("kit/print-order.pdf")}
    assert len(files) > 5
    for file in files:
        reader, text = PdfReader(file), pdfs.all_text(file)
        puzzles = re.findall(r"πθζζλε (\w{4})", text)
        assert english_in(text + reader.metadata.title, code, *puzzles) == [], file
        assert reader.root_object["/Lang"] == "el"
    assert code_in(pdfs.all_text("kit/playbook.pdf")) == []


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("  undo:", "  unddo:", "lacks 'undo'"),
        ("  joker_", "  jester_", "lacks 'joker_hint, joker_forced, joker_free"),
        ("{{ tries }}", "{{ trys }}", "lookups"),
        ("web:", "web: [", "line"),
    ],
)
def test_a_faulty_language_file_is_named(run, fifth_language, old, new, cause):
    write(fifth_language, text_of(fifth_language).replace(old, new))
    ran = run("rules", "odzee", "--language", "el")
    assert (ran.code, "el.yaml" in ran.err, cause in ran.err) == (2, True, True)


def test_what_would_print_untranslated_is_listed_at_its_line(run):
    keys = {"tagline": "Fun.", "notes": ["One.", "Two."], "labels": {"player": "Team"}}
    categories = [PAIR, {"name": "Any", "section": "Low", "score": {"sum": "all"}}]
    path = ruleset(
        categories=categories, translations={"es": IN_SPANISH | {"notes": ["Uno."]}}, **keys
    )
    lines = [line_of(path, text) for text in ("tagline:", "- Two.", "player:", "section:")]
    lines += [line_of(path, "name: Any")] * 3
    assert run("lint", path).out == f"{path}: OK.\n"
    for ran in (
        run("lint", path, "--language", "ES"),
        run("rules", path, "--language", "es"),
        run("pad", path, "--language", "es", "--rules-on-back"),
        run("web", path, "--language", "es"),
        run("build", event(language="es", chapters=[{"ruleset": path.name}])),
    ):
        listed = re.findall(r"game.yaml:(\d+): warning: .* untranslated", ran.out + ran.err)
        assert (ran.code, sorted(map(int, listed))) == (0, sorted(lines))


@pytest.mark.parametrize(
    ("words", "code", "at", "message"),
    [
        ({"names": {"Pear": "Par"}}, 1, "Pear", 'Did you mean "Pair"'),
        ({"names": {"Pair": "Jugador"}}, 1, "Jugador", "could not tell"),
        ({"names": {"Pair": "Winner"}}, 1, "Winner", "could not tell"),
        ({"tagline": "{{ turnos }}"}, 1, "turnos", "to look up"),
        ({"labels": {"playr": "X"}}, 1, "playr", "no label"),
        ({"tips": ["Uno."]}, 1, "tips", "has 0 under tips"),
        ({"categories": {"Pair": {"text": "30 puntos."}}}, 0, "30", "pays 0 or 25"),
        ({"categories": {"Pair": {"hint": "1.025 puntos"}}}, 0, "025", "pays 0 or 25"),
        ({"intro": "Hay 7 turnos."}, 0, "Hay", "has 1 turns"),
    ],
)
def test_a_faulty_translation_holds_up_only_its_own_language(run, words, code, at, message):
    path = ruleset(categories=[PAIR], translations={"es": words})
    ran = run("lint", path)
    assert (ran.code, ran.out.splitlines()[0].split(":")[1]) == (code, str(line_of(path, at)))
    assert message in ran.out
    assert run("rules", path, "--language", "es").code == 2 * code
    assert run("check", path, "-", stdin="Player,Pair\nAna,25").code == run("rules", path).code == 0


def test_an_unknown_language_is_refused_with_the_choices(run):
    for ran in (
        run("pad", "odzee", "--language", "Spanish"),
        run("lint", event(language="xx")),
        run("lint", ruleset(translations={"xx": {}})),
    ):
        assert ran.code
        assert all(code in ran.out + ran.err for code in ("es", "de", "fr"))


def test_a_few_pads_in_a_second_language_go_on_from_the_kits(run):
    path = event(print={"serial": True, "blanks": ["Table"]}, hand_in="Hand it in.")
    ran = run("pad", "odzee", "--event", path, "--venue", "North", "--language", "fr")
    text = pdfs.all_text("output/event-odzee-fr-pads-north-reprint-1.pdf")
    assert all(words in text for words in ("Joueur", "N° 0005", "Fair · North", "Hand it in."))
    for key in ("hand_in", "blanks"):
        assert f"event.yaml:{line_of(path, key)}: warning" in ran.err
    assert run("stale", "output/event-odzee-fr-pads-north-reprint-1.pdf").code == 0
    english = generator.pad_pdf(game_of("odzee"), event=event(language="de"), language="en")
    assert "Player" in pdfs.all_text(english)


def test_a_new_game_leaves_the_shipped_translations_behind(run):
    run("new", "Evenzee", "--from", "odzee")
    assert "Unos" not in text_of(Path("rulesets/evenzee.yaml"))
