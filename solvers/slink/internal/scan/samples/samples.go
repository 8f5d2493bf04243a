// Package samples makes pictures to test the reading of Slitherlinks on, each
// with its true grid. It does not import package slink, so any test can use it.
//
// A sort and a seed give the same picture wherever the same fonts are installed.
// Seeds below [FirstHeldBack] are for tuning, and the others for reporting.
package samples

import (
	"bytes"
	"context"
	"fmt"
	"hash/fnv"
	"image"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"strings"

	"puzzlebench/solvers/slink/model"
)

// FirstHeldBack is the first seed that nothing may be tuned on.
const FirstHeldBack = 1000

// A Sort is a way in which a picture comes about.
type Sort string

// The sorts. Scans and photos are simulated.
const (
	Render     Sort = "render"     // a grid alone
	Screenshot Sort = "screenshot" // a grid in a window or on a web page
	Scan       Sort = "scan"       // a printed page, a little turned, blurred and noisy
	Photo      Sort = "photo"      // a page on a table, in perspective and uneven light
	LargePhoto Sort = "largephoto" // the same, of 12 megapixels
	NoGrid     Sort = "nogrid"     // something else, such as a Sudoku or a chart
)

// A Point is a place in a picture, in pixels from its top left corner.
type Point struct{ X, Y float64 }

// A Sample is a picture and what it shows.
type Sample struct {
	Picture    image.Image
	Rows, Cols int           // zero if there is no grid
	Clues      string        // row by row: a digit, or '.' for a blank
	Drawing    model.Drawing // the player's lines and crosses
	Corners    [4]Point      // the top left dot, and then clockwise
	Style      string        // how it was drawn, in a few words
	File       []byte        // the picture, encoded
	Extension  string        // of the file, with its dot
}

// Input returns the grid as an input file.
func (s Sample) Input() string {
	var text strings.Builder
	fmt.Fprintln(&text, s.Rows, s.Cols)
	for row := range s.Rows {
		cells := strings.Split(s.Clues[row*s.Cols:][:s.Cols], "")
		fmt.Fprintln(&text, strings.Join(cells, " "))
	}
	fmt.Fprintln(&text, 0, 0)
	return text.String()
}

// Make returns the sample of a sort and a seed.
func Make(ctx context.Context, sort Sort, seed uint64) (Sample, error) {
	fonts, err := loadFonts()
	if err != nil {
		return Sample{}, err
	}
	stream := fnv.New64()
	stream.Write([]byte(sort))
	random := dice{rand.New(rand.NewPCG(seed, stream.Sum64()))}
	if sort == NoGrid {
		return drawOther(random, fonts, seed).save(Sample{})
	}

	shown, err := newPuzzle(ctx, random)
	if err != nil {
		return Sample{}, err
	}
	styleOf := printStyle
	if sort == Render || sort == Screenshot {
		styleOf = screenStyle
	}
	drawn, drawing := drawBoard(random, shown, styleOf(random, fonts, shown))
	switch sort {
	case Render:
		drawn = drawn.asSaved(random)
	case Screenshot:
		drawn = drawn.onScreen(random, fonts).asSaved(random)
	case Scan:
		drawn = drawn.onPage(random, fonts).scanned(random)
	case Photo:
		drawn = drawn.onPage(random, fonts).photographed(random, smallPhoto)
	case LargePhoto:
		drawn = drawn.onPage(random, fonts).photographed(random, largePhoto)
	default:
		return Sample{}, fmt.Errorf("no sort of picture is called %q", sort)
	}
	return drawn.save(Sample{Rows: shown.Rows, Cols: shown.Cols, Clues: shown.text(), Drawing: drawing})
}

// A scene is a picture in the making.
type scene struct {
	canvas
	corners [4]Point
	style   string
	quality int // of the JPEG to save it as, or zero for PNG
}

// save encodes the scene and decodes it again, so that Picture is what a reader of File sees.
func (s scene) save(sample Sample) (Sample, error) {
	var file bytes.Buffer
	var err error
	sample.Corners = s.corners
	sample.Style = s.style
	if s.quality == 0 {
		sample.Extension = ".png"
		encoder := png.Encoder{CompressionLevel: png.BestSpeed}
		err = encoder.Encode(&file, s.RGBA)
	} else {
		sample.Extension = ".jpg"
		sample.Style += fmt.Sprintf(" jpeg=%d", s.quality)
		err = jpeg.Encode(&file, s.RGBA, &jpeg.Options{Quality: s.quality})
	}
	if err != nil {
		return Sample{}, err
	}
	sample.File = file.Bytes()
	sample.Picture, _, err = image.Decode(&file)
	return sample, err
}

// dice make a sample's random choices.
type dice struct{ *rand.Rand }

func (d dice) between(low, high float64) float64 { return low + d.Float64()*(high-low) }
func (d dice) from(low, high int) int            { return low + d.IntN(high-low+1) }
func (d dice) chance(share float64) bool         { return d.Float64() < share }

func pick[T any](random dice, choices ...T) T { return choices[random.IntN(len(choices))] }
