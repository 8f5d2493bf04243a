# `make run` opens the window and `make test` runs every check. On Debian and
# Ubuntu each target first installs the system packages that it lacks.

BUILD_PACKAGES := gcc pkg-config libgl-dev libx11-dev libxcursor-dev libxrandr-dev \
	libxinerama-dev libxi-dev libxxf86vm-dev libgtk-3-dev libgl1-mesa-dri libglx-mesa0
TEST_PACKAGES := xvfb xauth openbox xdotool xclip fonts-dejavu-core

# Fyne would parse its emoji font once for each text style, at every start.
TAGS := no_emoji

BUILD := $(CURDIR)/.build
LINTER_VERSION := v2.15.0
LINTER := $(BUILD)/golangci-lint-$(LINTER_VERSION)/golangci-lint

# The packages that start goroutines, or keep state between them.
CONCURRENT := ./app/internal/batch ./app/internal/command ./app/internal/document ./app/internal/window

.PHONY: run build lint test

run: build
	./puzzlebench

build:
	@.ci/need $(BUILD_PACKAGES)
	@echo "Building. The first time takes a few minutes."
	go build -tags $(TAGS) -o puzzlebench .

lint: $(LINTER)
	@.ci/need $(BUILD_PACKAGES)
	@unformatted=$$(gofmt -l .); test -z "$$unformatted" || { echo "gofmt would change: $$unformatted"; exit 1; }
	go vet ./...
	CGO_ENABLED=0 go vet .
	$(LINTER) run

test: lint
	@.ci/need $(TEST_PACKAGES)
	go test -timeout 20m ./...
	go test -timeout 20m -race -short $(CONCURRENT)

$(LINTER):
	GOBIN=$(@D) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINTER_VERSION)
