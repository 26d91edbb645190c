"""A desk of Check the cards, as release 1.3 stored it. These files are never edited."""

import shutil
from pathlib import Path

from tests.support.card_desk import Tab

STORED = Path(__file__).parent / "release-1.3" / "card-desk"


def test_its_files_decisions_and_ranking():
    shutil.copy(STORED / "fair.yaml", ".")
    shutil.copytree(STORED / "cards", ".scorepad/cards")
    tab = Tab(event="fair.yaml")
    assert (tab.view["files"], len(tab.view["decisions"])) == (["north.csv"], 6)
    # Two of the decisions were made on an earlier version of north.csv, and still apply.
    assert tab.unused == ["late.csv has been removed."]
    # Ben has 60, with his corrected box, and 41.
    assert "Champion: Ben, with 101, the best sum of totals" in tab.words
    assert "Counted 6 cards" in tab.words
    assert tab.buttons == []
    assert "Counted 7 cards" in tab.undo(3).words
