PYTHON ?= python3
BIN := .venv/bin
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest
PARALLEL := -n auto --maxprocesses 4 --dist loadfile

.PHONY: run test test-page test-real installs lint

run: .venv/installed
	$(BIN)/ringtrue serve --open

test: .venv/installed-dev
	$(PYTEST) $(PARALLEL) --ignore tests/ringtrue/web --ignore tests/real

test-page: .venv/installed-dev
	$(PYTEST) $(PARALLEL) tests/ringtrue/web

test-real: .venv/installed-dev .venv/pipecat/installed
	$(PYTEST) tests/real

installs: .venv/installed-dev
	$(PYTEST) tests/installs/test_installs.py

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(0 if (3, 11) <= sys.version_info < (3, 15) else "Ringtrue needs Python 3.11 to 3.14. Try: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/installed: requirements.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -e .
	touch $@

.venv/installed-dev: requirements.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -e '.[dev,cluster,voice]'
	touch $@ .venv/installed

# Pipecat wants other versions of some of our packages, so it has an environment of its own.
.venv/pipecat/installed: examples/requirements.txt | $(BIN)/pip
	$(BIN)/python -m venv .venv/pipecat
	.venv/pipecat/bin/pip install -r examples/requirements.txt
	touch $@
