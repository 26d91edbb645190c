"""This module reads the bundled scripts and the handwriting model, to go inside a page."""

from generator.files.shipped import TEMPLATES

WEB_TEMPLATES = TEMPLATES / "web"


def read_bundle(file_name: str) -> str:
    """Return a script or a style sheet that `make web` has bundled, such as "game.js"."""
    return (WEB_TEMPLATES / "bundles" / file_name).read_text(encoding="utf-8")


def read_handwriting_model() -> dict[str, str]:
    """Return the model's weights as JSON, its license's notice, and the worker that runs it."""
    folder = WEB_TEMPLATES / "photo"
    return {
        "notice": (folder / "model-NOTICE.txt").read_text(encoding="utf-8"),
        "weights": (folder / "model.json").read_text(encoding="utf-8"),
        "reader": read_bundle("photo-reader.js"),
    }
