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

	"puzzlebench/solvers/hexagon"
	"puzzlebench/solvers/mill"
	"puzzlebench/solvers/slink"
	"puzzlebench/widgets/controls"
	"puzzlebench/widgets/hexboard"
	"puzzlebench/widgets/hexpaint"
	"puzzlebench/widgets/millboard"
	"puzzlebench/widgets/millpaint"
	"puzzlebench/widgets/slinkboard"
	"puzzlebench/widgets/slinkpaint"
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
	hexagons *tab[hexagon.Set]
	slink    *tab[slink.Grid]
	mill     *tab[mill.Position]

	folder string
	posted chan func()
	chosen chan string // what the next file dialogs answer
}

func newRig(t testing.TB) *rig { return newRigIn(t, t.TempDir()) }

func newRigIn(t testing.TB, folder string) *rig {
	r := &rig{TB: t, folder: folder, posted: make(chan func(), 1e4), chosen: make(chan string, 9)}
	system := System{
		Storage: r.path("storage"),
		Post:    func(do func()) { r.posted <- do },
		Choose: func(context.Context, string, string, string) (string, error) {
			select {
			case name := <-r.chosen:
				return r.path(name), nil
			default:
				return "", nil
			}
		},
	}
	r.Window = New(test.NewTempApp(t), system, []Puzzle{
		For(hexagon.Kind{}, hexpaint.Painter{}, hexboard.New),
		For(slink.Kind{}, slinkpaint.Painter{}, slinkboard.New),
		For(mill.Kind{}, millpaint.Painter{}, millboard.New),
	})
	r.hexagons, r.slink, r.mill = r.pages[0].(*tab[hexagon.Set]), r.pages[1].(*tab[slink.Grid]), r.pages[2].(*tab[mill.Position])
	r.start(nil)
	t.Cleanup(r.finish)
	return r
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
	r.until("the task ends", func() bool { return r.waiting == 0 })
}

// text returns all the words that are showing, a dialog's included.
func (r *rig) text() string {
	var lines []string
	for _, object := range r.showing() {
		switch object := object.(type) {
		case *widget.RichText:
			lines = append(lines, object.String())
		case *caption:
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
	r.open([]string{r.put(name, text)})
	r.settle()
}

func (r *rig) pasteText(text string) {
	r.Helper()
	r.app.Clipboard().SetContent(text)
	r.native.Canvas().Unfocus()
	r.choose("Edit", "Paste")
}

func (r *rig) clipboard() string { return r.app.Clipboard().Content() }
