// Package panes holds the views of one tab. Each is given only its own feature,
// or a function that says what to show, and knows no other view.
package panes

import "fyne.io/fyne/v2"

// A View is one part of a tab.
type View interface {
	Content() fyne.CanvasObject
	// Refresh draws things as they are now.
	Refresh()
}

// A Pane is a view under the verdict. Only the one in front is refreshed.
type Pane interface {
	View
	// Focus returns what gets the keyboard when a key brings the pane up.
	Focus() fyne.Focusable
}

// root is embedded to give a view its Content method.
type root struct{ content fyne.CanvasObject }

// Content implements [View].
func (r root) Content() fyne.CanvasObject { return r.content }

// LeastWidth is what a view of the right sidebar can count on.
const LeastWidth = 284
