package testrun_test

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"log"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"puzzlebench/app/internal/core/process"
	"puzzlebench/app/internal/state/desktest"
	"puzzlebench/solvers"
	"puzzlebench/solvers/slink"
	"puzzlebench/widgets/scene"
)

// contestantFlag makes the test binary a contestant's Slink program. What it does
// is in the file "source" of its folder, which a test mends as a student would.
const contestantFlag = "-contestant"

const oneWideGrid = "2 2\n2 2\n2 2\n2 4\n2 1 1 2\n2 1 1 2\n0 0\n"

func TestMain(m *testing.M) {
	if !slices.Contains(os.Args, contestantFlag) {
		m.Run()
		return
	}
	if err := contestant(); err != nil {
		log.Fatal(err)
	}
}

func contestant() error {
	source, err := os.ReadFile("source")
	if err != nil {
		return err
	}
	if err := os.WriteFile("pid", fmt.Append(nil, os.Getpid()), 0o600); err != nil {
		return err
	}
	if string(source) == "hang" {
		time.Sleep(time.Minute)
	}
	input, err := io.ReadAll(os.Stdin)
	if err != nil {
		return err
	}
	cases, err := solvers.Parse(slink.Kind{}, string(input))
	for i, c := range cases {
		solution, err := slink.Kind{}.Solve(context.Background(), c.Puzzle)
		if err != nil {
			return err
		}
		answer := solution.AppendAnswer(nil, i+1, solvers.Judge)
		if string(source) == "slip" && bytes.Contains(answer, []byte("-----------")) {
			answer = bytes.Replace(answer, []byte("|"), []byte(" "), 1)
		}
		fmt.Print(string(answer))
	}
	return err
}

// runContestant runs the contestant on the open file.
func runContestant(r *desktest.Rig, source string) {
	r.Helper()
	r.Put("source", source)
	self, err := os.Executable()
	r.Must(err)
	r.Choose("Puzzle", "Run a program…")
	r.Sees("This is no sandbox")
	*r.Top().Field("Source or command").Text = process.Quote(self) + " " + contestantFlag
	*r.Top().Field("Run on").Chosen = 1
	r.Tap("Run")
}

func awaitAccepted(r *desktest.Rig) {
	r.Helper()
	r.Until("the program is accepted", func() bool { return r.Slink.Run.Status().Title.String() == "Accepted" && r.Slink.Run.IsShown() })
}

func TestAFaultyProgramEndsWithItsSmallestCaseAndAMendedOnePasses(t *testing.T) {
	r := desktest.New(t)
	r.OpenText("wide.in", oneWideGrid)
	own := r.Slink.Shown().Scene.Case
	runContestant(r, "slip")
	r.Sees("Shrunk from wide.in")
	r.Sees("Wrong answer, ")
	failingCase := r.Slink.Shown().Scene
	if failingCase.Case == own || len(failingCase.Figure.Marks) == 0 {
		t.Errorf("the board shows %+v", failingCase)
	}
	if texts := r.Slink.Run.Texts(); texts.Output.Mark.Line == 0 || texts.Right.Mark.Line == 0 {
		t.Error("no fault is marked in the output")
	}
	r.Tap("Copy input")
	if cases, err := solvers.Parse(slink.Kind{}, r.Copied); err != nil || len(cases) != 1 || cases[0] != failingCase.Case {
		t.Errorf("copied %q", r.Copied)
	}
	r.Choose("Edit", "Copy answer")
	r.Sees("not to your file")
	if right := r.Slink.Run.Texts().Right.Text; strings.Count(r.Copied, "|") != strings.Count(right, "|") || right == "" {
		t.Errorf("copied %q, and shows %q", r.Copied, right)
	}

	r.Put("source", "mended")
	r.Choose("Puzzle", "Run again")
	awaitAccepted(r)
	if r.Slink.Shown().Scene.Case != own || r.Slink.State.Doc.CanUndo() {
		t.Error("the open file was touched")
	}
	r.Choose("Puzzle", "Add case")
	r.Sees("The open file has changed since")
}

func TestTheFailingCaseLeavesTheFileAloneUntilItIsAdded(t *testing.T) {
	r := desktest.New(t)
	r.OpenText("wide.in", oneWideGrid)
	runContestant(r, "slip")
	r.Sees("Shrunk from")
	failingCase := r.Slink.Shown().Scene.Case
	r.Slink.Host().SetMode(scene.Play)
	r.Slink.Host().Edit(r.Slink.State.Doc.Blank())
	r.Choose("Puzzle", "Delete case")
	if r.Slink.State.Doc.CanUndo() || !r.Slink.Shown().IsFailingCase || !r.Item("File", "Save answer…").Disabled {
		t.Fatalf("the failing case let something through:\n%s", r.Text())
	}
	r.Tap("Back to my file")
	r.Sees("0 of 1 test passed")
	if r.Slink.Shown().Scene.Case != r.Slink.State.Doc.Current() || r.Slink.Run.Texts().Input != "" {
		t.Error("the failing case stayed")
	}
	r.Slink.Run.Select(r.Slink.Run.Len() - 1)
	r.Tap("Add to my file")
	if r.Slink.Shown().IsFailingCase || r.Slink.State.Doc.Len() != 3 || r.Slink.State.Doc.Current() != failingCase {
		t.Errorf("after adding, the window says:\n%s", r.Text())
	}
	r.Choose("Edit", "Undo")
	if r.Slink.State.Doc.CanUndo() || r.Slink.State.Doc.IsModified(0) {
		t.Error("adding was not one step")
	}
}

func TestAFailingProgramShowsItsErrorStream(t *testing.T) {
	r := desktest.New(t)
	r.OpenText("wide.in", oneWideGrid)
	runContestant(r, "mended")
	awaitAccepted(r)
	r.Must(os.Remove(r.Path("source")))
	r.Tap("Run again")
	r.Sees("exit status 1")
	r.Sees("open source")
}

func TestAProgramIsRememberedButNotRun(t *testing.T) {
	r := desktest.New(t)
	r.OpenText("wide.in", oneWideGrid)
	runContestant(r, "mended")
	awaitAccepted(r)
	r = r.Restart()
	if r.Slink.Run.IsShown() {
		t.Error("it ran unasked")
	}
	r.Choose("Puzzle", "Run again")
	awaitAccepted(r)
	r.BringToFront(0)
	if !r.Item("Puzzle", "Run again").Disabled {
		t.Error("Hexagons took Slink's program")
	}
}

func TestStoppingAndQuittingEndTheProgram(t *testing.T) {
	if _, err := os.Stat("/proc/self"); err != nil {
		t.Skip("the test looks for the program in /proc")
	}
	for name, end := range map[string]func(*desktest.Rig){"stop": func(r *desktest.Rig) { r.Tap("Stop") }, "quit": func(r *desktest.Rig) { r.Restart() }} {
		r := desktest.New(t)
		r.OpenText("wide.in", oneWideGrid)
		runContestant(r, "hang")
		poll(r, "the program runs", func() bool { return r.Get("pid") != "" })
		end(r)
		poll(r, "the program is gone after "+name, func() bool {
			_, err := os.Stat("/proc/" + r.Get("pid"))
			return err != nil
		})
	}
}

// poll waits for what the window does not hear of. It gives up well before a program's time limit.
func poll(r *desktest.Rig, what string, condition func() bool) {
	r.Helper()
	for deadline := time.Now().Add(4 * time.Second); !condition(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			r.Fatalf("gave up waiting until %s", what)
		}
	}
}

func TestTheFormSaysWhatIsWrongAndKeepsItsValues(t *testing.T) {
	r := desktest.New(t)
	r.OpenText("wide.in", oneWideGrid)
	r.Choose("Puzzle", "Run a program…")
	r.Tap("Run")
	r.Sees("no program is named")
	*r.Top().Field("Source or command").Text = "typed"
	r.Tap("Choose program") // and cancel
	if len(r.Dialogs) != 1 || *r.Top().Field("Source or command").Text != "typed" {
		t.Fatalf("the form was lost:\n%s", r.Text())
	}
	r.Put("my notes", "no program")
	r.Chosen <- "my notes"
	r.Tap("Choose program")
	if command := *r.Top().Field("Source or command").Text; len(r.Dialogs) != 1 || !strings.HasSuffix(command, `my notes"`) {
		t.Fatalf("the command is %q", command)
	}
	for _, seconds := range []string{"", "0", "NaN", "1e9"} {
		*r.Top().Field("Seconds for a test").Text = seconds
		r.Tap("Run")
		r.Sees("must be a number from 0.1 to 3600")
	}
	*r.Top().Field("Seconds for a test").Text = "1,5"
	*r.Top().Field("Folder").Text = r.Path("missing")
	r.Tap("Run")
	r.Sees("There is no folder")
	*r.Top().Field("Folder").Text = r.Folder
	*r.Top().Field("Run on").Chosen = 1
	r.Tap("Run")
	r.Sees("cannot start")
	r.Tap("Change")
	if seconds := *r.Top().Field("Seconds for a test").Text; seconds != "1.5" {
		t.Errorf("the limit is %q", seconds)
	}
}

// Fyne fires the keys of an item even if its menu is disabled.
func TestNoKeysReachTheCaseBehindTheFailingCase(t *testing.T) {
	r := desktest.New(t)
	r.OpenText("wide.in", oneWideGrid)
	r.DrawLine(desktest.TopLeft)
	runContestant(r, "slip")
	r.Sees("Shrunk from")
	for _, labels := range [][]string{{"Puzzle", "Add numbers", "Make easier"}, {"Play", "Start again"}} {
		if !r.Item(labels...).Disabled {
			t.Errorf("%q can change the case that is out of sight", labels)
		}
	}
}

func TestUndoingAMovePutsTheFailingCaseAway(t *testing.T) {
	r := desktest.New(t)
	r.OpenText("wide.in", oneWideGrid)
	r.DrawLine(desktest.TopLeft)
	runContestant(r, "slip")
	r.Sees("Shrunk from")
	r.Choose("Edit", "Undo")
	if r.Slink.Shown().IsFailingCase {
		t.Error("the move was taken back out of sight")
	}
}
