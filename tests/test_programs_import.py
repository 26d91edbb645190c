"""The benchmarks and the training are seldom run, so a name that they use could go unnoticed."""

import importlib

import pytest

from tests.support.files import ROOT

# The `benchmarks` and `training` extras install these, and the tests do not need them.
OPTIONAL = {"cv2", "skimage", "torch", "typst", "yatzy_solver"}
MODULES = sorted(
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for folder in ("benchmarks", "training")
    for path in (ROOT / folder).rglob("*.py")
    if "downloads" not in path.relative_to(ROOT).parts
)


@pytest.mark.parametrize("name", MODULES)
def test_a_module_imports(name):
    try:
        importlib.import_module(name)
    except ModuleNotFoundError as error:
        if error.name not in OPTIONAL:
            raise
        pytest.skip(f"{error.name} is not installed.")
