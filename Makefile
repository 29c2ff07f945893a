# Each target first installs the system packages and tools that it lacks.
VERSION := 1.0.0

export PATH := $(PATH):/usr/local/go/bin
export VERSION

FUZZTIME ?= 5s
BUILD := go build
STAMP := -X main.version=$(VERSION)
ifeq ($(shell uname -s),Linux)
XVFB := xvfb-run --auto-servernum --server-args='-screen 0 3840x2160x24 -noreset'
endif

.PHONY: build run test lint screenshots bench soak fuzz clean
.NOTPARALLEL:

build:
	@packaging/setup
	$(BUILD) -ldflags '$(STAMP)' -o bin/snake ./cmd/snake

run: build
	bin/snake $(ARGS)

test:
	@packaging/setup test
	$(XVFB) go test -timeout 30m ./...

lint: .tools/golangci-lint
	@packaging/setup
	@! gofmt -l cmd gfx shaders sim | sed 's/$$/ needs gofmt/' | grep .
	go vet ./...
	for os in windows darwin; do \
		export GOOS=$$os CGO_ENABLED=0; \
		go vet $$(go list -e ./... | grep -vx -e snake/cmd/snake -e snake/gfx) || exit; \
	done
	.tools/golangci-lint run --allow-parallel-runners ./...

screenshots:
	@packaging/setup test
	$(XVFB) go test ./cmd/snake -run TestScreens -screenshots "$(CURDIR)/screenshots"

bench: build
	@packaging/setup test bench
	go run ./cmd/snake/internal/bench -snake bin/snake

soak:
	@packaging/setup test
	go test ./cmd/snake/internal/app -run Soak -soak 1000000 -timeout 30m
	go test ./cmd/snake/internal/e2e -run Soak -soak 10m -timeout 30m

fuzz:
	@packaging/setup
	@grep -rEo --include='*_test.go' '^func Fuzz[A-Za-z0-9_]*' cmd gfx shaders sim | \
	while IFS=': ' read -r file _ name; do \
		echo "$$file: $$name"; \
		go test "./$${file%/*}" -run '^$$' -fuzz "^$$name\$$" -fuzztime $(FUZZTIME) || exit; \
	done

clean:
	rm -rf bin dist screenshots cmd/snake/*.syso

.tools/golangci-lint: MODULE := github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
.tools/nfpm: MODULE := github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.48.0
.tools/go-winres: MODULE := github.com/tc-hib/go-winres@v0.3.3
.tools/%:
	@packaging/setup
	GOBIN="$(CURDIR)/.tools" go install $(MODULE)
