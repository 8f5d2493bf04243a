package stage

import (
	"runtime"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"puzzlebench/widgets/paint"
)

type typedOn struct {
	Base
	text string
}

func newTypedOn(t *testing.T) *typedOn {
	test.NewTempApp(t)
	b := &typedOn{}
	Init(&b.Base, b, Gestures{
		Draw: func(paint.Surface, paint.Point, *paint.Palette) {},
		Key:  func(fyne.KeyName, fyne.KeyModifier) {},
		Rune: func(char rune) { b.text += string(char) },
	})
	test.NewTempWindow(t, b)
	return b
}

func TestLettersOfOtherAlphabetsGoByTheirKey(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the scan codes are those of X11")
	}
	b := newTypedOn(t)
	for _, key := range []struct {
		char     rune
		scanCode int
	}{{'ф', 38}, {'П', 42}, {'т', 57}, {'ο', 32}, {'ю', 60}, {'q', 38}, {'ü', 25}, {'ё', 49}} {
		b.TypedKey(&fyne.KeyEvent{Physical: fyne.HardwareKey{ScanCode: key.scanCode}})
		b.TypedRune(key.char)
	}
	if want := "agno.qüё"; b.text != want {
		t.Errorf("got %q, want %q", b.text, want)
	}
}

func TestTheCursorAppearsOnceAKeyIsUsed(t *testing.T) {
	b := newTypedOn(t)
	for _, step := range []struct {
		what string
		do   func()
		want bool
	}{
		{"the focus", func() { Focus(b) }, false},
		{"Ctrl", func() { b.TypedKey(&fyne.KeyEvent{Name: desktop.KeyControlLeft}) }, false},
		{"an arrow", func() { b.TypedKey(&fyne.KeyEvent{Name: fyne.KeyLeft}) }, true},
		{"a click", func() { b.MouseDown(&desktop.MouseEvent{}) }, false},
		{"coming by Tab", func() { b.KeyUp(&fyne.KeyEvent{Name: fyne.KeyTab}) }, true},
		{"losing the focus", b.FocusLost, false},
	} {
		step.do()
		if IsKeyed(&b.Base) != step.want {
			t.Errorf("after %s IsKeyed is not %v", step.what, step.want)
		}
	}
}
