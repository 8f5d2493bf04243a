package generate_test

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"puzzlebench/app/internal/state/desktest"
	"puzzlebench/solvers"
)

func TestGenerating(t *testing.T) {
	r := desktest.New(t)
	r.Tap("Generate")
	form := r.Top()
	*form.Field("Count").Text = "fifty"
	r.Tap("Generate")
	r.Sees("Count must be a number from 1 to")
	*form.Field("Count").Text = "50"
	*form.Field("Seed").Text = "7"
	r.Tap("Generate")
	r.Sees("Generated 50 cases from seed 7.")
	r.Until("all are solved", func() bool { return r.Hexagons.State.Doc.Solving.Unsolved() == 0 })
	if doc := r.Hexagons.State.Doc; doc.Len() != 50 || !doc.IsModified(0) || doc.Solving.Result(49).Solution.Outcome().Verdict != solvers.Unique {
		t.Errorf("got %d cases", doc.Len())
	}
}

func TestCancellingLeavesTheWork(t *testing.T) {
	r := desktest.New(t)
	r.Choose("View", "Slink")
	before := r.Slink.State.Doc.Current()
	r.Tap("Generate")
	level := r.Top().Field("Level")
	*level.Chosen = len(level.Options) - 1
	*r.Top().Field("Count").Text = "90000"
	r.Press("Generate")
	r.Tap("Cancel")
	if r.Slink.State.Doc.Current() != before || r.IsBlocked() {
		t.Error("the work changed, or the dialog stayed")
	}
}

func TestAGeneratedContestFileWarnsOfItsSize(t *testing.T) {
	r := desktest.New(t)
	r.Choose("View", "Slink")
	r.Tap("Generate")
	*r.Top().Field("Rows").Text = "25"
	r.Tap("Generate")
	r.Sees("This is not a valid contest input")
}

func TestANewPuzzleIsLikeTheLastAndNeverShowsItsAnswer(t *testing.T) {
	r := desktest.New(t)
	r.PlaySlink()
	r.DrawLine(desktest.TopLeft)
	r.Choose("Play", "Choose a new puzzle…")
	form := r.Top().Form
	*form[1].Text, *form[2].Text = "4", "5"
	r.Tap("Play")
	r = r.Restart()
	r.Tap("Back to my file")
	r.Tap("Enter")
	r.Slink.OnChanged = func() {
		if r.Slink.State.Doc.HasGuest() && !r.Slink.State.IsCovered() {
			t.Error("the new puzzle's answer shows")
		}
	}
	r.Choose("Play", "New puzzle")
	r.Sees("Easy 4 x 5, one solution")
	r.Tap("Back to my file")
	if r.IsBlocked() || r.Slink.State.Doc.IsModified(0) || r.Slink.State.Doc.Case(0).Marks == "" {
		t.Errorf("it asked, or lost the earlier moves:\n%s", r.Text())
	}
}

func TestAStoredGameThatIsNotOnOfferGivesTheUsualOne(t *testing.T) {
	folder := t.TempDir()
	settings := `{"version": 1, "games": {"slink": {"level": "odd", "rows": -1, "cols": 9999, "symmetry": "odd"}}}`
	if err := os.CopyFS(filepath.Join(folder, "storage"), fstest.MapFS{"settings.json": {Data: []byte(settings)}}); err != nil {
		t.Fatal(err)
	}
	r := desktest.NewIn(t, folder)
	r.Choose("View", "Slink")
	r.Choose("Play", "New puzzle")
	r.Sees("Easy 10 x 10")
}
