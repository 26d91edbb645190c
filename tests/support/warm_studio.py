"""Loads all that a studio needs, once, in the process from which the tests' studios are forked."""

import os

from generator.files.shipped import SHIPPED_DATA
from generator.kit.lint import faults_in_file
from generator.studio.forms import describe_forms

# No test's files need to outlast a power cut.
os.fsync = os.fstat
describe_forms()
# This loads the fonts, and the modules that are imported only when they are first used.
faults_in_file(SHIPPED_DATA / "events" / "greenwood-games.yaml")
