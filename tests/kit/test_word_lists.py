"""Words that were typed on one line of a word search are asked about."""

from tests.support.files import event, line_of


def search_of(*words):
    return event(chapters=[{"title": "Find", "word_search": {"words": [*words]}}])


def test_lint_asks_about_commas_in_a_word(run):
    path = search_of("sea lion", "1,000", "cat, dog, fox", "owl;bat")
    ran = run("lint", path)
    told = [line for line in (ran.out + ran.err).splitlines() if "warning:" in line]
    assert ran.code == 0
    assert len(told) == 2
    assert told[0].startswith(f"{path}:{line_of(path, 'cat, dog')}: ")
    assert "the one word CATDOGFOX" in told[0]
    assert "the one word OWLBAT" in told[1]
