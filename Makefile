PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
BUNDLES := templates/web/bundles
TOO_OLD := Scorepad needs Python 3.11 to 3.14, and this is %s. Name another, as in: make kit PYTHON=python3.11

.PHONY: kit test lint web benchmarks pictures model

kit: .venv/installed
	$(BIN)/scorepad build

test: .venv/installed-dev
	$(BIN)/python -m tests.support.browser || $(BIN)/playwright install chromium
	$(BIN)/pytest -q -n auto --dist worksteal

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	npx --yes @biomejs/biome@2.6.11 ci --colors=off
	npx --yes --package typescript@7.1.2 tsc --project web
	sh web/bundle.sh .venv/bundles
	@diff -rq .venv/bundles $(BUNDLES) || { echo "The bundles are stale. Run: make web"; exit 1; }

web:
	sh web/bundle.sh $(BUNDLES)

benchmarks: .venv/installed-dev
	$(PIP) --editable ".[benchmarks]"
	$(BIN)/python -m benchmarks

pictures: .venv/installed-dev
	$(BIN)/python -m docs.make_pictures

model: .venv/installed
	$(PIP) --editable ".[training]"
	$(BIN)/python -m training

.venv/installed: pyproject.toml
	@$(PYTHON) -c "import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 15) and '$(TOO_OLD)' % sys.version.split()[0])"
	$(PYTHON) -m venv --clear .venv
	$(PIP) --editable .
	touch $@

.venv/installed-dev: .venv/installed
	$(PIP) --editable ".[dev]"
	touch $@
