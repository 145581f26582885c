# `make run` and `make test` do all the set-up on a fresh machine. They need make and Python 3, or uv.
UV := $(shell command -v uv || echo .tools/bin/uv)
BIN := .venv/bin
SYNAPSE := .tools/synapse/bin/synapse_homeserver

.PHONY: run test test-live check setup

run: setup
	$(BIN)/ladle serve $(ARGS)

test: setup
	$(BIN)/pytest $(ARGS)

# The page in Chromium, which must be installed, and Matrix against a Synapse of its own.
test-live: setup $(SYNAPSE)
	$(UV) sync --locked --group browser
	$(BIN)/pytest tests/live $(ARGS)

check: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/ladle check
	$(BIN)/ladle rasa data validate

setup: $(UV)
	$(UV) sync --locked
	$(BIN)/ladle train

$(SYNAPSE): | setup
	$(UV) venv --clear --python $(BIN)/python .tools/synapse
	$(UV) pip install --no-config --python .tools/synapse matrix-synapse==1.163.2

.tools/bin/uv:
	python3 -m pip install --quiet --target .tools uv || { python3 -m venv .tools && .tools/bin/pip install --quiet uv; }
