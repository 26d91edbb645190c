"""Loads all that a studio needs, once, in the process from which the tests' studios are forked."""

import gc
import os

import uvicorn

import tests.support.thrift  # noqa: F401
from generator.drawing.pdf_reading import render_page_as_png
from generator.files.shipped import SHIPPED_DATA
from generator.game.loading import load_game
from generator.kit.lint import faults_in_file
from generator.kit.single_pdfs import rules_pdf
from generator.studio.routes import Studio

# No test's files need to outlast a power cut.
os.fsync = os.fstat
# These load the fonts, the templates and the modules that are imported only when first used.
faults_in_file(SHIPPED_DATA / "events" / "greenwood-games.yaml")
render_page_as_png(rules_pdf(load_game(SHIPPED_DATA / "rulesets" / "odzee.yaml")), 0)
Studio(None).show_studio_page()
uvicorn.Config(lambda: None, ws="none", log_config=None, interface="asgi3").load()
# A fork would otherwise copy all of this memory, just to look for garbage in it.
gc.freeze()
