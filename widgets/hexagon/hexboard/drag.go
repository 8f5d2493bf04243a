package hexboard

import (
	"puzzlebench/solvers/hexagon"
	"puzzlebench/widgets/internal/stage"
	"puzzlebench/widgets/paint"
	"puzzlebench/widgets/scene"
)

// A draggedTile follows the pointer.
type draggedTile struct {
	piece hexagon.Piece
	at    paint.Point
}

// drag swaps tiles within the tray in Enter. Taking a tile down to the pegs starts Play.
func (b *board) drag(press stage.Press) stage.Drag {
	piece := b.pieceAt(press.At)
	if !piece.Placed {
		return nil
	}
	return func(to paint.Point, dropped bool) {
		if !b.playing() && to.Y > layOut(stage.SizeOf(b)).ruleY {
			b.host.SetMode(scene.Play)
		}
		b.dragged = &draggedTile{piece, to}
		if dropped {
			b.dragged = nil
			b.drop(piece.Tile, b.targetAt(to))
		}
	}
}

// pieceAt returns what a drag would pick up, which is not Placed if there is nothing.
func (b *board) pieceAt(at paint.Point) hexagon.Piece {
	from := b.targetAt(at)
	placed := b.placed()
	switch _, onBoard := placed.PegOf(from.index); {
	case from.area == onPeg:
		return placed[from.index]
	case from.area == inTray && (!onBoard || !b.playing()):
		return hexagon.Piece{Placed: true, Tile: from.index}
	}
	return hexagon.Piece{}
}

func (b *board) drop(tile int, onto target) {
	switch {
	case onto.area == onPeg:
		b.peg = onto.index
		b.play(b.placed().Place(tile, onto.index))
	case b.playing():
		b.play(without(b.placed(), tile))
	case onto.area == inTray:
		b.swapTiles(tile, onto.index)
	}
}
