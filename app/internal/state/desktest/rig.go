// Package desktest runs the window with no toolkit, for the tests of its features.
// A test chooses menu items, presses buttons and reads texts, as a person would.
package desktest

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
	"puzzlebench/app/internal/state/tab"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/hexagon"
	"puzzlebench/solvers/mill"
	"puzzlebench/solvers/slink"
	"puzzlebench/widgets/hexagon/hexpaint"
	"puzzlebench/widgets/mill/millpaint"
	"puzzlebench/widgets/scene"
	"puzzlebench/widgets/slink/slinkpaint"
)

// Small input files.
const (
	Nuts     = "123456\n143652\n146235\n162453\n164253\n165324\n165432\n*\n"
	TwoGrids = "2 2\n2 2\n2 2\n1 2\n3 3\n0 0\n"
)

// A Rig runs a desk on the test's goroutine, and uses it as a person would use the window.
type Rig struct {
	testing.TB
	*desk.Desk
	*screen
	Hexagons *tab.Tab[hexagon.Set]
	Slink    *tab.Tab[slink.Grid]
	Mill     *tab.Tab[mill.Position]

	Folder        string
	Posted        chan func()
	Chosen        chan string // what the next file dialogs answer
	Closed        bool
	OutsideWrites int
}

// New starts a window with nothing stored.
func New(t testing.TB) *Rig { return NewIn(t, t.TempDir()) }

// NewIn starts a window in a folder, with whatever an earlier one has stored there.
func NewIn(t testing.TB, folder string) *Rig { return NewWith(t, folder, slink.Kind{}) }

// NewWith has another solver in the Slink tab.
func NewWith(t testing.TB, folder string, slinks solvers.Kind[slink.Grid]) *Rig {
	r := &Rig{TB: t, screen: &screen{}, Folder: folder, Posted: make(chan func(), 1e4), Chosen: make(chan string, 9)}
	system := desk.System{Storage: r.Path("storage"), Post: func(do func()) { r.Posted <- do }, Choose: r.chooseFile}
	system.ChooseFolder = func(ctx context.Context, title, folder string) (string, error) {
		return r.chooseFile(ctx, title, folder, "")
	}
	system.Clipboard = desk.Clipboard{
		HasText: func() bool { return r.Copied != "" },
		Read:    func(context.Context) ([]byte, error) { return r.CopiedOther, nil },
	}
	r.Desk = desk.New(system, desk.Frame{Screen: r.screen, Fonts: render.Fonts(), Close: func() { r.Closed = true }})
	r.Hexagons = desk.Add(r.Desk, hexagon.Kind{}, hexpaint.Painter{})
	r.Hexagons.State.OfferModes(scene.Enter, scene.Play)
	r.Slink = desk.Add(r.Desk, slinks, slinkpaint.Painter{})
	r.Slink.State.OfferModes(scene.Enter, scene.Play, scene.Paint)
	r.Mill = desk.Add(r.Desk, mill.Kind{}, millpaint.Painter{})
	greet := r.Restore()
	greet(func() {})
	t.Cleanup(func() { _ = r.Finish() }) // some tests take the storage away
	return r
}

func (r *Rig) chooseFile(context.Context, string, string, string) (string, error) {
	select {
	case name := <-r.Chosen:
		return r.Path(name), nil
	default:
		return "", nil
	}
}

// Path returns the path of a file in the rig's folder.
func (r *Rig) Path(name string) string { return filepath.Join(r.Folder, name) }

// Put writes a file, and returns its path.
func (r *Rig) Put(name, text string) string {
	r.Helper()
	if err := os.WriteFile(r.Path(name), []byte(text), 0o600); err != nil {
		r.Fatal(err)
	}
	return r.Path(name)
}

// Get reads a file.
func (r *Rig) Get(name string) string {
	text, _ := os.ReadFile(r.Path(name)) // a missing file is as good as an empty one
	return string(text)
}

// Until runs posted work until a condition holds.
func (r *Rig) Until(what string, condition func() bool) {
	r.Helper()
	timeout := time.After(30 * time.Second)
	for !condition() {
		select {
		case do := <-r.Posted:
			do()
		case <-time.After(10 * time.Millisecond): // some conditions change with nothing posted
		case <-timeout:
			r.Fatalf("gave up waiting until %s; the window says:\n%s", what, r.Text())
		}
	}
}

// Settle waits for any task that the user would be waiting for.
func (r *Rig) Settle() {
	r.Helper()
	r.Until("the task ends", func() bool { return !r.User.IsWaiting() })
}

// Text returns all the words that are showing, a dialog's included.
func (r *Rig) Text() string {
	texts := r.sight().texts
	texts = append(texts, r.Notice, r.alarm)
	for _, open := range r.Dialogs {
		texts = append(texts, open.texts()...)
	}
	var lines []string
	for _, text := range texts {
		lines = append(lines, text.String())
	}
	return strings.Join(lines, "\n")
}

// Says reports whether a text is showing.
func (r *Rig) Says(text string) bool { return strings.Contains(r.Text(), text) }

// Sees waits until a text is showing.
func (r *Rig) Sees(text string) {
	r.Helper()
	r.Until("it says "+text, func() bool { return r.Says(text) })
}

// Press presses a button of the topmost dialog, or else of the tab in front.
func (r *Rig) Press(label string) {
	r.Helper()
	buttons := r.sight().buttons
	if r.IsBlocked() {
		buttons = r.Top().Buttons()
	}
	for _, button := range buttons {
		if strings.TrimSuffix(button.Label.String(), "…") == label && !button.Disabled {
			button.Perform()
			return
		}
	}
	r.Fatalf("no button %q; the window says:\n%s", label, r.Text())
}

// Tap presses a button, and waits for the task that it starts.
func (r *Rig) Tap(label string) {
	r.Helper()
	r.Press(label)
	r.Settle()
}

// Item finds a menu item by its labels, from the menu's own down.
func (r *Rig) Item(labels ...string) ui.Action {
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

// Choose picks a menu item, and waits for the task that it starts.
func (r *Rig) Choose(labels ...string) {
	r.Helper()
	r.Item(labels...).Perform()
	r.Settle()
}

// OpenText writes a file and opens it.
func (r *Rig) OpenText(name, text string) {
	r.Helper()
	r.Open(r.Put(name, text))
	r.Settle()
}

// PasteText pastes a text from the clipboard.
func (r *Rig) PasteText(text string) {
	r.Helper()
	r.Copied = text
	r.Choose("Edit", "Paste")
}

// Restart quits, and starts again with the same storage.
func (r *Rig) Restart() *Rig {
	r.Helper()
	r.Choose("File", "Quit")
	if !r.Closed {
		r.Fatalf("quitting asked:\n%s", r.Text())
	}
	if err := r.Finish(); err != nil {
		r.Fatal(err)
	}
	return NewIn(r.TB, r.Folder)
}

// Has reports whether a button can be pressed.
func (r *Rig) Has(label string) bool {
	buttons := r.sight().buttons
	if r.IsBlocked() {
		buttons = r.Top().Buttons()
	}
	return slices.ContainsFunc(buttons, func(button ui.Action) bool { return button.Label.String() == label && !button.Disabled })
}

// ChangeOnDisk writes a file as another program would, some time later.
func (r *Rig) ChangeOnDisk(name, text string) {
	r.Helper()
	r.OutsideWrites++
	later := time.Now().Add(time.Duration(r.OutsideWrites) * time.Hour)
	if err := os.Chtimes(r.Put(name, text), later, later); err != nil {
		r.Fatal(err)
	}
}

// Remove deletes a file or a folder.
func (r *Rig) Remove(name string) {
	r.Helper()
	if err := os.RemoveAll(r.Path(name)); err != nil {
		r.Fatal(err)
	}
}

// PlayAMove lets a hint make one.
func (r *Rig) PlayAMove() {
	r.Helper()
	r.Choose("Play", "Hint")
	for !r.Has("Make the move") {
		r.Choose("Play", "Hint")
	}
	r.Tap("Make the move")
}

// Open drops files or folders on the window.
func (r *Rig) Open(paths ...string) { r.Opener.Open(paths...) }
