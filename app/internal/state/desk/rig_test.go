package desk_test

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"puzzlebench/app/internal/core/render"
	"puzzlebench/app/internal/state/desk"
	"puzzlebench/app/internal/state/tasks"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/app/internal/state/workspace"
	"puzzlebench/solvers"
	"puzzlebench/solvers/hexagon"
	"puzzlebench/solvers/mill"
	"puzzlebench/solvers/slink"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/hexagon/hexpaint"
	"puzzlebench/widgets/mill/millpaint"
	"puzzlebench/widgets/slink/slinkpaint"
)

const (
	nuts     = "123456\n143652\n146235\n162453\n164253\n165324\n165432\n*\n"
	twoGrids = "2 2\n2 2\n2 2\n1 2\n3 3\n0 0\n"
)

// A rig runs a desk on the test's goroutine, and uses it as a person would use the window.
type rig struct {
	testing.TB
	*desk.Desk
	*screen
	hexagons *tasks.Workspace[hexagon.Set]
	slink    *tasks.Workspace[slink.Grid]
	mill     *tasks.Workspace[mill.Position]

	folder        string
	posted        chan func()
	chosen        chan string // what the next file dialogs answer
	closed        bool
	outsideWrites int
}

func newRig(t testing.TB) *rig { return newRigIn(t, t.TempDir()) }

func newRigIn(t testing.TB, folder string) *rig { return newRigWith(t, folder, slink.Kind{}) }

// newRigWith has another solver in the Slink tab.
func newRigWith(t testing.TB, folder string, slinks solvers.Kind[slink.Grid]) *rig {
	r := &rig{TB: t, screen: &screen{}, folder: folder, posted: make(chan func(), 1e4), chosen: make(chan string, 9)}
	system := desk.System{Storage: r.path("storage"), Post: func(do func()) { r.posted <- do }, Choose: r.chooseFile}
	system.ChooseFolder = func(ctx context.Context, title, folder string) (string, error) {
		return r.chooseFile(ctx, title, folder, "")
	}
	r.Desk = desk.New(system, desk.Frame{Screen: r.screen, Fonts: render.Fonts(), Close: func() { r.closed = true }})
	r.hexagons = desk.Add(r.Desk, hexagon.Kind{}, hexpaint.Painter{})
	r.hexagons.OfferModes(workspace.Enter, workspace.Play)
	r.slink = desk.Add(r.Desk, slinks, slinkpaint.Painter{})
	r.slink.OfferModes(workspace.Enter, workspace.Play, workspace.Paint)
	r.mill = desk.Add(r.Desk, mill.Kind{}, millpaint.Painter{})
	greet := r.Restore()
	greet(func() {})
	t.Cleanup(func() { _ = r.Finish() }) // some tests take the storage away
	return r
}

func (r *rig) chooseFile(context.Context, string, string, string) (string, error) {
	select {
	case name := <-r.chosen:
		return r.path(name), nil
	default:
		return "", nil
	}
}

func (r *rig) path(name string) string { return filepath.Join(r.folder, name) }

func (r *rig) put(name, text string) string {
	r.Helper()
	if err := os.WriteFile(r.path(name), []byte(text), 0o600); err != nil {
		r.Fatal(err)
	}
	return r.path(name)
}

func (r *rig) get(name string) string {
	text, _ := os.ReadFile(r.path(name)) // a missing file is as good as an empty one
	return string(text)
}

// until runs posted work until a condition holds.
func (r *rig) until(what string, condition func() bool) {
	r.Helper()
	timeout := time.After(30 * time.Second)
	for !condition() {
		select {
		case do := <-r.posted:
			do()
		case <-time.After(10 * time.Millisecond): // some conditions change with nothing posted
		case <-timeout:
			r.Fatalf("gave up waiting until %s; the window says:\n%s", what, r.text())
		}
	}
}

// settle waits for any task that the user would be waiting for.
func (r *rig) settle() {
	r.Helper()
	r.until("the task ends", func() bool { return !r.User.IsWaiting() })
}

// A sight is what the views of one tab would show.
type sight struct {
	texts   []words.Message
	buttons []ui.Action
}

func sightOf[P comparable](w *tasks.Workspace[P]) sight {
	verdict, prompt := w.Verdict(), w.Prompt()
	s := sight{
		texts: []words.Message{w.FileLabel(), verdict.Title, verdict.Detail, w.SolutionCounter(), prompt.Title, prompt.Detail},
		buttons: slices.Concat(w.FileTools(), w.ModeActions(), w.ModeTools(), prompt.Actions,
			[]ui.Action{w.AddCaseAction(), w.CopyAnswerAction(), w.SaveAnswerAction(), w.PreviousSolutionAction(), w.NextSolutionAction()}),
	}
	if w.IsSlow() {
		s.buttons = append(s.buttons, w.SolvingAction())
	}
	if w.IsPlaying() {
		bar := w.GameBar()
		s.texts = append(s.texts, bar.Title, bar.Detail, w.Clock())
		s.buttons = append(s.buttons, bar.Actions...)
	}
	const rowsInView = 10
	for i := range min(w.Doc.Len(), rowsInView) {
		row := w.CaseRow(i)
		s.texts = append(s.texts, words.Join(row.Title, row.Detail))
	}
	switch w.Pane() {
	case workspace.AnswerPane:
		s.texts = append(s.texts, words.Text(w.Answer(w.Doc.Selected())))
		s.buttons = append(s.buttons, w.LayoutActions()...)
	case workspace.CheckPane:
		_, summary := w.Check.Summary()
		s.texts = append(s.texts, summary)
		s.buttons = append(s.buttons, w.OutputActions()...)
		addRun(&s, w)
	case workspace.StepsPane:
		s.buttons = append(s.buttons, w.Steps.Actions()...)
		s.buttons = append(s.buttons, w.Steps.OutlineActions()...)
	}
	return s
}

func (r *rig) sight() sight {
	switch {
	case r.hexagons.IsInFront():
		return sightOf(r.hexagons)
	case r.slink.IsInFront():
		return sightOf(r.slink)
	}
	return sightOf(r.mill)
}

// text returns all the words that are showing, a dialog's included.
func (r *rig) text() string {
	texts := r.sight().texts
	texts = append(texts, r.notice, r.alarm)
	for _, open := range r.dialogs {
		texts = append(texts, open.texts()...)
	}
	var lines []string
	for _, text := range texts {
		lines = append(lines, text.String())
	}
	return strings.Join(lines, "\n")
}

func (r *rig) says(text string) bool { return strings.Contains(r.text(), text) }

func (r *rig) sees(text string) {
	r.Helper()
	r.until("it says "+text, func() bool { return r.says(text) })
}

// press presses a button of the topmost dialog, or else of the tab in front.
func (r *rig) press(label string) {
	r.Helper()
	buttons := r.sight().buttons
	if r.IsBlocked() {
		buttons = r.top().buttons()
	}
	for _, button := range buttons {
		if strings.TrimSuffix(button.Label.String(), "…") == label && !button.Disabled {
			button.Perform()
			return
		}
	}
	r.Fatalf("no button %q; the window says:\n%s", label, r.text())
}

// tap presses a button, and waits for the task that it starts.
func (r *rig) tap(label string) {
	r.Helper()
	r.press(label)
	r.settle()
}

// item finds a menu item by its labels, from the menu's own down.
func (r *rig) item(labels ...string) ui.Action {
	r.Helper()
	action := ui.Action{Items: r.MenuBar()}
	for _, label := range labels {
		i := slices.IndexFunc(action.Items, func(item ui.Action) bool { return item.Label.String() == label })
		if i < 0 {
			r.Fatalf("no menu item %q in %q", label, labels)
		}
		action = action.Items[i]
	}
	return action
}

func (r *rig) choose(labels ...string) {
	r.Helper()
	r.item(labels...).Perform()
	r.settle()
}

func (r *rig) openText(name, text string) {
	r.Helper()
	r.Open(r.put(name, text))
	r.settle()
}

func (r *rig) pasteText(text string) {
	r.Helper()
	r.clipboard = text
	r.choose("Edit", "Paste")
}

// restart quits, and starts again with the same storage.
func (r *rig) restart() *rig {
	r.Helper()
	r.choose("File", "Quit")
	if !r.closed {
		r.Fatalf("quitting asked:\n%s", r.text())
	}
	if err := r.Finish(); err != nil {
		r.Fatal(err)
	}
	return newRigIn(r.TB, r.folder)
}

// has reports whether a button can be pressed.
func (r *rig) has(label string) bool {
	buttons := r.sight().buttons
	if r.IsBlocked() {
		buttons = r.top().buttons()
	}
	return slices.ContainsFunc(buttons, func(button ui.Action) bool { return button.Label.String() == label && !button.Disabled })
}

// changeOnDisk writes a file as another program would, some time later.
func (r *rig) changeOnDisk(name, text string) {
	r.Helper()
	r.outsideWrites++
	later := time.Now().Add(time.Duration(r.outsideWrites) * time.Hour)
	if err := os.Chtimes(r.put(name, text), later, later); err != nil {
		r.Fatal(err)
	}
}

func (r *rig) remove(name string) {
	r.Helper()
	if err := os.RemoveAll(r.path(name)); err != nil {
		r.Fatal(err)
	}
}

// playAMove lets a hint make one.
func (r *rig) playAMove() {
	r.Helper()
	r.choose("Play", "Hint")
	for !r.has("Make the move") {
		r.choose("Play", "Hint")
	}
	r.tap("Make the move")
}
