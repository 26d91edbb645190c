"""The page's source modules, for tests and benchmarks that call them directly."""

from tests.support.files import ROOT

SOURCE = "https://source.invalid/"
_IMPORT = """async ([source, names]) => {
  for (const name of names) Object.assign(window, await import(`${source}${name}.js`));
}"""


def expose(page, *names):
    """Make their exports global. The page's context must have been made with `bypass_csp`."""

    def answer(route):
        path = ROOT / "web" / route.request.url.removeprefix(SOURCE)
        route.fulfill(path=path, headers={"Access-Control-Allow-Origin": "*"})

    page.route(f"{SOURCE}**", answer)
    page.evaluate(_IMPORT, [SOURCE, ["shared/game", *names]])
    return page


PHOTO_MODULES = (
    *("shared/judge", "shared/ranking", "photo/canvas", "photo/picture", "photo/read-photo"),
    *("photo/reading/box", "photo/reading/marked-boxes"),
)
