package window

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	base "fyne.io/fyne/v2/theme"

	"puzzlebench/app/internal/gui/kit"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/resources/theme"
	"puzzlebench/resources/translate"
	"puzzlebench/widgets/controls"
	"puzzlebench/widgets/scene"
)

func (r *rig) press(key fyne.KeyName) {
	if focused := r.native.Canvas().Focused(); focused != nil {
		focused.TypedKey(&fyne.KeyEvent{Name: key})
	} else {
		r.native.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: key})
	}
}

// shortcut presses the keys of a menu item, if there is one.
func (r *rig) shortcut(keys ui.Keys) {
	for _, menu := range r.native.MainMenu().Items {
		for _, item := range menu.Items {
			if item.Shortcut != nil && item.Shortcut.ShortcutName() == kit.Shortcut(keys).ShortcutName() {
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
		r.hexagons.tab.State.Doc.Select(1)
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
	r.openText("two.in", twoGrids)
	r.sees("Case 1")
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
	const inDialog = 8
	for tabs := range inDialog {
		r.tap("Generate")
		for range tabs {
			r.native.Canvas().FocusNext()
		}
		focused := r.native.Canvas().Focused()
		r.press(fyne.KeyEscape)
		if r.shell.IsBlocked() {
			t.Fatalf("the dialog stayed, with the focus on a %T", focused)
		}
	}
}

func TestReturnMakesTheDefaultChoiceFromEveryField(t *testing.T) {
	const fields = 6 // level, rows, columns, symmetry, count and seed
	for field := range fields {
		r := newRig(t)
		r.choose("View", "Slink")
		example := r.slink.tab.State.Doc.Current()
		r.tap("Generate")
		r.native.Canvas().Unfocus()
		for range field + 1 {
			r.native.Canvas().FocusNext()
		}
		focused := r.native.Canvas().Focused()
		if _, isButton := focused.(*controls.Button); isButton {
			t.Fatalf("the form has only %d fields", field)
		}
		r.press(fyne.KeyReturn)
		r.until(fmt.Sprintf("Return in a %T generates", focused), func() bool { return r.slink.tab.State.Doc.Current() != example })
	}
}

func TestOnlyADeliberateKeyCancelsAWait(t *testing.T) {
	for name, cancel := range map[string]func(r *rig){
		"Escape": func(r *rig) { r.press(fyne.KeyEscape) },
		"Tab and Return": func(r *rig) {
			r.native.Canvas().FocusNext()
			r.press(fyne.KeyReturn)
		},
	} {
		r := newRig(t)
		endless := ui.Task[bool]{Work: func(ctx context.Context, _ ui.Progress) (bool, error) {
			<-ctx.Done()
			return false, ctx.Err()
		}}
		ui.Await(r.desk.User, endless, func(bool) {})
		for _, stray := range []fyne.KeyName{fyne.KeyReturn, fyne.KeyEnter, fyne.KeySpace} {
			r.press(stray)
			if !r.desk.User.IsWaiting() {
				t.Fatalf("%s cancelled the wait", stray)
			}
		}
		cancel(r)
		if r.desk.User.IsWaiting() || r.shell.IsBlocked() {
			t.Errorf("%s did not cancel the wait", name)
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
	r.native.Canvas().Focus(first[*controls.List](r))
	for _, step := range []struct {
		key  fyne.KeyName
		want int
	}{{fyne.KeyDown, 1}, {fyne.KeyEnd, 2}, {fyne.KeyDown, 2}, {fyne.KeyPageUp, 0}} {
		r.press(step.key)
		if r.hexagons.tab.State.Doc.Selected() != step.want {
			t.Errorf("%s selected %d, want %d", step.key, r.hexagons.tab.State.Doc.Selected(), step.want)
		}
	}
}

// toolbar returns the row of buttons, which is the one thing that scrolls sideways.
func (r *rig) toolbar() fyne.CanvasObject {
	for _, object := range r.showing() {
		if scroll, ok := object.(*container.Scroll); ok && scroll.Direction == container.ScrollHorizontalOnly {
			return scroll.Content
		}
	}
	r.Fatal("there is no toolbar")
	return nil
}

func TestEveryLanguageFitsTheSmallestWindow(t *testing.T) {
	smallest := fyne.NewSize(900, 600)
	t.Cleanup(func() { _ = translate.Use("en") }) // English cannot fail
	for locale, saying := range map[fyne.Locale]string{"en": "Example", "hr": "Uzorak", "az": "Nümunə"} {
		if err := translate.Use(locale); err != nil {
			t.Fatal(err)
		}
		r := newRig(t)
		r.sees(saying)
		r.slink.tab.BringToFront()
		for _, mode := range r.slink.tab.State.Modes() {
			r.slink.tab.State.SetMode(mode)
			if width := r.toolbar().MinSize().Width; width > smallest.Width {
				t.Errorf("%s: the toolbar of %s is %v wide", locale, mode.Title(), width)
			}
		}
		r.slink.tab.State.SetMode(scene.Enter)
		for i, tab := range r.tabs {
			r.desk.BringToFront(i)
			if size := r.native.Content().MinSize(); size.Max(smallest) != smallest {
				t.Errorf("%s: %v needs %v", locale, tab.topic.Title, size)
			}
		}
	}
}

func TestEveryButtonWithoutALabelExplainsItself(t *testing.T) {
	r := newRig(t)
	r.openText("two.in", twoGrids)
	for _, step := range [][]string{{"View", "Steps"}, {"View", "Check"}, {"Play", "Play"}} {
		r.choose(step...)
		for _, object := range r.showing() {
			button, isButton := object.(*controls.Button)
			if !isButton || button.Text != "" {
				continue
			}
			button.FocusGained()
			if tips := first[*controls.Tips](r); button.Tip == "" || tips.Text() != button.Tip {
				t.Errorf("a button with the icon %s says %q", button.Icon.Name(), tips.Text())
			}
			button.FocusLost()
		}
	}
}

func TestALargeWindowShowsAContestsLargestAnswerWhole(t *testing.T) {
	r := newRig(t)
	r.native.Resize(fyne.NewSize(1920, 1080))
	r.openText("large.in", "20 20\n"+strings.Repeat(strings.Repeat(".", 20)+"\n", 19)+"4"+strings.Repeat(".", 19))
	r.sees("+---+")
	if width, need := first[*controls.TextView](r).Size().Width, controls.TextWidth(85); width < need {
		t.Errorf("the answer has %v of the %v that it needs", width, need)
	}
}
