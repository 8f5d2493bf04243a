package render_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"puzzlebench/app/internal/core/batch"
	"puzzlebench/app/internal/core/render"
	"puzzlebench/solvers"
	"puzzlebench/solvers/slink"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/widgets/paint"
	"puzzlebench/widgets/slink/slinkpaint"
)

func bookletOf(grids ...slink.Grid) render.Booklet[slink.Grid] {
	booklet := render.Booklet[slink.Grid]{Title: "Loops", Kind: slink.Kind{}, Painter: slinkpaint.Painter{}, Fonts: render.Fonts()}
	for i, grid := range grids {
		booklet.Cases = append(booklet.Cases, solvers.Case[slink.Grid]{Puzzle: grid})
		booklet.Names = append(booklet.Names, slink.Kind{}.Traits().CaseName(i+1))
	}
	return booklet
}

func countPages(t *testing.T, booklet render.Booklet[slink.Grid]) int {
	file, err := booklet.PDF(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return bytes.Count(file, []byte("/Type /Page\n"))
}

func TestBookletSharesPages(t *testing.T) {
	grid := model.NewGrid(7, 7)
	booklet := bookletOf(slices.Repeat([]slink.Grid{grid}, 7)...)
	booklet.Title, booklet.Author = awkwardName, strings.Repeat("数独 حلقة ", 100)
	booklet.Solutions = batch.Each(slices.Repeat([]solvers.Solution{solved(t, grid)}, 7))
	for perPage, want := range map[int]int{0: 2, 1: 7, 2: 4, 4: 2, 6: 2} {
		booklet.PerPage = perPage
		if got := countPages(t, booklet); got != want+1 {
			t.Errorf("%d per page: %d pages, want %d and one of solutions", perPage, got, want)
		}
	}
}

// A cellMeter notes the side of each grid's cells, in millimetres.
type cellMeter struct {
	slinkpaint.Painter
	cells map[slink.Grid]float64
}

func (m cellMeter) Paint(_ paint.Surface, size paint.Point, _ *paint.Palette, grid slink.Grid, _ solvers.Figure) {
	m.cells[grid] = size.X / float64(grid.Cols()+1) * 25.4 / 72
}

func TestAPencilFitsTheCells(t *testing.T) {
	var grids []slink.Grid
	for _, side := range []int{5, 6, 7, 8, 9, 10, 3, 15, 2, 12, 18} {
		grids = append(grids, model.NewGrid(side, side), model.NewGrid(side+2, side))
	}
	for _, paper := range []render.Paper{render.A4, render.Letter} {
		meter := cellMeter{cells: map[slink.Grid]float64{}}
		booklet := bookletOf(grids...)
		booklet.Paper, booklet.Painter = paper, meter
		countPages(t, booklet)
		for _, grid := range grids {
			if cell := meter.cells[grid]; cell < 9 {
				t.Errorf("paper %d: the cells of %dx%d are %.1f mm", paper, grid.Rows(), grid.Cols(), cell)
			}
		}
	}
}

func TestOurReaderReadsThePagesBack(t *testing.T) {
	kind := slink.Kind{}
	random := rand.New(rand.NewPCG(1, 1))
	var grids []slink.Grid
	for _, side := range []int{7, 7, 7, 7, 10, 5} {
		grid, err := kind.Generate(t.Context(), solvers.Order{Level: "easy", Size: solvers.Size{Rows: side, Cols: side}}, random)
		if err != nil {
			t.Fatal(err)
		}
		grids = append(grids, grid)
	}
	for paper, name := range render.PaperNames() {
		for _, perPage := range render.PerPageChoices() {
			for _, dpi := range []float64{150, 300} {
				if testing.Short() && (dpi > 150 || perPage != 4) {
					continue // a page takes about a second
				}
				t.Run(fmt.Sprint(name, "/", perPage, "/", dpi), func(t *testing.T) {
					t.Parallel()
					want := grids[:perPage]
					booklet := bookletOf(want...)
					booklet.Paper, booklet.PerPage = render.Paper(paper), perPage
					if got := readBack(t, booklet, dpi); !slices.Equal(got, want) {
						t.Errorf("read %v, want %v", got, want)
					}
				})
			}
		}
	}
}

// readBack returns the grids on the pages, but for the example.
func readBack(t *testing.T, booklet render.Booklet[slink.Grid], dpi float64) (grids []slink.Grid) {
	const exampleSide = 4
	for page, err := range booklet.Images(t.Context(), dpi) {
		if err != nil {
			t.Fatal(err)
		}
		readings, err := slink.Kind{}.ReadPicture(t.Context(), page)
		if err != nil {
			t.Fatal(err)
		}
		for _, reading := range readings {
			if !reading.IsSure() {
				t.Errorf("unsure of %v: %v %v", reading.Puzzle, reading.Warning, reading.Doubtful)
			}
			if reading.Puzzle.Rows() != exampleSide {
				grids = append(grids, reading.Puzzle)
			}
		}
	}
	return grids
}
