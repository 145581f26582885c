# `make run` and `make test` do all the set-up on a fresh machine. They need make and Python 3, or uv.
UV := $(shell command -v uv || echo .tools/bin/uv)
BIN := .venv/bin
SYNAPSE := .tools/synapse/bin/synapse_homeserver
CADDY := .tools/containers/bin/caddy
STORE_TESTS := tests/engine/store tests/engine/test_library.py tests/bot/channels/web \
	$(patsubst %,tests/bot/test_%.py,assistant learning linking rooms)
EXPORT := $(UV) export --locked --no-dev --no-hashes --no-annotate --no-emit-project --no-header

.PHONY: run test test-live test-servers test-install test-containers check setup lock

run: setup
	$(BIN)/ladle serve $(ARGS)

test: setup
	$(BIN)/pytest $(ARGS)

# The page in Chromium, which must be installed, and Matrix against a Synapse of its own.
test-live: setup $(SYNAPSE)
	$(UV) sync --locked --group browser
	$(BIN)/pytest tests/live $(ARGS)

# Several servers, their faults and the store, against a PostgreSQL of their own. Its programs must be installed.
test-servers: setup
	$(BIN)/pytest tests/servers $(ARGS)
	$(BIN)/pytest --postgres $(STORE_TESTS) $(ARGS)

# The manual's commands for a wheel, a git URL and pip, each in a temporary folder.
test-install: setup
	PATH="$(abspath $(dir $(UV))):$$PATH" $(BIN)/pytest tests/install $(ARGS)

# All that can be checked of the containers without a Docker engine. It needs npm and micromamba.
test-containers: setup $(CADDY)
	npx --yes dockerfile-utils@0.16.3 lint Dockerfile
	PATH="$(abspath $(dir $(CADDY))):$$PATH" $(BIN)/pytest tests/containers $(ARGS)

check: setup
	$(EXPORT) | diff requirements.txt - || { echo "requirements.txt is stale: run make lock"; exit 1; }
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/ladle check
	$(BIN)/ladle rasa data validate

setup: $(UV)
	$(UV) sync --locked
	$(BIN)/python -m compileall -q actions bot engine
	$(BIN)/ladle train

# After a change to the dependencies in pyproject.toml.
lock: $(UV)
	$(UV) lock
	$(EXPORT) --quiet --output-file requirements.txt

$(CADDY):
	micromamba create --yes --quiet --prefix $(CURDIR)/.tools/containers --channel conda-forge caddy=2.11 docker-compose

$(SYNAPSE): | setup
	$(UV) venv --clear --python $(BIN)/python .tools/synapse
	$(UV) pip install --no-config --python .tools/synapse matrix-synapse==1.163.2

.tools/bin/uv:
	python3 -m pip install --quiet --target .tools uv || { python3 -m venv .tools && .tools/bin/pip install --quiet uv; }
