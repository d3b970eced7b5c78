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

lint: .venv/has-dev web/node_modules
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/hadolint Dockerfile
	npm --prefix web run --silent lint

bench: .venv/has-dev
	$(BIN)/python -m benchmarks

screenshots: .venv/has-dev
	$(BIN)/python -m docs.screenshots
	$(BIN)/python -m docs.web_screenshots

# Only for checking the web pages' script, which is served as it is written.
web/node_modules: web/package-lock.json
	npm --prefix web ci --ignore-scripts --no-audit --no-fund
	@touch $@

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/has-%: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing into .venv. The first time takes a minute or two."
	@$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable '.$(if $(filter-out bot,$*),[$*])'
	@touch $@
