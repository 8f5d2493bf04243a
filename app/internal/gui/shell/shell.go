// Package shell is the part of the window that knows no puzzle: dialogs, the
// menu bar, the status line and the clipboard. It implements [ui.Screen].
package shell

import (
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"

	"puzzlebench/app/internal/gui/kit"
	"puzzlebench/app/internal/state/job"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/resources/translate"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/controls"
)

var _ ui.Screen = (*Shell)(nil)

// A Shell stands round the content of one native window.
type Shell struct {
	// Paste is [ui.User.Paste], for text fields.
	Paste func(takeText func(text string))

	*statusBar
	app     fyne.App
	native  fyne.Window
	dialogs []*dialog // the topmost last

	menuBar   func() []ui.Action
	menuLooks string // what the menus were last built from
}

// New returns the shell of a window, whose menus are those that menuBar lists.
func New(app fyne.App, native fyne.Window, post job.Post, menuBar func() []ui.Action) *Shell {
	s := &Shell{statusBar: newStatusBar(post), app: app, native: native, menuBar: menuBar}
	native.Canvas().SetOnTypedKey(s.typedKey)
	if canvas, isDesktop := native.Canvas().(desktop.Canvas); isDesktop {
		canvas.SetOnKeyUp(s.keyUp)
	}
	return s
}

// Around puts the status line under the window's content, and the tips over it.
func (s *Shell) Around(content fyne.CanvasObject) fyne.CanvasObject {
	s.frame = container.NewStack(kit.TightBorder(nil, s.room, content), kit.TightBorder(nil, s.content, kit.Gap(0, 0)))
	return container.NewStack(s.frame, controls.NewTips())
}

// Clipboard implements [ui.Screen].
func (s *Shell) Clipboard() string { return s.app.Clipboard().Content() }

// mostCopiedInX11 is a little under 16 MiB. GLFW hands the clipboard over in
// one request, and a longer one ends the program as soon as someone pastes.
const mostCopiedInX11 = 16<<20 - 64

// SetClipboard implements [ui.Screen].
func (s *Shell) SetClipboard(text string) error {
	isX11 := runtime.GOOS != "windows" && runtime.GOOS != "darwin"
	if isX11 && len(text) > mostCopiedInX11 {
		return words.Say("the text is over 16 MiB, which is too much for the clipboard; save it to a file instead")
	}
	s.app.Clipboard().SetContent(text)
	return nil
}

// Language implements [ui.Screen].
func (s *Shell) Language() words.Language { return translate.Language() }

// IsBlocked implements [ui.Screen].
func (s *Shell) IsBlocked() bool { return s.native.Canvas().Overlays().Top() != nil }

func (s *Shell) typedKey(event *fyne.KeyEvent) {
	top := s.native.Canvas().Overlays().Top()
	if top == nil {
		s.performByKeys(s.menuBar(), ui.Bare(string(event.Name)))
		return
	}
	for _, open := range s.dialogs {
		if top == fyne.CanvasObject(open.popUp) {
			open.typedKey(event.Name)
			return
		}
	}
	if event.Name == fyne.KeyEscape {
		top.Hide() // a menu or another pop-up
	}
}

// keyUp closes the menus, which Fyne opens on the release of Alt even under a dialog.
func (s *Shell) keyUp(event *fyne.KeyEvent) {
	isAlt := event.Name == desktop.KeyAltLeft || event.Name == desktop.KeyAltRight
	if isAlt && s.IsBlocked() {
		s.native.SetMainMenu(s.native.MainMenu())
	}
}
