package slinkboard

import (
	"math/rand/v2"
	"slices"
	"testing"

	"fyne.io/fyne/v2/driver/desktop"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/widgets/internal/boardtest"
	"puzzlebench/widgets/paint"
	"puzzlebench/widgets/scene"
)

const strokeSide = 18 // which makes cells of about 30 pixels

func newPlayRig(t *testing.T) rig {
	r := newRig(t, strokeSide, strokeSide)
	r.SetMode(scene.Play)
	return r
}

// trace drags through points given in cells.
func (r rig) trace(button desktop.MouseButton, path ...paint.Point) {
	var pixels []paint.Point
	for _, cells := range path {
		pixels = append(pixels, r.at(0, 0).Add(cells.Times(r.view().Cell)))
	}
	r.Drag(button, pixels...)
}

func (r rig) marksOf(mark model.Mark, edges ...solvers.Spot) solvers.Marks {
	return model.NewDrawing(r.grid()).With(mark, edges...).Marks()
}

// sloppyStairs returns a random staircase of edges, and a hand's path along it
// that strays by up to a share of a cell. A fast hand is seen only at the corners.
func sloppyStairs(random *rand.Rand, stray float64, fast bool) (edges []solvers.Spot, path []paint.Point) {
	near := func(spot solvers.Spot) paint.Point {
		return inCells(spot).Add(paint.Pt(2*random.Float64()-1, 2*random.Float64()-1).Times(stray))
	}
	at := solvers.Spot{Row: 2 * random.IntN(3), Col: 2 * random.IntN(3)}
	path = append(path, near(at))
	for _, step := range []solvers.Spot{{Col: 1}, {Row: 1}, {Col: 1}, {Row: 1}} {
		for range 1 + random.IntN(5) {
			edge := at.Add(step)
			edges, at = append(edges, edge), edge.Add(step)
			if !fast {
				path = append(path, near(edge), near(at))
			}
		}
		path = append(path, near(at))
	}
	if random.IntN(2) == 0 {
		slices.Reverse(path)
	}
	return edges, path
}

func TestSloppyStrokesMarkAndEraseWhatWasMeant(t *testing.T) {
	r, random := newPlayRig(t), rand.New(rand.NewPCG(1, 2))
	for _, hand := range []struct {
		button desktop.MouseButton
		mark   model.Mark
		stray  float64
	}{{boardtest.Left, model.Line, 0.4}, {boardtest.Right, model.Cross, 0.22}} {
		for i := range 60 {
			edges, path := sloppyStairs(random, hand.stray, i%2 == 0)
			for _, want := range []solvers.Marks{r.marksOf(hand.mark, edges...), ""} {
				r.trace(hand.button, path...)
				if r.Case.Marks != want {
					t.Fatalf("the path %v gave\n%s, want\n%s", path, r.Case.Marks, want)
				}
			}
		}
	}
}

func TestTheEndsOfAStroke(t *testing.T) {
	for button, mark := range map[desktop.MouseButton]model.Mark{boardtest.Left: model.Line, boardtest.Right: model.Cross} {
		r := newPlayRig(t)
		var edges []solvers.Spot
		for _, step := range []struct {
			what     string
			from, to paint.Point
			adds     []solvers.Spot
		}{
			{"overshooting", paint.Pt(1, 1), paint.Pt(2.4, 1), []solvers.Spot{{Row: 2, Col: 3}}},
			{"starting short of the end", paint.Pt(1.65, 1), paint.Pt(3, 1), []solvers.Spot{{Row: 2, Col: 5}}},
			{"staying by a dot", paint.Pt(2.7, 1), paint.Pt(3.3, 1), nil},
			{"a click that slips", paint.Pt(5.55, 0.88), paint.Pt(5.55, 1.12), []solvers.Spot{{Row: 2, Col: 11}}},
			{"coming from outside", paint.Pt(-1, 4), paint.Pt(1, 4), []solvers.Spot{{Row: 8, Col: 1}}},
		} {
			edges = append(edges, step.adds...)
			r.trace(button, step.from, step.to)
			if r.Case.Marks != r.marksOf(mark, edges...) {
				t.Fatalf("%s: got %s, want %c on %v", step.what, r.Case.Marks, mark, edges)
			}
		}
	}
}

func TestADiagonalStrokeLeavesNoGap(t *testing.T) {
	r := newPlayRig(t)
	r.trace(boardtest.Left, paint.Pt(1, 1), paint.Pt(9, 9))
	review := r.grid().Review(model.DrawingOf(r.Case.Marks, r.grid()))
	if want := []solvers.Spot{{Row: 2, Col: 2}, {Row: 18, Col: 18}}; !slices.Equal(review.Ends, want) {
		t.Errorf("the line ends at %v, want %v", review.Ends, want)
	}
}
