# `make run` opens the window and `make test` runs every check. On Debian and
# Ubuntu each target first installs the system packages that it lacks.

BUILD_PACKAGES := gcc pkg-config libgl-dev libx11-dev libxcursor-dev libxrandr-dev \
	libxinerama-dev libxi-dev libxxf86vm-dev libgtk-3-dev libgl1-mesa-dri libglx-mesa0
TEST_PACKAGES := xvfb xauth openbox xdotool xclip fonts-dejavu-core

# The fonts that the reader of pictures learns its digits from, and their folders.
DIGIT_PACKAGES := fonts-dejavu-core fonts-dejavu-extra fonts-liberation fonts-freefont-ttf fonts-open-sans \
	fonts-roboto-unhinted fonts-lato fonts-crosextra-carlito fonts-crosextra-caladea fonts-inconsolata \
	fonts-quicksand fonts-terminus fonts-vollkorn fonts-comic-neue fonts-league-spartan
DIGIT_FONTS := $(addprefix truetype/,dejavu liberation freefont open-sans roboto/unhinted/RobotoTTF lato \
	crosextra inconsolata quicksand terminus vollkorn) $(addprefix opentype/,comic-neue league-spartan)
DIGITS := solvers/slink/internal/scan/digits

# Fyne would parse its emoji font once for each text style, at every start.
TAGS := no_emoji

# The window copies the puzzlebench-commands beside it into a task package, as its checker.
# They are for the judge's processor, and DOMjudge takes no file over 16 MiB.
export JUDGE_ARCH := $(if $(filter linux,$(shell go env GOOS)),$(shell go env GOARCH),amd64)
STRIPPED := -trimpath -ldflags='-s -w'

BUILD := $(CURDIR)/.build
SHARED := ../shared
# `make bench` times hard grids beside this release, and gives up on each after so many seconds of CPU time.
BENCH_RELEASE := 8981e3b
BENCH_CUTOFF := 10
EXE := $(shell go env GOEXE)
LINTER_VERSION := v2.15.0
LINTER := $(BUILD)/golangci-lint-$(LINTER_VERSION)/golangci-lint$(EXE)
PACKAGER_VERSION := v1.7.4
PACKAGER := $(BUILD)/fyne-$(PACKAGER_VERSION)/fyne$(EXE)

# The packages whose tests run the project's goroutines, and so are tested for data races.
RACED = $(shell go list -tags $(TAGS) $(addprefix ./app/internal/,cli core/batch core/process core/tester state/... gui/...))
# The race detector runs with -short. A package that it thereby tests in part is also tested whole without it.
SHORTENED = $(addprefix puzzlebench/,$(patsubst %/,%,$(dir $(shell grep -rl --include '*.go' 'testing.Short()' app))))
UNRACED = $(filter-out $(filter-out $(SHORTENED),$(RACED)),$(shell go list -tags $(TAGS) ./...))

# The linter has run go vet. Some tests build the program themselves, so Go's cache cannot tell when they are stale.
GO_TEST := go test -tags $(TAGS) -vet=off -count 1 -timeout 20m

.PHONY: run build commands package bundle test-windows lint opengl test bench digits pictures measure-pictures

run: build
	./puzzlebench

build:
	@.ci/need $(BUILD_PACKAGES)
	@echo "Building. The first time takes a few minutes."
	go build -tags $(TAGS) -o puzzlebench$(EXE) .
	CGO_ENABLED=0 GOOS=linux GOARCH=$(JUDGE_ARCH) go build $(STRIPPED) -o puzzlebench-commands .

# The commands alone, as a static binary that needs no system package.
commands:
	CGO_ENABLED=0 go build $(STRIPPED) -o $(BUILD)/commands/puzzlebench$(EXE) .

package: $(PACKAGER)
	@.ci/need $(BUILD_PACKAGES) xz-utils dpkg-dev gcc-mingw-w64-x86-64-win32
	@echo "Packaging. The first time takes several minutes."
	.ci/package $(PACKAGER) $(TAGS) $(BUILD)/dist

# For macOS and Windows, where `make package` does not run.
bundle: $(PACKAGER)
	@.ci/need $(BUILD_PACKAGES) xz-utils
	.ci/bundle $(PACKAGER) $(TAGS) $(BUILD)/dist

# The Windows build's commands, saving, and starting and ending of programs, under Wine.
test-windows:
	@.ci/need wine wine64 binutils-mingw-w64-x86-64
	.ci/test-windows $(BUILD)/wine $(addprefix ./app/internal/,cli core/files core/process)

# The first time, the linter and the OpenGL bindings each take minutes. The bindings use one core, so both go at once.
lint:
	@.ci/need $(BUILD_PACKAGES)
	@$(MAKE) --no-print-directory -j 2 opengl $(LINTER)
	@unformatted=$$(gofmt -l .); test -z "$$unformatted" || { echo "gofmt would change: $$unformatted"; exit 1; }
	$(LINTER) run --build-tags $(TAGS)
	CGO_ENABLED=0 go build -o $(BUILD)/without-cgo$(EXE) .

opengl:
	@go build $$(go list -tags $(TAGS) -deps . | grep '^github.com/go-gl/gl/')

test: lint
	@.ci/need $(TEST_PACKAGES)
	@echo "Testing."
	@$(GO_TEST) $(UNRACED)
	@echo "Testing with the race detector."
	@GORACE=atexit_sleep_ms=0 $(GO_TEST) -race -short $(RACED)

bench: commands
	@.ci/need $(BUILD_PACKAGES) time sgt-puzzles
	go test -run '^$$' -cpu 1 -bench 'Solve|Growth|RandomSets' ./solvers/hexagon ./solvers/slink/...
	PATH="$$PATH:/usr/games" go test -run '^$$' -cpu 1 -bench GenerateHard -benchtime 20x ./solvers/slink/...
	go test -run '^$$' -cpu 1 -bench 'Steps|GenerateLarge' -benchtime 1x ./solvers/slink/...
	go test -tags $(TAGS) -run '^$$' -bench . ./app/internal/gui/window
	go test -run '^$$' -bench Source -benchtime 3x ./app/internal/core/tester
	go test -run '^$$' -cpu 1 -bench Hunt -benchtime 1x ./solvers/slink/internal/solve
	app/internal/core/render/measure.sh $(BUILD)/commands/puzzlebench
ifneq ($(wildcard $(SHARED)/baseline/compare),)
	@.ci/need g++ libcadical-dev python3
	$(SHARED)/baseline/compare $(BUILD)/commands/puzzlebench $(addprefix $(SHARED)/data/slitherlink/,published.in full-20.in large.in)
	.ci/bench-stalls $(BUILD)/commands/puzzlebench $(BENCH_RELEASE) $(BENCH_CUTOFF) $(SHARED) $(BUILD)
endif

# Trains the network that reads a cell of a picture, in about two minutes.
digits:
	@.ci/need $(DIGIT_PACKAGES)
	go run ./$(DIGITS)/train $(DIGITS)/weights.bin $(addprefix /usr/share/fonts/,$(DIGIT_FONTS))

# Pictures of Slitherlinks to measure the reading on. Seeds below 1000 are for tuning.
SAMPLES := ./solvers/slink/internal/scan/samples
SEED := 1000
PICTURES := $(BUILD)/pictures-$(SEED)

pictures: build
	@.ci/need xvfb xauth xdotool imagemagick ghostscript sgt-puzzles fonts-urw-base35 fonts-cantarell fonts-oxygen
	go run $(SAMPLES)/write -seed $(SEED) -count 60 $(PICTURES)
	go run $(SAMPLES)/write -seed $(SEED) -count 6 -sorts largephoto $(PICTURES)
	PATH="$$PATH:/usr/games" xvfb-run -a -s '-screen 0 1600x1200x24' $(SAMPLES)/capture.sh ./puzzlebench $(SEED) 20 $(PICTURES)

measure-pictures: commands
	@.ci/need time
	@$(SAMPLES)/measure.sh $(BUILD)/commands/puzzlebench $(PICTURES) $(BUILD)/pictures.log

$(LINTER):
	GOBIN=$(@D) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINTER_VERSION)

$(PACKAGER):
	GOBIN=$(@D) go install fyne.io/tools/cmd/fyne@$(PACKAGER_VERSION)
