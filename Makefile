# `make run` and `make test` do all the set-up on a fresh machine. They need make and Python 3, or uv.
UV := $(shell command -v uv || echo .tools/bin/uv)
BIN := .venv/bin

.PHONY: run test check setup

run: setup
	$(BIN)/ladle serve $(ARGS)

test: setup
	$(BIN)/pytest $(ARGS)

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

.tools/bin/uv:
	python3 -m pip install --quiet --target .tools uv || { python3 -m venv .tools && .tools/bin/pip install --quiet uv; }
