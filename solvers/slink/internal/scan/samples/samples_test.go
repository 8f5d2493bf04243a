package samples

import (
	"bytes"
	"image"
	"image/color"
	"math/rand/v2"
	"testing"

	"puzzlebench/solvers/slink/internal/engine"
	"puzzlebench/solvers/slink/internal/lattice"
)

func mustMake(t *testing.T, sort Sort, seed uint64) Sample {
	t.Helper()
	sample, err := Make(t.Context(), sort, seed)
	if err != nil {
		t.Fatal(err)
	}
	return sample
}

func TestASampleShowsAWholeUniquePuzzle(t *testing.T) {
	for _, sort := range []Sort{Render, Screenshot, Scan, Photo} {
		for seed := range uint64(3) {
			sample := mustMake(t, sort, seed)
			var grid lattice.Lattice
			grid.Reset(sample.Rows, sample.Cols, sample.Clues)
			result, err := engine.Solve(t.Context(), engine.Query{Grid: &grid, Enough: 2})
			if err != nil || len(result.Loops) != 1 {
				t.Errorf("%s %d has %d loops, error %v", sort, seed, len(result.Loops), err)
			}
			for _, corner := range sample.Corners {
				if !image.Pt(int(corner.X), int(corner.Y)).In(sample.Picture.Bounds()) {
					t.Errorf("%s %d has corner %v outside the picture", sort, seed, corner)
				}
			}
		}
	}
}

func TestASeedGivesTheSameFile(t *testing.T) {
	for _, sort := range []Sort{Screenshot, NoGrid} {
		if !bytes.Equal(mustMake(t, sort, 1).File, mustMake(t, sort, 1).File) {
			t.Errorf("two files of sort %s differ", sort)
		}
	}
}

func TestTheCornersFollowThePageIntoAPhoto(t *testing.T) {
	page := scene{canvas: newCanvas(400, 300, white), corners: [4]Point{{50, 50}, {350, 50}, {350, 250}, {50, 250}}}
	for _, corner := range page.corners {
		page.disc(black, corner, 3)
	}
	for seed := range uint64(4) {
		photo := page.photographed(dice{rand.New(rand.NewPCG(seed, 0))}, image.Pt(640, 480))
		for _, corner := range photo.corners {
			if grey := color.GrayModel.Convert(photo.At(int(corner.X), int(corner.Y))).(color.Gray); grey.Y > 40 {
				t.Errorf("seed %d: no dot at %v, but grey %d", seed, corner, grey.Y)
			}
		}
	}
}
