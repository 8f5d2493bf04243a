package window

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"puzzlebench/resources/translate"
	"puzzlebench/widgets"
)

func (r *rig) press(key fyne.KeyName) {
	r.native.Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: key})
}

func TestEscapeLeavesADialogFromEveryControl(t *testing.T) {
	r := newRig(t)
	r.choose("View", "Slink")
	const controls = 8
	for tabs := range controls {
		r.tap("Generate")
		for range tabs {
			r.native.Canvas().FocusNext()
		}
		focused := r.native.Canvas().Focused()
		if r.press(fyne.KeyEscape); r.isBlocked() {
			t.Fatalf("the dialog stayed, with the focus on a %T", focused)
		}
	}
}

func TestSteppingByKeyboard(t *testing.T) {
	r := newRig(t)
	r.choose("View", "Slink")
	r.choose("View", "Steps")
	r.sees("Step 1 of")
	r.press(fyne.KeyRight)
	if !strings.Contains(r.text(), "Step 2 of") {
		t.Errorf("the window says:\n%s", r.text())
	}
}

func TestKeysSelectACase(t *testing.T) {
	r := newRig(t)
	r.openText("three.in", nuts+nuts+nuts)
	r.native.Canvas().Focus(r.hexagons.cases.list)
	for _, step := range []struct {
		key  fyne.KeyName
		want int
	}{{fyne.KeyDown, 1}, {fyne.KeyEnd, 2}, {fyne.KeyDown, 2}, {fyne.KeyPageUp, 0}} {
		if r.press(step.key); r.hexagons.doc.Selected() != step.want {
			t.Errorf("%s selected %d, want %d", step.key, r.hexagons.doc.Selected(), step.want)
		}
	}
}

func TestEveryLanguageFitsTheSmallestWindow(t *testing.T) {
	smallest := fyne.NewSize(900, 600)
	t.Cleanup(func() { _ = translate.Use("en") }) // English cannot fail
	for locale, saying := range map[fyne.Locale]string{"en": "Untitled", "hr": "Bez naslova", "az": "Adsız"} {
		if err := translate.Use(locale); err != nil {
			t.Fatal(err)
		}
		r := newRig(t)
		r.sees(saying)
		r.bringToFront(r.slink)
		for _, mode := range r.slink.board.Modes() {
			r.slink.SetMode(mode)
			if width := r.slink.toolbar.content.(*container.Scroll).Content.MinSize().Width; width > smallest.Width {
				t.Errorf("%s: the toolbar of %s is %v wide", locale, modeName(mode), width)
			}
		}
		r.slink.SetMode(widgets.Enter)
		for _, page := range r.pages {
			r.bringToFront(page)
			if size := r.native.Content().MinSize(); size.Max(smallest) != smallest {
				t.Errorf("%s: %v needs %v", locale, page.traits().Title, size)
			}
		}
	}
}
