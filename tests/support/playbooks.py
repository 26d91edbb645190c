"""Playbooks of a few chapters."""

from pathlib import Path

import generator
from tests.support import pdfs
from tests.support.files import event, write

PLAYBOOK = Path("kit/playbook.pdf")


def build(*chapters, **keys):
    generator.build(event(chapters=list(chapters), venues=[], **keys), "kit")
    return pdfs.page_texts(PLAYBOOK)


def markdown(source, name="m.md", **keys):
    return {"title": "Hunt", "markdown": write(name, source).name} | keys
