package hexboard

import (
	"puzzlebench/solvers/hexagon"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/internal/stage"
)

func (b *board) advise() {
	switch {
	case b.picked != noTile && !b.playing() && b.scene.Figure.Marks == "":
		b.host.Advise(words.Say("Type or click a digit for the outlined side, or click a peg to put tile {tile} on it.", hexagon.Name(b.picked)))
	case b.picked != noTile:
		b.host.Advise(words.Say("Click a peg to put tile {tile} on it, or anywhere else to let go.", hexagon.Name(b.picked)))
	case b.playing():
		b.host.Advise(b.playAdvice())
	default:
		b.host.Advise(b.enterAdvice())
	}
}

func (b *board) playAdvice() words.Message {
	if b.hover.area == onPeg && b.placed()[b.hover.index].Placed {
		return words.Say("Click, right-click or scroll to turn this tile. Drag it to another peg, or off the board.")
	}
	return words.Say("Drag a tile onto a peg, or click the tile and then the peg.")
}

func (b *board) enterAdvice() words.Message {
	tile, _ := b.sideAt(b.hover)
	name := hexagon.Name(tile)
	switch {
	case b.isDraft() && (b.dragged != nil || b.hover.isHub):
		return words.Say("Drop this tile on another to swap them. The pegs take tiles once every side has a digit.")
	case b.dragged != nil:
		return words.Say("Drop this tile on another to swap them, or on a peg to play.")
	case b.isPastEnd && (tile == noTile || stage.IsKeyed(&b.Base)):
		return words.Say("That was the last side, so more digits change nothing. Click a side to correct it.")
	case b.hover.area == onPad:
		return words.Say("Click to set the outlined side and move on to the next.")
	case tile == noTile && b.isDraft():
		return words.Say("Click a side and type digits.")
	case tile == noTile:
		return words.Say("Click a side and type digits. Drag a tile onto a peg to place it yourself.")
	case b.hover.area == onPeg:
		face := b.scene.Case.Puzzle.Face(b.shown()[b.hover.index])
		return words.Say("Tile {tile} lies on peg {peg} and reads {digits} clockwise from the top. Click a side to correct it.", name, b.hover.index, face)
	case b.hover.isHub:
		return words.Say("Click to pick up tile {tile}, and then click a peg to place it yourself.", name)
	}
	return words.Say("Tile {tile}: click a side and type, or scroll. Right-click to turn, drag to swap.", name)
}
