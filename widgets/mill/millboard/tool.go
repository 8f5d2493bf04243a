package millboard

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"puzzlebench/resources/translate"
	"puzzlebench/solvers/mill"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/controls"
	"puzzlebench/widgets/internal/stage"
)

// A tool is what a click does to a point.
type tool int

const (
	stepping tool = iota
	placingWhite
	placingBlack
	erasing
)

// after returns what a click leaves on a point. A right-click steps backward, or
// places the other colour. Placing a colour on itself takes the piece off.
func (t tool) after(standing mill.Piece, direction int) mill.Piece {
	const pieceKinds = int(mill.Black) + 1
	switch t {
	case stepping:
		return mill.Piece(stage.Cycle(int(standing), direction, pieceKinds))
	case erasing:
		return mill.Empty
	}
	coming := mill.Black
	if (t == placingWhite) == (direction == stage.Forward) {
		coming = mill.White
	}
	if coming == standing {
		return mill.Empty
	}
	return coming
}

func (b *board) Tools() []fyne.CanvasObject {
	labels := []string{
		stepping: translate.Say("Both colours"), placingWhite: translate.Say("White"),
		placingBlack: translate.Say("Black"), erasing: translate.Say("Eraser"),
	}
	var choice *controls.Segments
	choice = controls.NewSegments(labels, func(index int) {
		choice.Select(index)
		b.tool = tool(index)
		b.advise()
		stage.Focus(b)
	})
	return []fyne.CanvasObject{
		choice,
		controls.NewButton(translate.Say("Clear"), theme.ContentClearIcon(), func() { b.edit(mill.Position{}) }),
	}
}

func (b *board) advise() {
	effects := [...]words.Message{
		mill.Empty: words.Say("remove the piece"), mill.White: words.Say("place a white piece"), mill.Black: words.Say("place a black piece"),
	}
	standing := mill.Empty
	if b.hover != noPoint {
		standing = b.scene.Case.Puzzle[b.hover]
	}
	left, right := effects[b.tool.after(standing, stage.Forward)], effects[b.tool.after(standing, stage.Backward)]
	switch {
	case b.tool == erasing:
		b.host.Advise(words.Say("Click a piece to take it off. Drag a piece to move it."))
	case b.hover == noPoint:
		b.host.Advise(words.Say("Click to {left}. Right-click to {right}. Drag a piece to move it.", left, right))
	default:
		b.host.Advise(words.Say("{point}: click to {left}. Right-click to {right}. Drag a piece to move it.", b.hover, left, right))
	}
}
