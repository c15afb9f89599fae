# Needs only make and Python 3.11 or later. To choose the Python: make PYTHON=python3.12 ...

BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
PYTHON ?= $(shell for python in python3 python3.14 python3.13 python3.12 python3.11 python; do \
	$$python -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
	&& echo $$python && break; done)

.PHONY: help install demo serve test test-slow bench faults lint

help: ## List these commands
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-10s %s\n", $$1, $$2 }' Makefile

install: .venv/installed ## Create .venv, with .venv/bin/commish

demo: .venv/installed ## Play a season, show its tables and audit a game
	@$(BIN)/commish demo

serve: .venv/installed ## Serve the leagues on 127.0.0.1, and print a link that signs you in
	@$(BIN)/commish serve

test: .venv/installed-dev ## Run the quick tests, which need no server
	$(BIN)/pytest --dist worksteal --numprocesses auto --maxprocesses 8

test-slow: .venv/installed-dev ## Run the tests of whole seasons, real processes and installs
	$(BIN)/pytest --dist worksteal --numprocesses 3 -m slow

bench: .venv/installed-dev ## Run the benchmarks, or ONLY="some names". JSON=file also writes their ratios
	@$(BIN)/python -m tests.benchmarks $(if $(JSON),--json "$(JSON)") $(ONLY)

faults: .venv/installed-dev ## Put leagues through crashes and full disks. SEED=text COUNT=number
	@$(BIN)/python -m tests.faults $(if $(SEED),--seed '$(SEED)') $(if $(COUNT),--count $(COUNT))

lint: .venv/installed-dev ## Check style, types, layers and migrations
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	DATABASE_URL=sqlite://:memory: $(BIN)/python manage.py makemigrations --check --dry-run

$(BIN)/pip:
	$(or $(PYTHON),$(error Commish needs Python 3.11 or later, and none was found)) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Commish in .venv" >&2
	@$(PIP) --editable .
	@touch $@

.venv/installed-dev: .venv/installed
	@echo "Installing the development tools in .venv" >&2
	@$(PIP) --editable '.[dev]'
	@touch $@
