package hexagon

import "testing"

func TestNothingOutOfRangeIsReadOrWritten(t *testing.T) {
	board := Board{}.Place(0, 0)
	for _, index := range []int{-1, Tiles} {
		if board.Place(index, 1) != board || board.Place(0, index) != board || board.Turn(index, 1) != board {
			t.Errorf("index %d changed the board", index)
		}
		if name, face := Name(index), (Set{}).Face(Piece{Tile: index}); name != "?" || face.String() != "??????" {
			t.Errorf("tile %d is %s, showing %s", index, name, face)
		}
	}
	if got := (Unset + 1).String(); got != "?" {
		t.Errorf("a digit out of range is %q", got)
	}
	if got := BoardOf(Board{{Placed: true, Turn: -1}}.Marks()); got != board.Turn(0, -1) {
		t.Errorf("a turn backwards came back as %v", got)
	}
}
