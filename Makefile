PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint requirements.lock

.PHONY: kit test lint ready pictures benchmark lock

# Options go in ARGS, as in: make kit ARGS="--lang fr --paper letter"
kit: .venv/.kit
	@$(BIN)/fairplay-print build $(ARGS)

test: .venv/.dev
	$(BIN)/python -m pytest --numprocesses auto --dist loadfile $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict fairplay_print
	$(BIN)/lint-imports --no-cache

# Renews output/ready/. With ARGS=--check it only says whether those kits are current.
ready: .venv/.kit
	$(BIN)/python scripts/ready_kits.py $(ARGS)

pictures: .venv/.kit
	$(BIN)/python scripts/doc_pictures.py

benchmark: .venv/.kit
	$(BIN)/python benchmarks/cards.py
	$(BIN)/python benchmarks/workspace.py
	$(BIN)/python benchmarks/photos.py
	$(BIN)/python benchmarks/engine.py --all

lock: .venv/.dev
	$(BIN)/uv pip compile --quiet --upgrade --universal --python-version 3.11 --extra dev \
		--no-header --no-annotate pyproject.toml --output-file requirements.lock

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit("This needs Python 3.11 or later: make PYTHON=python3.11" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv

.venv/.kit: pyproject.toml requirements.lock | $(BIN)/pip
	@echo "Setting up; this takes a minute, once."
	@$(INSTALL) --editable .
	@touch $@

.venv/.dev: pyproject.toml requirements.lock | $(BIN)/pip
	@echo "Setting up; this takes a minute, once."
	@$(INSTALL) --editable '.[dev]'
	@touch $@ .venv/.kit
