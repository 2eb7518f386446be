PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready

.PHONY: demo test quick lint page-checks bench docs pictures

demo: $(READY)
	rm -rf demo && mkdir demo
	$(BIN)/lovegraph init --example verona -c demo/verona.toml
	$(BIN)/lovegraph check Romeo Juliet -c demo/verona.toml
	$(BIN)/lovegraph check Benvolio Rosaline -c demo/verona.toml
	$(BIN)/lovegraph web -c demo/verona.toml

test: $(READY)
	sh scripts/ensure-browser.sh $(BIN)/python
	$(BIN)/pytest -q -n auto

quick: $(READY)
	$(BIN)/pytest -q -n auto -m "not browser and not slow"

page-checks: $(READY) node_modules
	sh scripts/ensure-browser.sh $(BIN)/python
	sh scripts/ensure-programs.sh firefox=firefox-esr WebKitWebDriver=webkit2gtk-driver Xvfb=xvfb
	sh scripts/ensure-caddy.sh $(BIN)
	$(BIN)/pytest -q -n auto tests/page/check_*.py tests/server/check_*.py

lint: $(READY) node_modules
	npm run --silent lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: $(READY)
	sh scripts/ensure-browser.sh $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[bench]"
	$(BIN)/python -m benchmarks $(ONLY)

docs: $(READY)
	$(BIN)/python -m scripts.manual
	$(BIN)/python -m scripts.transcripts

pictures: $(READY)
	$(BIN)/python -m scripts.screenshots

node_modules: package.json
	sh scripts/ensure-programs.sh npm=npm
	npm install --silent --no-audit --no-fund
	touch $@

$(READY): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@
