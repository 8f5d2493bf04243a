package locate

import (
	"context"
	"errors"
	"image"
	"image/color"
	"math/rand/v2"
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/internal/scan/samples"
)

func sampleOf(t testing.TB, sort samples.Sort, seed uint64) (samples.Sample, solvers.Frame) {
	t.Helper()
	sample, err := samples.Make(t.Context(), sort, seed)
	if err != nil {
		t.Fatal(err)
	}
	frame := solvers.Frame{Size: solvers.Size{Rows: sample.Rows, Cols: sample.Cols}}
	for i, corner := range sample.Corners {
		frame.Corners[i] = solvers.Pixel(corner)
	}
	return sample, frame
}

func TestTheTrueGridComesFirst(t *testing.T) {
	const cells = 0.15
	for _, sort := range []samples.Sort{samples.Render, samples.Screenshot, samples.Scan, samples.Photo} {
		for seed := range uint64(2) {
			sample, want := sampleOf(t, sort, seed)
			frames, err := Find(t.Context(), sample.Picture)
			if err != nil || len(frames) == 0 || !sameGrid(want, frames[0][0], cells) {
				t.Errorf("%s %d (%s): got %v, %v, want %v", sort, seed, sample.Style, frames, err, want)
			}
		}
	}
}

func TestNoiseHasNoGrid(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, size := range []image.Point{{0, 0}, {1, 1}, {20000, 10}, {20, 20}, {21, 3000}, {500, 400}} {
		noise := image.NewGray(image.Rectangle{Max: size})
		for i := range noise.Pix {
			noise.Pix[i] = uint8(random.Uint32())
		}
		if frames, err := Find(t.Context(), noise); err != nil || len(frames) > 0 {
			t.Errorf("%v: got %v, %v", size, frames, err)
		}
	}
}

func TestFindStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Find(ctx, image.NewGray(image.Rect(0, 0, 100, 100))); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestStraightenTurnsTheFrameUpright(t *testing.T) {
	picture := image.NewNRGBA(image.Rect(5, 5, 65, 45))
	red := color.NRGBA{R: white, A: white}
	for i := range 20 * 20 {
		picture.SetNRGBA(45+i%20, 5+i/20, red) // the top right cell
	}
	turned := solvers.Frame{Corners: [4]solvers.Pixel{{X: 60}, {X: 60, Y: 40}, {Y: 40}, {}}, Size: solvers.Size{Rows: 3, Cols: 2}}
	straight := Straighten(picture, turned, 10)
	if size := straight.Rect.Size(); size != image.Pt(30, 40) {
		t.Fatalf("the size is %v", size)
	}
	blank := color.NRGBA{white, white, white, white}
	for place, want := range map[image.Point]color.NRGBA{{0, 0}: red, {14, 14}: red, {15, 14}: blank, {14, 15}: blank} {
		if got := straight.NRGBAAt(place.X, place.Y); got != want {
			t.Errorf("at %v: got %v, want %v", place, got, want)
		}
	}
}

func BenchmarkFind(b *testing.B) {
	for _, sort := range []samples.Sort{samples.Screenshot, samples.LargePhoto} {
		b.Run(string(sort), func(b *testing.B) {
			sample, _ := sampleOf(b, sort, 0)
			b.ReportAllocs()
			for b.Loop() {
				if _, err := Find(b.Context(), sample.Picture); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
