package testrun_test

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"puzzlebench/app/internal/state/desktest"
	"puzzlebench/app/internal/state/feature"
	"puzzlebench/widgets/scene"
)

const watchBox = "Run again at each save"

// script returns Python that runs the contestant, and prints an expression of its output.
func script(r *desktest.Rig, printed string) string {
	self, err := os.Executable()
	r.Must(err)
	return fmt.Sprintf("import subprocess\nout = subprocess.check_output([%q, %q], cwd=%q, text=True)\nprint(%s, end='')\n", self, contestantFlag, r.Folder, printed)
}

const (
	rightOutput = "out"
	wrongOutput = "out.replace('|', ' ', 1)"
)

// runScript chooses a source file in the form, and runs it on the open file.
func runScript(t *testing.T, printed string) *desktest.Rig {
	t.Helper()
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip("python3 is not installed")
	}
	r := desktest.New(t)
	r.OpenText("wide.in", oneWideGrid)
	r.Put("source", "mended")
	r.Put("my solve.py", script(r, printed))
	r.Choose("Puzzle", "Run a program…")
	r.Chosen <- "my solve.py"
	r.Tap("Choose program")
	*r.Top().Field("Run on").Chosen = 1
	r.Tap("Run")
	return r
}

// saveUntil saves a text, and waits until the window has heard of it.
func saveUntil(r *desktest.Rig, text string, heard func() bool) {
	r.Helper()
	r.ChangeOnDisk("my solve.py", text)
	r.Until("the save is heard of", heard)
}

func TestEachSaveIsTestedAndLeavesTheUserAlone(t *testing.T) {
	r := runScript(t, wrongOutput)
	r.Sees("Shrunk from wide.in")
	r.Tap(watchBox)
	saveUntil(r, "def (", func() bool { return r.Says("Compilation error") })
	if !r.Says("my solve.py") || !r.Says("SyntaxError") || r.IsBlocked() || r.Slink.Shown().IsFailingCase {
		t.Fatalf("the window says:\n%s", r.Text())
	}

	r.Choose("View", "Answer")
	r.Slink.State.SetMode(scene.Play)
	r.BringToFront(0)
	r.Slink.OnFocusPane = func() { t.Error("a save took the keyboard") }
	saveUntil(r, script(r, rightOutput), func() bool { return r.Slink.Run.Status().Title.String() == "Accepted" })
	if r.Front() != 0 || !r.Slink.State.IsPlaying() || r.Slink.State.Pane() != feature.AnswerPane {
		t.Error("a save moved the user")
	}
	if first := r.Slink.Run.Row(0).Title.String(); first != "last-fault" {
		t.Errorf("the first test is %s", first)
	}
	r.Slink.Run.ForgetAction().Perform()
	if r.Slink.Run.WatchAction().Checked {
		t.Error("watching outlived the results")
	}
}

func TestStepsExplainsTheFailingCaseUntilItIsMended(t *testing.T) {
	r := runScript(t, "out.replace('|', ' ', 1) if '-' * 11 in out else out")
	r.Sees("Shrunk from")
	r.Tap(watchBox)
	failing := r.Slink.Shown().Scene.Case
	r.Choose("View", "Steps")
	r.Until("there are steps", r.Slink.Steps.IsReady)
	if !r.Slink.Shown().IsFailingCase || r.Slink.Shown().Scene.Case != failing {
		t.Fatal("Steps took the failing case off the board")
	}
	ofFailing, _ := r.Slink.Steps.Figure()
	saveUntil(r, script(r, rightOutput), func() bool { return !r.Slink.Shown().IsFailingCase })
	r.Until("there are steps", r.Slink.Steps.IsReady)
	if ofOwn, _ := r.Slink.Steps.Figure(); fmt.Sprint(ofOwn) == fmt.Sprint(ofFailing) {
		t.Error("both cases had the same steps")
	}
}

func TestHidingTheAnswerLeavesTheFailingCasesSteps(t *testing.T) {
	r := runScript(t, wrongOutput)
	r.Until("a failing case is shown", func() bool { return r.Slink.Shown().IsFailingCase })
	r.Slink.Answer.HideAction().Perform()
	r.Choose("View", "Steps")
	r.Until("a step is on the board", func() bool {
		_, isShown := r.Slink.Steps.Figure()
		return isShown
	})
	r.Tap("Back to my file")
	r.Sees("Hidden, so that")
	if _, isShown := r.Slink.Steps.Figure(); isShown {
		t.Error("the steps of the hidden answer are on the board")
	}
}

func TestARemarkIsToldAndItsTestOpens(t *testing.T) {
	r := runScript(t, `out.replace('\n', ' \n')`)
	r.Sees("Accepted, with remarks")
	r.Sees("1 of 1 test passed.")
	r.Sees("In wide.in: ")
	r.Slink.Run.Select(0)
	r.Sees(oneWideGrid)
	if texts := r.Slink.Run.Texts(); texts.Right.Text == "" || texts.Output.Text == "" || texts.Output.Mark.Line != 0 || len(r.Slink.Run.Remarks()) != 1 {
		t.Errorf("the test opens with %+v", texts)
	}
}

func TestAStressRunListsNoRandomTestThatPassed(t *testing.T) {
	r := runScript(t, rightOutput)
	awaitAccepted(r)
	r.Tap("Stress test")
	r.Until("random tests have passed", func() bool {
		return r.Says("Trying random tests") && !r.Says("passed: 1 of")
	})
	if r.Slink.Run.Len() != 1 {
		t.Errorf("%d tests are kept", r.Slink.Run.Len())
	}
	r.Put("source", "slip")
	r.Sees("Failing case")
	r.Sees("random-")
}

func TestASourceRunsWhenDroppedButNeverAtStart(t *testing.T) {
	t.Setenv("PATH", "")
	t.Setenv("CXX", "")
	r := desktest.New(t)
	r.BringToFront(1)
	r.Open(r.Put("solve.cpp", "int main() {}"))
	r.Sees("needs g++")
	r.Tap(watchBox)
	if r.IsBlocked() || !r.Slink.Run.WatchAction().Checked {
		t.Fatalf("the window says:\n%s", r.Text())
	}
	r = r.Restart()
	r.Opener.OpenAtStart(r.Path("solve.cpp"))
	if r.Slink.Run.IsShown() || r.Slink.Run.WatchAction().Checked || !strings.Contains(*r.Top().Field("Source or command").Text, "solve.cpp") {
		t.Fatalf("at the start the window says:\n%s", r.Text())
	}
	r.Tap("Cancel")
	r.Choose("Puzzle", "Run again")
	r.Sees("needs g++")
}
