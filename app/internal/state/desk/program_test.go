package desk_test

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
	"puzzlebench/app/internal/state/tasks"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/app/internal/state/workspace"
	"puzzlebench/app/internal/state/workspace/testrun"
	"puzzlebench/solvers"
	"puzzlebench/solvers/slink"
	"puzzlebench/solvers/words"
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

func addRun[P comparable](s *sight, w *tasks.Workspace[P]) {
	s.buttons = append(s.buttons, w.RunProgramAction())
	if !w.ShowsRun() {
		return
	}
	text, _ := w.Run.Text()
	s.texts = append(s.texts, w.Run.Caption(), words.Text(text))
	for i := range w.Run.Len() {
		s.texts = append(s.texts, w.Run.Row(i).Title, w.Run.Row(i).Detail)
	}
	s.buttons = slices.Concat(s.buttons, w.RunButtons(),
		[]ui.Action{w.VisitAction(), w.CopyVisitorAction(), w.KeepVisitorAction(), w.LeaveVisitorAction()})
	if visitor, shown := w.Visitor(); shown {
		s.texts = append(s.texts, visitor.Origin.Detail)
	}
}

// runContestant runs the contestant on the open file.
func (r *rig) runContestant(source string) {
	r.Helper()
	r.put("source", source)
	self, err := os.Executable()
	r.must(err)
	r.choose("Puzzle", "Run a program…")
	r.sees("This is no sandbox")
	*r.top().field("Command").Text = process.Quote(self) + " " + contestantFlag
	*r.top().field("Run on").Chosen = 1
	r.tap("Run")
}

func TestAFaultyProgramEndsWithItsSmallestCaseAndAMendedOnePasses(t *testing.T) {
	r := newRig(t)
	r.openText("wide.in", oneWideGrid)
	own := r.slink.Scene().Case
	r.runContestant("slip")
	r.sees("Shrunk from wide.in")
	r.sees("Wrong answer, ")
	visitor := r.slink.Scene()
	if visitor.Case == own || len(visitor.Figure.Marks) == 0 {
		t.Errorf("the board shows %+v", visitor)
	}
	if _, fault := r.slink.Run.Text(); fault.Line == 0 {
		t.Error("no fault is marked in the output")
	}
	r.tap("Copy input")
	if cases, err := solvers.Parse(slink.Kind{}, r.clipboard); err != nil || len(cases) != 1 || cases[0] != visitor.Case {
		t.Errorf("copied %q", r.clipboard)
	}
	r.slink.Run.ShowPage(testrun.AnswerPage)
	r.choose("Edit", "Copy answer")
	r.sees("not to your file")
	if right, _ := r.slink.Run.Text(); r.clipboard != right || right == "" {
		t.Errorf("copied %q, and shows %q", r.clipboard, right)
	}

	r.put("source", "mended")
	r.choose("Puzzle", "Run again")
	r.sees("All tests passed")
	if r.slink.Scene().Case != own || r.slink.Doc.CanUndo() {
		t.Error("the open file was touched")
	}
	r.choose("Puzzle", "Add case")
	r.sees("The open file has changed since")
}

func TestTheVisitorLeavesTheFileAloneUntilItIsAdded(t *testing.T) {
	r := newRig(t)
	r.openText("wide.in", oneWideGrid)
	r.runContestant("slip")
	r.sees("Shrunk from")
	visitor := r.slink.Scene().Case
	r.slink.SetModeFromBoard(workspace.Play)
	r.slink.EditFromBoard(r.slink.Doc.Blank())
	r.choose("Puzzle", "Delete case")
	if r.slink.Doc.CanUndo() || !r.slink.HasVisitor() || !r.item("File", "Save answer…").Disabled {
		t.Fatalf("the visitor let something through:\n%s", r.text())
	}
	r.tap("Back to my file")
	r.sees("Tests passed: 0 of 1")
	if r.slink.Scene().Case != r.slink.Doc.Current() || r.slink.Run.Page() != testrun.TestsPage {
		t.Error("the visitor stayed")
	}
	r.tap("Show the failing case")
	r.tap("Add to my file")
	if r.slink.HasVisitor() || r.slink.Doc.Len() != 3 || r.slink.Doc.Current() != visitor {
		t.Errorf("after adding, the window says:\n%s", r.text())
	}
	r.choose("Edit", "Undo")
	if r.slink.Doc.CanUndo() || r.slink.Doc.IsModified(0) {
		t.Error("adding was not one step")
	}
}

func TestAFailingProgramShowsItsErrorStream(t *testing.T) {
	r := newRig(t)
	r.openText("wide.in", oneWideGrid)
	r.runContestant("mended")
	r.sees("All tests passed")
	r.must(os.Remove(r.path("source")))
	r.tap("Run again")
	r.sees("exit status 1")
	r.sees("open source")
}

func TestAProgramIsRememberedButNotRun(t *testing.T) {
	r := newRig(t)
	r.openText("wide.in", oneWideGrid)
	r.runContestant("mended")
	r.sees("All tests passed")
	r = r.restart()
	if r.slink.Run.Exists() {
		t.Error("it ran unasked")
	}
	r.choose("Puzzle", "Run again")
	r.sees("All tests passed")
	r.BringToFront(0)
	if !r.item("Puzzle", "Run again").Disabled {
		t.Error("Hexagons took Slink's program")
	}
}

func TestStoppingAndQuittingEndTheProgram(t *testing.T) {
	if _, err := os.Stat("/proc/self"); err != nil {
		t.Skip("the test looks for the program in /proc")
	}
	for name, end := range map[string]func(*rig){"stop": func(r *rig) { r.tap("Stop") }, "quit": func(r *rig) { r.restart() }} {
		r := newRig(t)
		r.openText("wide.in", oneWideGrid)
		r.runContestant("hang")
		r.poll("the program runs", func() bool { return r.get("pid") != "" })
		end(r)
		r.poll("the program is gone after "+name, func() bool {
			_, err := os.Stat("/proc/" + r.get("pid"))
			return err != nil
		})
	}
}

// poll waits for what the window does not hear of. It gives up well before a program's time limit.
func (r *rig) poll(what string, condition func() bool) {
	r.Helper()
	for deadline := time.Now().Add(4 * time.Second); !condition(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			r.Fatalf("gave up waiting until %s", what)
		}
	}
}

func TestTheFormSaysWhatIsWrongAndKeepsItsValues(t *testing.T) {
	r := newRig(t)
	r.openText("wide.in", oneWideGrid)
	r.choose("Puzzle", "Run a program…")
	r.tap("Run")
	r.sees("no program is named")
	*r.top().field("Command").Text = "typed"
	r.tap("Choose program") // and cancel
	if len(r.dialogs) != 1 || *r.top().field("Command").Text != "typed" {
		t.Fatalf("the form was lost:\n%s", r.text())
	}
	r.put("my notes", "no program")
	r.chosen <- "my notes"
	r.tap("Choose program")
	if command := *r.top().field("Command").Text; len(r.dialogs) != 1 || !strings.HasSuffix(command, `my notes"`) {
		t.Fatalf("the command is %q", command)
	}
	for _, seconds := range []string{"", "0", "NaN", "1e9"} {
		*r.top().field("Seconds for a test").Text = seconds
		r.tap("Run")
		r.sees("must be a number from 0.1 to 3600")
	}
	*r.top().field("Seconds for a test").Text = "1,5"
	*r.top().field("Folder").Text = r.path("missing")
	r.tap("Run")
	r.sees("There is no folder")
	*r.top().field("Folder").Text = r.folder
	*r.top().field("Run on").Chosen = 1
	r.tap("Run")
	r.sees("cannot start")
	r.tap("Change")
	if seconds := *r.top().field("Seconds for a test").Text; seconds != "1.5" {
		t.Errorf("the limit is %q", seconds)
	}
}

// Fyne fires the keys of an item even if its menu is disabled.
func TestNoKeysReachTheCaseBehindTheVisitor(t *testing.T) {
	r := newRig(t)
	r.openText("wide.in", oneWideGrid)
	r.drawLine(topLeft)
	r.runContestant("slip")
	r.sees("Shrunk from")
	for _, labels := range [][]string{{"Puzzle", "Add numbers", "Make easier"}, {"Play", "Start again"}} {
		if !r.item(labels...).Disabled {
			t.Errorf("%q can change the case that is out of sight", labels)
		}
	}
}

func TestUndoingAMoveEndsTheVisit(t *testing.T) {
	r := newRig(t)
	r.openText("wide.in", oneWideGrid)
	r.drawLine(topLeft)
	r.runContestant("slip")
	r.sees("Shrunk from")
	r.choose("Edit", "Undo")
	if r.slink.HasVisitor() {
		t.Error("the move was taken back out of sight")
	}
}
