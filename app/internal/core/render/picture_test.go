package render_test

import (
	"bytes"
	"encoding/xml"
	"image/png"
	"slices"
	"testing"

	"puzzlebench/app/internal/core/render"
	"puzzlebench/solvers"
	"puzzlebench/solvers/slink"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/widgets/paint"
	"puzzlebench/widgets/slink/slinkpaint"
)

const awkwardName = "</title><script>&\"\x01😀.in"

func solved(t *testing.T, grid slink.Grid) solvers.Solution {
	solution, err := slink.Kind{}.Solve(t.Context(), grid)
	if err != nil {
		t.Fatal(err)
	}
	return solution
}

func TestSVGKeepsANameAsText(t *testing.T) {
	grid := model.NewGrid(1, 1).With(0, 0, 4)
	var parsed struct {
		Title string     `xml:"title"`
		Texts []string   `xml:"text"`
		Lines []struct{} `xml:"polyline"`
	}
	err := xml.Unmarshal(render.Of(slinkpaint.Painter{}, awkwardName, grid, solved(t, grid).Figure(0)).SVG(), &parsed)
	if err != nil || parsed.Title != "</title><script>&\"\ufffd😀.in" || !slices.Equal(parsed.Texts, []string{"4"}) || len(parsed.Lines) != 4 {
		t.Errorf("got %+v, %v", parsed, err)
	}
}

func TestPNGShowsTheSolutionOnlyIfAsked(t *testing.T) {
	grid := model.NewGrid(1, 1)
	for want, figure := range map[paint.Color]solvers.Figure{paint.Print().Paper: {}, paint.Print().Tint: solved(t, grid).Figure(0)} {
		file, _ := render.Of(slinkpaint.Painter{}, "", grid, figure).PNG(render.Fonts())
		pixels, err := png.Decode(bytes.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		if red, _, _, _ := pixels.At(pixels.Bounds().Dx()/2, pixels.Bounds().Dy()/2).RGBA(); uint8(red) != want.R {
			t.Errorf("the cell's red is %d, want %d", uint8(red), want.R)
		}
	}
}
