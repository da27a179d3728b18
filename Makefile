PYTHON ?= python3
BIN := .venv/bin
COMPILED := $(shell find mapkit -name '*.pxd')
# The tests of code that is compiled run a second time from its source: the two can differ.
ENGINE_TESTS := tests/games/routes/engine tests/games/routes/bots tests/games/test_playthroughs.py \
	tests/play/test_chance.py tests/cli/test_play.py
# These take nearly as long as all the others, so they have a target of their own.
SLOW_TESTS := tests/studio/browser tests/tasks/web_game/test_browser.py \
	tests/games/routes/design/draft/test_from_towns.py \
	tests/games/routes/tables/test_fuzz.py tests/maps/validation/test_fuzz.py

.PHONY: demo test test-slow test-interpreted lint lint-js generated playthroughs clean

demo: .venv/installed
	$(BIN)/mapkit build rydsgard -o out/rydsgard
	$(BIN)/mapkit build oresund-runt -o out/oresund-runt

test: .venv/installed .venv/extra-test
	$(BIN)/pytest -q -rs -n auto --dist worksteal $(SLOW_TESTS:%=--ignore=%)

test-slow: .venv/installed .venv/extra-test node_modules/.installed
	$(BIN)/pytest -q -rs -n auto --dist worksteal $(SLOW_TESTS)

test-interpreted: .venv/installed .venv/extra-test
	MAPKIT_INTERPRETED=1 $(BIN)/pytest -q -n auto $(ENGINE_TESTS)

lint: lint-js .venv/installed .venv/extra-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python scripts/generate.py --check

lint-js: node_modules/.installed
	npm run --silent lint

generated: .venv/installed
	$(BIN)/python scripts/generate.py

playthroughs: .venv/installed .venv/extra-test
	MAPKIT_REMAKE=1 $(BIN)/pytest -q tests/games/test_playthroughs.py

clean:
	rm -rf .venv node_modules build out *.egg-info mapkit/compiled.json
	find mapkit \( -name '*.so' -o -name '*.pyd' \) -delete

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "mapkit needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml setup.py $(COMPILED) $(COMPILED:.pxd=.py) | $(BIN)/python
	$(BIN)/pip install -q --disable-pip-version-check -e .
	@touch $@

# Asking pip for ".[test]" would compile the engine once more, so an extra is installed by its list.
.venv/extra-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -c 'import tomllib; print(*tomllib.load(open("pyproject.toml", "rb"))["project"]["optional-dependencies"]["$*"], sep="\n")' > $@.txt
	$(BIN)/pip install -q --disable-pip-version-check -r $@.txt
	@touch $@

node_modules/.installed: package.json package-lock.json
	@command -v npm >/dev/null || { echo "The JavaScript checks and the tests need Node.js 18.18 or later, with npm"; exit 1; }
	npm ci --ignore-scripts --no-audit --no-fund --loglevel error
	@touch $@
