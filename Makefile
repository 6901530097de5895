# Each target first installs or fetches whatever it lacks, beyond Go, Node and make.

VERSION     := $(shell sed -n 's/.*"productVersion": "\([^"]*\)".*/\1/p' wails.json)
TAGS        := ORT,webkit2_41
STAMP       := -X storyshelf/backend/cli.version=$(VERSION)
STORYSHELF  := build/bin/storyshelf
NATIVE      := build/bin/lib/libllama.so
NODE        := frontend/node_modules/.package-lock.json
PAGE        := frontend/dist/index.html
PAGE_SOURCE := $(shell find frontend/src frontend/public frontend/wailsjs) frontend/index.html frontend/vite.config.ts

# Storyshelf's own kernel is for x86-64, and other processors go without it.
GGML        := build/cache/ggml
KERNEL_MAKE := $(if $(filter x86_64,$(shell uname -m)),$(MAKE),: ) --silent -C backend/model/kernel \
	GGML="$(CURDIR)/$(GGML)" OBJECTS="$(CURDIR)/build/cache/kernel" LIB="$(CURDIR)/build/bin/lib"

LINT_VERSION := v2.15.0
LINT         := build/cache/golangci-lint-$(LINT_VERSION)/golangci-lint
PYTHON_LINT  := build/cache/python-lint
NFPM_VERSION := v2.48.0
NFPM         := build/cache/nfpm-$(NFPM_VERSION)/nfpm

# Packages are laid out in STAGE and left in DIST. TRIM keeps this machine's paths out of
# them, but shares no compiled code with the other targets.
STAGE   := build/cache/stage
DIST    := build/dist
NOTICES := build/cache/notices
TRIM    := -trimpath
PACK    := VERSION=$(VERSION) TAGS=$(TAGS) STAGE=$(STAGE) DIST=$(DIST) NOTICES=$(NOTICES) GGML=$(GGML)

# Wails' own tool, at go.mod's version, adds the icons and fills in build/darwin and build/windows.
WAILS_VERSION := $(shell sed -n 's,.*wailsapp/wails/v2 ,,p' go.mod)
WAILS         := build/cache/wails-$(WAILS_VERSION)/wails
WAILS_BUILD    = $(WAILS) build -s -m -skipbindings -nosyncgomod $(TRIM) -tags ffi_no_embed -ldflags '$(STAMP) $(RUN_PATH)'

# npm would take these two for its own.
unexport PREFIX DESTDIR
quoted = '$(subst ','\'',$1)'

# The demo and the tests share a small model, kept apart from the user's own.
SMALL_MODEL  := smollm2-360m:int8
SMALL_MODELS := build/cache/models

.PHONY: run demo build qdrant stage package install uninstall windows macos
.PHONY: kernel test-kernel check test test-short test-light test-package race lint bindings genre-model clean system test-system go-packages test-models

run: build qdrant
	@if [ -n "$$DISPLAY$$WAYLAND_DISPLAY" ]; then $(STORYSHELF); \
	else echo "There is no display, so here is the demo instead."; $(MAKE) --no-print-directory demo; fi

demo: build
	@STORYSHELF_MODELS="$${STORYSHELF_MODELS:-$(SMALL_MODELS)}" build/scripts/demo.sh $(STORYSHELF) $(SMALL_MODEL)

# The first build spends much of its time waiting on downloads, so they overlap.
build: system
	@$(MAKE) --silent -j3 go-packages kernel $(PAGE)
	go build -tags $(TAGS),desktop,production -ldflags '$(STAMP)' -o $(STORYSHELF) .

# QDRANT=PATH takes that binary in place of the official release, and QDRANT=off fetches nothing.
qdrant: system
	@build/scripts/fetch-qdrant.sh build/bin/qdrant

stage:
	@build/scripts/system-packages.sh package
	@$(MAKE) --silent -j4 qdrant kernel $(NOTICES) $(PAGE)
	$(PACK) build/linux/stage.sh go build $(TRIM) -tags $(TAGS),desktop,production -ldflags '-s -w $(STAMP)'

package: stage $(NFPM)
	$(PACK) build/linux/package.sh $(NFPM)

# PREFIX is ~/.local, or /usr/local for root.
install: stage
	DESTDIR=$(call quoted,$(DESTDIR)) $(STAGE)/storyshelf/install.sh $(call quoted,$(PREFIX))

uninstall:
	DESTDIR=$(call quoted,$(DESTDIR)) build/linux/install.sh --uninstall $(call quoted,$(PREFIX))

windows:
	@build/scripts/system-packages.sh windows
	@$(MAKE) --silent -j3 $(WAILS) $(NOTICES) $(GGML) $(PAGE)
	$(PACK) build/windows/package.sh $(WAILS_BUILD)

# libffi is opened by its bare name, which macOS looks for on the run path.
# Without the "=", Go's linker would take "@…" for a file of arguments.
macos: RUN_PATH := -r=@executable_path/../Frameworks
macos: $(WAILS) $(NOTICES) $(PAGE)
	$(PACK) build/darwin/package.sh $(WAILS_BUILD)

$(NFPM):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/goreleaser/nfpm/v2/cmd/nfpm@$(NFPM_VERSION)

$(WAILS):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/wailsapp/wails/v2/cmd/wails@$(WAILS_VERSION)

$(NOTICES): build/native.pins
	@build/scripts/fetch-notices.sh $@

system:
	@build/scripts/system-packages.sh

go-packages:
	@go build -tags $(TAGS) ./backend/library ./backend/model/llm/worker

$(NATIVE): build/native.pins build/scripts/fetch-native.sh
	@build/scripts/fetch-native.sh $(@D)
	@touch $@

$(GGML): build/native.pins
	@build/scripts/fetch-headers.sh $@

kernel: $(NATIVE) $(GGML)
	+@$(KERNEL_MAKE) linux

test-kernel: $(NATIVE) $(GGML)
	+@$(KERNEL_MAKE) test

$(NODE): frontend/package-lock.json
	cd frontend && npm ci --no-audit --no-fund

$(PAGE): $(NODE) $(PAGE_SOURCE)
	cd frontend && npm run --silent build

# The linters, and the tests that need no chat model or browser.
check: test-system test-models
	@$(MAKE) --no-print-directory --output-sync=target -j2 lint test-short

test-short: test-kernel
	go test -tags $(TAGS) -short ./...
	cd frontend && npm test

# Packages that run a model are tested one at a time, as two models on the same cores crawl.
# nfpm is compiled while apt, which uses only one core, is at work, and the linter while the models download.
WITH_MODELS := $(addprefix storyshelf/backend/,cli shelf lab/survival model/llm model/llm/worker model/convert/gguf)
test:
	@$(MAKE) --silent -j2 test-system $(NFPM)
	@$(MAKE) --no-print-directory --output-sync=target -j2 test-models $(LINT)
	@[ -n "$$STORYSHELF_TEST_QDRANT" ] || echo "STORYSHELF_TEST_QDRANT names no Qdrant binary, so the Qdrant tests run against an in-process gRPC stand-in."
	@$(MAKE) --no-print-directory --output-sync=target -j2 lint test-light
	go test -tags $(TAGS) -p 1 -count 1 -timeout 20m $(WITH_MODELS)
	cd frontend && { command -v chromium || npx playwright install --with-deps chromium; } && npm run e2e
	go test -tags $(TAGS),window -count 1 ./app
	@$(MAKE) --no-print-directory --old-file=test-models test-package

test-light: test-kernel
	go test -tags $(TAGS) -count 1 $(filter-out $(WITH_MODELS),$(shell go list -tags $(TAGS) ./...))
	cd frontend && npm test

# These packages reuse the code that `build` compiled, so they are not the ones to ship.
test-package: test-system test-models
	rm -rf build/cache/test-dist
	@$(MAKE) --no-print-directory package TRIM= DIST=build/cache/test-dist
	build/linux/test-package.sh build/cache/test-dist $(SMALL_MODELS) $(SMALL_MODEL)

# Not part of `test`, as it compiles everything again. Without GORACE a race in the worker would pass unseen.
race: test-models
	GORACE=halt_on_error=1 go test -race -tags $(TAGS) -p 1 -timeout 40m ./app $(addprefix ./backend/,ask ingest internal/child jobs library model model/hub model/llm shelf/... vector/...)

test-system:
	@build/scripts/system-packages.sh test

test-models: build
	STORYSHELF_HOME=build/cache/home STORYSHELF_MODELS=$(SMALL_MODELS) $(STORYSHELF) setup --model $(SMALL_MODEL)

lint: test-system $(LINT) $(PYTHON_LINT) $(NODE) $(GGML)
	go vet -tags $(TAGS),window,reference ./... github.com/daulet/tokenizers github.com/knights-analytics/ortgenai
	$(LINT) run
	@$(KERNEL_MAKE) lint
	shellcheck .ci/run build/*/*.sh
	$(PYTHON_LINT)/bin/ruff check --no-cache build/reference
	$(PYTHON_LINT)/bin/ruff format --no-cache --check build/reference
	$(PYTHON_LINT)/bin/mypy --strict --ignore-missing-imports --cache-dir $(PYTHON_LINT)/cache build/reference
	cd frontend && npm run lint && npm run check

$(LINT):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

$(PYTHON_LINT): build/reference/requirements-lint.txt | test-system
	python3 -m venv $@
	$@/bin/pip install --quiet --disable-pip-version-check -r $< || { rm -r $@; exit 1; }
	@touch $@

# Writes frontend/wailsjs again, after a change to a bound method or its types.
bindings: test-system
	STORYSHELF_HOME=build/cache/home tsoutputtype=interfaces xvfb-run --auto-servernum go run -tags $(TAGS),bindings . >/dev/null
	chmod -x frontend/wailsjs/runtime/* # as `wails build` leaves them

# Trains the built-in genre classifier again. models/genres/README.md describes BOOKS.
BOOKS ?= ../shared/data/genres/train.jsonl
genre-model: export STORYSHELF_HOME := build/cache/genre-home
genre-model: export STORYSHELF_MODELS := $(SMALL_MODELS)
genre-model: test-models
	rm -rf $(STORYSHELF_HOME)
	$(STORYSHELF) genres train --from-scratch models/genres/examples/*.jsonl $(BOOKS)
	$(STORYSHELF) genres save models/genres/classifier.safetensors

clean:
	rm -rf build/bin build/cache build/dist frontend/node_modules frontend/dist/*
