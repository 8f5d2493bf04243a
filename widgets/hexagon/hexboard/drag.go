package hexboard

import (
	"puzzlebench/solvers/hexagon"
	"puzzlebench/widgets/internal/stage"
	"puzzlebench/widgets/paint"
)

// A draggedTile follows the pointer.
type draggedTile struct {
	piece hexagon.Piece
	at    paint.Point
}

// drag changes nothing before the drop. In Enter that swaps two tiles of the tray, or starts Play on a peg.
func (b *board) drag(press stage.Press) stage.Drag {
	piece := b.pieceAt(press.At)
	if !piece.Placed {
		return nil
	}
	b.picked = noTile
	return func(to paint.Point, dropped bool) {
		b.dragged = &draggedTile{piece, to}
		if dropped {
			b.dragged = nil
			b.drop(piece.Tile, b.targetAt(to))
		}
	}
}

func (b *board) isDraggingOverPegs() bool {
	return b.dragged != nil && b.dragged.at.Y > layOut(stage.SizeOf(b)).ruleY
}

// pieceAt returns what a drag would pick up, which is not Placed if there is nothing.
func (b *board) pieceAt(at paint.Point) hexagon.Piece {
	from := b.targetAt(at)
	placed := b.placed()
	switch _, onBoard := placed.PegOf(from.index); {
	case from.area == onPeg && b.playing():
		return placed[from.index]
	case from.area == inTray && (!onBoard || !b.playing()):
		return hexagon.Piece{Placed: true, Tile: from.index}
	}
	return hexagon.Piece{}
}

func (b *board) drop(tile int, onto target) {
	switch {
	case onto.area == onPeg:
		b.place(tile, onto.index)
	case b.playing():
		b.play(without(b.placed(), tile))
	case onto.area == inTray:
		b.swapTiles(tile, onto.index)
	}
}
