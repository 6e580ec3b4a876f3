# Every target sets up what it needs: a virtual environment, the page's packages, a browser.
PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
# uv installs in a tenth of pip's time, but does not read pip's settings, such as a mirror.
install = $(PIP) uv && $(BIN)/uv pip install --quiet -p .venv -c constraints.txt $1 || $(PIP) $1
# Where it is set, each process that the tests start would compile every library again.
unexport PYTHONDONTWRITEBYTECODE
PAGE := src/kitchentable/server/static/index.html
PAGE_SOURCES := $(shell find web docs/rules src/kitchentable -name node_modules -prune -o \
	-name static -prune -o -type f \( -path 'web/*' -o -name '*.md' -o -name '*.json' \
	-o -name '*.csv' -o -name '*.txt' -o -name '*.toml' \) -print)
TYPES := $(BIN)/python -m kitchentable.server.describe | (cd web && npx openapi-typescript \
	--default-non-nullable=false)
NODE_IS_RECENT := const [a, b] = process.versions.node.split("."), v = a * 100 + +b; process.exit(+(v < (a == 20 ? 2019 : 2212)))

.PHONY: run test test-python test-page lint lint-python lint-page soak bench format types constraints programs node

run: $(PAGE) .venv/.run ## Serve and open the browser. ARGS="--port 9000" passes flags.
	@$(BIN)/kitchentable serve $(ARGS)

test:
	$(MAKE) --no-print-directory -j 3 programs $(PAGE) lint-python
	$(MAKE) --no-print-directory -j 2 test-python test-page lint-page

test-python: .venv/.dev
	$(BIN)/pytest -n 3 --dist worksteal

test-page: web/node_modules/.installed
	cd web && npm test

lint: lint-python lint-page

lint-python: .venv/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-page: web/node_modules/.installed .venv/.dev
	cd web && npm run lint && npm run typecheck
	@$(TYPES) | cmp -s - web/src/api/schema.d.ts || \
		{ echo "The page's types are out of date. Run: make types"; exit 1; }

soak: $(PAGE) programs
	$(BIN)/pytest -m soak -s
	THOROUGH=1 $(BIN)/pytest -n 2 --dist worksteal

bench: .venv/.bench
	$(BIN)/python -m benchmarks.engine
	$(BIN)/python -m benchmarks.search
	$(BIN)/python -m benchmarks.scale
	$(BIN)/python -m benchmarks.crowd
	$(BIN)/python -m benchmarks.hosts
	$(BIN)/python -m benchmarks.shots
	$(BIN)/python -m benchmarks.footprint
	$(BIN)/python -m benchmarks.reading
	$(BIN)/python -m benchmarks.load

format: web/node_modules/.installed .venv/.dev
	$(BIN)/ruff check --fix --quiet --exit-zero
	$(BIN)/ruff format
	cd web && npm run format

types: web/node_modules/.installed .venv/.run
	$(TYPES) > web/src/api/schema.d.ts

constraints: .venv/.dev .venv/.bench
	$(BIN)/python -m pip freeze --exclude-editable > constraints.txt

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || \
		{ echo "Python 3.11 or newer is needed. Install it, or name it: make PYTHON=python3.11"; exit 1; }
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/python
	$(call install,-e .)
	@touch $@

.venv/.dev .venv/.bench: .venv/.%: pyproject.toml constraints.txt | $(BIN)/python
	$(call install,-e '.[$*]')
	@touch $@

node:
	@command -v npm >/dev/null && node -e '$(NODE_IS_RECENT)' 2>/dev/null || \
		{ echo "Node 20.19, or 22.12 or newer, is needed. Install it from https://nodejs.org and try again."; exit 1; }

web/node_modules/.installed: web/package.json web/package-lock.json | node
	cd web && npm ci --include=dev --no-audit --no-fund
	@touch $@

$(PAGE): web/node_modules/.installed $(PAGE_SOURCES)
	cd web && npm run build -- --logLevel warn

programs: .venv/.dev
	@$(BIN)/python -m tests.browser.chromium
	@$(BIN)/python -m tests.postgres
