# Each target first installs the system packages and tools that it lacks.
VERSION := 3.0.0

export PATH := $(PATH):/usr/local/go/bin
export VERSION

FUZZTIME ?= 5s
ifeq ($(shell uname -s),Linux)
XVFB := xvfb-run --auto-servernum --server-args='-screen 0 3840x2160x24 -noreset'
SYSTEMS := linux windows
else
SYSTEMS := macos
endif

.PHONY: build run test lint translations screenshots bench soak fuzz clean
.PHONY: dist dist-linux dist-windows dist-macos install uninstall test-install test-releases
.NOTPARALLEL:

build:
	@packaging/setup
	go build -ldflags '-X main.version=$(VERSION)' -o bin/snake ./cmd/snake

run: build
	bin/snake $(ARGS)

# Go's cache of results does not see what the tests build and list for themselves. Lint does the vetting.
test:
	@packaging/setup test
	$(XVFB) go test -count 1 -vet off -timeout 30m ./...

# For other systems it vets what needs no C compiler.
lint: .tools/golangci-lint
	@packaging/setup
	@! gofmt -l cmd gfx shaders sim | sed 's/$$/ needs gofmt/' | grep .
	go vet ./...
	@for os in windows darwin; do \
		echo "GOOS=$$os go vet"; export GOOS=$$os CGO_ENABLED=0; \
		go vet $$(go list -e -f '{{.ImportPath}} {{.Deps}}' ./... | grep -v go-gl/gl | cut -d' ' -f1) || exit; \
	done
	.tools/golangci-lint run --allow-parallel-runners ./...

# Refreshes the template, and gives each catalogue what is new in it.
translations: PO := cmd/snake/internal/language/po
translations:
	@packaging/setup translations
	go run ./cmd/snake/internal/dev/template >$(PO)/new.pot && mv $(PO)/new.pot $(PO)/snake.pot
	for po in $(PO)/*.po; do \
		msgmerge --quiet --no-fuzzy-matching -o $$po $$po $(PO)/snake.pot && \
		msgattrib --no-obsolete --no-location --no-wrap -o $$po $$po || exit; \
	done

screenshots:
	@packaging/setup test
	$(XVFB) go test ./cmd/snake -run 'TestScreens|TestWorlds' -screenshots "$(CURDIR)/screenshots"

bench: build
	@packaging/setup test bench
	go run ./cmd/snake/internal/dev/bench -snake bin/snake

soak:
	@packaging/setup test
	go test ./cmd/snake/internal/app -run Soak -soak 1000000 -timeout 30m
	go test ./cmd/snake/internal/dev/e2e -run 'Soak$$' -soak 10m -timeout 30m
	go test ./cmd/snake/internal/dev/e2e -run 'Soak.*OneHand' -soak 10m

fuzz:
	@packaging/setup
	@grep -rEo --include='*_test.go' '^func Fuzz[A-Za-z0-9_]*' cmd gfx shaders sim | \
	while IFS=': ' read -r file _ name; do \
		echo "$$file: $$name"; \
		go test "./$${file%/*}" -run '^$$' -fuzz "^$$name\$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 5x || exit; \
	done

dist: $(SYSTEMS:%=dist-%)

dist-linux: .tools/nfpm
	@packaging/setup metadata
	packaging/package linux

dist-windows: .tools/go-winres
	@packaging/setup windows
	packaging/package windows

dist-macos:
	@packaging/setup
	packaging/package macos

install:
	@packaging/setup
	packaging/package tree
	dist/.work/linux/install.sh

uninstall:
	packaging/linux/install.sh --uninstall

test-install:
	@packaging/setup test metadata
	packaging/package tree
	$(XVFB) packaging/test-install

test-releases:
	@packaging/setup test
	go test ./cmd/snake/internal/dev/e2e -count 1 -run OlderReleases -releases -timeout 30m

clean:
	rm -rf bin dist screenshots cmd/snake/*.syso

.tools/golangci-lint: MODULE := github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
.tools/nfpm: MODULE := github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.48.0
.tools/go-winres: MODULE := github.com/tc-hib/go-winres@v0.3.3
.tools/%:
	@packaging/setup
	GOBIN="$(CURDIR)/.tools" go install $(MODULE)
