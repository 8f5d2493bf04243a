package workspace

import (
	"slices"

	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// A Mode is what gestures on the board do. The values are those of
// scene.Mode, which cannot be imported without Fyne.
type Mode int

// The modes.
const (
	Enter Mode = iota
	Play
	Paint
)

// Title returns the mode's name.
func (m Mode) Title() words.Message {
	return map[Mode]words.Message{Enter: words.Say("Enter"), Play: words.Say("Play"), Paint: words.Say("Paint")}[m]
}

// name returns the mode's name in the autosave.
func (m Mode) name() string { return map[Mode]string{Play: "play", Paint: "paint"}[m] }

// OfferModes says which modes the board has, Enter first.
func (w *Workspace[P]) OfferModes(modes ...Mode) { w.modes = modes }

// Modes lists the modes that the user can choose.
func (w *Workspace[P]) Modes() []Mode { return w.modes }

// Mode returns the mode that the board is in.
func (w *Workspace[P]) Mode() Mode { return w.mode }

// IsPlaying reports whether the user is solving by hand, with the answer covered.
func (w *Workspace[P]) IsPlaying() bool { return w.mode == Play }

// SetMode changes the mode, if the board has that one.
func (w *Workspace[P]) SetMode(mode Mode) {
	if mode == w.mode || !slices.Contains(w.modes, mode) {
		return
	}
	w.mode = mode
	if mode == Paint {
		w.reclaimBoard()
	}
	w.workChanged()
}

// ChooseMode is SetMode for a user who will next work on the board.
func (w *Workspace[P]) ChooseMode(mode Mode) {
	w.SetMode(mode)
	w.OnFocusBoard()
}

// ModeActions choose among the modes.
func (w *Workspace[P]) ModeActions() []ui.Action {
	var actions []ui.Action
	for _, mode := range w.modes {
		actions = append(actions, ui.Action{Label: mode.Title(), Checked: mode == w.mode, Run: func() { w.ChooseMode(mode) }})
	}
	return actions
}

// A Scene is all that the board shows.
type Scene[P comparable] struct {
	ID       document.CaseID
	Case     solvers.Case[P]
	Mode     Mode
	Figure   solvers.Figure
	Unaided  bool
	ReadOnly bool
}

// Scene returns what the board is to show.
func (w *Workspace[P]) Scene() Scene[P] {
	if visitor, shown := w.Visitor(); shown {
		return Scene[P]{ID: w.Run.VisitorID(), Case: visitor.Shown, Mode: Enter, Figure: visitor.Figure, ReadOnly: true}
	}
	return Scene[P]{
		ID: w.Doc.Version().ID, Case: w.Doc.Current(), Mode: w.mode,
		Figure: w.figure(), Unaided: w.Preferences.Get().Unaided,
	}
}

// figure chooses what the board draws on the puzzle.
func (w *Workspace[P]) figure() solvers.Figure {
	if w.IsPlaying() {
		return w.Hint.Figure()
	}
	if report, shown := w.ShownReport(); shown {
		return report.Figure
	}
	if w.mode == Paint {
		return w.Setting.Surveyed(w.findings.figure())
	}
	if w.IsCovered() && w.findings.result().Found() > 0 {
		return solvers.Figure{} // the cause of "no solution" still shows, since it finds typing errors
	}
	if w.pane == StepsPane {
		if figure, ready := w.Steps.Figure(); ready {
			return figure
		}
	}
	return w.findings.figure()
}
