import pytest

import generator
from tests.support.files import event, faults_of, game_of, text_of, write

BASE = "format: 1\nname: Trial\ndice: 5\ncategories:\n  - name: Any\n    score: 7\n"


def changed(old, new):
    assert old in BASE
    return write("typed.yml", BASE.replace(old, new))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_encodings_and_windows_line_ends(encoding):
    text = text_of("odzee").replace("name: Odzee", "name: Café – ‘Odzee’", 1).replace("\n", "\r\n")
    game = generator.load(write("saved.yaml", text.encode(encoding)))
    assert (game.name, game.code) == ("Café – ‘Odzee’", game_of("odzee").code)


@pytest.mark.parametrize("name", ["no", "010", "1:30", "135", "1.50", "null", "2026-07-25"])
def test_a_name_is_text_however_it_is_typed(name):
    assert list(generator.load(changed("Any", name)).score([1] * 5)) == [name]


@pytest.mark.parametrize(
    ("old", "new", "score"),
    [
        ("score: 7", "score: 010", 10),
        ("score: 7", "score: '7'", 7),
        ("score: 7", "score: “7”", 7),
        ("score: 7", "score: 1,000", 1000),
        ("score: 7", "score:\t7 #1", 7),
        ("    score: 7", "\u00a0\u00a0\u00a0\u00a0score:\u00a07", 7),
        ("name: Any", "name: “Any”", 7),
        ("score: 7", "score: 7\n    aliases:\n\t\n", 7),
        ("  - name: Any\n    score: 7", "  - <<: &base {score: 7}\n    name: Any", 7),
    ],
)
def test_loads_as_meant(old, new, score):
    assert generator.load(changed(old, new)).score([1] * 5) == {"Any": score}


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("    score", "\tscore", 6, "tab"),
        ("name: Trial", "name: Odzee: Finals", 2, "colon"),
        ("name: Trial", "name: “Odzee: Finals”", 2, "curly"),
        ("name: Trial", "name: {{ x }}", 2, "quotes"),
        ("name: Trial", "name: Table #1", 2, "comment"),
        ("name: Trial", 'name: "Trial', 2, "never closed"),
        ("name: Trial", "name: !!python/object/apply:os.getcwd []", 2, "tag"),
        ("format: 1", "```yaml\nformat: 1", 1, "backticks"),
        ("dice: 5", "dice:5", 3, "space after"),
        ("dice: 5", "dice: 1:30", 3, "whole number"),
        ("dice: 5", "dice: 5\ntips:\n  - Note: this", 5, "colon"),
        ("dice: 5", "dice: 5\ntips:\n  - {{ turns }} turns", 5, "quotes"),
        ("dice: 5", "dice: 5\ntips: [“One, two”]", 4, "curly"),
        ("score: 7", "score: {sum: [1,000]}", 6, "1,000"),
        ("score: 7", "score: {sum: all, plus: 1,500}", 6, "comma"),
        ("score: 7", "score: {sum: [1, 2}", 6, "]"),
        ("    score", "   score", 6, "line up"),
        ("dice: 5", "dice: 5\n---\nsides: 6", 4, "second document"),
        ("Trial", "Tri\x1bal", 2, "U+001B"),
    ],
)
def test_names_the_cause(old, new, line, cause):
    fault = faults_of(changed(old, new))[0]
    assert (fault.line, cause in fault.message) == (line, True), fault.message


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("just words", "no keys"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x81", "not a plain text file"),
        ("a: " + "[" * 100_000, "nested deeper"),
        (
            "a0: &a0 [x, x]\n"
            + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9)),
            "limit",
        ),
        ("a: &a [*a]", "repeats nothing"),
        ("#" * 300_000, "limit of 250 KB"),
    ],
    ids=range(7),
)
def test_what_is_no_ruleset(content, cause):
    assert cause in faults_of(write("odd.yaml", content))[0].message


@pytest.mark.parametrize("style", ["|", ">-"])
def test_a_hash_in_block_text(style):
    block = (
        f"intro: {style}\n  #Dice is our tag.\n  # to do\n  Come\n  early.\n# a comment\ndice: 5"
    )
    game = generator.load(changed("dice: 5", block))
    assert game.ruleset.intro == "#Dice is our tag. Come early."
    assert [(fault.line, "comment" in fault.message) for fault in game.warnings] == [(5, True)]


def test_an_indented_comment_after_block_text_is_only_a_comment():
    game = generator.load(changed("score: 7", "hint: |\n      Any\n    # why\n\t# 7\n    score: 7"))
    assert (game.rows[0].hint, game.warnings) == ("Any", ())


@pytest.mark.parametrize(("encoding", "notes"), [("cp1252", 1), ("utf-8", 0), ("utf-16", 0)])
def test_only_a_guessed_encoding_gets_a_note(run, encoding, notes):
    write("game.yaml", BASE.replace("Trial", "Søren").encode(encoding))
    write("hunt.md", "Søren".encode(encoding))
    write("cards.csv", "Player,Any\nSøren,7".encode(encoding))
    linted = run("lint", event(chapters=[{"title": "A", "markdown": "hunt.md"}]))
    checked = run("check", "game.yaml", "cards.csv")
    assert (linted.code, linted.out.count("Windows-1252")) == (0, notes)
    assert (checked.out.count("Søren"), checked.err.count("choose UTF-8")) == (5, 2 * notes)
