package desk_test

import (
	"os"
	"testing"
)

func (r *rig) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func TestARewrittenOutputIsCheckedAgain(t *testing.T) {
	r := newRig(t)
	r.openText("two.in", twoGrids)
	r.tap("Copy answer")
	right := r.clipboard
	r.must(os.Mkdir(r.path("out"), 0o700))
	r.put("out/two.out", "")
	r.choose("View", "Check")
	r.chosen <- "out/two.out"
	r.tap("Open output")
	r.sees("Cases right: 0 of 2")
	r.sees("two.out is checked again whenever it changes")

	r.put("out/two.out", right[:len(right)*3/4]) // as a slow program leaves it for a while
	r.sees("Cases right: 1 of 2")
	r.must(os.Rename(r.put("out/new", right), r.path("out/two.out"))) // as an editor saves
	r.sees("Cases right: 2 of 2")

	r.must(os.Remove(r.path("out/two.out")))
	r.sees("The output can no longer be read")
	if r.says("Right answer") {
		t.Errorf("the old verdicts still show:\n%s", r.text())
	}
	r.put("out/two.out", right)
	r.sees("Cases right: 2 of 2")

	r.must(os.RemoveAll(r.path("out")))
	r.sees("Changes to two.out will not be seen")
}
