PYTHON ?= python3
BIN := .venv/bin
# The tests start some hundred processes, and each would compile the project again.
unexport PYTHONDONTWRITEBYTECODE
# uv installs several times faster than pip. `make UV=` does without it.
UV ?= $(shell command -v uv)
PIP := $(BIN)/python -m pip install --disable-pip-version-check
INSTALL := $(if $(UV),$(UV) pip install --python $(BIN)/python,$(PIP)) -c constraints.txt

.PHONY: run test test-full test-browser test-review-full test-clients test-wheel schema faults bench lock
.PHONY: lint lint-python lint-js

run: .venv/.run ## Serve. Pass flags as: make run ARGS="--port 8001"
	@$(BIN)/cuttle serve $(ARGS)

test: .venv/.test
	$(BIN)/pytest -n 4 --dist worksteal $(ARGS)

test-full: .venv/.test ## On a throwaway PostgreSQL and Redis.
	$(BIN)/python -m tests.support.stores $(BIN)/pytest -n 4 --dist worksteal $(ARGS)

test-browser: .venv/.test node_modules ## Needs Chromium and Node.js.
	npm test --silent
	$(BIN)/pytest -n 3 --dist worksteal tests/browser/test_*.py $(ARGS)

test-review-full: .venv/.test ## The dashboard in Chromium, on PostgreSQL and Redis.
	$(BIN)/python -m tests.support.stores $(BIN)/pytest tests/browser/test_review*.py $(ARGS)

test-clients: .venv/.contract node_modules ## Schemathesis, generated clients and the tutorial.
	$(BIN)/pytest -n 2 tests/clients/test_*.py $(ARGS)

schema: .venv/.test ## Rewrites the schemas in docs/.
	$(BIN)/python -m tests.contract.publish

faults: .venv/.test
	$(BIN)/python -m tests.faults $(ARGS)

test-wheel: .venv/.test
	$(BIN)/pytest tests/installed_wheel.py

lint: lint-python lint-js

lint-js: node_modules
	npm run --silent lint

lint-python: .venv/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	DJANGO_SETTINGS_MODULE=tests.settings $(BIN)/python manage.py makemigrations --check --dry-run

bench: .venv/.test
	$(BIN)/python -m tests.benchmarks $(ARGS)

lock: ## Needs uv. Add ARGS=--upgrade for newer versions.
	uv pip compile --quiet --universal --python-version 3.11 --all-extras --no-header \
		--no-annotate pyproject.toml -o constraints.txt $(ARGS)

node_modules: package-lock.json
	npm ci --silent
	@touch $@

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

# Someone who waits for `make run` sees its progress.
QUIET = --quiet
.venv/.run: QUIET =
.venv/.run: EXTRAS =
.venv/.test: EXTRAS = [rl,test]
.venv/.contract: EXTRAS = [rl,test,contract]
.venv/.lint: EXTRAS = [rl,test,lint]
.venv/.run .venv/.test .venv/.contract .venv/.lint: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing the locked dependencies into .venv"
	@$(INSTALL) $(QUIET) -e '.$(EXTRAS)'
	@touch $@
