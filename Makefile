# Needs only Python 3.11 or later, git and make. Choose another Python with `make PYTHON=python3.13`.
PYTHON ?= python3
UV_VERSION := 0.13.15

BIN := $(CURDIR)/.venv/bin
export PATH := $(BIN):$(PATH)
INSTALLED := .venv/.installed
# Copies, because nltk refuses hard-linked files.
INSTALL := .venv/bin/uv pip install --quiet --python .venv/bin/python --link-mode copy
# Nothing is compiled. These two have no wheel, but are plain Python.
WHEELS := --only-binary :all: --no-binary antlr4-python3-runtime --no-binary jsonpath-rw
SETS := builder/synthweb/sets
PLATFORMS := x86_64-manylinux_2_28 aarch64-manylinux_2_28 aarch64-apple-darwin
PYTHONS := 3.11 3.12 3.13 3.14
AGENTS := gpt-researcher smolagents openai-agents

.PHONY: build install test lint agents bench core baselines schemas gallery lock wheels help

build: install ## build the worlds of params.yaml (the default)
	@# DVC reads params.yaml too, and says less about what is wrong with it.
	@.venv/bin/synthweb stage settings
	.venv/bin/dvc repro

install: $(INSTALLED) ## create .venv from requirements.lock

test: install ## run the tests; narrow them with ARGS="tests/pipeline -k seeds"
	.venv/bin/pytest --numprocesses auto --maxprocesses 4 --dist loadgroup $(ARGS)

lint: install ## check style and types
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/mypy

agents: install $(AGENTS:%=.venv/agents/%/.installed) ## run the recipes for other people's agents against a scripted model
	AGENT_ENVS=$(CURDIR)/.venv/agents .venv/bin/pytest tests/agents/recipes.py $(ARGS)

bench: install ## measure the performance targets; ARGS=--small only proves that they run
	.venv/bin/python -m benchmarks $(ARGS)

core: install ## build core-1 from its recipe, audit it, copy it into the package, and print the id to pin
	rm -rf data/core
	$(BIN)/synthweb init data/core >/dev/null
	cp $(SETS)/core-1.yaml data/core/params.yaml
	cd data/core && dvc repro
	rm -rf $(SETS)/core-1
	cp -R data/core/data/release/public $(SETS)/core-1
	@sed -n 's/^ "release_id": \(.*\),/In _format\/core.py: CORE_ID = \1/p' $(SETS)/core-1/manifest.json

baselines: install ## write the scripted readers' rows on core-1; or ARGS=distilbert, or ARGS=NAME=RUN
	.venv/bin/python -m benchmarks.baselines $(ARGS)
	.venv/bin/synthweb report baselines/* --table leaderboard

schemas: install ## write schemas/ from the classes that define the data
	.venv/bin/python -m synthweb._build.pipeline.schema_files schemas

gallery: build ## write docs/gallery.md from the default build
	.venv/bin/synthweb show data/release/public --topic "Prayarena Island Cable" >docs/gallery.md

lock: .venv/bin/uv ## pin pyproject.toml's dependencies; ARGS=--upgrade moves the existing pins
	.venv/bin/uv pip compile pyproject.toml --quiet --all-extras --universal --python-version 3.11 \
		--no-header --no-annotate --output-file requirements.lock $(ARGS)

wheels: .venv/bin/uv ## check that the lock needs no compiler on any supported system
	@for platform in $(PLATFORMS); do for python in $(PYTHONS); do \
		MACOSX_DEPLOYMENT_TARGET=14.0 .venv/bin/uv pip compile requirements.lock --quiet $(WHEELS) \
			--python-platform $$platform --python-version $$python >/dev/null || exit; \
		echo "ok: $$platform, Python $$python"; \
	done; done

help: ## list the targets
	@sed -n 's/^\([a-z]*\):.*## /\1\t/p' Makefile | expand -t 10

.venv/bin/uv:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "synthweb needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	.venv/bin/python -m pip install --quiet --disable-pip-version-check uv==$(UV_VERSION)

.venv/agents/%/.installed: examples/%-requirements.txt | .venv/bin/uv
	.venv/bin/uv venv --quiet --clear --python .venv/bin/python $(@D)
	.venv/bin/uv pip install --quiet --python $(@D)/bin/python --link-mode copy --requirements $<
	@touch $@

$(INSTALLED): requirements.lock pyproject.toml | .venv/bin/uv
	@$(INSTALL) --dry-run $(WHEELS) --no-deps --requirements requirements.lock || { \
		echo "Nothing was installed. If a package above has no wheel: synthweb needs no compiler with Python" \
			"3.11 to 3.14 on x86 or Arm Linux (glibc 2.28 or later) and on Apple silicon (macOS 14 or later)." \
			"Elsewhere, install C++ and Rust compilers and run: make WHEELS=" >&2; exit 1; }
	@echo "Installing the pinned dependencies into .venv"
	$(INSTALL) $(WHEELS) --compile-bytecode --no-deps --requirements requirements.lock
	$(INSTALL) --no-deps --no-build-isolation --editable .
	@.venv/bin/python -c 'from synthweb._web.search.wordllama_files import model_files; model_files()'
	@touch $@
