"""From a keystroke in a form to the new picture of a page on the screen, against a cold build."""

import shutil
import statistics
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.measure import Figure, Run, fastest, ratio, scorepad
from tests.support.browser import launch
from tests.support.files import FAIR, ROOT, edited, text_of, write
from tests.support.studio import studio

_MS_BETWEEN_EDITS = 2000
_EDIT = """async (number) => {
  const start = performance.now();
  const image = document.querySelector("#page img");
  const shown = new Promise((resolve) => { image.onload = resolve; });
  const field = document.getElementById("f-name");
  field.value = `Game ${number}`;
  field.dispatchEvent(new Event("input"));
  await shown;
  return (performance.now() - start) / 1000;
}"""


def figures() -> Iterator[Figure]:
    event = write("event.yaml", text_of(ROOT / "events" / "greenwood-games.yaml"))
    fair = Path(shutil.copytree(FAIR.parent.parent, "examples")) / FAIR.parent.name / FAIR.name
    [cold, cold_fair] = fastest(scorepad("build"), scorepad("build", fair.resolve()))
    for printout, path, build in (
        ("pad", edited("odzee"), cold),
        ("playbook", event, cold),
        ("fair's playbook", fair, cold_fair),
    ):
        edit = Run(_seconds_from_edit_to_picture(path), 0)
        yield ratio(f"Edit to the {printout} (median) / cold build", edit, build, at_most=0.2)


def _seconds_from_edit_to_picture(path: Path) -> float:
    """Rename a game or an event nine times, and return the median time until its page shows it."""
    with studio(path, "--no-browser") as server, sync_playwright() as playwright:
        page = launch(playwright).new_page()
        page.goto(server.address)
        page.wait_for_selector("#page img")
        times = []
        for number in range(9):
            # The studio checks the whole kit and solves the game after each edit.
            page.wait_for_timeout(_MS_BETWEEN_EDITS)
            times.append(page.evaluate(_EDIT, number))
    return statistics.median(times)
