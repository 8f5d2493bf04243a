package desktest

import (
	"slices"
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/mill"
	"puzzlebench/solvers/slink/model"
)

// Small input files.
const (
	NoPieces   = "0\n"
	OnePiece   = "1\na1 c\n"
	OtherPiece = "1\ng7 b\n"
)

// TableOf returns the answer to a mill input.
func TableOf(t *testing.T, input string) string {
	t.Helper()
	cases, err := solvers.Parse(mill.Kind{}, input)
	if err != nil {
		t.Fatal(err)
	}
	solution, err := mill.Kind{}.Solve(t.Context(), cases[0].Puzzle)
	if err != nil {
		t.Fatal(err)
	}
	return string(solution.AppendAnswer(nil, 1, solvers.Judge))
}

// NewWithFolder has opened a folder of three tests, among other files.
func NewWithFolder(t *testing.T) *Rig {
	r := New(t)
	r.Put("mlin.in.10", OtherPiece)
	r.Put("mlin.in.2", OnePiece)
	r.Put("mlin.in.1", NoPieces)
	r.Put("mlin.out.2", "old\n")
	r.Put("README.md", "# Tests\n\nThree of them.\nFor the mill.\n")
	r.Put("nuts.in", Nuts)
	r.Put(".hidden", NoPieces)
	r.Chosen <- "."
	r.Choose("File", "Open folder…")
	if r.IsBlocked() {
		t.Fatalf("opening asked:\n%s", r.Text())
	}
	return r
}

// Lists checks the names in the Mill tab's list.
func (r *Rig) Lists(want ...string) {
	r.Helper()
	var got []string
	for i := range r.Mill.State.Doc.Len() {
		got = append(got, r.Mill.CaseList().Row(i).Title.String())
	}
	if !slices.Equal(got, want) || r.Mill.HasCaseList() != (len(want) > 1) {
		r.Errorf("listed %q, want %q", got, want)
	}
}

// Holds checks what a file holds.
func (r *Rig) Holds(name, want string) {
	r.Helper()
	if got := r.Get(name); got != want {
		r.Errorf("%s holds %q, want %q", name, got, want)
	}
}

// PlaySlink plays a file whose first puzzle is solved by the border alone.
func (r *Rig) PlaySlink() {
	r.Choose("View", "Slink")
	r.OpenText("grids.txt", TwoGrids)
	r.Tap("Play")
}

// Edges of the first of twoGrids.
var (
	TopLeft  = solvers.Spot{Row: 0, Col: 1}
	TopRight = solvers.Spot{Row: 0, Col: 3}
	LeftTop  = solvers.Spot{Row: 1, Col: 0}
	Inner    = solvers.Spot{Row: 1, Col: 2}
)

// Drawing returns the player's marks in the Slink tab.
func (r *Rig) Drawing() model.Drawing {
	played := r.Slink.State.Doc.Current()
	return model.DrawingOf(played.Marks, played.Puzzle)
}

// DrawLine makes a move in the Slink tab.
func (r *Rig) DrawLine(edge solvers.Spot) {
	r.Slink.State.Doc.EditMarks(r.Drawing().With(model.Line, edge).Marks())
}

// Small input files.
const (
	OneGrid     = "1 2\n3 3\n0 0\n"
	JoinedFiles = OneGrid + TwoGrids
)

// Must ends the test on an error.
func (r *Rig) Must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}
