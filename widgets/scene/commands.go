package scene

import "puzzlebench/solvers/words"

// A Command is something that a board can do to its case, as it stands at this moment.
type Command struct {
	Label words.Message
	// Key is a capital letter or a mark that runs the command with Ctrl, or "" for none.
	Key string
	// Shift adds Shift to Ctrl and Key.
	Shift    bool
	Disabled bool

	Run   func()
	Items []Command // make it a submenu, in place of Run
}

// A Commander is a board with commands of its own for the Edit menu.
type Commander interface {
	// Commands returns them in groups. One that cannot run now is disabled,
	// not left out, so that Help always lists its keys.
	Commands() [][]Command
}

// A Clipper is a board with a selection that can be cut, copied and pasted as plain text.
type Clipper interface {
	// HasSelection reports whether Copy and Cut can be called.
	HasSelection() bool
	// Copy returns the selection.
	Copy() string
	// Cut returns the selection, and clears it as one step to undo.
	Cut() string
	// Paste puts a text at the selection as one step to undo. If the text is no
	// part of a board, it returns false, and the text is read as whole puzzles.
	Paste(text string) bool
}
