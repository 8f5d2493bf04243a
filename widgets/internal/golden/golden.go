// Package golden compares what a painter draws with the images in its testdata
// folder. After a deliberate change, run the painter's tests with -update and
// look at the new images.
package golden

import (
	"bytes"
	"flag"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"puzzlebench/resources/theme"
	"puzzlebench/solvers"
	"puzzlebench/widgets/paint"
)

var update = flag.Bool("update", false, "rewrite the golden images")

// Processors round differently, which shades the edges of shapes a little differently.
const (
	channelTolerance = 8 // of 255
	pixelTolerance   = 4 // pixels that may differ by more
)

// scale is not quite 1, so that no shape lies exactly between two pixels, where
// the smallest difference would move it to the other.
const scale = 1.0007

// Check draws a picture with the light and the dark palette, and compares them
// with testdata/NAME-light.png and testdata/NAME-dark.png. Its text must be [Legible].
func Check(t *testing.T, name string, size paint.Point, draw func(paint.Surface, *paint.Palette)) {
	t.Helper()
	Legible(t, size, draw)
	for look, palette := range map[string]*paint.Palette{"light": paint.Light(), "dark": paint.Dark()} {
		raster := paint.NewRaster(theme.Fonts())
		got := raster.Start(int(size.X), int(size.Y), scale, palette.Paper)
		draw(raster, palette)
		path := filepath.Join("testdata", name+"-"+look+".png")
		if *update {
			write(t, path, got)
		}
		want := read(t, path)
		if got.Bounds() != want.Bounds() {
			t.Errorf("%s: drew %v, want %v", path, got.Bounds(), want.Bounds())
		} else if count := differingPixels(got, want); count > pixelTolerance {
			t.Errorf("%s: %d pixels differ; run with -update to see the new image", path, count)
		}
	}
}

// Solved returns the first puzzle of an input file and the figure of its solution.
func Solved[P comparable](t *testing.T, kind solvers.Kind[P], input string) (P, solvers.Figure) {
	t.Helper()
	cases, err := solvers.Parse(kind, input)
	if err != nil {
		t.Fatal(err)
	}
	solution, err := kind.Solve(t.Context(), cases[0].Puzzle)
	if err != nil {
		t.Fatal(err)
	}
	return cases[0].Puzzle, solution.Figure(0)
}

func write(t *testing.T, path string, picture image.Image) {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, file.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path string) image.Image {
	t.Helper()
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func differingPixels(got *image.RGBA, want image.Image) int {
	differ := func(a uint8, wide uint32) bool {
		b := uint8(wide >> 8)
		return max(a, b)-min(a, b) > channelTolerance
	}
	count := 0
	for y := range got.Rect.Dy() {
		for x := range got.Rect.Dx() {
			pixel := got.RGBAAt(x, y)
			red, green, blue, _ := want.At(x, y).RGBA()
			if differ(pixel.R, red) || differ(pixel.G, green) || differ(pixel.B, blue) {
				count++
			}
		}
	}
	return count
}
