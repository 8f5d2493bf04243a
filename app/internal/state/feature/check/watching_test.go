package check_test

import (
	"os"
	"testing"

	"puzzlebench/app/internal/state/desktest"
)

func TestARewrittenOutputIsCheckedAgain(t *testing.T) {
	r := desktest.New(t)
	r.OpenText("two.in", desktest.TwoGrids)
	r.Tap("Copy answer")
	right := r.Copied
	r.Must(os.Mkdir(r.Path("out"), 0o700))
	r.Put("out/two.out", "")
	r.Choose("View", "Check")
	r.Chosen <- "out/two.out"
	r.Tap("Open output")
	r.Sees("Cases right: 0 of 2")
	r.Sees("two.out is checked again whenever it changes")

	r.Put("out/two.out", right[:len(right)*3/4]) // as a slow program leaves it for a while
	r.Sees("Cases right: 1 of 2")
	r.Must(os.Rename(r.Put("out/new", right), r.Path("out/two.out"))) // as an editor saves
	r.Sees("Cases right: 2 of 2")

	r.Must(os.Remove(r.Path("out/two.out")))
	r.Sees("The output can no longer be read")
	if r.Says("Right answer") {
		t.Errorf("the old verdicts still show:\n%s", r.Text())
	}
	r.Put("out/two.out", right)
	r.Sees("Cases right: 2 of 2")

	r.Must(os.RemoveAll(r.Path("out")))
	r.Sees("Changes to two.out will not be seen")
}
