PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable

.PHONY: all test lint

all: $(VENV)/product
	@$(BIN)/python -m generator.printing.pango
	@$(BIN)/plumton build

test: $(VENV)/tools
	@$(BIN)/python -m generator.printing.pango
	@sh scripts/install-test-programs
	$(BIN)/pytest --quiet --numprocesses auto

lint: $(VENV)/tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(VENV)/empty:
	@sh scripts/make-environment "$(PYTHON)" $(VENV)
	@touch $@

$(VENV)/product: $(VENV)/empty pyproject.toml constraints.txt
	$(INSTALL) .
	@$(BIN)/python -m compileall -q generator
	@touch $@

$(VENV)/tools: $(VENV)/empty pyproject.toml constraints.txt
	$(INSTALL) ".[dev]"
	@touch $@ $(VENV)/product
