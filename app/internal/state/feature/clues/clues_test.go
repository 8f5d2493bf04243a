package clues_test

import (
	"context"
	"strings"
	"testing"

	"puzzlebench/app/internal/state/desktest"
	"puzzlebench/solvers"
	"puzzlebench/solvers/slink"
)

func TestThinningOut(t *testing.T) {
	r := desktest.New(t)
	r.Choose("View", "Slink")
	r.Choose("Puzzle", "Thin out", "Easy: simple patterns")
	r.Sees("Easy to solve by hand")
	if input, _ := r.Slink.Editor.InputText(); !strings.Contains(input, ".") {
		t.Error("no cell became blank")
	}
}

func TestMakingATypedPuzzleUnique(t *testing.T) {
	r := desktest.New(t)
	r.Choose("View", "Slink")
	r.PasteText("1 3\n3 . .\n")
	typed := r.Slink.State.Doc.Current()
	r.Tap("Paint")
	r.Sees("Edges forced: 6. Open, and dotted: 4.")
	r.Choose("Puzzle", "Add numbers", "Make unique")
	r.Sees("Added 1 number.")
	r.Until("every edge is forced", func() bool {
		figure := r.Slink.Shown().Scene.Figure
		return figure.Forced != "" && len(figure.Open) == 0
	})
	r.Choose("Edit", "Undo")
	if r.Slink.State.Doc.Current() != typed {
		t.Error("one undo does not bring the typed puzzle back")
	}
	r.Choose("Puzzle", "Thin out", "Quarter turn")
	r.Choose("Puzzle", "Add numbers", "Make easier")
	r.Sees("needs a square grid")
}

// slowSetter shows all numbers only once its gate is closed.
type slowSetter struct {
	slink.Kind
	gate chan struct{}
}

func (k slowSetter) ShowAll(ctx context.Context, request solvers.ClueRequest[slink.Grid]) (solvers.ClueChange[slink.Grid], error) {
	<-k.gate
	return k.Kind.ShowAll(ctx, request)
}

func TestCluesGoToTheCaseThatTheyWereChosenFor(t *testing.T) {
	setter := slowSetter{gate: make(chan struct{})}
	r := desktest.NewWith(t, t.TempDir(), setter)
	r.OpenText("a.in", "1 2\n4 .\n1 1\n4\n")
	r.Item("Puzzle", "Add numbers", "Show all numbers").Perform()
	r.Slink.State.Doc.Select(1) // as the check of an output does when it ends
	close(setter.gate)
	r.Settle()
	r.Tap("Save")
	r.Holds("a.in", "1 2\n4 1\n1 1\n4\n0 0\n")
}

func TestAnEmptyGridInPaintSaysHowToBegin(t *testing.T) {
	r := desktest.New(t)
	r.Choose("View", "Slink")
	r.Choose("File", "New")
	r.Tap("Paint")
	r.Sees("Drag over the cells")
}
