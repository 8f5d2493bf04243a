package hexboard

import (
	"slices"

	"puzzlebench/solvers"
	"puzzlebench/solvers/hexagon"
	"puzzlebench/widgets/internal/stage"
)

// isPlacing reports whether the pegs show the player's tiles. In Enter the
// solution gives way to them while a tile is on its way to a peg.
func (b *board) isPlacing() bool {
	return b.playing() || b.picked != noTile || b.isDraggingOverPegs()
}

// figure returns what is drawn on the pegs.
func (b *board) figure() solvers.Figure {
	switch {
	case b.playing():
		return b.withTiles(b.scene.Figure, b.placedAndStill())
	case b.isPlacing():
		return b.withTiles(solvers.Figure{}, b.placedAndStill())
	case b.frozen != hexagon.Board{}:
		return b.withTiles(solvers.Figure{}, b.frozen)
	}
	return b.scene.Figure
}

// placedAndStill returns the player's tiles, but for one that is being dragged.
func (b *board) placedAndStill() hexagon.Board {
	if b.dragged == nil {
		return b.placed()
	}
	return without(b.placed(), b.dragged.piece.Tile)
}

// withTiles lays tiles on a figure, and marks their clashes.
func (b *board) withTiles(figure solvers.Figure, tiles hexagon.Board) solvers.Figure {
	figure.Marks = tiles.Marks()
	if b.scene.Unaided && b.isPlacing() {
		return figure
	}
	figure.Faults = slices.Clone(figure.Faults)
	for _, clash := range b.scene.Case.Puzzle.Clashes(tiles) {
		figure.Faults = append(figure.Faults, clash[:]...)
	}
	return figure
}

// shown returns the tiles that are drawn on the pegs. It leaves out those to
// which a wrong answer gives other digits than they have in the tray.
func (b *board) shown() hexagon.Board {
	set := b.scene.Case.Puzzle
	marks := b.figure().Marks
	tiles := hexagon.BoardOf(marks)
	for peg, face := range set.Faces(marks) {
		if face != set.Face(tiles[peg]) {
			tiles[peg] = hexagon.Piece{}
		}
	}
	return tiles
}

// sideAt returns the tile at a target, or noTile, and its side as the tray counts them.
func (b *board) sideAt(at target) (tile, side int) {
	if at.area == inTray {
		return at.index, at.side
	}
	if at.area == onPeg {
		if piece := b.shown()[at.index]; piece.Placed {
			return piece.Tile, stage.Cycle(at.side, -piece.Turn, hexagon.Sides)
		}
	}
	return noTile, 0
}
