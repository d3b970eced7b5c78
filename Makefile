# Each target makes its own environment in .venv, from the versions in constraints.txt.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo run test lint bench screenshots

demo: .venv/has-demo
	@$(BIN)/podjudge demo

run: .venv/has-bot
	@$(BIN)/podjudge run

test: .venv/has-dev
	$(BIN)/pytest -q -n auto

lint: .venv/has-dev
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/hadolint Dockerfile

bench: .venv/has-dev
	$(BIN)/python -m benchmarks

screenshots: .venv/has-dev
	$(BIN)/python -m docs.screenshots

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/has-%: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing into .venv. The first time takes a minute or two."
	@$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable '.$(if $(filter-out bot,$*),[$*])'
	@touch $@
