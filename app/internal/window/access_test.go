package window

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	base "fyne.io/fyne/v2/theme"

	"puzzlebench/resources/theme"
	"puzzlebench/resources/translate"
	"puzzlebench/widgets"
)

func (r *rig) press(key fyne.KeyName) {
	if focused := r.native.Canvas().Focused(); focused != nil {
		focused.TypedKey(&fyne.KeyEvent{Name: key})
	}
}

// shortcut presses the keys of a menu item, if there is one.
func (r *rig) shortcut(keys fyne.Shortcut) {
	for _, menu := range r.native.MainMenu().Items {
		for _, item := range menu.Items {
			if item.Shortcut != nil && item.Shortcut.ShortcutName() == keys.ShortcutName() {
				item.Action()
				return
			}
		}
	}
}

func (r *rig) focusIsVisible() {
	r.Helper()
	if focused, ok := r.native.Canvas().Focused().(fyne.CanvasObject); ok && !slices.Contains(r.showing(), focused) {
		r.Fatalf("a hidden %T has the keyboard", focused)
	}
}

func TestAHiddenControlLosesTheKeyboard(t *testing.T) {
	r := newRig(t)
	r.choose("Puzzle", "Examples", "No solution")
	r.choose("Puzzle", "Examples", "Many solutions")
	for tabs := range 12 {
		r.hexagons.doc.Select(2)
		r.sees("Solution 1 of 118")
		r.choose("View", "Go to the board")
		for range tabs {
			r.native.Canvas().FocusNext()
		}
		r.choose("View", "Previous case")
		r.focusIsVisible()
	}
}

func TestAThemeReachesTheTabsAtTheBack(t *testing.T) {
	r := newRig(t)
	r.choose("View", "Theme", "Dark")
	r.choose("View", "Slink")
	r.sees("Puzzle 1")
	r.choose("View", "Mill")
	r.choose("View", "Theme", "Light")
	r.choose("View", "Slink")
	dark := theme.New(theme.Dark).Color(base.ColorNameForeground, base.VariantDark)
	for _, object := range r.showing() {
		if text, ok := object.(*canvas.Text); ok && text.Color == dark {
			t.Errorf("%q is still in the dark theme's ink", text.Text)
		}
	}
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
