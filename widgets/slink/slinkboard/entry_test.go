package slinkboard

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"puzzlebench/widgets/internal/boardtest"
	"puzzlebench/widgets/scene"
)

func (r rig) choose(keys ...padKey) {
	for _, key := range keys {
		r.Click(boardtest.Left, r.pad().keyCentre(key))
	}
}

func (r rig) control(keys ...fyne.KeyName) {
	for _, key := range keys {
		r.TypedShortcut(&desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierControl})
	}
}

// allCommands returns those that run, from the submenus too.
func (r rig) allCommands() (all []scene.Command) {
	for _, command := range slices.Concat(r.Commands()...) {
		if command.Run != nil {
			all = append(all, command)
		}
		all = append(all, command.Items...)
	}
	return all
}

func (r rig) named(label string) scene.Command {
	all := r.allCommands()
	return all[slices.IndexFunc(all, func(c scene.Command) bool { return c.Label.String() == label })]
}

// numbers returns the grid on one line, with a slash after each row.
func (r rig) numbers() string {
	_, rows, _ := strings.Cut(r.input(), "\n")
	return strings.NewReplacer(" ", "", "\n", "/").Replace(rows)
}

// filledRig has its cursor on the 1 of the first row.
func filledRig(t *testing.T) rig {
	r := newRig(t, 3, 3)
	r.Type("012" + "34." + "221")
	r.Click(boardtest.Right, r.at(1, 3))
	r.Edits = 0
	return r
}

func TestEachGestureIsOneEdit(t *testing.T) {
	for name, test := range map[string]struct {
		do   func(r rig)
		want string
	}{
		"the pad writes":   {func(r rig) { r.Click(boardtest.Left, r.at(3, 1)); r.choose(0) }, "012/04./221/"},
		"the brush writes": {func(r rig) { r.choose(brushKey, 3); r.Click(boardtest.Left, r.at(5, 5)) }, "012/34./223/"},
		"the brush blanks": {func(r rig) {
			r.choose(brushKey, blankKey)
			r.Drag(boardtest.Left, r.at(1, 1), r.at(5, 1), r.at(5, 3))
		}, ".12/.4./..1/"},
		"Insert":           {func(r rig) { r.Press(fyne.KeyDown, fyne.KeyInsert) }, "012/3.4/221/"},
		"Ctrl+Delete":      {func(r rig) { r.control(fyne.KeyDelete) }, "02./34./221/"},
		"select and clear": {func(r rig) { r.PressShifted(fyne.KeyDown, fyne.KeyLeft); r.Press(fyne.KeyDelete) }, "..2/.../221/"},
		"select past the border": {func(r rig) {
			r.Drag(boardtest.Right, r.at(3, 3), r.at(7, 7))
			r.Press(fyne.KeyBackspace)
		}, "012/3../2../"},
		"move": {func(r rig) {
			r.Drag(boardtest.Left, r.at(1, 1), r.at(1, 3))
			r.Drag(boardtest.Left, r.at(1, 1), r.at(3, 1), r.at(5, 5))
		}, "..2/34./201/"},
		"paste":         {func(r rig) { r.Paste("\t3.0\r\n１\t\r\n") }, "0.3/31./221/"},
		"paste to grow": {func(r rig) { r.Paste("3\t3\t3") }, "0333/34../221./"},
	} {
		r := filledRig(t)
		test.do(r)
		if r.numbers() != test.want || r.Edits != 1 {
			t.Errorf("%s: %s in %d edits, want %s in one", name, r.numbers(), r.Edits, test.want)
		}
	}
}

func TestCommands(t *testing.T) {
	for label, want := range map[string]string{
		"Clear":                        "0.2/34./221/",
		"Insert a row above":           ".../012/34./221/",
		"Insert a row below":           "012/.../34./221/",
		"Insert a column to the left":  "0.12/3.4./2.21/",
		"Insert a column to the right": "01.2/34../22.1/",
		"Delete rows":                  "34./221/",
		"Delete columns":               "02/3./21/",
		"Delete cells, shifting left":  "02./34./221/",
		"Turn clockwise":               "230/241/1.2/",
		"Turn anticlockwise":           "2.1/142/032/",
		"Mirror left to right":         "210/.43/122/",
		"Mirror top to bottom":         "221/34./012/",
	} {
		r := filledRig(t)
		r.named(label).Run()
		if r.numbers() != want || r.Edits != 1 {
			t.Errorf("%s: %s in %d edits, want %s in one", label, r.numbers(), r.Edits, want)
		}
	}
}

func TestABlockThatPassesOverNumbersLeavesThem(t *testing.T) {
	r := filledRig(t)
	r.control(fyne.KeyDown, fyne.KeyDown, fyne.KeyDown)
	if want := "0.2/34./211/"; r.numbers() != want {
		t.Errorf("got %s, want %s", r.numbers(), want)
	}
}

func TestCuttingAndPastingBack(t *testing.T) {
	r := filledRig(t)
	before := r.Case
	r.named("Select all").Run()
	if !r.named("Delete rows").Disabled {
		t.Error("every row can be deleted")
	}
	text := r.Cut()
	if want := "0\t1\t2\n3\t4\t\n2\t2\t1\n"; text != want || r.numbers() != ".../.../.../" {
		t.Fatalf("cut %q and left %s, want %q", text, r.numbers(), want)
	}
	if !r.Paste(text) || r.Case != before {
		t.Errorf("pasted back as %s", r.numbers())
	}
	for _, other := range []string{"", "1 1\n4\n0 0\n", "https://puzz.link/p?slither/1/1/4", "1\t2\n3\n", "1\t5\n", "257", "1\t3\t\n2\t2\t3\n0\t0\t\n"} {
		if r.Paste(other) {
			t.Errorf("%q was taken for a block", other)
		}
	}
}

func TestPlayLeavesThePuzzleAlone(t *testing.T) {
	r := filledRig(t)
	r.SetMode(scene.Play)
	for _, command := range r.allCommands() {
		if !command.Disabled {
			t.Errorf("%s is enabled", command.Label)
		}
	}
	if r.HasSelection() || r.Paste("1\t2\n") {
		t.Error("the clipboard works on the numbers")
	}
}

func TestABlockThatReadsAsAPuzzle(t *testing.T) {
	const judgesFile = "1\t2\n3\t3\n0\t0\n"
	r := newRig(t, 3, 2)
	if r.Paste(judgesFile) {
		t.Fatal("a file from elsewhere was taken for a block")
	}
	r.Type("123300")
	r.named("Select all").Run()
	if text := r.Cut(); text != judgesFile || !r.Paste(text) || r.numbers() != "12/33/00/" {
		t.Errorf("the board's own block %q pasted back as %s", text, r.numbers())
	}
}
