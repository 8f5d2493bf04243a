package window

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/app/internal/gui/kit"
	"puzzlebench/app/internal/state/desk"
	"puzzlebench/solvers"
	"puzzlebench/solvers/hexagon"
	"puzzlebench/solvers/mill"
	"puzzlebench/solvers/slink"
	"puzzlebench/widgets"
	"puzzlebench/widgets/controls"
	"puzzlebench/widgets/hexagon/hexboard"
	"puzzlebench/widgets/hexagon/hexpaint"
	"puzzlebench/widgets/mill/millboard"
	"puzzlebench/widgets/mill/millpaint"
	"puzzlebench/widgets/paint"
	"puzzlebench/widgets/slink/slinkboard"
	"puzzlebench/widgets/slink/slinkpaint"
)

const (
	nuts     = "123456\n143652\n146235\n162453\n164253\n165324\n165432\n*\n"
	twoGrids = "2 2\n2 2\n2 2\n1 2\n3 3\n0 0\n"
)

// A rig runs a window on the test's goroutine. Fyne's test driver would run
// posted work at once on any goroutine, so the rig keeps its own queue.
type rig struct {
	testing.TB
	*Window
	hexagons *tabView[hexagon.Set]
	slink    *tabView[slink.Grid]
	mill     *tabView[mill.Position]

	folder string
	posted chan func()
}

func newRig(t testing.TB) *rig { return newRigIn(t, t.TempDir()) }

func newRigIn(t testing.TB, folder string) *rig {
	r := &rig{TB: t, folder: folder, posted: make(chan func(), 1e4)}
	system := desk.System{
		Clipboard:    desk.Clipboard{HasText: func() bool { return true }},
		Storage:      r.path("storage"),
		Post:         func(do func()) { r.posted <- do },
		ChooseFolder: func(context.Context, string, string) (string, error) { return "", nil },
		Choose: func(context.Context, string, string, string) (string, error) {
			return "", nil
		},
	}
	r.Window = New(test.NewTempApp(t), system, []Puzzle{
		keptIn(&r.hexagons, hexagon.Kind{}, hexpaint.Painter{}, hexboard.New),
		keptIn(&r.slink, slink.Kind{}, slinkpaint.Painter{}, slinkboard.New),
		keptIn(&r.mill, mill.Kind{}, millpaint.Painter{}, millboard.New),
	})
	r.start(nil)
	t.Cleanup(r.finish)
	return r
}

// keptIn is [For], and lets the test at the tab.
func keptIn[P comparable](kept **tabView[P], kind solvers.Kind[P], painter paint.Painter[P], newBoard func(widgets.Host[P]) widgets.Board[P]) Puzzle {
	return func(w *Window) page {
		*kept = newTabView(w, kind, painter, newBoard)
		return (*kept).page
	}
}

func (r *rig) finish() {
	if err := r.desk.Finish(); err != nil {
		r.Error(err)
	}
}

// restart starts again with the same storage.
func (r *rig) restart() *rig {
	r.finish()
	return newRigIn(r.TB, r.folder)
}

// first returns the first object of a type that is showing.
func first[T fyne.CanvasObject](r *rig) T {
	r.Helper()
	objects := r.showing()
	i := slices.IndexFunc(objects, func(object fyne.CanvasObject) bool {
		_, matches := object.(T)
		return matches
	})
	return objects[i].(T)
}

func (r *rig) path(name string) string { return filepath.Join(r.folder, name) }

func (r *rig) put(name, text string) string {
	r.Helper()
	if err := os.WriteFile(r.path(name), []byte(text), 0o600); err != nil {
		r.Fatal(err)
	}
	return r.path(name)
}

// until runs posted work until a condition holds.
func (r *rig) until(what string, condition func() bool) {
	r.Helper()
	for timeout := time.After(time.Minute); !condition(); {
		select {
		case do := <-r.posted:
			do()
		case <-timeout:
			r.Fatalf("gave up waiting until %s; the window says:\n%s", what, r.text())
		}
	}
}

// settle waits for any task that the user would be waiting for.
func (r *rig) settle() {
	r.Helper()
	r.until("the task ends", func() bool { return !r.desk.User.IsWaiting() })
}

// text returns all the words that are showing, a dialog's included.
func (r *rig) text() string {
	var lines []string
	for _, object := range r.showing() {
		switch object := object.(type) {
		case *widget.RichText:
			lines = append(lines, object.String())
		case *kit.Caption:
			lines = append(lines, object.String())
		case *controls.TextView:
			lines = append(lines, object.Text())
		}
	}
	return strings.Join(lines, "\n")
}

// showing lists the visible objects, those on top last.
func (r *rig) showing() (objects []fyne.CanvasObject) {
	var walk func(fyne.CanvasObject)
	walk = func(object fyne.CanvasObject) {
		if !object.Visible() {
			return
		}
		objects = append(objects, object)
		switch object := object.(type) {
		case *fyne.Container:
			for _, child := range object.Objects {
				walk(child)
			}
		case fyne.Widget:
			for _, child := range test.WidgetRenderer(object).Objects() {
				walk(child)
			}
		}
	}
	walk(r.native.Content())
	for _, overlay := range r.native.Canvas().Overlays().List() {
		walk(overlay)
	}
	return objects
}

func (r *rig) sees(text string) {
	r.Helper()
	r.until("it says "+text, func() bool { return strings.Contains(r.text(), text) })
}

// tap presses the topmost button with a label.
func (r *rig) tap(label string) {
	r.Helper()
	for _, object := range slices.Backward(r.showing()) {
		if button, ok := object.(*controls.Button); ok && button.Text == label && !button.Disabled() {
			button.OnTapped()
			r.settle()
			return
		}
	}
	r.Fatalf("no button %q; the window says:\n%s", label, r.text())
}

// choose picks a menu item by its labels, from the menu's own down.
func (r *rig) choose(labels ...string) {
	r.Helper()
	item := &fyne.MenuItem{ChildMenu: &fyne.Menu{}}
	for _, menu := range r.native.MainMenu().Items {
		item.ChildMenu.Items = append(item.ChildMenu.Items, &fyne.MenuItem{Label: menu.Label, ChildMenu: menu})
	}
	for _, label := range labels {
		i := slices.IndexFunc(item.ChildMenu.Items, func(item *fyne.MenuItem) bool { return item.Label == label })
		if i < 0 {
			r.Fatalf("no menu item %q in %q", label, labels)
		}
		item = item.ChildMenu.Items[i]
	}
	item.Action()
	r.settle()
}

func (r *rig) openText(name, text string) {
	r.Helper()
	r.desk.Opener.Open(r.put(name, text))
	r.settle()
}

func (r *rig) pasteText(text string) {
	r.Helper()
	r.app.Clipboard().SetContent(text)
	r.native.Canvas().Unfocus()
	r.choose("Edit", "Paste")
}
