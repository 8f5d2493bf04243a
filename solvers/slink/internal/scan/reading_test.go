package scan_test

import (
	"errors"
	"image"
	"image/draw"
	"testing"

	"github.com/disintegration/imaging"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink"
	"puzzlebench/solvers/slink/internal/scan/samples"
	"puzzlebench/solvers/slink/internal/solve"
	"puzzlebench/solvers/slink/model"
)

func sampleOf(t *testing.T, sort samples.Sort, seed uint64) samples.Sample {
	t.Helper()
	sample, err := samples.Make(t.Context(), sort, seed)
	if err != nil {
		t.Fatal(err)
	}
	return sample
}

func gridOfSample(sample samples.Sample) model.Grid {
	return model.GridOfChars(sample.Rows, sample.Cols, sample.Clues)
}

func TestPicturesAreReadOrWarnedOf(t *testing.T) {
	const pictures = 6
	right := 0
	for seed := range uint64(pictures) {
		sample := sampleOf(t, samples.Render, seed)
		reading, err := readFirst(t, sample.Picture)
		switch {
		case errors.Is(err, solvers.ErrNotInPicture):
		case err != nil:
			t.Fatal(err)
		case reading.Puzzle == gridOfSample(sample):
			right++
		case reading.Warning.IsZero() && len(reading.Doubtful) == 0:
			t.Errorf("seed %d: a wrong grid with no warning", seed)
		}
	}
	if right < pictures-1 {
		t.Errorf("%d of %d were read right", right, pictures)
	}
}

func TestAPictureOnItsSideIsReadUpright(t *testing.T) {
	sample := sampleOf(t, samples.Render, 1)
	reading, err := readFirst(t, imaging.Rotate90(sample.Picture))
	if err != nil || reading.Puzzle != gridOfSample(sample) {
		t.Errorf("got %v and %v", reading.Puzzle, err)
	}
}

func TestOtherPicturesHaveNoGrid(t *testing.T) {
	for seed := range uint64(6) {
		_, err := slink.Kind{}.ReadPicture(t.Context(), sampleOf(t, samples.NoGrid, seed).Picture)
		if !errors.Is(err, solvers.ErrNotInPicture) {
			t.Errorf("seed %d: got %v", seed, err)
		}
	}
}

func TestAFaultyPuzzleIsReadAsItIs(t *testing.T) {
	sound, err := readFirst(t, sampleOf(t, samples.Render, 1).Picture)
	if err != nil {
		t.Fatal(err)
	}
	grid := sound.Puzzle
	placeOf := map[model.Clue]image.Point{}
	for row := range grid.Rows() {
		for col := range grid.Cols() {
			spoiled, _ := solve.Solve(t.Context(), grid.With(row, col, 1))
			if clue := grid.At(row, col); clue == 1 || len(spoiled.Loops) == 0 {
				placeOf[clue] = image.Pt(col, row)
			}
		}
	}
	// Copy a 1 over a 3, which leaves no solution.
	picture := imaging.Clone(sound.Straightened)
	cell := picture.Bounds().Dx() / (grid.Cols() + 1)
	inside := image.Rect(0, 0, cell, cell).Add(image.Pt(cell/2, cell/2)).Inset(cell / 8)
	draw.Draw(picture, inside.Add(placeOf[3].Mul(cell)), sound.Straightened, inside.Min.Add(placeOf[1].Mul(cell)), draw.Src)

	near, right, bottom := float64(cell/2), float64(picture.Bounds().Dx()-cell/2), float64(picture.Bounds().Dy()-cell/2)
	frame := solvers.Frame{Corners: [4]solvers.Pixel{{X: near, Y: near}, {X: right, Y: near}, {X: right, Y: bottom}, {X: near, Y: bottom}}, Size: sound.Frame.Size}
	faulty, err := slink.Kind{}.ReadFrame(t.Context(), picture, frame)
	if err != nil || faulty.Puzzle != grid.With(placeOf[3].Y, placeOf[3].X, 1) || faulty.Warning.IsZero() {
		t.Errorf("got %v, the warning %q and %v", faulty.Puzzle, faulty.Warning, err)
	}
}

func readFirst(t *testing.T, picture image.Image) (solvers.Reading[model.Grid], error) {
	t.Helper()
	readings, err := slink.Kind{}.ReadPicture(t.Context(), picture)
	if err != nil {
		return solvers.Reading[model.Grid]{}, err
	}
	return readings[0], nil
}
